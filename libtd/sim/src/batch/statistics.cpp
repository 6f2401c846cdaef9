// Nothing here calls a function but the square root, so every platform gives the same bits.
#include "batch/statistics.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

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

// Where an unseen sample is taken to lie, at the most, beyond `count` from `least` to `most`.
// A few samples say less of how far their like can go, and of how alike their parts are.
Target extremes(const Scale& scale, double count, double least, double most) {
    const double parts = std::max(1.0, std::min(scale.parts, count / 4));
    const double headroom = std::isfinite(scale.high) ? std::max(0.0, scale.high - most)
                            : most > 0                ? most * std::max(1.0, 20 / count)
                                                      : unbounded;
    return {least - std::max(0.0, least - scale.low) / parts, most + headroom / parts};
}

// Wilson's lower end is too high after one to three hits, where Poisson's takes its place.
double least_share(double hits, double trials) {
    constexpr std::array poisson{0.0, 0.0512, 0.3553, 0.8176};
    const double share = hits / trials;
    const double extra = normal_quantile * normal_quantile / trials;
    const double wilson =
        (share + extra / 2 - std::sqrt(extra * (share * (1 - share) + extra / 4))) / (1 + extra);
    return hits < static_cast<double>(poisson.size())
               ? std::clamp(wilson, 0.0, poisson[static_cast<std::size_t>(hits)] / trials)
               : wilson;
}

Estimate share_among(double hits, double trials, double weight) {
    return {hits / trials, least_share(hits * weight, trials * weight),
            1 - least_share((trials - hits) * weight, trials * weight)};
}

} // namespace

void Mean::add(double sample) {
    least_ = count_ > 0 ? std::min(least_, sample) : sample;
    most_ = count_ > 0 ? std::max(most_, sample) : sample;
    const double distance = sample - mean_;
    const double step = distance / ++count_;
    const double square = distance * step * (count_ - 1);
    mean_ += step;
    cubes_ += square * step * (count_ - 2) - 3 * step * squares_;
    squares_ += square;
}

Estimate Mean::estimate() const {
    const double reach =
        count_ < 2 || !std::isfinite(squares_)
            ? unbounded
            : student_quantile(count_ - 1) * std::sqrt(squares_ / (count_ - 1) / count_);
    return {mean_, mean_ - reach, mean_ + reach};
}

// Gaffke's bound: a quantile of the mean under random weights, with the extreme as one more sample.
// The quantile is Wilson and Hilferty's, from that mean's first three moments.
double Mean::bound_with(double extreme, double side) const {
    Mean all = *this;
    all.add(extreme);
    const double variance = all.squares_ / all.count_ / (all.count_ + 1);
    if (variance == 0) {
        return mean_;
    }
    const double spread = std::sqrt(variance);
    const double third = 2 * all.cubes_ / all.count_ / (all.count_ + 1) / (all.count_ + 2);
    const double skew = side * third / variance / spread;
    const double root = normal_quantile / 6 - skew / 36;
    const double bound =
        all.mean_ + side * spread * 2 * root * (3 + skew * root * (3 + skew * root));
    return std::isfinite(bound) ? bound : side * unbounded;
}

Estimate Mean::allowing_for(double floor, double ceiling) const {
    const Estimate plain = estimate();
    return {mean_, std::min(plain.low, bound_with(std::min(floor, least_), -1)),
            std::max(plain.high, bound_with(std::max(ceiling, most_), 1))};
}

Estimate Mean::on(const Scale& scale) const {
    const auto [floor, ceiling] = extremes(scale, count_, least_, most_);
    const Estimate wide = allowing_for(floor, ceiling);
    return {mean_, std::max(wide.low, std::min(scale.low, least_)),
            std::min(wide.high, std::max(scale.high, most_))};
}

void Paired::add(double sample, double baseline_sample) {
    own.add(sample);
    baseline.add(baseline_sample);
    change.add(sample - baseline_sample);
}

// The unseen pair has one game at an extreme, and the other as usual.
Estimate Paired::change_on(const Scale& scale) const {
    const double span = std::max({scale.high, own.most(), baseline.most()}) - scale.low;
    Estimate wide = change.allowing_for(-span, span);
    if (!scale.binary) {
        const auto reach_of = [&scale](const Mean& side, const Mean& other) {
            // One that was always 0 has the other to tell how far it may go.
            const double most =
                side.most() > 0 || std::isfinite(scale.high) ? side.most() : other.most();
            const auto [floor, ceiling] = extremes(scale, side.count(), side.least(), most);
            return Target{floor - side.value(), ceiling - side.value()};
        };
        const Target mine = reach_of(own, baseline);
        const Target theirs = reach_of(baseline, own);
        wide = change.allowing_for(change.value() + std::min(mine.low, -theirs.high),
                                   change.value() + std::max(mine.high, -theirs.low));
    }
    return {wide.value, std::max(wide.low, -span), std::min(wide.high, span)};
}

void Rate::Sums::add(Group group) {
    groups += 1;
    hits += group.hits;
    trials += group.trials;
    hits_squared += group.hits * group.hits;
    trials_squared += group.trials * group.trials;
    products += group.hits * group.trials;
}

// Where groups differ by more than chance, their trials count for fewer, as Korn and Graubard do.
Estimate Rate::Sums::estimate() const {
    const double share = hits / trials;
    const double doubt = student_quantile(groups - 1) / normal_quantile;
    const double seen = (hits_squared - 2 * share * products + share * share * trials_squared) *
                        groups / (groups - 1) * doubt * doubt;
    const double expected = trials * share * (1 - share);
    const bool grouped = expected > 0 && seen > expected;
    // A few groups may all be of the usual sort, so they cannot vouch for many trials each.
    const double vouched = groups * groups * groups / 8 / trials;
    return share_among(hits, trials,
                       std::max(std::min(grouped ? expected / seen : 1, vouched), groups / trials));
}

void Rate::add(std::int64_t hits, std::int64_t trials) {
    if (trials == 0) {
        return;
    }
    const Group group{static_cast<double>(hits), static_cast<double>(trials)};
    const bool first = sums_.groups == 0;
    if (first || group.hits * highest_.trials > highest_.hits * group.trials) {
        highest_ = group;
    }
    if (first || group.hits * lowest_.trials < lowest_.hits * group.trials) {
        lowest_ = group;
    }
    sums_.add(group);
}

// Each end allows for one more group like the furthest to that side.
Estimate Rate::estimate() const {
    if (sums_.groups == sums_.trials) {
        return share_of(hits(), trials());
    }
    if (sums_.groups == 1) {
        return share_among(sums_.hits, sums_.trials, 1 / sums_.trials);
    }
    Sums lower = sums_;
    lower.add(lowest_);
    Sums higher = sums_;
    higher.add(highest_);
    const Estimate plain = sums_.estimate();
    return {plain.value, std::min(plain.low, lower.estimate().low),
            std::max(plain.high, higher.estimate().high)};
}

Estimate share_of(std::int64_t hits, std::int64_t trials) {
    return trials == 0 ? Estimate{0, 0, 1}
                       : share_among(static_cast<double>(hits), static_cast<double>(trials), 1);
}

Estimate open_above(Estimate estimate, bool stopped) {
    estimate.high = stopped ? unbounded : estimate.high;
    return estimate;
}

double margin(const Estimate& estimate) {
    return std::max(estimate.value - estimate.low, estimate.high - estimate.value);
}

bool beyond_chance(const Estimate& change, std::size_t changes) {
    // Bonferroni's: the normal quantile for 1, 2, 4, 8 and so on changes.
    constexpr std::array quantiles{normal_quantile,
                                   2.25,
                                   2.50,
                                   2.74,
                                   2.96,
                                   3.17,
                                   3.36,
                                   3.55,
                                   3.73,
                                   3.90,
                                   4.06,
                                   4.22,
                                   4.37,
                                   4.52};
    const auto doublings =
        static_cast<std::size_t>(std::bit_width(std::max<std::size_t>(changes, 1) - 1));
    const double stretch = quantiles[std::min(doublings, quantiles.size() - 1)] / normal_quantile;
    return change.value > stretch * (change.value - change.low) ||
           -change.value > stretch * (change.high - change.value);
}

} // namespace td::sim
