#include "files/rules/layers.hpp"

#include "base/random.hpp"
#include "files/rules/strays.hpp"
#include "json/text.hpp"
#include "json/writer.hpp"

#include <embedded/bases.hpp>
#include <embedded/first_edition.hpp>

#include <algorithm>
#include <array>
#include <map>

namespace td {
namespace {

using json::Member;
using json::Members;
using json::Value;

// What `"base": "none"` keeps: numbers that any game needs, and that name no kind and no place.
constexpr std::array<std::string_view, 5> constant_sections{"speeds", "combat", "economy",
                                                            "enemy_base", "endless"};

auto key_is(std::string_view key) {
    return [key](const Member& member) { return json::same_word(member.key, key); };
}

class Layering {
public:
    explicit Layering(json::Reading& reading) : reading_(&reading) {}

    void lay(Value& base, Value patch, const std::string& place) {
        if (!patch.as<Members>()) {
            base = std::move(patch);
            return;
        }
        if (replaces(patch, place) || !base.as<Members>()) {
            base.data = Members{};
        }
        base.origin = patch.origin;
        Members& members = *base.as<Members>();
        std::map<std::string, std::size_t> positions;
        for (const Member& member : members) {
            positions.emplace(json::folded(member.key), positions.size());
        }
        for (Member& change : *patch.as<Members>()) {
            if (json::is_annotation(change.key) || key_is("$replace")(change)) {
                continue;
            }
            const auto [at, fresh] = positions.emplace(json::folded(change.key), members.size());
            if (fresh && change.value.is_null()) {
                check_removal(members, change, place);
            }
            if (fresh) {
                members.push_back({change.key, change.origin, {}});
            }
            lay(members[at->second].value, std::move(change.value),
                json::place_of(place, change.key));
        }
        std::erase_if(members, [](const Member& member) { return member.value.is_null(); });
    }

private:
    bool replaces(const Value& patch, const std::string& place) {
        const Value* flag = section_of(patch, "$replace");
        return json::Node(*reading_, flag, json::place_of(place, "$replace")).boolean();
    }

    // Removing what is not there is harmless, unless it is a slip for something that is.
    void check_removal(const Members& members, const Member& change, const std::string& place) {
        std::vector<std::string_view> keys;
        for (std::size_t i = 0; i < std::min<std::size_t>(members.size(), 1000); ++i) {
            if (!members[i].value.is_null()) {
                keys.emplace_back(members[i].key);
            }
        }
        if (!reading_->full() && json::likely_word(change.key, keys)) {
            reading_->fault(change.origin, json::place_of(place, change.key),
                            "there is no " + json::in_quotes(change.key) + " to remove" +
                                json::hint(change.key, keys));
        }
    }

    json::Reading* reading_;
};

bool uses_second_edition(const Value& file) {
    constexpr std::array keys{"levels",   "parts",          "stages",      "conditions",
                              "statuses", "carry_reload",   "boss_refund", "hurry",
                              "hits",     "specialisations"};
    const Value* campaign = section_of(file, "campaign");
    return campaign != nullptr && campaign->as<Members>() &&
           std::ranges::any_of(keys, [&](auto key) { return section_of(*campaign, key); });
}

} // namespace

int read_edition(json::Object& file) {
    return file
        .find("edition", "Of the standard campaign that these rules are laid over. 1 has one "
                         "timeline for each band, and no conditions.")
        .integer(1, latest_edition);
}

Base read_base(json::Object& file) {
    constexpr std::array<std::string_view, 3> bases{"standard", "none", "starter"};
    const json::Node base = file.find(
        "base", "none starts without the standard map, kinds, upgrades, difficulties, "
                "rounds and campaign. starter does too, with the genre's usual conventions.");
    return static_cast<Base>(base.choice(bases, "base").value_or(0));
}

std::optional<Layer> read_layer(const Source& source, json::Reading& reading) {
    Layer layer{reading.parse(source.name, source.text)};
    if (!layer.tree.origin.file || report_stray(layer.tree, reading)) {
        return std::nullopt;
    }
    {
        json::Object head = json::Node(reading, &layer.tree).object();
        if (head.version(rules_version) == 0) {
            return std::nullopt;
        }
        const std::size_t faults = reading.fault_count();
        layer.base = read_base(head);
        layer.edition = read_edition(head);
        head.ignore_rest();
        if (reading.fault_count() != faults) {
            return std::nullopt;
        }
    }
    std::erase_if(*layer.tree.as<Members>(), key_is("version"));
    std::erase_if(*layer.tree.as<Members>(), key_is("base"));
    std::erase_if(*layer.tree.as<Members>(), key_is("edition"));
    return layer;
}

const Value* section_of(const Value& tree, std::string_view key) {
    const Members& members = *tree.as<Members>();
    const auto found = std::ranges::find_if(members, key_is(key));
    return found == members.end() ? nullptr : &found->value;
}

Value standard_tree(json::Reading& reading, int edition) {
    std::vector<Source> sources = standard_rule_files();
    if (edition == 1) { // In the order that they had, which the fingerprint depends on.
        std::erase_if(sources,
                      [](const Source& file) { return file.name.starts_with("campaign/"); });
        for (auto next = sources.begin(); const auto& [name, text] : embedded::first_edition) {
            next = sources.insert(next, {std::string(name), std::string(text)}) + 1;
        }
    }
    Value tree{Members{}};
    for (const Source& source : sources) {
        if (auto layer = read_layer({"(standard) " + source.name, source.text}, reading)) {
            Layering(reading).lay(tree, std::move(layer->tree), "");
        }
    }
    return tree;
}

Laid lay_sources(std::span<const Source> sources, int edition, json::Reading& reading) {
    std::vector<Layer> layers;
    bool base_lost = false;
    for (const Source& source : sources) {
        if (auto layer = read_layer(source, reading)) {
            layers.push_back(std::move(*layer));
        } else if (source.text.find(R"("base")") != std::string::npos) {
            base_lost = true;
        }
    }
    if (base_lost) {
        return {};
    }
    Base base{};
    int named = 0;
    bool any_new_key = false;
    for (const Layer& layer : layers) {
        base = std::max(base, layer.base);
        named = layer.edition != 0 ? layer.edition : named;
        any_new_key = any_new_key || uses_second_edition(layer.tree);
    }
    Laid laid{.edition = named != 0 ? named : edition};
    if (named == 0 && laid.edition == 1 && any_new_key) { // A copy of the second, unchanged.
        for (Layer& layer : layers) {
            std::erase_if(*layer.tree.as<Members>(), key_is("campaign"));
            std::erase_if(*layer.tree.as<Members>(), key_is("bosses"));
        }
    }
    laid.standard = standard_tree(reading, laid.edition);
    Value& tree = laid.tree = laid.standard;
    if (base == Base::starter) {
        const Source starter{"(starter)", std::string(embedded::bases[0].second)};
        layers.insert(layers.begin(), *read_layer(starter, reading));
    }
    if (base != Base::standard) {
        std::erase_if(*tree.as<Members>(), [](const Member& member) {
            return std::ranges::count(constant_sections, member.key) == 0;
        });
    }
    for (Layer& layer : layers) {
        Layering(reading).lay(tree, std::move(layer.tree), "");
    }
    laid.any_edition = base == Base::standard && named == 0 &&
                       (!any_new_key || (same_section(tree, laid.standard, "campaign") &&
                                         same_section(tree, laid.standard, "bosses")));
    return laid;
}

std::uint64_t digest(const Value& tree) {
    std::uint64_t sum = 0;
    for (const char c : json::folded(json::Writer(json::Escapes::fewest).value(tree).take())) {
        sum = mix_bits(sum + static_cast<unsigned char>(c));
    }
    return sum;
}

bool same_section(const Value& a, const Value& b, std::string_view key) {
    const Value* first = section_of(a, key);
    const Value* second = section_of(b, key);
    return first && second ? digest(*first) == digest(*second) : first == second;
}

} // namespace td
