// What a map's tilesets say of their tiles.
#pragma once

#include "files.hpp"

namespace td::tiled {

// Lays the name, the class and the properties that `node` has over `labels`.
Labels read_labels(const json::Node& node, Labels labels = {});

class Tilesets {
public:
    struct Entry {
        const Labels* labels = nullptr; // Lasts as long as the Tilesets.
        std::string_view alignment{};   // Of its tile objects.
    };
    struct Set {
        std::string alignment{};
        Labels common{}; // For tiles without an entry.
        std::map<std::uint32_t, Labels> tiles{};
    };
    // A map and each template number the tiles in their own way: by each set's first id.
    using Numbering = std::map<std::uint32_t, const Set*>;

    Numbering read(std::span<const json::Node> tilesets, Files& files);
    static Entry find(const Numbering& numbering, std::uint32_t id);

private:
    std::map<const json::Value*, Set> sets_;
};

// The top four bits tell how a tile is flipped.
inline constexpr std::uint32_t tile_id_bits = 0x0fff'ffff;

} // namespace td::tiled
