/// @file
/// Players for simulations: the ones that come with td::sim, and how to write your own.
#pragma once

#include <td/files.hpp>
#include <td/game.hpp>
#include <td/profile.hpp>

#include <array>
#include <memory>
#include <optional>
#include <string>

namespace td::sim {

/// What a bot does with one look at the game.
struct Move {
    std::optional<Command> command{};
    /// Until its next look, in the player's seconds: at speed 8 the game runs eight times as far.
    /// It is held between a quarter of a second and a minute, so no bot outpaces a hand.
    double wait = 1;
};

/// One bot plays one game, on one thread.
class TD_API Bot {
public:
    virtual ~Bot();

    /// A Pause is ignored, and a game that is not started within two minutes starts by itself.
    [[nodiscard]] virtual Move decide(const Game& game) = 0;
    /// Spends shards and picks equipment after its battle: choose_as_usual() unless overridden.
    [[nodiscard]] virtual Result<Profile> prepare(const Rules& rules, const Profile& profile);
};

enum class BotKind : std::uint8_t {
    idle,      ///< Builds nothing.
    novice,    ///< Slow, with a simple plan, and never heals or uses a skill.
    reference, ///< The player that the campaign's targets are set for.
    expert     ///< Quick and exact, and looks ahead on Game::fork().
};
inline constexpr std::array all_bot_kinds{BotKind::idle, BotKind::novice, BotKind::reference,
                                          BotKind::expert};

/// Where a bot may build: beside any of a path, its first quarter, or its last.
enum class Zone : std::uint8_t { anywhere, entrance, exit };
inline constexpr std::array all_zones{Zone::anywhere, Zone::entrance, Zone::exit};

[[nodiscard]] TD_API std::string_view name(BotKind kind);
[[nodiscard]] TD_API std::string_view name(Zone zone);

/// A built-in bot, and the limits that turn it into a one-sided strategy to test the rules against.
struct BotSpec {
    BotKind kind = BotKind::reference;
    std::string tower{}; ///< The one kind that it builds, and may promote; empty for all.
    Zone zone = Zone::anywhere;
    bool upgrades = true; ///< With promotions.
    /// A strategy file, played in place of the bot's own plan and limits, and at the bot's pace.
    std::optional<Source> strategy{};
};

/// A bot for one game of any mode under these rules. The seed sets its plan and its timing.
/// The first game of a kind takes longer, since the bots then try the rules out. What they learn is
/// kept for the process, and changes no result.
[[nodiscard]] TD_API Result<std::unique_ptr<Bot>> make_bot(const Rules& rules, const BotSpec& spec,
                                                           std::uint64_t seed);

} // namespace td::sim
