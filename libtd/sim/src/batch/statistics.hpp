// Estimates with 95% intervals, from samples that arrive one at a time.
#pragma once

#include <td/sim/results.hpp>

namespace td::sim {

// A mean with Student's interval.
class Mean {
public:
    void add(double sample);
    [[nodiscard]] Estimate estimate() const;
    // For whole numbers. However alike they were so far, one in a few may yet differ, so the
    // interval reaches at least 3 / count to either side: the rule of three.
    [[nodiscard]] Estimate of_counts() const;
    // For a figure that cannot be negative.
    [[nodiscard]] Estimate amount() const;
    [[nodiscard]] Estimate share() const; // For one from 0 to 1.

private:
    double count_ = 0;
    double mean_ = 0;
    double squares_ = 0; // Of the samples' distances from the mean.
};

// A share with Wilson's interval, which holds near 0 and 1 too.
Estimate share_of(std::int64_t hits, std::int64_t trials);

// How far the interval reaches from the value, to its farther side.
double margin(const Estimate& estimate);

} // namespace td::sim
