// Laying partial rule files over each other, as trees.
#pragma once

#include "json/reader.hpp"

#include <td/files.hpp>

namespace td {

inline constexpr int rules_version = 1;

// In rising order: of several files, the highest counts.
enum class Base : std::uint8_t { standard, none, starter };

struct Layer {
    json::Value tree;
    Base base{};
};

// Parses a file, and takes out the keys that speak of the file rather than of the game.
std::optional<Layer> read_layer(const Source& source, json::Reading& reading);

// The standard rules as one tree.
json::Value standard_tree(json::Reading& reading);

// The sources laid over `standard` in order. Objects merge, null removes, and all else replaces.
// Null if a file that may name the base is unreadable: on the wrong one, the rest has false faults.
json::Value lay_sources(const json::Value& standard, std::span<const Source> sources,
                        json::Reading& reading);

// The same for trees that say the same, whatever their files, spacing and letter case.
std::uint64_t digest(const json::Value& tree);

// What a tree has under one of its keys, or null.
const json::Value* section_of(const json::Value& tree, std::string_view key);

// Whether two trees say the same under one top-level key.
bool same_section(const json::Value& a, const json::Value& b, std::string_view key);

// The key "base".
Base read_base(json::Object& file);

} // namespace td
