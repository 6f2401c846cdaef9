// The towers on the board, in build order. What every pass touches is kept in columns.
#pragma once

#include "base/storage.hpp"
#include "combat/kernels.hpp"
#include "combat/state.hpp"
#include "map/route.hpp"

#include <td/board.hpp>

#include <utility>

namespace td {

// A tower's position in build order. Removing a tower moves those after it up.
using TowerSlot = std::uint32_t;
inline constexpr TowerSlot no_slot = 0xffffffff;

inline bool has_room(double load, double load_limit) { return load + 1 <= load_limit; }

// What a pass seldom reads of a tower.
struct Tower {
    TowerStats stats{};
    Sight sight{};
    std::int64_t kills = 0;
    Targeting targeting{};
    TowerKind kind{};
    TowerId id{};
    Cell cell{};
    Levels levels{};
    int heals = 0;
    double invested = 0;
    EnemyId target{};
    BoostState boost{};
};

struct SlotRange {
    TowerSlot first = no_slot;
    TowerSlot end = 0;
};

class Towers {
public:
    explicit Towers(const Board& board);

    [[nodiscard]] TowerSlot size() const { return static_cast<TowerSlot>(towers_.size()); }
    Tower& operator[](TowerSlot slot) { return towers_[slot]; }
    const Tower& operator[](TowerSlot slot) const { return towers_[slot]; }
    [[nodiscard]] Point position(TowerSlot slot) const { return {x_[slot], y_[slot]}; }
    [[nodiscard]] TowerState state(TowerSlot slot) const;
    // Changes whenever a tower comes or goes.
    [[nodiscard]] std::uint64_t layout() const { return layout_; }
    // Since the last call, no tower outside these has come, moved up, or changed its stats or
    // priority.
    SlotRange take_changed() { return std::exchange(changed_, {}); }
    [[nodiscard]] bool any_changed() const { return changed_.first != no_slot; }

    // no_slot for an empty cell, or one off the map.
    [[nodiscard]] TowerSlot at(Cell cell) const;
    // no_slot if it is gone. It is quick if the tower is at the hint.
    [[nodiscard]] TowerSlot find(TowerId id, TowerSlot hint = 0) const {
        return hint < size() && towers_[hint].id == id ? hint : search(id);
    }
    // The nearest within range, or no_slot. A tie goes to the earliest built.
    [[nodiscard]] TowerSlot nearest(Point point, double range) const {
        return nearest(point, range, [](TowerSlot /*slot*/) { return true; });
    }
    template <class Eligible>
    TowerSlot nearest(Point point, double range, Eligible eligible) const;
    // Visits, in no promised order, every tower within `range`, and maybe more.
    template <class Visit>
    void for_each_around(Point point, double range, Visit visit) const;

    void add(const TowerState& state, const TowerStats& stats);
    void remove(TowerSlot slot);
    // Current HP keeps its share of the maximum.
    void set_stats(TowerSlot slot, const TowerStats& stats);
    void set_targeting(TowerSlot slot, Targeting targeting);
    void stun(TowerSlot slot, double seconds);
    // Counts invulnerability and stuns down.
    void run_timers(double step);

    // By slot, padded with zeros to whole blocks.
    Column<double> hp;
    Column<double> max_hp;
    Column<double> regen;
    Column<double> damage_taken;
    Column<double> load;
    Column<double> cooldown;
    Column<double> invulnerable;
    Column<double> stunned;
    Column<double> damage_dealt;
    // How far enemies can walk before one may be in range. 0 is always safe.
    Column<double> clearance;
    Column<double> post_clearance; // The same, for the reach of its guards.

private:
    template <class Change>
    void for_each_column(Change change);
    void note_change(TowerSlot first, TowerSlot end) {
        changed_ = {std::min(changed_.first, first), std::min(std::max(changed_.end, end), size())};
    }
    [[nodiscard]] TowerSlot search(TowerId id) const;
    TowerSlot& grid_at(Cell cell) { return grid_[cell.row * cols_ + cell.col]; }

    int rows_;
    int cols_;
    std::vector<Tower> towers_;
    std::vector<TowerSlot> grid_;
    Column<double> x_;
    Column<double> y_;
    std::uint64_t layout_ = 0;
    SlotRange changed_;
    double longest_timer_ = 0;
};

template <class Visit>
void Towers::for_each_around(Point point, double range, Visit visit) const {
    const auto line = [](double at, int lines) {
        return static_cast<int>(std::clamp(at, 0.0, lines - 1.0));
    };
    const Cell first{line(point.y - range, rows_), line(point.x - range, cols_)};
    const Cell last{line(point.y + range, rows_), line(point.x + range, cols_)};
    if (static_cast<int>(size()) < (last.row - first.row + 1) * (last.col - first.col + 1)) {
        const Circle circle{point, range * range};
        for (std::size_t start = 0; start < size(); start += word_bits) {
            const Points some{&x_[start], &y_[start], std::min(word_bits, size() - start)};
            for (std::uint64_t near = points_in(baseline::Simd{}, some, circle); near != 0;) {
                const auto slot = static_cast<TowerSlot>(start + take_lowest(near));
                visit(slot, Point{x_[slot], y_[slot]});
            }
        }
        return;
    }
    for (int row = first.row; row <= last.row; ++row) {
        for (int col = first.col; col <= last.col; ++col) {
            if (const TowerSlot slot = grid_[row * cols_ + col]; slot != no_slot) {
                visit(slot, centre({row, col}));
            }
        }
    }
}

template <class Eligible>
TowerSlot Towers::nearest(Point point, double range, Eligible eligible) const {
    std::pair best{range * range, no_slot};
    // A wide range usually has a tower close by, which spares the look at all of it.
    for (const double radius : {2.0, 6.0, range}) {
        for_each_around(point, std::min(radius, range), [&](TowerSlot slot, Point tower) {
            if (eligible(slot)) {
                best = std::min(best, {distance_squared(point, tower), slot});
            }
        });
        if (radius >= range || best.first <= radius * radius) {
            break;
        }
    }
    return best.second;
}

} // namespace td
