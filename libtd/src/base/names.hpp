// Looking things up by name. Letter case never matters, and no locale is asked.
#pragma once

#include "json/text.hpp"

#include <cstddef>
#include <optional>
#include <string_view>

namespace td {

// The position of the spec that has this name, as an `Id`.
template <class Id, class Specs>
std::optional<Id> find_named(const Specs& specs, std::string_view name) {
    for (std::size_t i = 0; i < specs.size(); ++i) {
        if (json::same_word(specs[i].name, name)) {
            return static_cast<Id>(i);
        }
    }
    return std::nullopt;
}

} // namespace td
