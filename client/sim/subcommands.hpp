// Every command of td-sim, in the order of its help.
#pragma once

#include "subcommand.hpp"

#include <array>

namespace td::cli {

std::unique_ptr<Subcommand> rounds_command();
std::unique_ptr<Subcommand> run_command();
std::unique_ptr<Subcommand> verify_command();
std::unique_ptr<Subcommand> export_rules_command();
std::unique_ptr<Subcommand> validate_command();

inline constexpr std::array all_subcommands{
    rounds_command, run_command, verify_command, export_rules_command, validate_command,
};

} // namespace td::cli
