#include "base/float_mode.hpp"
#include "files/rules/campaign.hpp"
#include "files/rules/layers.hpp"
#include "files/rules/payloads.hpp"
#include "files/rules/sections.hpp"
#include "json/memory.hpp"
#include "json/text.hpp"

#include <td/files.hpp>

#include <embedded/standard_rules.hpp>

#include <algorithm>

namespace td {
namespace {

// The standard campaign is not the concern of someone who never changed it: where their rules
// leave it without something that it needs, it drops out.
void read_inherited_campaign(const json::Node& bosses, const json::Node& campaign, RuleData& data) {
    json::Reading trial;
    read_campaign_sections({trial, bosses.value()}, {trial, campaign.value()}, data);
    if (!trial.ok()) {
        data.bosses.clear();
        data.campaign = nullptr;
        const Fault first = trial.status().faults().front();
        data.campaign_dropped = first.place + ": " + first.cause;
    }
}

bool in_round_table(const RuleData& data, std::size_t kind) {
    return data.rounds &&
           std::ranges::any_of(data.rounds->table, [&](const auto& row) { return row[kind] > 0; });
}

// Whether anything but the round table names it.
bool is_named(const RuleData& data, std::size_t kind) {
    const auto has_it = [kind](const auto& entries) {
        return std::ranges::any_of(entries,
                                   [kind](const auto& one) { return index(one.kind) == kind; });
    };
    return std::ranges::any_of(data.waves.list, has_it, &WaveSpec::groups) ||
           std::ranges::any_of(data.enemy_traits, has_it, &EnemyTraits::children);
}

// An enemy needs no key, so a misspelt "tnak" would pass for a new kind and change nothing.
void check_enemy_names(const json::Node& enemies, const json::Value& standard,
                       const RuleData& data) {
    const json::Members& usual = *section_of(standard, "enemies")->as<json::Members>();
    const std::vector<json::Node> nodes = enemies.members();
    for (std::size_t kind = 0; kind < nodes.size(); ++kind) {
        const json::Node& node = nodes[kind];
        const std::string name = json::folded(node.key());
        const auto meant = std::ranges::find_if(usual, [&](const json::Member& member) {
            return json::edit_distance(name, member.key) == 1 &&
                   section_of(*enemies.value(), member.key);
        });
        if (meant != usual.end() && !in_round_table(data, kind) && !is_named(data, kind) &&
            !section_of(*node.value(), "model")) {
            node.fault("no round sends this new enemy; did you mean " +
                       json::in_quotes(meant->key) + "? If it is new, give it a \"model\"");
        }
    }
}

std::uint64_t digest_without_campaign(json::Value tree) {
    std::erase_if(*tree.as<json::Members>(), [](const json::Member& section) {
        return json::same_word(section.key, "campaign") || json::same_word(section.key, "bosses") ||
               json::same_word(section.key, "name");
    });
    return digest(tree);
}

void read_stars(json::Object& root, RuleData& data) {
    const json::Node node = root.find("stars", "The share of lives that a win must keep for each.");
    json::Object stars = node.object();
    data.stars = {stars.find("two", "0.5 if absent.").number(json::share, data.stars[0]),
                  stars.find("three", "0.9 if absent.").number(json::share, data.stars[1])};
    if (data.stars[0] > data.stars[1]) {
        node.fault("two stars must not take more lives than three");
    }
}

RuleData read_rule_tree(const json::Value& tree, const json::Value& standard, int edition,
                        json::Reading& reading) {
    const auto inherited = [&](std::string_view key) {
        return &tree != &standard && same_section(tree, standard, key);
    };
    json::Object root = json::Node(reading, &tree).object();
    RuleData data;
    data.edition = edition;
    data.fingerprint = digest(tree);
    data.fingerprint_without_campaign = digest_without_campaign(tree);
    read_sections(root, {inherited("rounds"), inherited("default_difficulty")}, data);
    if (inherited("name") && data.fingerprint != digest(standard)) {
        data.name = "custom";
    }

    data.sound = reading.ok();
    const json::Node bosses = root.find("bosses");
    const json::Node campaign = root.find("campaign");
    if (inherited("bosses") && (!campaign || inherited("campaign"))) {
        read_inherited_campaign(bosses, campaign, data);
    } else {
        read_campaign_sections(bosses, campaign, data);
    }
    read_waves(root, data);
    if (data.sound) {
        check_enemy_names({reading, section_of(tree, "enemies"), "enemies"}, standard, data);
    }
    // Each file's own keys are gone by now, but belong among the suggestions.
    root.find("version");
    root.find("base");
    root.find("edition");
    return data;
}

// The second edition's conditions are drawn on the island, and its levels have their own stages.
bool needs_first_edition(const Laid& laid) {
    const auto within = [](const json::Value* parent, std::string_view key) {
        return parent != nullptr && parent->as<json::Members>() ? section_of(*parent, key)
                                                                : nullptr;
    };
    const auto has_a_stage = [&](const json::Member& band) {
        return within(&band.value, "blitz") != nullptr ||
               within(&band.value, "standard") != nullptr;
    };
    const json::Value* bands = within(within(&laid.tree, "campaign"), "bands");
    return !same_section(laid.tree, laid.standard, "map") ||
           (bands != nullptr && bands->as<json::Members>() &&
            std::ranges::any_of(*bands->as<json::Members>(), has_a_stage));
}

Result<Rules> load_over(std::span<const Source> sources, int edition);

void offer_first_edition(RuleData& data, std::span<const Source> sources) {
    const auto files = std::make_shared<const std::vector<Source>>(sources.begin(), sources.end());
    data.first_edition = [files] { return load_over(*files, 1); };
}

// Files that name no edition get the first if only that fits them.
Result<Rules> read_over(std::span<const Source> sources, int edition) {
    json::Reading reading;
    const Laid laid = lay_sources(sources, edition, reading);
    if (laid.tree.is_null()) {
        return reading.status();
    }
    const bool may_be_older = laid.any_edition && laid.edition > 1;
    if (may_be_older && needs_first_edition(laid)) {
        return read_over(sources, 1);
    }
    RuleData data = read_rule_tree(laid.tree, laid.standard, laid.edition, reading);
    if (may_be_older && (!reading.ok() || !data.campaign_dropped.empty())) {
        if (Result<Rules> older = read_over(sources, 1);
            older && (!reading.ok() || older->offers(Mode::campaign))) {
            return older;
        }
    }
    if (!reading.ok()) {
        return reading.status();
    }
    if (may_be_older) {
        offer_first_edition(data, sources);
    }
    return RuleBook::publish(std::move(data));
}

Result<Rules> load_over(std::span<const Source> sources, int edition) {
    const StandardFloatMode float_mode;
    const auto largest =
        std::ranges::max_element(sources, {}, [](const Source& file) { return file.text.size(); });
    return json::while_reading(sources.empty() ? "rules" : largest->name,
                               [&] { return read_over(sources, edition); });
}

} // namespace

std::vector<Word> keys_of(std::span<const json::Node> kinds) {
    std::vector<Word> keys;
    for (const json::Node& kind : kinds) {
        keys.push_back({std::string(kind.key())});
    }
    return keys;
}

void read_sections(json::Object& root, Inherited inherited, RuleData& data) {
    data.name = root.find("name", "What saves and scripts call these rules.").text("custom");
    json::Object about =
        root.find("about", "How the game is shown. Its model is the landscape.").object();
    data.look = read_look(about);
    read_stars(root, data);
    data.map = read_map(root.need("map", "The board."));
    read_combat(root, data);
    data.host_commands =
        root.find("host_commands", "The host's commands are allowed in every mode.").boolean();
    read_statuses(root, data);
    read_towers(root, data);
    read_enemies(root, inherited, data);
}

std::vector<Source> standard_rule_files() {
    std::vector<Source> sources;
    for (const auto& [name, text] : embedded::standard_rules) {
        sources.push_back({std::string(name), std::string(text)});
    }
    return sources;
}

Rules standard_rules() {
    // The tests hold these files free of faults, by loading them as a user's own.
    const StandardFloatMode float_mode;
    json::Reading reading;
    const json::Value tree = standard_tree(reading, latest_edition);
    RuleData data = read_rule_tree(tree, tree, latest_edition, reading);
    offer_first_edition(data, {});
    return RuleBook::publish(std::move(data));
}

Laid lay_as_loaded(std::span<const Source> sources, json::Reading& reading) {
    const Result<Rules> rules = load_rules(sources);
    return lay_sources(sources, rules ? RuleBook::of(*rules).edition : latest_edition, reading);
}

Result<Rules> load_rules(std::span<const Source> sources) {
    return load_over(sources, latest_edition);
}

Result<Rules> load_rules(const std::filesystem::path& folder) {
    const Result<std::vector<Source>> sources = read_rule_folder(folder);
    return sources ? load_rules(*sources) : sources.status();
}

} // namespace td
