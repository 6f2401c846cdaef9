// Arithmetic that gives the same bits on every platform.
#pragma once

#include <algorithm>
#include <array>
#include <limits>

namespace td {

// JavaScript's Math.round: halves go up.
double round_half_up(double x);

// round_half_up(x * scale) / scale: a scale of 10 keeps one decimal.
double round_to(double x, double scale);

// `base` (not negative) to any finite power, from + - * / alone, since platforms' pow differ in the
// last bit. Exact where a whole power is representable, and otherwise within one ulp.
double power(double base, double exponent);

// Holds a result that has overflowed at the largest finite number, so that it can be saved.
inline double held_finite(double x) { return std::min(x, std::numeric_limits<double>::max()); }

// A timer after `step` seconds.
inline double counted_down(double timer, double step) { return std::max(0.0, timer - step); }

// A timer this near to 0 has run out, so that 60 ticks of 1/60 make a second whatever their sum
// rounds to. The timers that release 1.0 had go without it, to keep their results.
inline constexpr double timer_margin = 1e-9;
inline bool is_due(double timer) { return timer <= timer_margin; }

// The cosine and the sine of an angle from -180 to 180 degrees, from + - * / alone.
std::array<double, 2> cosine_and_sine(double degrees);

// The whole powers of one base, held finite, with the low ones worked out ahead.
class PowerTable {
public:
    PowerTable() : PowerTable(1) {}
    explicit PowerTable(double base);
    double operator()(int exponent) const;

private:
    double base_;
    std::array<double, 64> low_powers_{};
};

} // namespace td
