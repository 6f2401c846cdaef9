#include "xml.hpp"

#ifdef TD_HAS_PUGIXML
#include "json/text.hpp"

#include <fast_float/fast_float.h>
#include <pugixml.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace td::tiled {
namespace {

using namespace std::string_view_literals;

// XML has only text, and these are the attributes that are read as something else.
constexpr std::array number_keys{"x"sv,         "y"sv,          "width"sv,   "height"sv,
                                 "tilewidth"sv, "tileheight"sv, "offsetx"sv, "offsety"sv,
                                 "rotation"sv,  "id"sv,         "gid"sv,     "firstgid"sv};
constexpr int deepest_element = 64;

class Translator {
public:
    Translator(const std::string& file, std::string_view text, json::Reading& reading)
        : file_(file), text_(text), reading_(reading) {}

    // Counts on from the last call, since elements are met in the order of the text.
    json::Origin origin_at(std::ptrdiff_t offset) {
        for (; passed_ < std::min(offset, std::ssize(text_)); ++passed_) {
            const char byte = text_[static_cast<std::size_t>(passed_)];
            line_ += byte == '\n' ? 1 : 0;
            column_ = byte == '\n' ? 1 : column_ + ((byte & 0xc0) == 0x80 ? 0 : 1);
        }
        return {&file_, line_, column_};
    }

    json::Value element(pugi::xml_node node, int depth) {
        json::Value tree{json::Members{}, origin_at(node.offset_debug() - 1)};
        if (depth > deepest_element) {
            reading_.fault(tree.origin, "", "the elements are nested too deeply");
            return tree;
        }
        for (const pugi::xml_attribute attribute : node.attributes()) {
            const std::string_view key = attribute.name();
            if (key == "infinite") {
                set(tree, key, {attribute.as_bool(), tree.origin});
            } else if (std::ranges::count(number_keys, key) > 0) {
                set(tree, key, number(attribute.value(), tree.origin));
            } else {
                set(tree, key, {std::string(attribute.value()), tree.origin});
            }
        }
        for (const pugi::xml_node child : node.children()) {
            add_child(tree, child, depth + 1);
        }
        return tree;
    }

    static void set(json::Value& object, std::string_view key, json::Value value) {
        slot(object, key) = std::move(value);
    }

private:
    static json::Value& slot(json::Value& object, std::string_view key) {
        json::Members& members = *object.as<json::Members>();
        // Only a short search, or a file of nothing but attributes would take for ever.
        const auto end = members.begin() + std::min<std::ptrdiff_t>(std::ssize(members), 64);
        const auto found = std::ranges::find(members.begin(), end, key, &json::Member::key);
        return found != end
                   ? found->value
                   : members.emplace_back(json::Member{std::string(key), object.origin}).value;
    }

    static void append(json::Value& object, std::string_view key, json::Value item) {
        json::Value& list = slot(object, key);
        if (list.as<json::Items>() == nullptr) {
            list = {json::Items{}, item.origin};
        }
        list.as<json::Items>()->push_back(std::move(item));
    }

    // What is no number stays text, for the reader to refuse.
    static json::Value number(std::string_view text, json::Origin origin) {
        double value = 0;
        const auto read = fast_float::from_chars(text.data(), text.data() + text.size(), value);
        if (read.ec == std::errc() && read.ptr == text.data() + text.size() &&
            std::isfinite(value)) {
            return {value, origin};
        }
        return {std::string(text), origin};
    }

    // "0,0 16,32"
    static json::Value points(std::string_view text, json::Origin origin) {
        json::Items items;
        while (!text.empty()) {
            const std::string_view pair = text.substr(0, text.find(' '));
            text.remove_prefix(std::min(pair.size() + 1, text.size()));
            if (!pair.empty()) {
                const std::size_t comma = std::min(pair.find(','), pair.size());
                json::Value& point = items.emplace_back(json::Value{json::Members{}, origin});
                set(point, "x", number(pair.substr(0, comma), origin));
                set(point, "y", number(pair.substr(std::min(comma + 1, pair.size())), origin));
            }
        }
        return {std::move(items), origin};
    }

    // Text, or in the oldest format an element for each tile.
    static json::Value tiles(pugi::xml_node node, json::Origin origin) {
        json::Items items;
        for (const pugi::xml_node tile : node.children("tile")) {
            items.push_back(number(tile.attribute("gid").as_string("0"), origin));
        }
        if (items.empty()) {
            return {std::string(node.child_value()), origin};
        }
        return {std::move(items), origin};
    }

    void add_data(json::Value& layer, pugi::xml_node data) {
        const json::Origin origin = origin_at(data.offset_debug() - 1);
        for (const char* key : {"encoding", "compression"}) {
            set(layer, key, {std::string(data.attribute(key).value()), origin});
        }
        set(layer, "data", tiles(data, origin));
        for (const pugi::xml_node chunk : data.children("chunk")) {
            json::Value tree{json::Members{}, origin_at(chunk.offset_debug() - 1)};
            for (const char* key : {"x", "y", "width", "height"}) {
                set(tree, key, number(chunk.attribute(key).value(), tree.origin));
            }
            set(tree, "data", tiles(chunk, tree.origin));
            append(layer, "chunks", std::move(tree));
        }
    }

    void add_child(json::Value& parent, pugi::xml_node node, int depth) {
        const std::string_view name = node.name();
        if (name == "layer" || name == "objectgroup" || name == "group" || name == "imagelayer") {
            json::Value layer = element(node, depth);
            set(layer, "type", {std::string(name == "layer" ? "tilelayer" : name), layer.origin});
            append(parent, "layers", std::move(layer));
        } else if (name == "tileset" || name == "object" || name == "tile") {
            const bool single = node.parent().name() == "template"sv;
            single ? set(parent, name, element(node, depth))
                   : append(parent, std::string(name) + 's', element(node, depth));
        } else if (name == "properties") {
            for (const pugi::xml_node property : node.children("property")) {
                append(parent, "properties", element(property, depth));
            }
        } else if (name == "data") {
            add_data(parent, node);
        } else if (name == "polyline" || name == "polygon") {
            set(parent, name, points(node.attribute("points").value(), parent.origin));
        } else if (name == "point" || name == "ellipse" || name == "text") {
            set(parent, name, {true, parent.origin});
        }
    }

    const std::string& file_;
    std::string_view text_;
    json::Reading& reading_;
    std::ptrdiff_t passed_ = 0;
    int line_ = 1;
    int column_ = 1;
};

} // namespace

json::Value tree_from_xml(const std::string& file, std::string_view text, json::Reading& reading) {
    Translator translator(file, text, reading);
    pugi::xml_document document;
    const pugi::xml_parse_result parsed =
        document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed) {
        reading.fault(translator.origin_at(parsed.offset), "",
                      "this is not XML: " + json::folded(parsed.description()));
        return {};
    }
    const pugi::xml_node root = document.document_element();
    json::Value tree = translator.element(root, 0);
    Translator::set(tree, "type", {std::string(root.name()), tree.origin});
    return tree;
}

} // namespace td::tiled
#else
namespace td::tiled {

json::Value tree_from_xml(const std::string& file, std::string_view /*text*/,
                          json::Reading& reading) {
    reading.fault({&file}, "",
                  "this td-sim was built without pugixml, and reads no XML; in Tiled, use File > "
                  "Save As with a JSON format (.tmj, .tsj or .tj)");
    return {};
}

} // namespace td::tiled
#endif
