// Tiled's XML as the tree that its JSON has, so that one reader serves both.
#pragma once

#include "json/reader.hpp"

namespace td::tiled {

// Null, with a fault in `reading`, if the UTF-8 text is not XML. `file` must outlive the tree.
json::Value tree_from_xml(const std::string& file, std::string_view text, json::Reading& reading);

} // namespace td::tiled
