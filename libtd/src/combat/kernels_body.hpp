// Reach these through kernels.hpp.

// Regenerates towers and takes `relief` off their hit load.
TD_KERNEL void recover(Simd /*simd*/, TowerColumns towers, double seconds, double relief) {
    for (std::size_t i = 0; i < towers.count; i += width) {
        const Doubles healed = load(towers.hp + i) + load(towers.regen + i) * seconds;
        store(towers.hp + i, min(healed, load(towers.max_hp + i)));
        store(towers.load + i, max(load(towers.load + i) - relief, Doubles{}));
    }
}

// Runs up to 64 timers, which stop at 0. Returns the set of those that are there.
TD_KERNEL std::uint64_t count_down(Simd /*simd*/, double* timers, std::size_t count, double by,
                                   double margin = 0) {
    std::uint64_t done = 0;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < count; i += width) {
        const Doubles left = load(timers + i) - by;
        store(timers + i, max(left, Doubles{}));
        done |= bits_of(left <= margin) << i;
    }
    return done & bits_below(count);
}

// The set of the points in the circle, by the rules' own test.
TD_KERNEL std::uint64_t points_in(Simd /*simd*/, Points points, Circle circle) {
    std::uint64_t inside = 0;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < points.count; i += width) {
        const Doubles squared =
            distances_squared(points.x + i, points.y + i, circle.at.x, circle.at.y);
        inside |= bits_of(squared <= circle.radius_squared) << i;
    }
    return inside & bits_below(points.count);
}
