// Estimates with 95% intervals, from samples that arrive one at a time.
//
// Games are lumpy: most come out alike, and a few are far off. A run that has met none of those
// would be sure of the wrong figure, so every interval allows for one more sample at an extreme.
#pragma once

#include <td/sim/results.hpp>

#include <limits>

namespace td::sim {

inline constexpr double unbounded = std::numeric_limits<double>::infinity();

// What is known of a figure before any game is played.
struct Scale {
    double low = 0;
    // If there is no bound, the extreme is twice the most that was seen, or more before 20 samples.
    // If that was 0, nothing tells how far it goes, and the interval is open.
    double high = unbounded;
    double parts = 1;    // The battles that a sample is made of. Only some of them are extreme.
    bool binary = false; // Whether it is always `low` or `high`.
};

class Mean {
public:
    void add(double sample);

    [[nodiscard]] double value() const { return mean_; }
    [[nodiscard]] double count() const { return count_; }
    [[nodiscard]] double least() const { return least_; }
    [[nodiscard]] double most() const { return most_; }
    [[nodiscard]] bool varied() const { return least_ < most_; }

    // Student's interval alone, which holds only if nothing rare matters.
    [[nodiscard]] Estimate estimate() const;
    // That, widened for an unseen sample at either of these.
    [[nodiscard]] Estimate allowing_for(double floor, double ceiling) const;
    [[nodiscard]] Estimate on(const Scale& scale) const;

private:
    [[nodiscard]] double bound_with(double extreme, double side) const;

    double count_ = 0;
    double mean_ = 0;
    double squares_ = 0; // Of the samples' distances from the mean.
    double cubes_ = 0;
    double least_ = 0;
    double most_ = 0;
};

// A figure against its baseline's, on the same seeds.
struct Paired {
    Mean own{};
    Mean baseline{};
    Mean change{};

    void add(double sample, double baseline_sample);
    [[nodiscard]] Estimate change_on(const Scale& scale) const;
};

// A share of trials that come in groups, such as a commander's battles, which may go alike.
class Rate {
public:
    void add(std::int64_t hits, std::int64_t trials);

    [[nodiscard]] std::int64_t hits() const { return static_cast<std::int64_t>(sums_.hits); }
    [[nodiscard]] std::int64_t trials() const { return static_cast<std::int64_t>(sums_.trials); }
    [[nodiscard]] Estimate estimate() const;

private:
    struct Group {
        double hits = 0;
        double trials = 0;
    };
    struct Sums {
        double groups = 0;
        double hits = 0;
        double trials = 0;
        double hits_squared = 0;
        double trials_squared = 0;
        double products = 0;

        void add(Group group);
        [[nodiscard]] Estimate estimate() const; // Of two groups or more.
    };

    Sums sums_;
    Group lowest_;
    Group highest_;
};

// A share of independent trials.
Estimate share_of(std::int64_t hits, std::int64_t trials);

// For a figure of games that were stopped, and would have gone on.
Estimate open_above(Estimate estimate, bool stopped = true);

// How far the interval reaches from the value, to its farther side.
double margin(const Estimate& estimate);

// Whether a change stands clear of 0 by so much that, of this many changes that are all really 0,
// none would in 19 runs of 20.
bool beyond_chance(const Estimate& change, std::size_t changes);

} // namespace td::sim
