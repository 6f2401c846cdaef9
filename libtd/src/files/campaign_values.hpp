// Values that a battle's save, a script and a profile share. Kinds go by name.
#pragma once

#include "files/save_values.hpp"

#include <td/campaign.hpp>
#include <td/limits.hpp>

namespace td {

struct Flaw;

// A level or a rank. One that other rules allowed is held to `most`, with a warning.
int read_attainment(const json::Node& node, int least, int most, Opening& opening);

// {"masonry": 2}
std::vector<int> read_perk_ranks(json::Object& perks, Opening& opening);
void write_perk_ranks(json::Writer& out, const std::vector<int>& ranks,
                      const CampaignRules& campaign);

// ["tar_rounds", "overclock"]
template <class Kind, class Specs>
std::vector<Kind> read_names(const json::Node& node, const Specs& specs, std::string_view what) {
    std::vector<Kind> kinds;
    for (const json::Node& item : node.items(0, limits::kinds)) {
        if (const std::optional<Kind> kind = item.kind<Kind>(specs, what)) {
            kinds.push_back(*kind);
        }
    }
    return kinds;
}

template <class Kind, class Specs>
void write_names(json::Writer& out, const std::vector<Kind>& kinds, const Specs& specs) {
    out.array();
    for (const Kind kind : kinds) {
        out.value(specs[index(kind)].name);
    }
    out.end();
}

// Checks it for sense too.
Loadout read_loadout(const json::Node& node, Opening& opening);
void write_loadout(json::Writer& out, const Loadout& loadout, const CampaignRules& campaign);

// Reports a flaw at its key, or at the object if the key was left out.
void report_flaw(json::Object& object, const Flaw& flaw);

} // namespace td
