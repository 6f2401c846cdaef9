// The towers on the board, in build order. What every pass touches is kept in columns.
#pragma once

#include "base/storage.hpp"
#include "combat/coverage.hpp"
#include "combat/state.hpp"

#include <td/board.hpp>

namespace td {

// A tower's position in build order. Removing a tower moves those after it up.
using TowerSlot = std::uint32_t;
inline constexpr TowerSlot no_slot = 0xffffffff;

// All that an ordinary shot touches, in one cache line.
struct alignas(64) Gun {
    const Span* spans = nullptr; // Of the tower's coverage.
    const Zones* span_zones = nullptr;
    double damage = 0;
    double splash = 0;
    double splash_share = 0;
    double reload = 0; // Seconds from shot to shot.
    double damage_dealt = 0;
    bool plain = true; // It shoots the first enemy, and slows none.
    bool plain_splash = false;
};

// What a pass seldom reads of a tower.
struct Tower {
    Coverage coverage{};
    TowerStats stats{};
    std::int64_t kills = 0;
    Targeting targeting{};
    TowerKind kind{};
    TowerId id{};
    Cell cell{};
    Levels levels{};
    int heals = 0;
    double invested = 0;
};

class Towers {
public:
    Towers(const Board& board, const Route& route);

    [[nodiscard]] TowerSlot size() const { return static_cast<TowerSlot>(towers_.size()); }
    Tower& operator[](TowerSlot slot) { return towers_[slot]; }
    const Tower& operator[](TowerSlot slot) const { return towers_[slot]; }
    [[nodiscard]] TowerState state(TowerSlot slot) const;
    // Changes whenever a tower comes or goes.
    [[nodiscard]] std::uint64_t layout() const { return layout_; }

    // no_slot for an empty cell, or one off the map.
    [[nodiscard]] TowerSlot at(Cell cell) const;
    // The nearest within range, or no_slot. A tie goes to the earliest built.
    [[nodiscard]] TowerSlot nearest(Point point, double range) const {
        return nearest(point, range, [](TowerSlot /*slot*/) { return true; });
    }
    template <class Eligible>
    TowerSlot nearest(Point point, double range, Eligible eligible) const;
    // Visits, in no promised order, every tower that is within `range` on both axes, and maybe
    // more.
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
    Column<Zones> covered;
    Column<Gun> guns;

private:
    template <class Change>
    void for_each_column(Change change);
    TowerSlot& grid_at(Cell cell) { return grid_[cell.row * cols_ + cell.col]; }

    const Route* route_;
    int rows_;
    int cols_;
    std::vector<Tower> towers_;
    std::vector<TowerSlot> grid_;
    std::uint64_t layout_ = 0;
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
        for (TowerSlot slot = 0; slot < size(); ++slot) {
            visit(slot, centre(towers_[slot].cell));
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
    for_each_around(point, range, [&](TowerSlot slot, Point tower) {
        if (eligible(slot)) {
            best = std::min(best, {distance_squared(point, tower), slot});
        }
    });
    return best.second;
}

} // namespace td
