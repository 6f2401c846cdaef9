// The enemies, in lanes.
#pragma once

#include "combat/lanes/lane.hpp"

#include <td/views.hpp>

namespace td {

// Where an enemy is kept. It holds until enemies are next added or removed.
struct EnemyRef {
    std::uint32_t lane = 0xffffffff; // None.
    std::uint32_t position = 0;
    auto operator<=>(const EnemyRef&) const = default;
};

// A circle on the map, but for the enemy that it was aimed at.
struct Area {
    Point at{};
    double radius = 0;
    EnemyRef spared{};
};

struct Aim {
    EnemyRef enemy{};
    double progress = -1;
};

class Crowd {
public:
    static constexpr std::size_t most_lanes = 32;

    // Tells whether enemies would fit, as add_to_first() would place them in an empty crowd.
    class Trial {
    public:
        bool add(const EnemyState& enemy);

    private:
        std::array<std::pair<LaneKey, double>, most_lanes> tails_{};
        std::size_t count_ = 0;
    };

    explicit Crowd(double path_length) : path_length_(path_length) {}

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::span<Lane> lanes() { return {lanes_.data(), lanes_in_use_}; }
    [[nodiscard]] std::span<const Lane> lanes() const { return {lanes_.data(), lanes_in_use_}; }
    template <class Visit>
    void for_each_in_spawn_order(Visit visit) const;
    // `into` must hold blank views, or ones that this gave.
    void view(const Route& route, std::size_t first, std::span<EnemyView> into) const;
    [[nodiscard]] std::optional<EnemyView> view(const Route& route, EnemyId id) const;

    [[nodiscard]] EnemyId id_of(EnemyRef enemy) const {
        return lanes_[enemy.lane].ids[enemy.position];
    }
    // The enemy that this HP belongs to.
    [[nodiscard]] EnemyRef owner_of(const double* hp) const;

    // Its id must be the highest so far. False if no lane can take it.
    bool add(const EnemyState& enemy);
    bool add_to_first(const EnemyState& enemy);
    void clear();

    // Notes an enemy whose HP has just reached 0. It stays, and can be hit, until remove_fallen.
    void mark_fallen(EnemyRef enemy);
    // Of the last `count` that were marked.
    void name_killer(int count, TowerId tower);
    [[nodiscard]] bool any_fallen() const { return !fallen_.empty(); }
    // Each appends those that it removes, in spawn order.
    void remove_leaked(std::vector<Departure>& leaked);
    void remove_fallen(std::vector<Departure>& killed);

    void check_invariants() const;

    // The zones that may hold enemies. Whoever moves enemies brings these up to date.
    struct Occupancy {
        std::array<Zones, most_lanes> lanes{};
        Zones all = 0;
    } occupied;

private:
    std::uint8_t& usual_lane(const EnemyState& enemy) {
        return usual_lanes_[index(enemy.stats.kind) % usual_lanes_.size()];
    }
    void retire_empty_lanes();

    double path_length_;
    std::size_t size_ = 0;
    std::vector<Lane> lanes_; // Those past lanes_in_use_ are empty, and kept for their memory.
    std::size_t lanes_in_use_ = 0;
    std::array<std::uint8_t, 16> usual_lanes_{}; // By kind: the lane to try first.
    Scratch<std::pair<EnemyRef, TowerId>> fallen_;
    Scratch<std::uint32_t> positions_;
};

template <class Visit>
void Crowd::for_each_in_spawn_order(Visit visit) const {
    std::array<std::size_t, most_lanes> next{};
    std::array<EnemyId, most_lanes> ids{};
    const auto go_to = [&](std::size_t lane, std::size_t position) {
        next[lane] = position;
        ids[lane] = position < lanes_[lane].tail() ? lanes_[lane].ids[position] : last_id;
    };
    for (std::size_t lane = 0; lane < lanes_in_use_; ++lane) {
        go_to(lane, lanes_[lane].head());
    }
    for (std::size_t left = size_; left > 0; --left) {
        const auto lane = static_cast<std::size_t>(
            std::min_element(ids.begin(), ids.begin() + lanes_in_use_) - ids.begin());
        visit(lanes_[lane].enemy(next[lane]));
        go_to(lane, next[lane] + 1);
    }
}

} // namespace td
