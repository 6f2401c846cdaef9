// Everything that is fought over. Combat knows no mode: a director spawns enemies with their
// final numbers, tunes the tower kinds, and reads who was killed and who leaked.
#pragma once

#include "combat/field/field.hpp"
#include "combat/field/nearest_towers.hpp"
#include "combat/stores.hpp"
#include "combat/towers.hpp"
#include "rules/tower_formulas.hpp"

#include <td/events.hpp>

namespace td {

// The events since the last step ended.
struct EventLog {
    bool on = true;
    Scratch<Event> events{};

    template <class Happening>
    void emit(const Happening& happening) {
        if (on) {
            events.emplace_back(happening);
        }
    }
};

// What the attacks of one pass leave for its end.
struct Attacks {
    struct Taken {
        int attacks = 0;
        double damage = 0;
    };
    struct Landed {
        EnemySlot enemy = 0;
        TowerSlot tower = no_slot;
    };
    std::vector<Taken> taken;   // By tower, and kept only for the event.
    std::vector<TowerSlot> hit; // Begins with the towers that have taken any.
    std::size_t hit_count = 0;
    Scratch<Landed> to_follow; // Their stuns and chains are still to come.
    Scratch<TowerSlot> chained;
    bool tower_fell = false;
};

struct Battle {
    // `kinds` has a tuning for each tower kind, or is empty for no tuning.
    Battle(const RuleBook& rules, const BattleState& state, std::vector<TowerTuning> kinds = {});

    [[nodiscard]] BattleState state() const;
    [[nodiscard]] bool over() const {
        return tally.state == State::game_over || tally.state == State::won;
    }
    [[nodiscard]] const Route& route() const { return book->route(); }
    [[nodiscard]] TowerFormulas formulas(TowerKind kind) const {
        return {*book, kind, tuning[index(kind)]};
    }

    // With no more than this many enemies on the field, no pass will allocate but for its events.
    void reserve(std::size_t enemies);
    void add_tower(const TowerState& tower);
    // Call after changing `tuning`.
    void retune();
    EnemyId spawn(const EnemyStats& stats, double progress = 0, std::optional<BossKind> boss = {});
    void earn(double gold) { tally.gold = held_finite(tally.gold + gold); }
    // Losing the last one ends the game.
    void lose_lives(int lives);
    void end(bool won);

    const RuleBook* book; // Whoever holds the battle keeps the rules alive.
    Tally tally;
    std::vector<TowerTuning> tuning; // By tower kind.
    Towers towers;
    std::size_t enemy_count = 0;
    Field field; // Empty while the enemies walk in lanes.
    Stores stores;
    EventLog log;

    // In spawn order, from the latest pass or strike_area alone.
    Scratch<Departure> killed;
    Scratch<Departure> leaked;

    // Working space of the phases.
    NearestTowers nearest_towers;
    Attacks attacks;
    bool avx2 = has_avx2();
};

} // namespace td
