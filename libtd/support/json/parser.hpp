// Text to tree. Use it through Reading.
#pragma once

#include "value.hpp"

#include <functional>
#include <string_view>

namespace td::json {

class Reading;

enum class LongLists : std::uint8_t { as_trees, as_text };

// Null, with a fault in `reading`, if the UTF-8 text is not JSON.
Value parse(const std::string& file, std::string_view text, LongLists long_lists, Reading& reading);

// Hands over the items of a LongList, one at a time.
void parse_items(const Value& list, const std::function<void(Value)>& take);

} // namespace td::json
