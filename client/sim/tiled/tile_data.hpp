// A tile layer's data, in each of the formats that Tiled writes.
#pragma once

#include "json/reader.hpp"

namespace td::tiled {

struct Packing {
    std::string encoding{};
    std::string compression{};
};

// Exactly `count` tile ids, row by row and with their flip bits, or else the cause.
Result<std::vector<std::uint32_t>> unpack_tiles(const json::Value& data, const Packing& packing,
                                                std::size_t count);

} // namespace td::tiled
