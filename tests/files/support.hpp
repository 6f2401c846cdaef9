// What the tests of files share.
#pragma once

#include "fuzz/play.hpp"

#include <td/td.hpp>

#include <gtest/gtest.h>

#include <string>

namespace td::files_test {

inline const Rules& standard() {
    static const Rules rules = standard_rules();
    return rules;
}

inline Result<Rules> rules_from(std::string text) {
    return load_rules(std::vector<Source>{{"mine.json", std::move(text)}});
}

// With the first `from` replaced.
inline std::string edited(std::string text, std::string_view from, std::string_view to) {
    const std::size_t at = text.find(from);
    EXPECT_NE(at, std::string::npos) << from;
    return at == std::string::npos ? text : text.replace(at, from.size(), to);
}

inline testing::AssertionResult refused_with(const Status& status, std::string_view part) {
    if (!status && status.reason().find(part) != std::string_view::npos) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure()
           << "wanted \"" << part << "\", got \"" << status.reason() << '"';
}

} // namespace td::files_test
