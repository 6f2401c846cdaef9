#include "tile_data.hpp"

#include "text/base64.hpp"
#include "json/text.hpp"

#include <fmt/format.h>

#ifdef TD_HAS_ZLIB
#define ZLIB_CONST
#include <zlib.h>
#endif
#ifdef TD_HAS_ZSTD
#include <zstd.h>
#endif

#include <algorithm>
#include <charconv>
#include <cmath>

namespace td::tiled {
namespace {

using Ids = std::vector<std::uint32_t>;

Status damaged(std::string_view how) {
    return {Error::bad_file, "the tile data is damaged: " + std::string(how)};
}

// Never makes more than `size` bytes, whatever the data claims.
Result<std::string> expanded(std::string packed, const std::string& compression,
                             [[maybe_unused]] std::size_t size) {
    if (compression.empty()) {
        return packed;
    }
#ifdef TD_HAS_ZLIB
    if (compression == "zlib" || compression == "gzip") {
        constexpr int either_header = 32;
        std::string bytes(size, '\0');
        z_stream stream{};
        stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
        stream.avail_in = static_cast<uInt>(packed.size());
        stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
        stream.avail_out = static_cast<uInt>(size);
        const bool whole = inflateInit2(&stream, MAX_WBITS + either_header) == Z_OK &&
                           inflate(&stream, Z_FINISH) == Z_STREAM_END;
        bytes.resize(size - stream.avail_out);
        inflateEnd(&stream);
        return whole ? Result(std::move(bytes))
                     : damaged("it is not " + compression + " of the layer's size");
    }
#endif
#ifdef TD_HAS_ZSTD
    if (compression == "zstd") {
        std::string bytes(size, '\0');
        const std::size_t made = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size());
        if (ZSTD_isError(made) != 0) {
            return damaged("it is not zstd of the layer's size");
        }
        return bytes.substr(0, made);
    }
#endif
    return Status(Error::not_available,
                  "this td-sim cannot read the compression " + json::in_quotes(compression) +
                      "; in Tiled, set Map > Map Properties > Tile Layer Format to CSV");
}

Result<Ids> ids_from_base64(const std::string& text, const std::string& compression,
                            std::size_t count) {
    std::optional<std::string> packed = from_base64(text);
    const Result<std::string> bytes =
        packed ? expanded(std::move(*packed), compression, 4 * count) : damaged("it is not base64");
    if (!bytes) {
        return bytes.status();
    }
    Ids ids(bytes->size() / 4);
    for (std::size_t i = 0; i < 4 * ids.size(); ++i) {
        ids[i / 4] |= std::uint32_t{static_cast<unsigned char>((*bytes)[i])} << (8 * (i % 4));
    }
    return ids;
}

Result<Ids> ids_from_csv(std::string_view text) {
    constexpr std::string_view separators = ", \t\r\n";
    Ids ids;
    for (std::size_t at = text.find_first_not_of(separators); at < text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, at), text.size());
        const auto read = std::from_chars(text.data() + at, text.data() + end, ids.emplace_back());
        if (read.ec != std::errc() || read.ptr != text.data() + end) {
            return damaged(json::in_quotes(text.substr(at, end - at)) + " is no tile's number");
        }
        at = text.find_first_not_of(separators, end);
    }
    return ids;
}

Result<Ids> ids_from_list(const json::Items& items) {
    Ids ids;
    for (const json::Value& item : items) {
        const auto* id = item.as<double>();
        if (id == nullptr || *id < 0 || *id > UINT32_MAX || *id != std::floor(*id)) {
            return damaged(fmt::format("entry {} is no tile's number", ids.size()));
        }
        ids.push_back(static_cast<std::uint32_t>(*id));
    }
    return ids;
}

Result<Ids> ids_from(const json::Value& data, const Packing& packing, std::size_t count) {
    if (const auto* items = data.as<json::Items>()) {
        return ids_from_list(*items);
    }
    const auto* text = data.as<std::string>();
    if (text == nullptr) {
        return damaged("it is neither a list nor text");
    }
    if (packing.encoding == "base64") {
        return ids_from_base64(*text, packing.compression, count);
    }
    return ids_from_csv(*text);
}

} // namespace

Result<Ids> unpack_tiles(const json::Value& data, const Packing& packing, std::size_t count) {
    Result<Ids> ids = ids_from(data, packing, count);
    if (ids && ids->size() != count) {
        return damaged(fmt::format("expected {} tiles, found {}", count, ids->size()));
    }
    return ids;
}

} // namespace td::tiled
