#include "plain.hpp"

#include "world.hpp"

namespace td::plain {

World::World(const Rules& game_rules, const Setup& setup)
    : rules(game_rules), book(RuleBook::of(rules)), mode(setup.mode),
      difficulty(*book.find_difficulty(setup.difficulty)), tuning(book.towers.size()),
      round(setup.round - 1), random(setup.seed) {
    for (const Cell cell : book.board.path()) {
        centres.push_back({cell.col + 0.5, cell.row + 0.5});
    }
    clock.pacing = setup.pacing.value_or(book.combat.pacing);
    tally.gold = setup.gold.value_or(book.difficulties[difficulty].gold);
    tally.lives = setup.lives.value_or(book.difficulties[difficulty].lives);
    if (book.any_chance || !book.standard_combat) {
        tally.chance.state = mix_bits(~setup.seed) | 1;
    }
    if (book.any_chance || !book.standard_combat || mode == Mode::waves ||
        std::ranges::count(book.ordinary, false) > 0) {
        go_full(*this);
    }
}

PlainGame::PlainGame(const Rules& rules, const Setup& setup)
    : world_(std::make_unique<World>(rules, setup)) {}
PlainGame::PlainGame(PlainGame&&) noexcept = default;
PlainGame::~PlainGame() = default;

namespace {

void advance(World& world, double dt, double speed) {
    world.clock.speed = speed;
    if (world.clock.paused || world.over()) {
        return;
    }
    const double step = std::min(dt, world.book.combat.max_dt) * speed;
    if (world.clock.pacing == Pacing::frame) {
        run_pass(world, step);
        return;
    }
    world.clock.owed += step * world.book.combat.ticks_per_second;
    const int ticks = std::max(0, static_cast<int>(std::floor(world.clock.owed + 1e-9)));
    world.clock.owed -= ticks;
    for (int tick = 0; tick < ticks && !world.over(); ++tick) {
        run_pass(world, 1 / world.book.combat.ticks_per_second);
    }
}

} // namespace

void PlainGame::step(double dt, double speed) {
    advance(*world_, dt, speed);
    world_->published.swap(world_->events);
    world_->events.clear();
}

void PlainGame::tick() {
    if (!world_->clock.paused && !world_->over()) {
        run_pass(*world_, 1 / world_->book.combat.ticks_per_second);
    }
    world_->published = std::exchange(world_->events, {});
}

void PlainGame::set_events(bool on) { world_->events_on = on; }

void PlainGame::spawn(const EnemyStats& stats, double progress, std::optional<BossKind> boss) {
    add_enemy(*world_, stats, progress, {boss});
}

Error PlainGame::apply(const Command& command) { return plain::apply(*world_, command); }

} // namespace td::plain
