#include "tilesets.hpp"

#include "json/text.hpp"
#include "json/writer.hpp"

namespace td::tiled {
namespace {

// As XML would spell it.
std::string property_text(const json::Node& value) {
    if (value.is<bool>()) {
        return value.boolean() ? "true" : "false";
    }
    if (value.is<double>()) {
        return json::number_text(value.number());
    }
    return value.is<std::string>() ? value.text() : "";
}

Tilesets::Set read_set(const json::Node& node) {
    Tilesets::Set set{member(node, "objectalignment").text(), read_labels(node)};
    set.common.name.clear(); // A picture called "walls" has floors too.
    const json::Node tiles = member(node, "tiles");
    if (!tiles.is<json::Members>()) { // Before Tiled 1.2 it was an object, without classes.
        for (const json::Node& tile : tiles.items()) {
            const auto id = static_cast<std::uint32_t>(needed(tile, "id").integer(0, tile_id_bits));
            set.tiles[id] = read_labels(tile, set.common);
        }
    }
    return set;
}

} // namespace

Labels read_labels(const json::Node& node, Labels labels) {
    const auto lay = [&node](std::string& label, std::string_view key) {
        if (std::string text = member(node, key).text(); !text.empty()) {
            label = std::move(text);
        }
    };
    lay(labels.name, "name");
    // Tiled has called the class by both names. A layer's or a file's "type" is its format's own.
    const std::string type = member(node, "type").text();
    if (type != "tilelayer" && type != "objectgroup" && type != "group" && type != "tileset") {
        lay(labels.type, "type");
    }
    lay(labels.type, "class");
    const json::Node properties = member(node, "properties");
    if (properties.is<json::Members>()) { // Before Tiled 1.2.
        for (const json::Node& value : properties.members()) {
            labels.properties[json::folded(value.key())] = property_text(value);
        }
        return labels;
    }
    for (const json::Node& property : properties.items()) {
        labels.properties[json::folded(member(property, "name").text())] =
            property_text(member(property, "value"));
    }
    return labels;
}

Tilesets::Numbering Tilesets::read(std::span<const json::Node> tilesets, Files& files) {
    Numbering numbering;
    for (const json::Node& tileset : tilesets) {
        const json::Node source = member(tileset, "source");
        const json::Node node =
            source ? files.follow(source, "its tiles have no classes or properties") : tileset;
        const auto [set, fresh] = sets_.try_emplace(node.value());
        if (fresh) {
            set->second = read_set(node);
        }
        const int first = member(tileset, "firstgid").integer(0, tile_id_bits, 1);
        numbering[static_cast<std::uint32_t>(first)] = &set->second;
    }
    return numbering;
}

Tilesets::Entry Tilesets::find(const Numbering& numbering, std::uint32_t id) {
    id &= tile_id_bits;
    const auto after = numbering.upper_bound(id);
    if (after == numbering.begin()) {
        return {};
    }
    const auto& [first, set] = *std::prev(after);
    const auto tile = set->tiles.find(id - first);
    return {tile == set->tiles.end() ? &set->common : &tile->second, set->alignment};
}

} // namespace td::tiled
