// What the core's tests share.
#pragma once

#include "rules/rule_book.hpp"

#include <td/game.hpp>

#include <gtest/gtest.h>

#include <algorithm>

namespace td::test {

inline constexpr double frame = 1.0 / 60;
inline constexpr TowerKind basic{0};
inline constexpr TowerKind rapid{1};
inline constexpr TowerKind sniper{2};
inline constexpr TowerKind cannon{3};
inline constexpr EnemyKind grunt{0};

inline const Rules& standard() {
    static const Rules rules = standard_rules();
    return rules;
}

// The standard rules, changed.
template <class Change>
Rules rules_with(Change change) {
    RuleData data = static_cast<const RuleData&>(RuleBook::of(standard()));
    change(data);
    return RuleBook::publish(std::move(data));
}

inline Game start(const Setup& setup = {}, const Rules& rules = standard()) {
    return *Game::create(rules, setup);
}

inline Game start_hosted(const Rules& rules = standard()) {
    return start({.mode = Mode::hosted, .gold = 1e6}, rules);
}

inline void must(Game& game, const Command& command) {
    const Status status = game.apply(command);
    ASSERT_TRUE(status) << status.reason();
}

inline void run(Game& game, int frames, double speed = 1, double dt = frame) {
    for (int i = 0; i < frames; ++i) {
        ASSERT_TRUE(game.step(dt, speed));
    }
}

template <class Wanted>
std::vector<Wanted> events_of(const Game& game) {
    std::vector<Wanted> found;
    for (const Event& event : game.events()) {
        if (const auto* wanted = std::get_if<Wanted>(&event)) {
            found.push_back(*wanted);
        }
    }
    return found;
}

inline std::vector<EnemyView> enemies_by_id(const Game& game) {
    std::vector<EnemyView> enemies(game.enemies().begin(), game.enemies().end());
    std::ranges::sort(enemies, {}, &EnemyView::id);
    return enemies;
}

} // namespace td::test
