#include "combat/field/nearest_towers.hpp"

#include <cmath>

namespace td {
namespace {

// Up to this many cells, the notes are cheap to keep however few the enemies.
constexpr std::size_t short_path = 256;
// More than rounding can change a squared distance by.
constexpr double margin = 1e-7;

// Whether two towers mirror each other across a line along a row or a column. They are then
// equally near all along it, to the last bit.
bool mirrored(Point a, Point b, Point from, Point to) {
    return (from.y == to.y && a.x == b.x && a.y - from.y == from.y - b.y) ||
           (from.x == to.x && a.y == b.y && a.x - from.x == from.x - b.x);
}

} // namespace

NearestTowers::NearestTowers(const Route* route, double attack_range)
    : route_(route), range_(attack_range), open_{0, 1, 1, 1} {
    const std::size_t steps =
        route != nullptr && route->steps().size() <= short_path ? route->steps().size() : 0;
    notes_.reserve(steps * fine + 2);
    rivals_.reserve(steps);
}

bool NearestTowers::pays(const Towers& towers, std::size_t enemies) const {
    return route_ != nullptr && route_->steps().size() <= std::max(short_path, enemies) &&
           towers.size() <= std::numeric_limits<Note>::max() - first_tower;
}

void NearestTowers::start_over(const Towers& towers, std::size_t enemies) {
    layout_ = towers.layout();
    noting_ = pays(towers, enemies);
    spots_per_cell_ = spots_for(enemies);
    rivals_.assign(noting_ ? route_->steps().size() : 0, {});
    notes_.assign(rivals_.size() * spots_per_cell_ + 2, unknown);
    notes_.front() = not_ready;
    notes_.back() = contested;
}

[[gnu::noinline]] TowerSlot NearestTowers::look_up(const Towers& towers, const Field& field,
                                                   EnemySlot enemy) {
    const double progress = field.progress[enemy];
    const Point at = field.position(enemy);
    if (!noting_ || progress >= route_->length()) {
        return towers.nearest(at, range_);
    }
    const std::size_t step = route_->step_at(progress);
    const Note& note = notes_[1 + static_cast<std::size_t>(progress * spots_per_cell_)];
    if (note == unknown) {
        note_step(towers, step);
    }
    if (note != contested) {
        return note == none ? no_slot : note - first_tower;
    }
    const Rivals& rivals = rivals_[step];
    if (rivals.count > rivals.slots.size()) {
        return towers.nearest(at, range_);
    }
    // Backwards, so that a tie goes to the earliest built.
    TowerSlot nearest = no_slot;
    double least = range_ * range_;
    for (std::size_t i = rivals.count; i-- > 0;) {
        const double distance = distance_squared(at, towers.position(rivals.slots[i]));
        nearest = choose<TowerSlot>(distance <= least, rivals.slots[i], nearest);
        least = std::min(least, distance);
    }
    return nearest;
}

void NearestTowers::note_step(const Towers& towers, std::size_t step) {
    const int first = static_cast<int>(step) * spots_per_cell_;
    const Point middle = route_->position(static_cast<double>(step) + 0.5);
    // No place of the step is over half a cell from its middle, so no other tower can be nearest.
    double radius = range_ + 0.51;
    if (const TowerSlot nearest = towers.nearest(middle, radius); nearest != no_slot) {
        const double distance = std::sqrt(distance_squared(middle, towers.position(nearest)));
        radius = std::min(radius, distance + 1.01);
    }
    std::size_t found = 0;
    towers.for_each_around(middle, radius, [&](TowerSlot slot, Point at) {
        if (within(middle, at, radius) && found++ < candidates_.size()) {
            candidates_[found - 1] = {slot, at};
        }
    });
    if (found > candidates_.size()) {
        std::fill_n(&notes_[1 + first], spots_per_cell_, contested);
        rivals_[step].count = static_cast<std::uint16_t>(candidates_.size());
        return;
    }
    candidate_count_ = found;
    note_spots(first, first + spots_per_cell_);
}

void NearestTowers::note_spots(int first, int last) {
    const auto place = [this](int spot) {
        return route_->position(spot / static_cast<double>(spots_per_cell_));
    };
    const Note note = answer_between(
        place(first), place(last), last - first == 1 ? &rivals_[first / spots_per_cell_] : nullptr);
    if (note != contested || last - first == 1) {
        std::fill_n(&notes_[1 + first], last - first, note);
        return;
    }
    note_spots(first, (first + last) / 2);
    note_spots((first + last) / 2, last);
}

// A tower's range, and the ground that is nearer to it than to another, are both convex. So a
// tower that clearly wins at both ends of a straight line wins all along it.
NearestTowers::Note NearestTowers::answer_between(Point from, Point to, Rivals* rivals) const {
    const std::span<const Candidate> all(candidates_.data(), candidate_count_);
    const Point middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
    const auto best = std::ranges::min_element(all, {}, [middle](const Candidate& tower) {
        return std::pair(distance_squared(middle, tower.at), tower.slot);
    });
    const double reach = range_ + std::sqrt(distance_squared(from, middle)) + margin;
    if (best == all.end() || !within(middle, best->at, reach)) {
        return none;
    }
    const double at_from = distance_squared(from, best->at) + margin;
    const double at_to = distance_squared(to, best->at) + margin;
    const auto is_close = [&](const Candidate& other) {
        return distance_squared(from, other.at) < at_from || distance_squared(to, other.at) < at_to;
    };
    const auto contests = [&](const Candidate& other) {
        return other.slot != best->slot && is_close(other) &&
               !mirrored(best->at, other.at, from, to);
    };
    if (std::max(at_from, at_to) <= range_ * range_ && std::ranges::none_of(all, contests)) {
        return static_cast<Note>(first_tower + best->slot);
    }
    for (const Candidate& other : all) {
        if (rivals != nullptr && is_close(other)) {
            rivals->add(static_cast<std::uint16_t>(other.slot));
        }
    }
    return contested;
}

void NearestTowers::Rivals::add(std::uint16_t slot) {
    if (count > slots.size() || std::count(slots.begin(), slots.begin() + count, slot) > 0) {
        return;
    }
    if (std::size_t place = count++; place < slots.size()) {
        for (; place > 0 && slots[place - 1] > slot; --place) {
            slots[place] = slots[place - 1];
        }
        slots[place] = slot;
    }
}

} // namespace td
