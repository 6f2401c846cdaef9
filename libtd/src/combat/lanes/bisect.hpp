// Finds the very double at which a test changes its answer.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

namespace td {

// The least x in [low, high) for which `holds(x)`, or `high` if there is none. The test must be
// false and then true along the range, and 0 <= low <= high. A good guess only saves time.
template <class Test>
double first_where(double low, double high, double guess, Test holds) {
    // Doubles that are not negative sort as their bits do.
    const auto bits = [](double x) { return std::bit_cast<std::int64_t>(x); };
    std::int64_t failing = bits(low) - 1;
    std::int64_t holding = bits(high);
    const auto probe = [&](std::int64_t at) {
        if (failing < at && at < holding) {
            (holds(std::bit_cast<double>(at)) ? holding : failing) = at;
        }
    };

    const std::int64_t start = bits(guess > low ? std::min(guess, high) : low);
    for (const std::int64_t stride : {0, 1, 8, 512}) {
        probe(start - stride);
        probe(start + stride);
    }
    while (holding - failing > 1) {
        const std::int64_t middle = failing + (holding - failing) / 2;
        if (holds(std::bit_cast<double>(middle))) {
            holding = middle;
        } else {
            failing = middle;
        }
    }
    return std::bit_cast<double>(holding);
}

} // namespace td
