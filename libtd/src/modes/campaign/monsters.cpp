#include "modes/campaign/monsters.hpp"

#include "rules/campaign/spec.hpp"

#include <algorithm>

namespace td {

EnemyStats field_stats(const RuleBook& book, int level, const Monster& which,
                       const EnemyScale& further, EnemyScale& for_children) {
    const MonsterStats monster = monster_stats(*book.campaign, level, which.rank);
    const EnemyScale& scale =
        which.boss ? book.bosses[index(*which.boss)].scale : book.enemies[index(which.kind)].scale;
    const EnemyBase& base = book.enemy_base;
    if (book.any_children) {
        const MonsterStats child = monster_stats(*book.campaign, level, Rank::normal);
        const auto share = [](double wanted, double of) {
            return of > 0 ? held_finite(wanted / of) : 0;
        };
        for_children = {share(child.hp * further.hp, base.hp),
                        share(child.atk * further.attack, base.attack), further.speed,
                        share(child.hp * further.regen, base.hp),
                        share(child.gold * further.gold, base.gold)};
    }
    // An enemy without HP would never be seen to fall.
    return {.kind = which.kind,
            .max_hp = std::max(1.0, held_finite(monster.hp * scale.hp * further.hp)),
            .attack = held_finite(monster.atk * scale.attack * further.attack),
            .speed = held_finite(base.speed * scale.speed * further.speed),
            .regen = held_finite(base.regen * scale.regen * monster.hp * further.regen / base.hp),
            .gold = held_finite(monster.gold * scale.gold * further.gold),
            .defence = held_finite(monster.def + book.traits(which.kind).defence),
            .rank = which.rank};
}

} // namespace td
