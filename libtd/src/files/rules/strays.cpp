#include "files/rules/strays.hpp"

#include "files/rules/layers.hpp"
#include "json/text.hpp"

#include <algorithm>
#include <array>

namespace td {
namespace {

constexpr std::array<std::string_view, 20> rule_sections{
    "speeds", "combat",     "map",      "towers",       "upgrades",           "economy",
    "tiers",  "enemy_base", "enemies",  "difficulties", "default_difficulty", "endless",
    "rounds", "bosses",     "campaign", "waves",        "statuses",           "host_commands",
    "about",  "stars"};

// A key that rules never have, and the kind of file that does.
struct Telltale {
    std::string_view key;
    std::string_view file;
};
constexpr std::array telltales{
    Telltale{"next_id", "a save"},         Telltale{"script", "a script"},
    Telltale{"hall_of_fame", "a profile"}, Telltale{"frame_cap", "td-play's settings"},
    Telltale{"tilesets", "a Tiled map"},   Telltale{"tilewidth", "a file of Tiled's"}};

// Any JSON file may have these.
bool is_common_key(std::string_view key) {
    return json::is_annotation(key) || json::same_word(key, "name") ||
           json::same_word(key, "version");
}

// A misspelt section counts: the loader has a better message for it.
bool speaks_of_rules(const json::Member& member) {
    const auto is_section = [&](std::string_view section) {
        return json::edit_distance(json::folded(member.key.substr(0, 32)), section) <= 2 &&
               json::likely_word(member.key, {&section, 1});
    };
    return json::same_word(member.key, "base") || json::same_word(member.key, "edition") ||
           json::same_word(member.key, "$replace") ||
           std::ranges::any_of(rule_sections, is_section);
}

} // namespace

bool report_stray(const json::Value& tree, json::Reading& reading) {
    const auto report = [&](const json::Origin& origin, const std::string& place,
                            const std::string& what) {
        reading.fault(origin, place, "this is no rule file" + what);
        return true;
    };
    const auto* members = tree.as<json::Members>();
    if (!members) {
        return report(tree.origin, "", ": expected an object in { }");
    }
    for (const Telltale& telltale : telltales) {
        if (section_of(tree, telltale.key)) {
            return report(tree.origin, "",
                          ", but " + std::string(telltale.file) + "; keep it out of the rules");
        }
    }
    const json::Value* version = section_of(tree, "version");
    const double* number = version ? version->as<double>() : nullptr;
    const bool from_later_release = number != nullptr && *number > rules_version;
    if (from_later_release || std::ranges::any_of(*members, speaks_of_rules)) {
        return false;
    }
    const auto other = std::ranges::find_if_not(*members, is_common_key, &json::Member::key);
    if (other != members->end()) {
        return report(other->origin, json::place_of("", other->key),
                      ": unknown key " + json::in_quotes(other->key) +
                          json::hint(other->key, rule_sections));
    }
    return version != nullptr && version->as<std::string>() != nullptr &&
           report(tree.origin, "", ": it has no section of the rules, and its version is text");
}

} // namespace td
