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

// How an enemy enters, besides its numbers and its progress.
struct Arrival {
    std::optional<BossKind> boss{};
    std::optional<PathId> path{}; // Otherwise its kind's.
    Lineage lineage{};
    std::optional<MazeStep> step = std::nullopt; // These two are for a child.
    EnemyId parent{};
};

// An enemy that no director sent: a child, or a host's.
struct Newcomer {
    EnemyId id{};
    EnemyId parent{};
    int wave = 0;
};

// A fallen enemy whose children are still to come.
struct Parent {
    const EnemyTraits* traits = nullptr;
    double progress = 0;
    double defence = 0; // Beyond its kind's own.
    Arrival arrival{};
    Leaver blow{};
};

struct Projectile : ProjectileState {
    EnemySlot hint = 0; // Where its target was last found.
};

// An enemy in a straight projectile's way.
struct Encounter {
    double when = 0; // As a share of the pass.
    double gap_squared = 0;
    EnemySlot enemy = 0;
    auto operator<=>(const Encounter&) const = default;
};

struct Battle {
    // `kinds` has a tuning for each tower kind, or is empty for no tuning.
    Battle(const RuleBook& rules, const BattleState& state, std::vector<TowerTuning> kinds = {});

    [[nodiscard]] BattleState state() const;
    [[nodiscard]] bool over() const {
        return tally.state == State::game_over || tally.state == State::won;
    }
    // Only for a map that has one.
    [[nodiscard]] const Route& route() const { return *book->route(); }
    [[nodiscard]] Point place_of(const Departure& enemy) const {
        return field.on_legs() ? enemy.at : route().position(enemy.progress);
    }
    // Whether this pass has done all the work that it may.
    [[nodiscard]] bool spent() const { return looks >= limits::pass_looks; }
    [[nodiscard]] TowerFormulas formulas(TowerKind kind) const {
        return {*book, kind, tuning[index(kind)]};
    }

    // With no more than this many enemies on the field, no pass will allocate but for its events.
    void reserve(std::size_t enemies);
    // Call after changing `tuning`.
    void retune();
    EnemyId spawn(const EnemyStats& stats, double progress = 0, const Arrival& arrival = {});
    // Empties the lists of who has come and gone.
    void forget_changes() {
        killed.clear();
        leaked.clear();
        removed.clear();
        newcomers.clear();
    }
    void earn(double gold) { tally.gold = held_finite(tally.gold + gold); }
    // Losing the last one ends the game.
    void lose_lives(std::int64_t lives);
    void end(bool won);

    const RuleBook* book; // Whoever holds the battle keeps the rules alive.
    Tally tally;
    std::vector<TowerTuning> tuning; // By tower kind.
    Towers towers;
    std::size_t enemy_count = 0;
    Field field; // Empty while the enemies walk in lanes.
    Stores stores;
    Pool<Projectile> projectiles;
    Pool<ZoneState> zones;
    std::vector<Squad> squads;
    std::string note;
    bool any_boost = false;
    bool bears_children = true; // Otherwise the director sends them.
    EventLog log;

    // In spawn order, from the latest pass or command alone.
    Scratch<Departure> killed;
    Scratch<Departure> leaked;
    Scratch<Departure> removed;
    Scratch<Newcomer> newcomers;

    // Working space of the phases.
    NearestTowers nearest_towers;
    Attacks attacks;
    std::int64_t looks = 0; // At enemies, in this pass. The same in every layout.
    Scratch<EnemySlot> nearby;
    Scratch<Parent> parents;
    Scratch<Encounter> encounters;
    Scratch<std::vector<EnemyId>> spare_lists; // For what projectiles have pierced.
    bool avx2 = has_avx2();
};

} // namespace td
