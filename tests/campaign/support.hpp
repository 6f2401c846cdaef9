// Rules and players for the campaign's tests. The shipped numbers are tuned by simulation, so the
// tests lay fixed ones over those that they depend on.
#pragma once

#include <td/files.hpp>
#include <td/profile.hpp>

#include <gtest/gtest.h>

#include <stdexcept>
#include <string>
#include <vector>

namespace td::test {

inline constexpr double one_tick = 1.0 / 60;
inline constexpr Point mid_map{6.5, 8};

// Throws the reason of a refusal, which fails the test.
template <class T>
T must(Result<T> result) {
    if (!result) {
        throw std::runtime_error(std::string(result.reason()));
    }
    return *std::move(result);
}
void must(const Status& status);

template <class Kind, class Specs>
Kind named(const Specs& specs, std::string_view name) {
    for (std::size_t i = 0; i < specs.size(); ++i) {
        if (specs[i].name == name) {
            return static_cast<Kind>(i);
        }
    }
    throw std::runtime_error("the rules have no " + std::string(name));
}

// The first edition's timelines with fixed curves and prices, then each patch in turn. They add
// "zap", a light skill that reaches the whole map on every tick, and "smite", which kills all but a
// boss whose hits are capped.
Result<Rules> try_rules(const std::vector<std::string>& patches);
Rules test_rules(const std::vector<std::string>& patches = {});
// The shipped conditions and specialisations, with fixed curves and one level for all: twice a
// short part with a wave of these conditions at 1 s, a spike at 30 s and a recovery from 40 s to 60
// s, and then the boss at 125 s. They too have "zap" and "smite".
Result<Rules> try_level(std::string_view conditions, const std::vector<std::string>& patches);
Rules level_rules(std::string_view conditions = "", const std::vector<std::string>& patches = {});
// A patch that makes this every band's Blitz stage.
std::string blitz_stage(std::string_view stage);
// A patch for a stage with one swarm enemy at its start, and then only the boss, at 10 s.
std::string duel_stage();

// A battle that has begun.
Game begin_battle(const Rules& rules, const Loadout& loadout, std::uint64_t seed = 1);
// The same with more gold and lives than it can use.
Game begin_rich_battle(const Rules& rules, const Loadout& loadout);

SkillKind skill_named(const Game& game, std::string_view name);
void cast(Game& game, std::string_view skill, Point at = mid_map);
void build(Game& game, std::string_view tower, Cell cell);
// Steps tick by tick, and returns all their events.
std::vector<Event> run_ticks(Game& game, int ticks);
// Smites on every tick until the battle is over, and returns all the events.
std::vector<Event> smite_to_the_end(Game& game);

template <class Happening>
std::vector<Happening> only(const std::vector<Event>& events) {
    std::vector<Happening> found;
    for (const Event& event : events) {
        if (const auto* happening = std::get_if<Happening>(&event)) {
            found.push_back(*happening);
        }
    }
    return found;
}

// Buys from a fixed list as gold allows, up to a number of towers, and uses the shipped skills.
class ListPlayer {
public:
    explicit ListPlayer(int towers) : last_purchase_(towers * purchases_per_tower) {}
    void act(Game& game);

private:
    static constexpr int purchases_per_tower = 5;
    int last_purchase_;
    int next_purchase_ = 0;
};

} // namespace td::test
