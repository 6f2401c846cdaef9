// Enemies turn, are pushed back, and find new ways.
#include "combat/field/field.hpp"

namespace td {

[[gnu::noinline]] void Field::arrive(EnemySlot first, std::uint64_t arrived) {
    while (arrived != 0) {
        const auto slot = static_cast<EnemySlot>(first + take_lowest(arrived));
        if (!on_legs() || paths_.turn(slot, progress[slot])) {
            leaving_.push_back({slot});
        } else {
            index_.forget_copies(slot);
        }
    }
}

void Field::push(EnemySlot slot, double cells) {
    double& pushed = rarities(slot).pushed;
    if (pushed == 0) {
        pushed_.push_back(slot);
    }
    pushed += cells;
}

void Field::finish_pushes() {
    double furthest = 0;
    for (const EnemySlot slot : pushed_) {
        const double cells = std::exchange(rarities_[slot].pushed, 0);
        if (hp[slot] > 0) {
            progress[slot] = on_legs() ? paths_.push_back(slot, progress[slot], cells)
                                       : std::max(0.0, progress[slot] - cells);
            index_.lose_track(slot);
            furthest = std::max(furthest, cells);
        }
    }
    approach_ += std::min(furthest + slack, vast);
    pushed_.clear();
}

void Field::set_open(Cell cell, bool open) {
    if (paths_.any_maze()) {
        paths_.set_open(cell, open);
    }
}

void Field::reroute() {
    if (paths_.any_maze()) {
        paths_.find_ways();
        for_each([this](EnemySlot slot) { paths_.reroute(slot, progress[slot]); });
        index_.reset(used_);
    }
}

} // namespace td
