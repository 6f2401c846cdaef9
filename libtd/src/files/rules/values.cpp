#include "files/rules/values.hpp"

#include "json/text.hpp"

#include <td/limits.hpp>

#include <algorithm>
#include <charconv>

namespace td {
namespace {

std::uint32_t read_colour(const json::Node& node, std::uint32_t fallback) {
    const std::string text = node.text();
    node.note("pattern", R"("^#[0-9a-fA-F]{6}$")");
    if (text.size() == 7 && text[0] == '#') {
        std::uint32_t colour = 0;
        const char* end = text.data() + text.size();
        if (std::from_chars(text.data() + 1, end, colour, 16).ptr == end) {
            return colour;
        }
    }
    if (node.is<std::string>()) {
        node.fault("expected a colour such as \"#3b82f6\", found " + json::in_quotes(text));
    }
    return fallback;
}

} // namespace

// The last character may end past the 64th byte. Controls beyond ASCII are escaped where printed.
bool is_fit_name(std::string_view name) {
    const auto begins_character = [](unsigned char byte) { return (byte & 0xc0) != 0x80; };
    const auto is_control = [](unsigned char byte) { return byte < ' ' || byte == 0x7f; };
    return !name.empty() && std::ranges::none_of(name, is_control) &&
           std::ranges::none_of(name.substr(std::min<std::size_t>(64, name.size())),
                                begins_character);
}

std::vector<json::Node> read_kinds(const json::Node& node, std::size_t least, std::size_t most) {
    std::vector<json::Node> kinds = node.members(least, most);
    for (const json::Node& kind : kinds) {
        if (!is_fit_name(kind.key())) {
            kind.fault("a name must have 1 to 64 bytes, and no control characters");
        }
    }
    return kinds;
}

Look read_look(json::Object& object) {
    Look look;
    look.label = object.find("label", "A name for players.").text();
    look.model = json::folded(object
                                  .find("model", "The shape to draw, such as that of a standard "
                                                 "kind. An unknown one gets a fallback.")
                                  .text());
    look.colour = read_colour(object.find("colour", "As #rrggbb."), look.colour);
    look.description = object.find("description", "A sentence or two for players.").text();
    for (const json::Node& language :
         object.find("translations", "The label and the description, by language, such as ko.")
             .members(0, limits::kinds)) {
        json::Object words = language.object();
        look.translations.push_back({json::folded(language.key()), words.find("label").text(),
                                     words.find("description").text()});
    }
    return look;
}

EnemyScale read_scale(json::Object& object, const EnemyScale& defaults) {
    const auto read = [&](std::string_view key, json::Range range, double fallback) {
        return object
            .find(key, "A multiplier. For an enemy on the starter base, the number itself.")
            .number(range, fallback);
    };
    return {read("hp", factor, defaults.hp), read("attack", amount, defaults.attack),
            read("speed", factor, defaults.speed), read("regen", amount, defaults.regen),
            read("gold", amount, defaults.gold)};
}

Slow read_slow(const json::Node& node, double min_factor) {
    json::Object slow = node.object();
    return {.factor = slow.need("factor", "Multiplies the enemy's speed.")
                          .number({.min = min_factor, .max = 1}, 1),
            .seconds = slow.need("seconds", "How long it lasts.").number(json::non_negative)};
}

} // namespace td
