// Arithmetic that gives the same bits on every platform.
#pragma once

namespace td {

// JavaScript's Math.round: halves go up.
double round_half_up(double x);

// round_half_up(x * scale) / scale: a scale of 10 keeps one decimal.
double round_to(double x, double scale);

// `base` (not negative) to any finite power, from + - * / alone, since platforms' pow differ in the
// last bit. Exact where a whole power is representable, and otherwise within one ulp.
double power(double base, double exponent);

// Holds a result that has overflowed at the largest finite number, so that it can be saved.
double held_finite(double x);

} // namespace td
