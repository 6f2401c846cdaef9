#pragma once

#include "support.hpp"

#include <set>

namespace capi_test {

// One game through each API, held equal after every call.
struct Twins {
    GamePtr c;
    td::Game cpp;
    std::set<int> event_types{};
    std::set<std::pair<int, std::string>> members_set{}; // Seen other than 0, by event type.

    td_status apply(const td_command& flat, const td::Command& order) {
        td_quote quote;
        EXPECT_EQ(td_game_check(c.get(), &flat, sizeof flat, &quote, sizeof quote), TD_OK);
        EXPECT_EQ(quote.price, cpp.check(order).price);
        EXPECT_EQ(quote.refund, cpp.check(order).refund);
        EXPECT_EQ(quote.answer, td::index(cpp.apply(order).error()));
        EXPECT_EQ(send(c, flat), quote.answer);
        EXPECT_EQ(hash_of(c), cpp.hash());
        return quote.answer;
    }

    void step(int frames) {
        for (int frame = 0; frame < frames && !cpp.over(); ++frame) {
            ASSERT_EQ(td_game_step(c.get(), 0.05, 8, nullptr), TD_OK);
            ASSERT_TRUE(cpp.step(0.05, 8));
            expect_same_events();
        }
        EXPECT_EQ(hash_of(c), cpp.hash());
    }

    void tick() {
        ASSERT_EQ(td_game_tick(c.get()), TD_OK);
        cpp.tick();
        expect_same_events();
        EXPECT_EQ(hash_of(c), cpp.hash());
    }

    void expect_same_events() {
        const std::vector<td_event> events = list(td_game_get_events, c);
        ASSERT_EQ(events.size(), cpp.events().size());
        for (std::size_t i = 0; i < events.size(); ++i) {
            expect_same(events[i], cpp.events()[i]);
            event_types.insert(events[i].type);
        }
    }

    void expect_same(const td_event& flat, const td::Event& event) {
        EXPECT_EQ(flat.type, event.index() + 1);
        std::visit([&](const auto& e) { expect_same_members(flat, e); }, event);
    }

#define EXPECT_MEMBER(theirs, ours)                                                                \
    if constexpr (requires { event.theirs; }) {                                                    \
        EXPECT_EQ(flat.ours, static_cast<decltype(flat.ours)>(event.theirs)) << #theirs;           \
        if (flat.ours != 0) {                                                                      \
            members_set.emplace(flat.type, #ours);                                                 \
        }                                                                                          \
    }

    template <class Event>
    void expect_same_members(const td_event& flat, const Event& event) {
        // clang-format off
        EXPECT_MEMBER(tower, tower) EXPECT_MEMBER(enemy, enemy) EXPECT_MEMBER(target, enemy)
        EXPECT_MEMBER(kind, kind) EXPECT_MEMBER(boss, kind) EXPECT_MEMBER(skill, kind)
        EXPECT_MEMBER(rank, rank) EXPECT_MEMBER(cell.row, row) EXPECT_MEMBER(cell.col, col)
        EXPECT_MEMBER(at.x, x) EXPECT_MEMBER(at.y, y) EXPECT_MEMBER(from.x, x)
        EXPECT_MEMBER(damage, damage) EXPECT_MEMBER(radius, radius) EXPECT_MEMBER(hp, hp)
        EXPECT_MEMBER(gold, gold) EXPECT_MEMBER(price, gold) EXPECT_MEMBER(refund, gold)
        EXPECT_MEMBER(enemies, count) EXPECT_MEMBER(alive, count) EXPECT_MEMBER(attacks, count)
        EXPECT_MEMBER(splashed, count) EXPECT_MEMBER(hits, count) EXPECT_MEMBER(levels, count)
        EXPECT_MEMBER(count, count) EXPECT_MEMBER(gems, count) EXPECT_MEMBER(shards, count)
        EXPECT_MEMBER(round, round) EXPECT_MEMBER(stat, stat) EXPECT_MEMBER(phase, phase)
        EXPECT_MEMBER(mood, mood) EXPECT_MEMBER(level, level) EXPECT_MEMBER(change, change)
        EXPECT_MEMBER(won, flag) EXPECT_MEMBER(spike, flag) EXPECT_MEMBER(active, flag)
        EXPECT_MEMBER(stunned, flag) EXPECT_MEMBER(xp, xp) EXPECT_MEMBER(shake, shake)
        EXPECT_MEMBER(bonus, gold) EXPECT_MEMBER(reward, gold) EXPECT_MEMBER(interest, interest)
        EXPECT_MEMBER(path, path) EXPECT_MEMBER(progress, progress) EXPECT_MEMBER(tag, tag)
        EXPECT_MEMBER(parent, parent) EXPECT_MEMBER(lives, lives) EXPECT_MEMBER(critical, flag)
        EXPECT_MEMBER(projectile, projectile) EXPECT_MEMBER(zone, zone) EXPECT_MEMBER(guard, guard)
        EXPECT_MEMBER(from.y, y) EXPECT_MEMBER(to.x, to_x) EXPECT_MEMBER(to.y, to_y)
        EXPECT_MEMBER(width, width) EXPECT_MEMBER(status, kind)
        // clang-format on
    }
};

inline Twins twins(const td_setup& flat, const td::Setup& setup,
                   const std::string& overlay = "{}") {
    const td::Source source{"overlay.json", overlay};
    return {create_game(load_rules(overlay), flat),
            *td::Game::create(*td::load_rules(std::span(&source, 1)), setup)};
}

} // namespace capi_test
