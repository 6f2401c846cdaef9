#include "bots/expert.hpp"

#include "pace.hpp"

namespace td::sim {
namespace {

// In game seconds. An endless game is long and crowded, and changes slowly.
constexpr double horizon = 60;
constexpr double battle_interval = 40;
constexpr double endless_interval = 240;
constexpr std::size_t most_favourites = 4;

double invested_in(const Game& game) {
    double gold = game.gold();
    for (const TowerView& tower : game.towers()) {
        gold += tower.invested;
    }
    return gold;
}

// In lives: those lost, those about to be, and a defence that is smaller than it was.
double harm_between(const Game& before, const Game& after) {
    constexpr double defeat = 1000;
    constexpr double boss_lives = 10;
    constexpr double defence_lives = 4;
    if (after.state() == State::won) {
        return -defeat;
    }
    double harm = before.lives() - after.lives() + (after.over() ? defeat : 0);
    for (const EnemyView& enemy : after.enemies()) {
        const double along = enemy.progress / after.rules().board().length();
        harm += (enemy.boss ? boss_lives : 1) * along * enemy.hp / enemy.max_hp;
    }
    return harm - defence_lives * invested_in(after) / std::max(1.0, invested_in(before));
}

} // namespace

Expert::Expert(const Rules& rules, const Style& style, std::uint64_t seed)
    : tactician_(rules, style, seed), chance_(derive(seed, ~std::uint64_t{0})),
      alternatives_{{.relocate = true}} {
    const std::size_t kinds = style.only ? 0 : rules.towers().size();
    for (std::size_t kind = 0; kind < kinds && alternatives_.size() <= most_favourites; ++kind) {
        if (worth_building(rules.towers()[kind])) {
            alternatives_.push_back({.favourite = static_cast<TowerKind>(kind)});
        }
    }
}

Move Expert::decide(const Game& game) {
    if (game.state() == State::playing && game.time() >= next_look_) {
        look_ahead(game);
        next_look_ =
            game.time() + (game.mode() == Mode::endless ? endless_interval : battle_interval);
    }
    return tactician_.decide(game);
}

void Expert::look_ahead(const Game& game) {
    // Every plan meets the same future, which is not the real one.
    Game future = game.fork(chance_.seed());
    future.set_events(false);
    Leaning chosen;
    if (Forecast best = forecast(future, chosen); best.trouble) {
        for (const Leaning& leaning : alternatives_) {
            if (const Forecast other = forecast(future, leaning); other.harm < best.harm) {
                best = other;
                chosen = leaning;
            }
        }
    }
    tactician_.lean(chosen);
}

Expert::Forecast Expert::forecast(const Game& future, const Leaning& leaning) const {
    Game game = future;
    Tactician player = tactician_;
    player.lean(leaning);
    bool alarmed = false;
    const auto frames = static_cast<int>(horizon * frames_per_second / game.speed());
    for (int frame = 0; frame < frames && !game.over();) {
        const Move move = player.decide(game);
        if (move.command) {
            (void)game.apply(*move.command);
        }
        alarmed = alarmed || player.alarmed();
        for (int left = frames_to_wait(move.wait); left > 0; --left, ++frame) {
            (void)game.step(frame_seconds, game.speed());
        }
    }
    return {alarmed || game.lives() < future.lives(), harm_between(future, game)};
}

} // namespace td::sim
