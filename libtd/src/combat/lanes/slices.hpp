// The path cut into slices, in each of which every enemy attacks the same tower.
#pragma once

#include "combat/lanes/zones.hpp"
#include "combat/towers.hpp"

namespace td {

// Stands for the tower of a slice in which rounding decides between two, so that it has to be
// looked up for each enemy. The standard map has no such slice.
inline constexpr TowerSlot contested = no_slot - 1;

// It ends where the next begins. The last one has no end.
struct Slice {
    double begin = 0;
    TowerSlot tower = no_slot;
};

class Slices {
public:
    Slices(const ZonedRoute& route, double attack_range);

    // Cuts the path anew if towers have come or gone since the last time. Does not allocate.
    void refresh(const Towers& towers) {
        if (layout_ != towers.layout()) {
            cut(towers);
        }
    }

    [[nodiscard]] std::size_t size() const { return slices_.size(); }
    [[nodiscard]] bool any_contested() const { return any_contested_; }
    // The slice that holds this progress. Those nearer the entrance lie just before it in memory.
    [[nodiscard]] const Slice& at(double progress) const {
        std::size_t position = first_in_step_[route_->step_at(progress)];
        // A step of the path has three slices at the most.
        position += progress >= slices_[position + 1].begin ? 1 : 0;
        position += progress >= slices_[position + 1].begin ? 1 : 0;
        return slices_[position];
    }

private:
    void cut(const Towers& towers);
    void cut_step(const Towers& towers, const Stretch& step);
    void append(double begin, double end, TowerSlot tower);

    const ZonedRoute* route_;
    double attack_range_;
    std::uint64_t layout_ = ~std::uint64_t{0};
    bool any_contested_ = false;
    Pool<Slice> slices_;
    std::vector<std::uint32_t> first_in_step_;
};

} // namespace td
