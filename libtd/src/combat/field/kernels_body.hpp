// Reach these through kernels.hpp.

// Moves and heals enemies, and runs their cooldowns. Returns whether any has reached the exit.
TD_KERNEL bool sweep(Simd /*simd*/, Walkers all, double step, double exit) {
    Doubles furthest{};
    for (std::size_t i = 0; i < all.count; i += width) {
        const Doubles progress = load(all.progress + i) + load(all.speed + i) * step;
        const Doubles healed = load(all.hp + i) + load(all.regen + i) * step;
        const Doubles wait = load(all.cooldown + i) - step;
        store(all.progress + i, progress);
        store(all.hp + i, min(healed, load(all.max_hp + i)));
        store(all.cooldown + i, max(wait, Doubles{}));
        furthest = max(progress, furthest);
    }
    return bits_of(furthest >= exit) != 0;
}

// Writes the spot of each enemy that is ready to attack, up to `last`, and gives it the wait of one
// that finds its tower busy. The spot of the others is -1.
TD_KERNEL void call_attackers(Simd /*simd*/, const double* progress, double* cooldown,
                              std::size_t count, Spots spots, double retry, std::int32_t* into) {
    for (std::size_t i = 0; i < count; i += width) {
        const Doubles wait = load(cooldown + i);
        const Mask ready = wait == 0;
        const Doubles spot = min(load(progress + i) * spots.per_cell, splat(spots.last));
        store_whole(into + i, ready ? spot : splat(-1));
        store(cooldown + i, wait + only_where(ready, splat(retry)));
    }
}

// The set of those among up to 64 values that are `bound` or more.
TD_KERNEL std::uint64_t at_least(Simd /*simd*/, const double* values, std::size_t count,
                                 double bound) {
    std::uint64_t set = 0;
    for (std::size_t i = 0; i < count; i += width) {
        set |= bits_of(load(values + i) >= bound) << i;
    }
    return set & bits_below(count);
}

// Copies the values at these slots. Returns the extent of those that are no NaN.
TD_KERNEL Interval collect(Simd /*simd*/, const double* column, const EnemySlot* slots,
                           std::size_t count, double* into) {
    Doubles low = splat(infinity);
    Doubles high = -low;
    for (std::size_t i = 0; i < count; i += width) {
        const Doubles values = gather(column, slots + i);
        store(into + i, values);
        low = min(values, low);
        high = max(values, high);
    }
    return {least_of(low), greatest_of(high)};
}

// Writes the positions on a stretch: of all, or only of those that have come as far as its begin.
template <bool of_all>
TD_KERNEL void place_on(Simd /*simd*/, Stretch stretch, const double* progress, std::size_t count,
                        double* x, double* y) {
    for (std::size_t i = 0; i < count; i += width) {
        const Doubles along = load(progress + i) - stretch.begin;
        const Doubles own_x = stretch.from.x + stretch.heading.x * along;
        const Doubles own_y = stretch.from.y + stretch.heading.y * along;
        if constexpr (of_all) {
            store(x + i, own_x);
            store(y + i, own_y);
        } else {
            store(x + i, along >= 0 ? own_x : load(x + i));
            store(y + i, along >= 0 ? own_y : load(y + i));
        }
    }
}

// Among a group's points in the circle, those with the least priority, unless that is over `bound`.
// It is their distance if there are no `keys`, and otherwise `sign` times their key. With
// `spare_fallen`, those whose key is 0 or less come last.
template <bool keyed, bool spare_fallen = false>
TD_KERNEL Best best_of(Simd /*simd*/, Points points, Circle circle, double bound,
                       const double* keys = nullptr, double sign = 1) {
    std::array<double, group_size> priorities;
    Doubles least = splat(infinity);
    Doubles nearest = least;
    for (std::size_t i = 0; i < points.count; i += width) {
        const Doubles squared =
            distances_squared(points.x + i, points.y + i, circle.at.x, circle.at.y);
        Doubles priority = squared;
        if constexpr (spare_fallen) {
            priority = load(keys + i) > 0 ? load(keys + i) * sign : splat(infinity);
        } else if constexpr (keyed) {
            priority = load(keys + i) * sign;
        }
        priority = nan_unless(squared <= circle.radius_squared, priority);
        store(&priorities[i], priority);
        least = min(priority, least);
        nearest = min(squared, nearest);
    }
    Best best{least_of(least)};
    if (best.priority <= bound && bits_of(nearest <= circle.radius_squared) != 0) {
        for (std::size_t i = 0; i < points.count; i += width) {
            best.members |= bits_of(load(&priorities[i]) == best.priority) << i;
        }
    }
    if (best.priority == infinity) {
        best.nearest_squared = least_of(nearest);
    }
    return best;
}

// Writes each box's squared distance from the centre. Returns the set of those in the circle, and
// lowers `outside` to the least of the others' distances.
TD_KERNEL std::uint64_t boxes_in(Simd /*simd*/, Boxes boxes, Circle circle, double* gaps,
                                 double& outside) {
    const auto [x, y] = circle.at;
    std::uint64_t inside = 0;
    Doubles least = splat(outside);
    for (std::size_t i = 0; i < boxes.count; i += width) {
        const Doubles dx = max(max(load(boxes.left + i) - x, x - load(boxes.right + i)), Doubles{});
        const Doubles dy = max(max(load(boxes.top + i) - y, y - load(boxes.bottom + i)), Doubles{});
        const Doubles squared = dx * dx + dy * dy;
        const Mask near = squared <= circle.radius_squared;
        store(gaps + i, squared);
        least = min(nan_where(near, squared), least);
        inside |= bits_of(near) << i;
    }
    outside = least_of(least);
    return inside & bits_below(boxes.count);
}
