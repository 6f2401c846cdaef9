#include "combat/boss.hpp"

#include "combat/tower_damage.hpp"

namespace td {
namespace {

const BossSpec& spec_of(const RuleBook& book, const BossState& boss) {
    return book.bosses[index(boss.kind)];
}

double rage_factor(const RuleBook& book, const BossState& boss) {
    return boss.enraged ? spec_of(book, boss).enrage_multiplier : 1;
}

void announce(Battle& battle, const EnemyState& enemy, BossChanged::Change change) {
    battle.log.emit(BossChanged{enemy.id, enemy.boss->kind, change, enemy.boss->phase,
                                battle.route().position(enemy.progress)});
}

void escalate(Battle& battle, EnemyState& enemy) {
    BossState& boss = *enemy.boss;
    const BossSpec& spec = spec_of(*battle.book, boss);
    const auto down_to = [&](double share) { return enemy.hp <= share * enemy.stats.max_hp; };
    while (boss.phase + 1 < std::ssize(spec.phases) && down_to(spec.phases[boss.phase + 1].below)) {
        const double gained = spec.phases[++boss.phase].effects.shield * enemy.stats.max_hp;
        boss.shield = held_finite(boss.shield + gained);
        announce(battle, enemy, BossChanged::Change::phase);
    }
    if (!boss.enraged && down_to(spec.enrage_below)) {
        boss.enraged = true;
        announce(battle, enemy, BossChanged::Change::enraged);
    }
}

void follow_blow(Battle& battle, const EnemyState& enemy, TowerSlot tower) {
    const BossEffects& effects = effects_of(*battle.book, *enemy.boss);
    const double rage_stun =
        enemy.boss->enraged ? spec_of(*battle.book, *enemy.boss).enrage_stun : 0;
    const double stun = std::max(effects.stun, rage_stun);
    std::vector<TowerSlot>& chained = battle.attacks.chained;
    chained.clear();

    for (Point from = battle.route().position(enemy.progress); tower != no_slot;) {
        const bool stunned = stun > 0 && battle.towers.invulnerable[tower] == 0;
        if (stunned) {
            battle.towers.stun(tower, stun);
        }
        if (stunned || enemy.stats.attack > 0) {
            battle.log.emit(BossAttacked{enemy.id, from, battle.towers[tower].cell, stunned});
        }
        if (std::ssize(chained) == effects.chain) {
            break;
        }
        chained.push_back(tower);
        from = centre(battle.towers[tower].cell);
        tower = battle.towers.nearest(from, effects.chain_range, [&](TowerSlot other) {
            return std::ranges::find(chained, other) == chained.end();
        });
        if (tower != no_slot) {
            hit_tower(battle, tower, boss_attack(*battle.book, enemy));
        }
    }
}

} // namespace

BossState fresh_boss(const RuleBook& book, BossKind kind, double max_hp) {
    const BossSpec& spec = book.bosses[index(kind)];
    return {.kind = kind,
            .shield = held_finite((spec.shield + spec.phases.front().effects.shield) * max_hp)};
}

const BossEffects& effects_of(const RuleBook& book, const BossState& boss) {
    return spec_of(book, boss).phases[boss.phase].effects;
}

double boss_speed(const RuleBook& book, const EnemyState& enemy) {
    return held_finite(enemy.stats.speed * effects_of(book, *enemy.boss).haste *
                       rage_factor(book, *enemy.boss));
}

double boss_attack(const RuleBook& book, const EnemyState& enemy) {
    return held_finite(enemy.stats.attack * rage_factor(book, *enemy.boss));
}

void heal_boss(const RuleBook& book, EnemyState& enemy, double step) {
    const BossPhase& phase = spec_of(book, *enemy.boss).phases[enemy.boss->phase];
    const double ceiling = phase.below * enemy.stats.max_hp;
    if (enemy.hp < ceiling) {
        enemy.hp = std::min(ceiling, enemy.hp + phase.effects.heal * step * enemy.stats.max_hp);
    }
}

void hurt_boss(Battle& battle, EnemyState& enemy, double damage) {
    BossState& boss = *enemy.boss;
    const BossEffects& effects = effects_of(*battle.book, boss);
    damage = std::max(0.0, damage - effects.ward * enemy.stats.max_hp);
    if (effects.hit_cap > 0) {
        damage = std::min(damage, effects.hit_cap * enemy.stats.max_hp);
    }
    const double absorbed = std::min(boss.shield, damage);
    boss.shield -= absorbed;
    enemy.hp -= damage - absorbed;
    if (absorbed > 0 && boss.shield == 0) {
        announce(battle, enemy, BossChanged::Change::shield_broken);
    }
    if (enemy.hp > 0) {
        escalate(battle, enemy);
    }
}

void follow_boss_blows(Battle& battle) {
    for (const auto [boss, tower] : battle.attacks.boss_blows) {
        follow_blow(battle, *boss, tower);
    }
    battle.attacks.boss_blows.clear();
}

} // namespace td
