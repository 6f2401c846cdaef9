// Reach these through kernels.hpp.

// Moves and heals enemies and runs their cooldowns. Nearly every ready enemy finds its tower busy,
// so each is given the retry wait at once. The other cooldowns are negated, so the sign tells who
// is ready in this pass. The columns are whole windows.
TD_KERNEL void march(Simd /*simd*/, EnemyColumns enemies, Stride stride) {
    const Doubles retry = splat(stride.retry);
    for (std::size_t first = 0; first < enemies.count; first += window) {
        const double* most = enemies.max_hp + std::min(first, enemies.alike_from);
        for (std::size_t offset = 0; offset < window; offset += width) {
            const std::size_t i = first + offset;
            store(enemies.progress + i, load(enemies.progress + i) + stride.distance);
            store(enemies.hp + i, min(load(enemies.hp + i) + stride.healing, load(most + offset)));
            const Words negated = as_words(load(enemies.cooldown + i)) | single_bit(word_bits - 1);
            const Doubles overdue = as_doubles(negated) + stride.seconds;
            store(enemies.cooldown + i, if_negative(overdue, retry));
        }
    }
}

// The first position in [first, last) that march left ready, or `last` or more if none.
TD_KERNEL std::uint32_t first_ready(Simd /*simd*/, const double* cooldown, std::uint32_t first,
                                    std::uint32_t last) {
    for (;; first += window) {
        std::uint64_t waiting = 0;
        for (std::size_t i = 0; i < window; i += width) {
            waiting |= signs_of(load(cooldown + first + i)) << i;
        }
        const auto passed = static_cast<std::uint32_t>(std::countr_one(waiting));
        if (passed < window || first + passed >= last) [[likely]] {
            return first + passed;
        }
    }
}

// How many of the next `window` values, which fall, are `bound` or more.
TD_KERNEL std::size_t count_at_least(Simd /*simd*/, const double* values, double bound) {
    std::uint64_t set = 0;
    for (std::size_t i = 0; i < window; i += width) {
        set |= bits_of(load(values + i) >= bound) << i;
    }
    return static_cast<std::size_t>(std::countr_one(set));
}

// Offers a lane's head to each tower whose span ends beyond it. Returns the set of towers that must
// search the lane instead: it reaches past their span's end, or its head ties with their best.
TD_KERNEL std::uint64_t offer_head(Simd /*simd*/, Sights& sights, double progress,
                                   std::uint64_t enemy, Zones zones) {
    const Doubles head = splat(progress);
    const Doubles name = as_doubles(Words{} + enemy);
    std::uint64_t unsettled = 0;
    for (std::size_t i = 0, count = sights.count; i < count; i += width) {
        const Doubles best = load(&sights.progress[i]);
        const Mask past = load(&sights.end[i]) <= head;
        const Doubles offer = nan_where(past, head); // Which is never better.
        store(&sights.progress[i], max(offer, best));
        store(&sights.enemy[i], as_words(offer > best ? name : as_doubles(load(&sights.enemy[i]))));
        const Mask tied = head == best;
        unsettled |= bits_of((past | tied) & shares_bit(load(&sights.zones[i]), zones)) << i;
    }
    return unsettled;
}

// The set of towers whose best enemy is inside their span.
TD_KERNEL std::uint64_t on_target(Simd /*simd*/, const Sights& sights) {
    std::uint64_t inside = 0;
    for (std::size_t i = 0; i < sights.count; i += width) {
        inside |= bits_of(load(&sights.progress[i]) >= load(&sights.begin[i])) << i;
    }
    return inside & bits_below(sights.count);
}

// The set of stretches that meet `zones` and that the circle touches.
TD_KERNEL std::uint64_t touching(Simd /*simd*/, const StretchColumns& stretches, Point at,
                                 double radius, Zones zones) {
    const Doubles x = splat(at.x);
    const Doubles y = splat(at.y);
    std::uint64_t touched = 0;
    for (std::size_t i = 0; i < stretches.count; i += width) {
        const Doubles dx = x - min(max(x, load(&stretches.left[i])), load(&stretches.right[i]));
        const Doubles dy = y - min(max(y, load(&stretches.top[i])), load(&stretches.bottom[i]));
        const Mask near = dx * dx + dy * dy <= radius * radius;
        touched |= bits_of(near & shares_bit(load(&stretches.zones[i]), zones)) << i;
    }
    return touched;
}

// Takes `damage` off a patch's members, and returns the set of those that are then at 0 or less.
// It rewrites the whole patch, so that no branch depends on who is a member.
TD_KERNEL std::uint64_t subtract(Simd /*simd*/, Patch patch, double damage) {
    const Doubles whole = splat(damage);
    Doubles lowest{};
    for (std::size_t i = 0; i < patch_size; i += width) {
        const Doubles taken = only_where(shares_bit(load(&patch_bits[i]), patch.members), whole);
        const Doubles left = load(patch.hp + i) - taken;
        store(patch.hp + i, left);
        lowest = i == 0 ? left : min(lowest, left);
    }
    std::uint64_t fallen = 0;
    if (bits_of(lowest <= 0) != 0) [[unlikely]] {
        for (std::size_t i = 0; i < patch_size; i += width) {
            fallen |= bits_of(load(patch.hp + i) <= 0) << i;
        }
        fallen &= patch.members;
    }
    return fallen;
}

// Runs up to 64 cooldowns. Returns the set of those that are at 0 and whose zones meet `zones`.
TD_KERNEL std::uint64_t reload(Simd /*simd*/, double* cooldown, const Zones* covered,
                               std::size_t count, double seconds, Zones zones) {
    std::uint64_t ready = 0;
    for (std::size_t i = 0; i < count; i += width) {
        const Doubles left = load(cooldown + i) - seconds;
        store(cooldown + i, max(left, Doubles{}));
        const Mask loaded = left <= 0;
        ready |= bits_of(loaded & shares_bit(load(covered + i), zones)) << i;
    }
    return ready;
}

// The set of those among up to 64 zone sets that meet `zones`.
TD_KERNEL std::uint64_t meeting(Simd /*simd*/, const Zones* sets, std::size_t count, Zones zones) {
    std::uint64_t found = 0;
    for (std::size_t i = 0; i < count; i += width) {
        found |= bits_of(shares_bit(load(sets + i), zones)) << i;
    }
    return found & bits_below(count);
}

// The position of the first set that meets `zones`. The list must end in `window` sets that do.
TD_KERNEL std::size_t first_meeting(Simd simd, const Zones* sets, Zones zones) {
    for (std::size_t first = 0;; first += window) {
        if (const std::uint64_t found = meeting(simd, sets + first, window, zones); found != 0)
            [[likely]] {
            return first + static_cast<std::size_t>(std::countr_zero(found));
        }
    }
}
