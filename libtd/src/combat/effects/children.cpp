#include "combat/effects/children.hpp"

#include "combat/effects/damage.hpp"
#include "rules/rounds.hpp"

namespace td {
namespace {

void carry_damage(Battle& battle, const Leaver& blow) {
    const auto child = static_cast<EnemySlot>(battle.field.slots() - 1);
    if (blow.left > 0 && battle.field.open_to(child, blow.sight)) {
        const bool killed =
            hit(battle, child,
                {.damage = blow.left, .tower = blow.tower, .sight = blow.sight, .type = blow.type});
        credit(battle.towers, battle.towers.find(blow.tower), 0, killed ? 1 : 0);
    }
}

// No more come in one pass than the field can hold, however fast they fall.
bool room_for_child(const Battle& battle) {
    return std::cmp_less(std::max(battle.enemy_count, battle.newcomers.size()), limits::enemies);
}

} // namespace

void note_parents(Battle& battle) {
    Field& field = battle.field;
    battle.parents.clear();
    for (const Leaver& leaver : field.leaving()) {
        const EnemyTraits& traits = field.traits(leaver.slot);
        if (traits.children.empty()) {
            continue;
        }
        const Enemy& enemy = field[leaver.slot];
        const EnemyExtras extras = field.extras(leaver.slot);
        battle.parents.push_back({&traits,
                                  field.progress[leaver.slot],
                                  std::max(0.0, enemy.stats.defence - traits.defence),
                                  {{}, extras.path, extras.lineage, extras.step, enemy.id},
                                  leaver});
    }
}

void bear_children(Battle& battle) {
    for (const Parent& parent : battle.parents) {
        const Arrival& arrival = parent.arrival;
        for (const Brood& brood : parent.traits->children) {
            EnemyStats stats = enemy_stats(*battle.book, brood.kind, {}, arrival.lineage.scale);
            stats.speed = std::max(stats.speed, limits::min_enemy_speed);
            stats.defence = held_finite(stats.defence + parent.defence);
            for (int i = 0; i < brood.count && room_for_child(battle); ++i) {
                const EnemyId id = battle.spawn(stats, parent.progress, arrival);
                battle.newcomers.push_back({id, arrival.parent, arrival.lineage.wave});
                if (brood.carry_damage) {
                    carry_damage(battle, parent.blow);
                }
            }
        }
    }
}

} // namespace td
