// Laying partial rule files over each other, as trees.
#pragma once

#include "json/reader.hpp"

#include <td/files.hpp>

namespace td {

inline constexpr int rules_version = 1;
inline constexpr int latest_edition = 2; // Of the standard campaign.

// In rising order: of several files, the highest counts.
enum class Base : std::uint8_t { standard, none, starter };

struct Layer {
    json::Value tree;
    Base base{};
    int edition = 0; // 0 unless it names one.
};

// Parses a file, and takes out the keys that speak of the file rather than of the game.
std::optional<Layer> read_layer(const Source& source, json::Reading& reading);

// The standard rules as one tree.
json::Value standard_tree(json::Reading& reading, int edition);

struct Laid {
    json::Value standard{};
    // Null if a file that may name the base is unreadable: on the wrong one, the rest has false
    // faults.
    json::Value tree{};
    int edition = 0;
    bool any_edition = false; // Whether the files leave open which one they were written for.
};

// The sources laid over the standard rules in order. Objects merge, null removes, and all else
// replaces. An edition that the files name goes before this one. Ask for the first only if they
// leave that open.
Laid lay_sources(std::span<const Source> sources, int edition, json::Reading& reading);
// Over the edition that load_rules() takes.
Laid lay_as_loaded(std::span<const Source> sources, json::Reading& reading);

// The same for trees that say the same, whatever their files, spacing and letter case.
std::uint64_t digest(const json::Value& tree);

// What a tree has under one of its keys, or null.
const json::Value* section_of(const json::Value& tree, std::string_view key);

// Whether two trees say the same under one top-level key.
bool same_section(const json::Value& a, const json::Value& b, std::string_view key);

// The keys "base" and "edition".
Base read_base(json::Object& file);
int read_edition(json::Object& file);

} // namespace td
