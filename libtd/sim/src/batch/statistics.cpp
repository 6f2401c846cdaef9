#include "batch/statistics.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace td::sim {
namespace {

constexpr double normal_quantile = 1.959963984540054;

// Student's 97.5% point: from a table, and past it by its series in 1 / freedom.
double student_quantile(double freedom) {
    constexpr std::array table{12.7062, 4.3027, 3.1824, 2.7764, 2.5706,
                               2.4469,  2.3646, 2.3060, 2.2622, 2.2281};
    if (freedom <= static_cast<double>(table.size())) {
        return table[static_cast<std::size_t>(freedom) - 1];
    }
    return normal_quantile + (2.37227 + (2.82250 + 2.55585 / freedom) / freedom) / freedom;
}

Estimate around(double value, double squares, double count) {
    const double reach = count < 2 ? std::numeric_limits<double>::infinity()
                                   : student_quantile(count - 1) *
                                         std::sqrt(std::max(0.0, squares) / (count - 1) / count);
    return {value, value - reach, value + reach};
}

} // namespace

void Mean::add(double sample) {
    const double distance = sample - mean_;
    mean_ += distance / ++count_;
    squares_ += distance * (sample - mean_);
}

Estimate Mean::estimate() const { return around(mean_, squares_, count_); }

Estimate Mean::of_counts() const {
    const Estimate plain = estimate();
    return {mean_, std::min(plain.low, mean_ - 3 / count_),
            std::max(plain.high, mean_ + 3 / count_)};
}

Estimate Mean::amount() const {
    Estimate held = estimate();
    held.low = std::max(held.low, 0.0);
    return held;
}

Estimate Mean::share() const {
    Estimate held = amount();
    held.high = std::min(held.high, 1.0);
    return held;
}

Estimate share_of(std::int64_t hits, std::int64_t trials) {
    if (trials == 0) {
        return {0, 0, 1};
    }
    const auto count = static_cast<double>(trials);
    const double share = static_cast<double>(hits) / count;
    const double extra = normal_quantile * normal_quantile / count;
    const double middle = (share + extra / 2) / (1 + extra);
    const double reach = std::sqrt(extra * (share * (1 - share) + extra / 4)) / (1 + extra);
    return {share, hits == 0 ? 0 : middle - reach, hits == trials ? 1 : middle + reach};
}

double margin(const Estimate& estimate) {
    return std::max(estimate.value - estimate.low, estimate.high - estimate.value);
}

} // namespace td::sim
