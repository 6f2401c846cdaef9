// A profile as JSON.
#include "base/float_mode.hpp"
#include "base/names.hpp"
#include "files/campaign_values.hpp"
#include "files/json/memory.hpp"
#include "files/json/text.hpp"
#include "modes/campaign_sense.hpp"

namespace td {
namespace {

constexpr int profile_version = 1;

void write_fame(json::Writer& out, const FameEntry& entry) {
    out.object().field("stage", name(entry.stage)).field("seconds", entry.seconds);
    out.field("lives", entry.lives).field("battles", entry.battles).field("deaths", entry.deaths);
    out.field("seconds_played", entry.seconds_played).end();
}

FameEntry read_fame(const json::Node& node) {
    json::Object entry = node.object();
    return {.stage = entry.need("stage").one_of(all_stage_lengths, "stage"),
            .seconds = entry.need("seconds").number(json::non_negative),
            .lives = entry.need("lives").integer(0, most_counted),
            .battles = entry.need("battles").integer(0, most_counted),
            .deaths = entry.need("deaths").integer(0, most_counted),
            .seconds_played = entry.need("seconds_played").number(json::non_negative)};
}

// Whether a name is of a kind that the profile's own rules had, and these have not.
template <class Specs>
bool is_gone(std::string_view name, const Specs& specs, Opening& opening) {
    const bool gone = opening.foreign() && !find_named<std::size_t>(specs, name);
    if (gone) {
        opening.warn({WarningKind::kind_left_out, {std::string(name)}},
                     "these rules have no " + json::in_quotes(name) + ", so it is left out");
    }
    return gone;
}

template <class Kind, class Specs>
std::vector<Kind> read_remaining(const json::Node& node, const Specs& specs, std::string_view what,
                                 Opening& opening) {
    std::vector<Kind> kinds;
    for (const json::Node& item : node.items(0, limits::kinds)) {
        if (item.is<std::string>() && is_gone(item.text(), specs, opening)) {
            continue;
        }
        if (const std::optional<Kind> kind = item.kind<Kind>(specs, what)) {
            kinds.push_back(*kind);
        }
    }
    return kinds;
}

std::vector<int> read_remaining_perks(const json::Node& node, Opening& opening) {
    json::Object perks = node.object();
    for (const json::Node& perk : perks ? node.members() : std::vector<json::Node>()) {
        if (is_gone(perk.key(), opening.book().campaign->perks, opening)) {
            perks.find(perk.key());
        }
    }
    return read_perk_ranks(perks, opening);
}

Profile read_profile(const json::Node& node, Opening& opening) {
    const Rules& rules = opening.rules();
    const CampaignSpec& spec = *campaign_of(rules);
    json::Object root = node.object();
    if (root.version(profile_version) == 0) {
        return {};
    }
    opening.compare_rules(root.find("rules"));
    const auto pieces = [&](std::string_view key) {
        return read_remaining<EquipmentKind>(root.find(key), spec.equipment, "equipment", opening);
    };
    Profile profile{.level = read_attainment(root.need("level"), 1, spec.max_level, opening),
                    .xp = root.find("xp").number(json::non_negative),
                    .shards = root.find("shards").integer(0, most_counted),
                    .perks = read_remaining_perks(root.find("perks"), opening),
                    .owned = pieces("owned"),
                    .equipped = pieces("equipped"),
                    .bosses_beaten = read_remaining<BossKind>(root.find("bosses_beaten"),
                                                              rules.bosses(), "boss", opening),
                    .battles = root.find("battles").integer(0, most_counted),
                    .deaths = root.find("deaths").integer(0, most_counted),
                    .seconds_played = root.find("seconds_played").number(json::non_negative)};
    for (const json::Node& entry : root.find("hall_of_fame").items()) {
        profile.hall_of_fame.push_back(read_fame(entry));
    }
    for (const json::Node& battle : root.find("settled").items()) {
        profile.settled.push_back(battle.bits());
    }
    if (const std::optional<Flaw> flaw = find_flaw(rules, profile); flaw && node.reading().ok()) {
        report_flaw(root, *flaw);
    }
    return profile;
}

} // namespace

Result<std::string> save_profile(const Rules& rules, const Profile& profile) {
    const StandardFloatMode float_mode;
    if (Status sound = check_sense(rules, profile); !sound) {
        return sound;
    }
    const CampaignSpec& spec = *campaign_of(rules);
    json::Writer out;
    out.object(json::Layout::lines).field("version", profile_version);
    write_rules_name(out, rules, Mode::campaign);
    out.field("level", profile.level).field("xp", profile.xp).field("shards", profile.shards);
    write_perk_ranks(out.key("perks"), profile.perks, spec);
    write_names(out.key("owned"), profile.owned, spec.equipment);
    write_names(out.key("equipped"), profile.equipped, spec.equipment);
    write_names(out.key("bosses_beaten"), profile.bosses_beaten, rules.bosses());
    out.field("battles", profile.battles).field("deaths", profile.deaths);
    out.field("seconds_played", profile.seconds_played);
    out.key("hall_of_fame").array(json::Layout::lines);
    for (const FameEntry& entry : profile.hall_of_fame) {
        write_fame(out, entry);
    }
    out.end().key("settled").array();
    for (const std::uint64_t battle : profile.settled) {
        out.value(json::hex_text(battle));
    }
    return out.end().end().take();
}

Result<LoadedProfile> load_profile(const Rules& rules, std::string_view json,
                                   std::string_view name) {
    const StandardFloatMode float_mode;
    if (Status offered = check_level(rules, 1); !offered) {
        return offered;
    }
    json::Reading reading;
    Opening opening(rules);
    LoadedProfile loaded{
        json::while_reading(name, [&] { return read_profile(reading.open(name, json), opening); })};
    if (!reading.ok()) {
        return opening.refusal(reading);
    }
    // That the rules are others is no news by itself: a profile is meant to outlast them.
    if (opening.warnings().size() > 1) {
        loaded.warnings = opening.warnings();
        loaded.details = opening.details();
    }
    return loaded;
}

} // namespace td
