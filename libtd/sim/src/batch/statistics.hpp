// Estimates with 95% intervals, from samples that arrive one at a time.
#pragma once

#include <td/sim/results.hpp>

namespace td::sim {

// A mean with Student's interval.
class Mean {
public:
    void add(double sample);
    [[nodiscard]] Estimate estimate() const;
    // For a figure that cannot be negative.
    [[nodiscard]] Estimate amount() const;
    [[nodiscard]] Estimate share() const; // For one from 0 to 1.

private:
    friend class Ratio;
    double count_ = 0;
    double mean_ = 0;
    double squares_ = 0; // Of the samples' distances from the mean.
};

// One sum over another, with the delta method's interval.
class Ratio {
public:
    void add(double top, double bottom);
    [[nodiscard]] Estimate estimate() const;

private:
    Mean top_;
    Mean bottom_;
    double products_ = 0;
};

// A share with Wilson's interval, which holds near 0 and 1 too.
Estimate share_of(std::int64_t hits, std::int64_t trials);

// How far the interval reaches from the value, to its farther side.
double margin(const Estimate& estimate);

} // namespace td::sim
