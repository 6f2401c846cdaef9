#include "bots/rehearsal.hpp"

#include "pace.hpp"

#include <algorithm>

namespace td::sim {
namespace {

// Game seconds without a kill, a leak or a new round, after which a rehearsal counts as lost.
constexpr double patience = 600;

} // namespace

void play_a_move(Game& game, Tactician& player, double speed) {
    const Move move = player.decide(game);
    if (move.command) {
        (void)game.apply(*move.command);
    }
    // Under fixed pacing the game is the same in longer steps, which are quicker.
    const int stride = game.pacing() == Pacing::fixed
                           ? std::max(1, static_cast<int>(std::min(game.rules().max_dt(), 1.0) *
                                                          frames_per_second))
                           : 1;
    for (int frames = frames_to_wait(move.wait); frames > 0 && !game.over(); frames -= stride) {
        (void)game.step(std::min(frames, stride) * frame_seconds, speed);
    }
}

Rehearsal rehearse(Game game, const std::shared_ptr<const Book>& book, const Style& style,
                   std::uint64_t seed, double speed, int last_round) {
    game.set_events(false);
    const double lives = game.lives();
    const int first_round = game.round();
    const bool endless = game.mode() == Mode::endless;
    Tactician player(game, book, style, seed);
    std::tuple<int, std::int64_t, int> score;
    double boss_left = 1;
    for (double scored_at = 0; !game.over() && game.time() < scored_at + patience &&
                               (!endless || game.round() < last_round);) {
        play_a_move(game, player, speed);
        if (const std::optional<BossView> boss = game.boss()) {
            boss_left = boss->enemy.hp / boss->enemy.max_hp;
        }
        if (const std::tuple now{game.round(), game.kills(), game.lives()};
            std::exchange(score, now) != now) {
            scored_at = game.time();
        }
    }
    if (game.state() == State::won || (endless && game.round() >= last_round)) {
        return {true, 1 + game.lives() / lives};
    }
    if (const std::optional<BattleView> battle = battle_view(game)) {
        const std::optional<Outcome> end = outcome(game);
        return {false, std::min(1.0, battle->seconds / battle->stage->boss_time) * 0.9,
                end && end->cause ? end->cause->phase : battle->phase, boss_left};
    }
    const double rounds = endless ? last_round : static_cast<double>(game.rules().waves().size());
    const auto kills = static_cast<double>(game.kills()); // They tell those of one round apart.
    return {false, (game.round() + kills / (kills + 1000)) / (rounds + 1),
            game.round() - first_round - 1};
}

} // namespace td::sim
