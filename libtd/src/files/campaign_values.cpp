#include "files/campaign_values.hpp"

#include "modes/campaign_sense.hpp"

namespace td {

int read_attainment(const json::Node& node, int least, int most, Opening& opening) {
    const int read = node.integer(least, opening.foreign() ? most_counted : most, least);
    if (read > most) {
        opening.warn({WarningKind::value_lowered,
                      {std::string(node.key()), std::to_string(read), std::to_string(most)}},
                     std::string(node.key()) + " was " + std::to_string(read) +
                         ", and these rules stop at " + std::to_string(most));
    }
    return std::min(read, most);
}

std::vector<int> read_perk_ranks(json::Object& perks, Opening& opening) {
    std::vector<int> ranks;
    for (const PerkSpec& perk : opening.book().campaign->perks) {
        const auto last = static_cast<int>(perk.costs.size());
        ranks.push_back(read_attainment(perks.find(perk.name), 0, last, opening));
    }
    while (!ranks.empty() && ranks.back() == 0) {
        ranks.pop_back();
    }
    return ranks;
}

void write_perk_ranks(json::Writer& out, const std::vector<int>& ranks,
                      const CampaignRules& campaign) {
    out.object();
    for (std::size_t perk = 0; perk < ranks.size(); ++perk) {
        if (ranks[perk] > 0) {
            out.field(campaign.perks[perk].name, ranks[perk]);
        }
    }
    out.end();
}

Loadout read_loadout(const json::Node& node, Opening& opening) {
    const CampaignSpec& campaign = *opening.book().campaign;
    json::Object object = node.object();
    json::Object perks = object.find("perks").object();
    Loadout loadout{
        .level = object.find("level").integer(1, campaign.max_level, 1),
        .stage = object.find("stage").one_of(all_stage_lengths, "stage", StageLength::blitz),
        .commander_level = object.find("commander_level").integer(0, campaign.max_level),
        .xp = object.find("xp").number(json::non_negative),
        .perks = read_perk_ranks(perks, opening),
        .equipment =
            read_names<EquipmentKind>(object.find("equipment"), campaign.equipment, "equipment"),
        .serial = object.find("serial").integer(0, most_counted)};
    if (const std::optional<Flaw> flaw = find_flaw(campaign, loadout)) {
        report_flaw(object, *flaw);
    }
    return loadout;
}

void write_loadout(json::Writer& out, const Loadout& loadout, const CampaignRules& campaign) {
    out.object().field("level", loadout.level).field("stage", name(loadout.stage));
    out.field("commander_level", loadout.commander_level).field("xp", loadout.xp);
    write_perk_ranks(out.key("perks"), loadout.perks, campaign);
    write_names(out.key("equipment"), loadout.equipment, campaign.equipment);
    out.field("serial", loadout.serial).end();
}

void report_flaw(json::Object& object, const Flaw& flaw) {
    const json::Node member = object.find(flaw.key);
    (member ? member : object.node()).fault(flaw.cause);
}

} // namespace td
