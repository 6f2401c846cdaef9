// What the campaign's battles add to the towers of the other modes.
#include "base/names.hpp"
#include "files/rules/campaign.hpp"
#include "files/rules/payloads.hpp"
#include "files/rules/sections.hpp"
#include "files/rules/values.hpp"

namespace td {
namespace {

void read_hits(const json::Node& node, RuleData& arena) {
    json::Object list = node.object();
    for (std::size_t kind = 0; kind < arena.towers.size(); ++kind) {
        TraitSet& hits = arena.tower_traits[kind].sight.hits;
        hits |= read_trait_set(list.find(arena.towers[kind].name), arena);
        arena.towers[kind].hits = names_of(hits, arena);
    }
}

// Its traits are in place of its kind's, but it still hits all that its kind does.
void read_specialisation(const json::Node& node, const RuleData& data, CampaignSpec& campaign,
                         RuleData& arena) {
    json::Object object = node.object();
    const std::optional<TowerKind> kind = object.need("tower", "The tower kind that can become it.")
                                              .kind<TowerKind>(data.towers, "tower");
    const SpecialisationSpec special{.name = std::string(node.key()),
                                     .level = read_unlock_level(object),
                                     .tower = kind.value_or(TowerKind{}),
                                     .form = static_cast<TowerKind>(arena.towers.size()),
                                     .bonus =
                                         read_bonus(object.find("bonus", "On its kind's numbers.")),
                                     .look = read_look(object)};
    const double price = object.need("price", "At level 1.").number(campaign_amount);
    TowerTraits traits = read_tower_traits(object, arena);
    Payload payload = read_side_effects(object, arena);
    if (find_named<std::size_t>(arena.towers, special.name)) {
        node.fault("a tower has the same name");
    } else if (std::ssize(arena.towers) == limits::kinds) {
        node.fault("the limit is " + std::to_string(limits::kinds) + " towers, with these",
                   Error::limit_reached);
    } else if (kind) {
        traits.attacks = arena.tower_traits[index(*kind)].attacks;
        traits.sight.hits |= arena.tower_traits[index(*kind)].sight.hits;
        TowerSpec tower = arena.towers[index(*kind)];
        if (payload != Payload{}) {
            payload.damage = tower.stats.damage;
            traits.payload = std::move(payload);
        }
        tower.name = special.name;
        tower.look = special.look;
        tower.buildable = false;
        tower.promotions.clear();
        arena.towers[index(*kind)].promotions.push_back({special.form, price});
        add_own_kinds(arena.tower_kinds, arena.towers.size());
        arena.tower_kinds.push_back(*kind);
        add_tower_kind(std::move(tower), std::move(traits), arena);
        campaign.specialisations.push_back(special);
    }
}

} // namespace

void read_arena(json::Object& root, const RuleData& data, CampaignSpec& campaign, Design& design) {
    RuleData& arena = design.arena;
    bool& carry = arena.combat.conventions.carry_reload;
    carry = root.find("carry_reload", "In place of combat.carry_reload, in battle.").boolean(carry);
    read_hits(root.find("hits", "By tower kind: traits that it can deal with in battle."), arena);
    read_statuses(root, arena);
    for (const json::Node& node :
         read_kinds(root.find("specialisations", "What towers can become in battle, by name."))) {
        read_specialisation(node, data, campaign, arena);
    }
}

} // namespace td
