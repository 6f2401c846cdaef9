// Reach these through kernels.hpp.

// Moves and heals enemies, and runs their cooldowns. Each that is then ready to attack gets the
// wait of one that finds its tower busy, and its spot is written; that of the others is -1. Returns
// whether any has reached the exit.
TD_KERNEL bool sweep(Simd /*simd*/, Walkers all, Pace pace, std::int32_t* spots) {
    Doubles furthest{};
#pragma GCC unroll 4
    for (std::size_t i = 0; i < all.count; i += width) {
        const Doubles progress = load(all.progress + i) + load(all.speed + i) * pace.step;
        const Doubles healed = load(all.hp + i) + load(all.regen + i) * pace.step;
        const Doubles wait = load(all.cooldown + i) - pace.step;
        const Mask waiting = wait > 0;
        const Doubles spot = min(progress * pace.spots.per_cell, splat(pace.spots.last));
        store(all.progress + i, progress);
        store(all.hp + i, min(healed, load(all.max_hp + i)));
        store(all.cooldown + i, waiting ? wait : splat(pace.retry));
        store_whole(spots + i, max(nan_where(waiting, spot), splat(-1)));
        furthest = max(progress, furthest);
    }
    return bits_of(furthest >= pace.exit) != 0;
}

// Moves up to 64 enemies that attack no towers. Returns the set of those that have reached their
// own bounds.
TD_KERNEL std::uint64_t stride(Simd /*simd*/, Walkers all, double step, const double* bounds) {
    std::uint64_t set = 0;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < all.count; i += width) {
        const Doubles progress = load(all.progress + i) + load(all.speed + i) * step;
        store(all.progress + i, progress);
        set |= bits_of(progress >= load(bounds + i)) << i;
    }
    return set;
}

TD_KERNEL void regenerate(Simd /*simd*/, Walkers all, double step) {
#pragma GCC unroll 4
    for (std::size_t i = 0; i < all.count; i += width) {
        const Doubles healed = load(all.hp + i) + load(all.regen + i) * step;
        store(all.hp + i, min(healed, load(all.max_hp + i)));
    }
}

// The set of those among up to 64 values that have reached their own bounds.
TD_KERNEL std::uint64_t reached(Simd /*simd*/, const double* values, const double* bounds,
                                std::size_t count) {
    std::uint64_t set = 0;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < count; i += width) {
        set |= bits_of(load(values + i) >= load(bounds + i)) << i;
    }
    return set & bits_below(count);
}

// The set of those among up to 64 words that have any of the `wanted` bits.
TD_KERNEL std::uint64_t having(Simd /*simd*/, const std::uint64_t* words, std::size_t count,
                               std::uint64_t wanted) {
    std::uint64_t set = 0;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < count; i += width) {
        set |= bits_of(shares_bit(load(words + i), wanted)) << i;
    }
    return set & bits_below(count);
}

// Runs up to 64 reloads, and returns the set of those that are due. `overdue` gets by how much, as
// a number that is 0 or less, but for the margin. One that was ready already has saved nothing up.
TD_KERNEL std::uint64_t reload_carrying(Simd /*simd*/, double* timers, std::size_t count,
                                        double step, double* overdue) {
    std::uint64_t due = 0;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < count; i += width) {
        const Doubles left = only_where(load(timers + i) > 0, load(timers + i) - step);
        store(overdue + i, left);
        store(timers + i, only_where(left > timer_margin, left));
        due |= bits_of(left <= timer_margin) << i;
    }
    return due & bits_below(count);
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

// Copies the values at these slots, with `positive` as NaNs if they are not. Returns the extent of
// the others.
template <bool positive = false>
TD_KERNEL Interval collect(Simd /*simd*/, const double* column, const EnemySlot* slots,
                           std::size_t count, double* into) {
    Doubles low = splat(infinity);
    Doubles high = -low;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < count; i += width) {
        Doubles values = gather(column, slots + i);
        if constexpr (positive) {
            values = nan_unless(values > 0, values);
        }
        store(into + i, values);
        low = min(values, low);
        high = max(values, high);
    }
    return {least_of(low), greatest_of(high)};
}

// The same sums as Leg::position. A gap's NaN goes through to all three.
TD_KERNEL Placed place_on_legs(Simd /*simd*/, const GroupLegs& legs, const double* walked,
                               const EnemySlot* slots, std::size_t count, Places into) {
    Doubles back = splat(infinity);
    Doubles left = back;
    Doubles top = back;
    Doubles front = -back;
    Doubles right = front;
    Doubles bottom = front;
#pragma GCC unroll 2
    for (std::size_t i = 0; i < count; i += width) {
        const Doubles own = gather(walked, slots + i);
        const Doubles along = min(load(&legs.exit[i]), own) - load(&legs.begin[i]);
        const Doubles x = load(&legs.from_x[i]) + load(&legs.heading_x[i]) * along;
        const Doubles y = load(&legs.from_y[i]) + load(&legs.heading_y[i]) * along;
        const Doubles progress = own - load(&legs.exit[i]);
        store(into.x + i, x);
        store(into.y + i, y);
        store(into.progress + i, progress);
        back = min(progress, back);
        front = max(progress, front);
        left = min(x, left);
        right = max(x, right);
        top = min(y, top);
        bottom = max(y, bottom);
    }
    return {{least_of(back), greatest_of(front)},
            {least_of(left), greatest_of(right)},
            {least_of(top), greatest_of(bottom)}};
}

// Writes the positions on a stretch: of all, or only of those that have come as far as its begin.
template <bool of_all>
TD_KERNEL void place_on(Simd /*simd*/, Stretch stretch, const double* progress, std::size_t count,
                        double* x, double* y) {
#pragma GCC unroll 4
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

// Among a group's points in the circle, those that come first, unless that is after `bound`. A key
// that is a NaN never counts.
template <Order order>
TD_KERNEL Best best_of(Simd /*simd*/, Points points, Circle circle, double bound,
                       const double* keys = nullptr) {
    constexpr bool falling = order == Order::greatest_key;
    constexpr std::size_t run = 16;
    std::array<double, group_size> values;
    std::fill_n(&values[(points.count - 1) / run * run], run, not_a_number);
    Doubles extreme = splat(falling ? -infinity : infinity);
#pragma GCC unroll 4
    for (std::size_t i = 0; i < points.count; i += width) {
        const Doubles squared =
            distances_squared(points.x + i, points.y + i, circle.at.x, circle.at.y);
        Doubles value = squared;
        if constexpr (order != Order::nearest) {
            value = nan_unless(squared <= circle.radius_squared, load(keys + i));
        }
        store(&values[i], value);
        extreme = falling ? max(value, extreme) : min(value, extreme);
    }
    const double found = falling ? greatest_of(extreme) : least_of(extreme);
    Best best{falling ? -found : found};
    const double limit = order == Order::nearest ? circle.radius_squared : bound;
    if (best.priority <= std::min(bound, limit) && best.priority < infinity) {
        for (std::size_t i = 0; i < points.count; i += run) {
            std::uint64_t some = 0;
            for (std::size_t j = 0; j < run; j += width) {
                some |= bits_of(load(&values[i + j]) == found) << j;
            }
            best.members |= some << i;
        }
    } else if (bound == infinity) {
        Doubles nearest = splat(infinity);
        for (std::size_t i = 0; i < points.count; i += width) {
            nearest = min(distances_squared(points.x + i, points.y + i, circle.at.x, circle.at.y),
                          nearest);
        }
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
#pragma GCC unroll 4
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
