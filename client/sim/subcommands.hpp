// Every command of td-sim, in the order of its help.
#pragma once

#include "subcommand.hpp"

#include <array>

namespace td::cli {

std::unique_ptr<Subcommand> games_command();
std::unique_ptr<Subcommand> rounds_command();
std::unique_ptr<Subcommand> run_command();
std::unique_ptr<Subcommand> verify_command();
std::unique_ptr<Subcommand> export_rules_command();
std::unique_ptr<Subcommand> validate_command();
std::unique_ptr<Subcommand> import_tiled_command();
std::unique_ptr<Subcommand> monster_command();
std::unique_ptr<Subcommand> battle_command();
std::unique_ptr<Subcommand> balance_command();
std::unique_ptr<Subcommand> endless_command();
std::unique_ptr<Subcommand> waves_command();
std::unique_ptr<Subcommand> compare_command();
std::unique_ptr<Subcommand> sweep_command();
std::unique_ptr<Subcommand> search_command();
std::unique_ptr<Subcommand> tune_command();
std::unique_ptr<Subcommand> merge_command();

inline constexpr std::array all_subcommands{
    games_command,    rounds_command,       run_command,     verify_command, export_rules_command,
    validate_command, import_tiled_command, monster_command, battle_command, balance_command,
    endless_command,  waves_command,        compare_command, sweep_command,  search_command,
    tune_command,     merge_command,
};

} // namespace td::cli
