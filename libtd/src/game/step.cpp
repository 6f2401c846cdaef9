// Game::step: from the host's time to passes of combat.
#include "base/assert.hpp"
#include "base/float_mode.hpp"
#include "combat/phases.hpp"
#include "game/game_state.hpp"

#include <cmath>

namespace td {
namespace {

// The eight phases of "One pass" in docs/rules.md.
template <class ModeDirector>
void pass(Battle& battle, ModeDirector& director, double step) {
    keep_up_towers(battle, step);
    director.spawn(battle, step);
    move_and_attack(battle, step);
    remove_leaked(battle);
    if (!battle.over()) {
        fire_towers(battle, step);
        reward_kills(battle);
        remove_fallen_towers(battle);
    }
    director.conclude(battle);
    if constexpr (TD_ASSERTS) {
        check_invariants(battle);
    }
}

template <class ModeDirector>
void advance(Battle& battle, ModeDirector& director, Clock& clock, double step) {
    if (clock.pacing == Pacing::frame) {
        pass(battle, director, step);
        return;
    }
    const double ticks_per_second = battle.book->combat.ticks_per_second;
    clock.owed += step * ticks_per_second;
    // The margin keeps a sum such as 0.9999999999999999 from putting a tick off by a frame.
    auto ticks = static_cast<std::int64_t>(std::max(0.0, clock.owed + 1e-9));
    clock.owed -= static_cast<double>(ticks);
    for (const double tick = 1 / ticks_per_second; ticks > 0 && !battle.over(); --ticks) {
        pass(battle, director, tick);
    }
}

// Combat knows only forms. A host is told the kinds, which its own rules have.
[[gnu::noinline]] void name_kinds(std::span<Event> events, const RuleBook& arena) {
    const auto rename = [&arena]<class Happening>(Happening& event) {
        if constexpr (!std::is_same_v<Happening, TowerPromoted> &&
                      requires { arena.kind_of(event.kind); }) {
            event.kind = arena.kind_of(event.kind);
        }
    };
    for (Event& event : events) {
        std::visit(rename, event);
    }
}

void publish_events(GameState& game) {
    if (game.battle.book->any_forms) {
        name_kinds(game.battle.log.events, *game.battle.book);
    }
    game.published.swap(game.battle.log.events);
    game.battle.log.events.clear();
}

} // namespace

Status Game::step(double dt, double speed) {
    const StandardFloatMode float_mode;
    Battle& battle = state_->battle;
    if (!std::isfinite(dt) || dt < 0) {
        return {Error::invalid_argument, "dt must be a finite number of seconds, 0 or more"};
    }
    if (std::ranges::find(battle.book->speeds, speed) == battle.book->speeds.end()) {
        return {Error::invalid_argument, "the speed is not one that the rules allow"};
    }
    Clock& clock = state_->clock;
    clock.speed = speed;
    if (!clock.paused && !battle.over()) {
        const double step = std::min(std::abs(dt), battle.book->combat.max_dt) * speed;
        std::visit([&](auto& director) { advance(battle, director, clock, step); },
                   state_->director);
    }
    publish_events(*state_);
    return {};
}

void Game::tick() {
    const StandardFloatMode float_mode;
    Battle& battle = state_->battle;
    if (!paused() && !battle.over()) {
        const double tick = 1 / battle.book->combat.ticks_per_second;
        std::visit([&](auto& director) { pass(battle, director, tick); }, state_->director);
    }
    publish_events(*state_);
}

std::span<const Event> Game::events() const { return state_->published; }

void Game::set_events(bool on) { state_->battle.log.on = on; }

} // namespace td
