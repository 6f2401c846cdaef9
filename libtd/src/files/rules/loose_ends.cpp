#include "files/rules/loose_ends.hpp"

#include "base/bits.hpp"
#include "files/rules/layers.hpp"
#include "files/rules/payloads.hpp"
#include "json/text.hpp"

namespace td {
namespace {

json::Node member_of(const json::Node& node, std::string_view key) {
    json::Object object = node.object();
    json::Node member = object.at(key);
    object.ignore_rest();
    return member;
}

// Marks all that can be got to from those that are marked already.
template <class Next>
void spread(std::vector<bool>& reached, Next next_of) {
    for (bool grew = true; std::exchange(grew, false);) {
        for (std::size_t kind = 0; kind < reached.size(); ++kind) {
            for (const auto& next : next_of(kind)) {
                grew = grew || (reached[kind] && !reached[index(next.kind)]);
                reached[index(next.kind)] = reached[index(next.kind)] || reached[kind];
            }
        }
    }
}

std::vector<bool> towers_reached(const RuleBook& book) {
    std::vector<bool> reached(book.towers.size());
    for (std::size_t kind = 0; kind < reached.size(); ++kind) {
        reached[kind] = book.towers[kind].buildable;
    }
    spread(reached, [&](std::size_t kind) { return std::span(book.towers[kind].promotions); });
    return reached;
}

// Only waves are held to this, since a host or the campaign may send any kind.
std::vector<bool> enemies_reached(const RuleBook& book) {
    const bool anyone = book.waves.list.empty() || book.host_commands || book.campaign;
    std::vector<bool> reached(book.enemies.size(), anyone);
    for (const WaveSpec& wave : book.waves.list) {
        for (const WaveGroup& group : wave.groups) {
            reached[index(group.kind)] = true;
        }
    }
    for (std::size_t kind = 0; book.rounds && kind < reached.size(); ++kind) {
        reached[kind] =
            reached[kind] ||
            std::ranges::any_of(book.rounds->table, [&](const auto& row) { return row[kind] > 0; });
    }
    spread(reached, [&](std::size_t kind) { return std::span(book.enemy_traits[kind].children); });
    return reached;
}

// Bits for the damage types that anything deals, and for the statuses that anything lays.
struct Used {
    std::uint64_t types = 1;
    std::uint64_t statuses = 0;

    explicit Used(const RuleBook& book) {
        for (const TowerTraits& tower : book.tower_traits) {
            add(tower.payload.value_or(Payload{}));
            add(tower.zone.value_or(ZoneSpec{}).payload);
            add(tower.guards.value_or(GuardSpec{}).payload);
        }
        for (const EnemyTraits& enemy : book.enemy_traits) {
            add(enemy.aura.payload);
        }
        for (const StatusSpec& status : book.statuses) {
            types |= single_bit(index(status.damage_type));
        }
    }

    void add(const Payload& payload) {
        types |= single_bit(index(payload.damage_type));
        for (const StatusDose& dose : payload.statuses) {
            statuses |= single_bit(index(dose.kind));
        }
    }
};

void warn_of_traits(const RuleBook& book, const std::vector<bool>& reached, TraitSet traits,
                    const json::Node& node) {
    TraitSet lent = 0;
    for (std::size_t kind = 0; kind < reached.size(); ++kind) {
        lent |= reached[kind] ? book.tower_traits[kind].aura.value_or(TowerAura{}).hits : 0;
    }
    TraitSet hit = 0;
    bool all_at_once = false;
    for (std::size_t kind = 0; kind < reached.size(); ++kind) {
        if (const TowerTraits& tower = book.tower_traits[kind]; reached[kind] && tower.attacks) {
            hit |= tower.sight.hits | lent;
            all_at_once =
                all_at_once || Sight{tower.sight.hits | lent, tower.sight.only}.takes(traits);
        }
    }
    for (const std::string& name : names_of(traits & ~hit, book)) {
        node.fault("no tower hits " + json::in_quotes(name) + ", so none can hurt this enemy");
    }
    if ((traits & ~hit) == 0 && !all_at_once) {
        node.fault("no one tower hits all of these, so none can hurt this enemy");
    }
}

void warn_of_plots(const RuleBook& book, const json::Node& plots) {
    for (std::size_t i = 0; const json::Node& plot : plots.items()) {
        if (const Terrain terrain = book.board.terrain((*book.map.plots)[i++]);
            terrain != Terrain::plot) {
            plot.fault(terrain == Terrain::path ? "a path crosses this cell, so it takes no tower"
                                                : "this cell is also a wall or unbuildable");
        }
    }
}

} // namespace

void warn_of_loose_ends(const RuleBook& book, const json::Value& tree, json::Reading& warnings) {
    const auto section = [&](std::string_view key) {
        return json::Node(warnings, section_of(tree, key), std::string(key));
    };
    const std::vector<bool> towers = towers_reached(book);
    for (std::size_t kind = 0; const json::Node& tower : section("towers").members()) {
        if (!towers[kind++]) {
            tower.fault(
                "nothing reaches this kind: it is not buildable, and no promotion leads to it");
        }
    }
    const std::vector<bool> enemies = enemies_reached(book);
    const Used used(book);
    const bool host_acts = book.host_commands || (book.waves.list.empty() && !book.rounds);
    for (std::size_t kind = 0; const json::Node& enemy : section("enemies").members()) {
        if (!enemies[kind]) {
            enemy.fault("nothing reaches this kind: no wave sends it, or any parent of it");
        }
        warn_of_traits(book, towers, book.enemy_traits[kind++].words, member_of(enemy, "traits"));
        for (const json::Node& share : member_of(enemy, "damage_taken").members()) {
            const auto type = share.key_kind<std::size_t>(book.damage_types, "damage type");
            if (!host_acts && (used.types & single_bit(*type)) == 0) {
                share.fault("nothing deals this damage type");
            }
        }
    }
    for (std::size_t kind = 0; const json::Node& status : section("statuses").members()) {
        if ((used.statuses & single_bit(kind++)) == 0 && !host_acts) {
            status.fault("nothing lays this status");
        }
    }
    warn_of_plots(book, member_of(section("map"), "plots"));
}

} // namespace td
