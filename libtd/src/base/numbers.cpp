#include "base/numbers.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>
#include <utility>

namespace td {
namespace {

// (high + low) * 2^exponent, with high in [0.5, 1): about 106 bits, and no overflow on the way.
struct Wide {
    double high = 1;
    double low = 0;
    std::int64_t exponent = 0;
};

Wide normalised(double high, double low, std::int64_t exponent) {
    const double sum = high + low;
    int shift = 0;
    const double fraction = std::frexp(sum, &shift);
    return {fraction, std::ldexp(low - (sum - high), -shift), exponent + shift};
}

// What rounding took from a * b (Dekker's product, which needs no fused multiply-add).
double product_error(double a, double b) {
    const auto upper_half = [](double x) {
        const double spread = x * (0x1p27 + 1);
        return spread - (spread - x);
    };
    const double a1 = upper_half(a);
    const double b1 = upper_half(b);
    const double a2 = a - a1;
    const double b2 = b - b1;
    return ((a1 * b1 - a * b) + a1 * b2 + a2 * b1) + a2 * b2;
}

Wide times(const Wide& a, const Wide& b) {
    const double low = product_error(a.high, b.high) + (a.high * b.low + a.low * b.high);
    return normalised(a.high * b.high, low, a.exponent + b.exponent);
}

Wide reciprocal(const Wide& a) {
    const double guess = 1 / a.high;
    const double miss = ((1 - guess * a.high) - product_error(guess, a.high)) - guess * a.low;
    return normalised(guess, miss * guess, -a.exponent);
}

// IEEE 754 fixes every bit of sqrt; one Newton step supplies the low half.
Wide square_root(const Wide& a) {
    const std::int64_t odd = a.exponent & 1;
    const double scale = odd != 0 ? 2 : 1;
    const double root = std::sqrt(a.high * scale);
    const double miss =
        ((a.high * scale - root * root) - product_error(root, root)) + a.low * scale;
    return normalised(root, miss / (2 * root), (a.exponent - odd) / 2);
}

} // namespace

double round_half_up(double x) {
    const double below = std::floor(x);
    return x - below >= 0.5 ? below + 1 : below;
}

double round_to(double x, double scale) { return round_half_up(x * scale) / scale; }

double power(double base, double exponent) {
    if (exponent == 0 || base == 1) {
        return 1;
    }
    if (base == 0) {
        return exponent > 0 ? 0 : std::numeric_limits<double>::infinity();
    }
    const Wide start = normalised(base, 0, 0);
    const double size = std::min(std::abs(exponent), 0x1p50);
    Wide result;

    // Each bit of the whole part stands for a squaring, and each bit of the rest for a root.
    Wide square = start;
    for (auto bits = static_cast<std::uint64_t>(size); bits != 0; bits >>= 1) {
        result = (bits & 1) != 0 ? times(result, square) : result;
        square = times(square, square);
    }
    Wide root = start;
    double rest = size - std::floor(size);
    for (int bit = 0; bit < 72 && rest != 0; ++bit) {
        root = square_root(root);
        rest *= 2;
        if (rest >= 1) {
            rest -= 1;
            result = times(result, root);
        }
    }

    result = exponent < 0 ? reciprocal(result) : result;
    const std::int64_t past_any_double = 4096;
    return std::ldexp(result.high, static_cast<int>(std::clamp(result.exponent, -past_any_double,
                                                               past_any_double)));
}

std::array<double, 2> cosine_and_sine(double degrees) {
    const double quarters = std::round(degrees / 90);
    const double angle = (degrees - 90 * quarters) * (std::numbers::pi / 180);
    double cosine = 1;
    double sine = 1;
    for (int n = 20; n > 0; n -= 2) { // Taylor's series, from the last term back.
        cosine = 1 - cosine * angle * angle / (n * (n - 1));
        sine = 1 - sine * angle * angle / (n * (n + 1));
    }
    sine *= angle;
    for (int turns = (static_cast<int>(quarters) + 4) % 4; turns > 0; --turns) {
        cosine = 0 - std::exchange(sine, cosine);
    }
    return {cosine, sine};
}

PowerTable::PowerTable(double base) : base_(base) {
    for (std::size_t i = 0; i < low_powers_.size(); ++i) {
        low_powers_[i] = held_finite(power(base, static_cast<double>(i)));
    }
}

double PowerTable::operator()(int exponent) const {
    const auto position = static_cast<std::size_t>(exponent);
    return position < low_powers_.size() ? low_powers_[position]
                                         : held_finite(power(base_, exponent));
}

} // namespace td
