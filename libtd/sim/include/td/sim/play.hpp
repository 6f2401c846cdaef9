/// @file
/// One game, played by a bot.
///
///     Result<Setup> setup = sim::usual_battle(rules, 20, StageLength::blitz, seed);
///     Result<sim::Played> played = sim::play(rules, *setup, sim::BotSpec{});
#pragma once

#include <td/script.hpp>
#include <td/sim/bot.hpp>

#include <functional>
#include <vector>

namespace td::sim {

/// Game seconds between two samples of GameRecord::tension.
inline constexpr double tension_interval = 10;

/// What statistics need of a game. The members of other modes are 0 or empty.
struct GameRecord {
    double seconds = 0; ///< Of game time, from the start of the first round or of the battle.
    int lives = 0;      ///< Left.
    /// Gold by index(TowerKind), with upgrades and heals. A promotion counts under its new kind.
    std::vector<double> spent{};
    /// The same as shares. Gold grows so fast in endless mode that the last rounds would decide
    /// them, so there they are the mean of each round's shares.
    std::vector<double> spending{};
    double upgrade_spending = 0; ///< Likewise, the share that went on upgrades.

    int round = 0;                ///< Endless and waves, as are the next two: the last that began.
    std::vector<double> damage{}; ///< By index(TowerKind), as TowerView::damage_dealt.
    std::vector<double> leaks{};  ///< By index(EnemyKind).

    int level = 0;    ///< Campaign, as are the rest.
    bool won = false; ///< Waves too.
    double xp = 0;
    std::optional<DeathCause> cause{};
    std::vector<std::uint8_t> tension{}; ///< How far the leading enemy is, in percent of the path.
    bool operator==(const GameRecord&) const = default;
};

struct PlayOptions {
    double speed = 1;     ///< Of Game::step, which is called 60 times in a player's second.
    int max_rounds = 300; ///< An endless game is stopped as this round begins.
    bool script = false;  ///< Whether to record one.
    std::function<void(const Game&)> watch{}; ///< Called after every step, with events on.
    /// If false, GameRecord::damage and GameRecord::leaks stay 0 and, unless there is a `watch`,
    /// events are off. The game is the same, and quicker.
    bool accounts = true;
};

struct Played {
    Game game; ///< As it ended.
    GameRecord record{};
    std::optional<Script> script{}; ///< td-play opens what save_script() makes of it.
};

/// Plays a game of any mode but Mode::hosted to its end. A wave that waits to be called is called
/// after two minutes. After an hour of game time without a kill, a leak or a new round, a campaign
/// battle is given up and any other game is left unfinished.
[[nodiscard]] TD_API Result<Played> play(const Rules& rules, const Setup& setup, Bot& bot,
                                         const PlayOptions& options = {});
/// The same with a built-in bot, whose seed is the game's.
[[nodiscard]] TD_API Result<Played> play(const Rules& rules, const Setup& setup, const BotSpec& bot,
                                         const PlayOptions& options = {});

/// A battle for a commander who has just reached this level, with the perks usual there.
[[nodiscard]] TD_API Result<Setup> usual_battle(const Rules& rules, int level, StageLength stage,
                                                std::uint64_t seed);

} // namespace td::sim
