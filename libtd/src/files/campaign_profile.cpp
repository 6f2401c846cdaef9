// A profile as JSON.
#include "base/float_mode.hpp"
#include "files/campaign_values.hpp"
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

Profile read_profile(const json::Node& node, const Rules& rules) {
    const CampaignSpec& spec = *campaign_of(rules);
    json::Object root = node.object();
    if (root.version(profile_version) == 0) {
        return {};
    }
    Profile profile{
        .level = root.need("level").integer(1, spec.max_level, 1),
        .xp = root.find("xp").number(json::non_negative),
        .shards = root.find("shards").integer(0, most_counted),
        .perks = read_perk_ranks(root.find("perks"), spec),
        .owned = read_names<EquipmentKind>(root.find("owned"), spec.equipment, "equipment"),
        .equipped = read_names<EquipmentKind>(root.find("equipped"), spec.equipment, "equipment"),
        .bosses_beaten = read_names<BossKind>(root.find("bosses_beaten"), rules.bosses(), "boss"),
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

Result<Profile> load_profile(const Rules& rules, std::string_view json, std::string_view name) {
    const StandardFloatMode float_mode;
    if (Status offered = check_level(campaign_of(rules), 1); !offered) {
        return offered;
    }
    json::Reading reading;
    Profile profile = read_profile(reading.open(name, json), rules);
    if (!reading.ok()) {
        return reading.status();
    }
    return profile;
}

} // namespace td
