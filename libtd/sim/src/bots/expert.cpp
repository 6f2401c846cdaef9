#include "bots/expert.hpp"

#include "bots/rehearsal.hpp"

namespace td::sim {
namespace {

// In game seconds.
constexpr double horizon = 70;
constexpr double look_interval = 30;

constexpr double duel_horizon = 240;
constexpr double duel_interval = 20;

constexpr double troubled_interval = 8; // In a battle, where three leaks are the end.

// A battle's last part is played ahead to its end.
bool is_duel(const Game& game) {
    const std::optional<BattleView> battle = battle_view(game);
    return battle && battle->seconds >= battle->stage->boss_time;
}

std::vector<Leaning> other_courses(const Game& game) {
    std::vector<Leaning> courses{
        {.rescues = false}, {.relocates = true}, {.at_the_strongest = true}};
    if (is_duel(game)) {
        courses.insert(courses.end(),
                       {{.at_the_strongest = true, .heavy_only = true},
                        {.ambushes = true},
                        {.at_the_strongest = true, .ambushes = true},
                        {.at_the_strongest = true, .heavy_only = true, .ambushes = true}});
    }
    if (game.mode() == Mode::campaign) {
        courses.insert(courses.end(),
                       {{.saves_gold = true},
                        {.saves_gold = true, .saves_skills = true},
                        {.saves_skills = true},
                        {.wary = true},
                        {.relocates = true, .wary = true},
                        {.relocates = true, .saves_gold = true, .saves_skills = true}});
    }
    return courses;
}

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
        // Of two wins over a boss, the quicker and cleaner one has more to spare.
        return -defeat + (is_duel(before)
                              ? before.lives() - after.lives() + (after.time() - before.time()) / 20
                              : 0);
    }
    double harm = before.lives() - after.lives() + (after.over() ? defeat : 0);
    for (const EnemyView& enemy : after.enemies()) {
        const double along = enemy.progress / (enemy.progress + enemy.distance_left);
        harm += (enemy.boss ? boss_lives : 1) * along * enemy.hp / enemy.max_hp;
    }
    return harm - defence_lives * invested_in(after) / std::max(1.0, invested_in(before));
}

struct Prospect {
    bool trouble = false;
    double harm = 0;
};

Prospect prospect_of(const Game& future, Tactician player, const Leaning& leaning) {
    Game game = future;
    player.lean(leaning);
    bool alarmed = false;
    const double end = future.time() + (is_duel(future) ? duel_horizon : horizon);
    while (game.time() < end && !game.over()) {
        play_a_move(game, player, game.speed());
        alarmed = alarmed || player.alarmed();
    }
    return {alarmed || game.lives() < future.lives(), harm_between(future, game)};
}

} // namespace

// No one leak decides an endless game.
void Foresight::advise(const Game& game, Tactician& player) {
    if (game.state() != State::playing || game.paused() || game.mode() == Mode::endless ||
        game.time() < next_look_) {
        return;
    }
    next_look_ = game.time() + (is_duel(game) ? duel_interval : look_interval);
    // Every course meets the same future, which is not the real one.
    Game future = game.fork(chance_.seed());
    future.set_events(false);
    Leaning chosen;
    if (Prospect best = prospect_of(future, player, chosen); best.trouble) {
        if (game.mode() == Mode::campaign) {
            next_look_ = game.time() + troubled_interval;
        }
        for (const Leaning& leaning : other_courses(game)) {
            if (const Prospect other = prospect_of(future, player, leaning);
                other.harm < best.harm) {
                best = other;
                chosen = leaning;
            }
        }
    }
    player.lean(chosen);
}

} // namespace td::sim
