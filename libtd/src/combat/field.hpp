// The enemies on the path. A crowd walks in lanes; those that behave on their own, and all of a
// small field, are in one loose list that is scanned plainly.
#pragma once

#include "combat/lane.hpp"
#include "rules/route.hpp"

namespace td {

// Where an enemy is kept. It holds until enemies are next added or removed.
struct EnemyRef {
    static constexpr std::uint32_t loose = 0xffffffff;
    std::uint32_t lane = loose;
    std::uint32_t position = 0;
    auto operator<=>(const EnemyRef&) const = default;
};

// No enemy is kept here.
inline constexpr EnemyRef nobody{EnemyRef::loose, 0xffffffff};

// A circle on the map, but for the enemy that it was aimed at.
struct Area {
    Point at{};
    double radius = 0;
    EnemyRef spared = nobody;
};

// The enemy that a tower has picked, if any.
struct Quarry {
    EnemyRef enemy{};
    double progress = -1;
    explicit operator bool() const { return progress >= 0; }
};

// An enemy that was killed or that leaked.
struct Departure {
    EnemyId id{};
    EnemyKind kind{};
    Rank rank{};
    double progress = 0;
    double gold = 0;
};

class Field {
public:
    static constexpr std::size_t most_lanes = 32;
    static constexpr std::size_t small_field = 32; // Up to here, lanes cost more than they save.

    explicit Field(const Route& route) : route_(&route) {}

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::span<Lane> lanes() { return {lanes_.data(), lanes_in_use_}; }
    [[nodiscard]] std::span<const Lane> lanes() const { return {lanes_.data(), lanes_in_use_}; }
    // In spawn order.
    [[nodiscard]] std::span<EnemyState> loose() { return loose_; }
    [[nodiscard]] std::span<const EnemyState> loose() const { return loose_; }
    [[nodiscard]] std::vector<EnemyState> in_spawn_order() const;

    [[nodiscard]] EnemyId id_of(EnemyRef enemy) const {
        return enemy.lane == EnemyRef::loose ? loose_[enemy.position].id
                                             : lanes_[enemy.lane].ids[enemy.position];
    }

    // The enemy of a lane that this HP belongs to.
    [[nodiscard]] EnemyRef owner_of(const double* hp) const;

    // Up to this many enemies will then come and go without an allocation.
    void reserve(std::size_t enemies);
    // Its id must be the highest so far.
    void add(const EnemyState& enemy);

    // Notes an enemy whose HP has just reached 0. It stays, and can be hit, until remove_fallen.
    void mark_fallen(EnemyRef enemy);
    // A slowed enemy cannot keep its place in a lane: remove_fallen makes it loose.
    void slow_down(EnemyRef enemy, Slow slow);

    // Each appends those that it removes, in spawn order.
    void remove_leaked(std::vector<Departure>& leaked);
    void remove_fallen(std::vector<Departure>& killed);
    [[nodiscard]] bool has_marked() const { return !fallen_.empty() || !slowed_.empty(); }

    // The zones that may hold enemies. Whoever moves enemies brings these up to date.
    struct Occupancy {
        std::array<Zones, most_lanes> lanes{};
        Zones loose = 0;
        Zones all = 0;
    } occupied;

private:
    struct Slowed {
        EnemyRef enemy;
        Slow slow;
    };

    bool join_lane(const EnemyState& enemy);
    void loosen_slowed();
    void remove_from_lanes();
    void retire_empty_lanes();

    const Route* route_;
    std::size_t size_ = 0;
    std::size_t small_field_ = small_field;
    std::vector<Lane> lanes_; // Those past lanes_in_use_ are empty, and kept for their memory.
    std::size_t lanes_in_use_ = 0;
    std::array<std::uint8_t, 16> usual_lanes_{}; // By kind: the lane to try first.
    Pool<EnemyState> loose_;
    Scratch<EnemyRef> fallen_;
    Scratch<Slowed> slowed_;
    Scratch<std::uint32_t> positions_;
};

} // namespace td
