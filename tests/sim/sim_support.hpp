#pragma once

#include <td/sim/batch.hpp>

#include <gtest/gtest.h>

#include <stdexcept>

namespace td::sim::test {

template <class T>
T must(Result<T> result) {
    if (!result) {
        throw std::runtime_error(std::string(result.reason()));
    }
    return *std::move(result);
}

inline Variant changed(const std::string& json) {
    const std::vector<Source> files{{"test.json", json}};
    return {.rules = must(load_rules(files)), .rule_files = files};
}

// Battles at one level, each with the usual commander.
inline Batch at_level(int level, int battles, std::vector<Variant> variants = {{}}) {
    return {.variants = std::move(variants),
            .iterations = battles,
            .start_level = level,
            .end_level = level,
            .each_level = true};
}

// Enough pressure that the reference bot loses a good part of its battles at this level.
inline Variant pressed(int level, double factor, BotSpec bot = {}) {
    const double pressure = factor * must(plan_level(standard_rules(), level)).pressure;
    Variant variant =
        changed(R"({"campaign": {"pressure": [[1, )" + std::to_string(pressure) + "]]}}");
    variant.bot = std::move(bot);
    return variant;
}

} // namespace td::sim::test
