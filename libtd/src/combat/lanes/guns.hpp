// The towers as lanes shoot with them.
#pragma once

#include "combat/lanes/coverage.hpp"
#include "combat/towers.hpp"

namespace td {

// All that a shot reads, in one cache line.
struct alignas(64) Gun {
    const Span* spans = nullptr; // Of the tower's coverage.
    const Zones* span_zones = nullptr;
    double damage = 0;
    double splash = 0;
    double splash_damage = 0;
    double reload = 0; // Seconds from shot to shot.
    bool splashes = false;
};

class Guns {
public:
    explicit Guns(const ZonedRoute& route) : route_(&route) {}

    // Call when towers have changed, with them all if any has come or gone. Allocates only for a
    // new tower or a new range.
    void follow(const Towers& towers, SlotRange changed);

    const Gun& operator[](TowerSlot slot) const { return guns_[slot]; }
    // By slot, padded to whole blocks.
    [[nodiscard]] const Zones* covered() const { return covered_.data(); }

private:
    struct Reach {
        TowerId tower{};
        Cell cell{};
        double range = -1;
        Coverage coverage{};
    };

    const ZonedRoute* route_;
    std::vector<Reach> reaches_;
    Column<Gun> guns_;
    Column<Zones> covered_;
};

} // namespace td
