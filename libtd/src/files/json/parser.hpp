// Text to tree. Use it through Reading.
#pragma once

#include "value.hpp"

#include <string_view>

namespace td::json {

class Reading;

// Null, with a fault in `reading`, if the text is not JSON.
Value parse(const std::string& file, std::string_view bytes, Reading& reading);

} // namespace td::json
