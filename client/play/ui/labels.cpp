#include <ui/labels.hpp>

#include <fmt/format.h>

#include <cmath>

namespace td::play {
namespace {

/// Cutting digits is exact, where dividing by a power of ten would round.
std::string whole_digits(double value) {
    return std::isfinite(value) ? fmt::format("{:.0f}", std::floor(value)) : "∞";
}

} // namespace

std::string short_label(double value) {
    std::string digits = whole_digits(value);
    const std::size_t power = digits.size() - 1;
    if (power < 4) {
        return digits;
    }
    digits.resize(3);
    if (power >= 15) {
        return digits.insert(1, ".") + "e" + std::to_string(power);
    }
    if (power % 3 != 2) {
        digits.insert(power % 3 + 1, ".");
    }
    return digits + "kMBT"[power / 3 - 1];
}

std::string exact_label(double value) {
    std::string digits = whole_digits(value);
    for (std::size_t end = digits.size(); end > 3; end -= 3) {
        digits.insert(end - 3, ",");
    }
    return digits;
}

std::string count_label(double value) {
    return value < 1e6 ? exact_label(value) : short_label(value);
}

std::string stat_label(double value) {
    if (!(value < 100)) {
        return short_label(std::round(value));
    }
    std::string text = fmt::format("{:.{}f}", value, value < 10 ? 2 : 1);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) {
        text.pop_back();
    }
    return text;
}

std::string percent_label(double share) { return stat_label(share * 100) + "%"; }

std::string clock_label(double seconds) {
    const auto whole = static_cast<long long>(std::fmin(std::fmax(seconds, 0), 1e15));
    if (whole < 3600) {
        return fmt::format("{}:{:02}", whole / 60, whole % 60);
    }
    return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

} // namespace td::play
