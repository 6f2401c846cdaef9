// What is fuzzed. A target takes any bytes, and throws if the library breaks a promise on them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace td::fuzz {

struct Target {
    std::string_view name;
    bool (*run)(std::string_view bytes); // Whether the input was accepted, and so played.
    std::vector<std::string> (*seeds)();
};

std::span<const Target> targets();

// The JSON with one value changed, removed or copied. Empty if the text is not JSON.
std::string mutate_json(std::string_view text, std::uint64_t seed);

} // namespace td::fuzz
