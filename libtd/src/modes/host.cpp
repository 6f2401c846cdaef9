#include "modes/host.hpp"

#include "combat/arguments.hpp"
#include "combat/building.hpp"
#include "combat/commands.hpp"
#include "combat/effects/support.hpp"
#include "combat/phases.hpp"
#include "modes/campaign/monsters.hpp"
#include "rules/campaign/spec.hpp"
#include "rules/rounds.hpp"

namespace td {
namespace {

Error check_id(const Battle& battle, EnemyId enemy) {
    return view_enemy(battle, enemy) ? Error::none : Error::unknown_enemy;
}

Error check_id(const Battle& battle, TowerId tower) {
    return battle.towers.find(tower) != no_slot ? Error::none : Error::no_tower;
}

EnemyStats monster_for(const RuleBook& book, int level, const Spawn& order,
                       EnemyScale& for_children) {
    const LevelPlan& plan = book.campaign->plan(level);
    const Monster which =
        order.boss ? Monster{book.bosses[index(*order.boss)].kind, plan.boss_rank, order.boss}
                   : Monster{order.kind};
    const EnemyScale pressed{.hp = plan.pressure, .attack = plan.pressure, .regen = plan.pressure};
    EnemyStats stats = field_stats(book, level, which, times(pressed, order.scale), for_children);
    stats.speed = std::max(stats.speed, limits::min_enemy_speed);
    return stats;
}

} // namespace

Quote Host::quote(const Battle& battle, const Spawn& order) const {
    const RuleBook& book = *battle.book;
    if (index(order.kind) >= book.enemies.size() ||
        (order.path && index(*order.path) >= book.board.paths().size()) ||
        (order.boss && index(*order.boss) >= book.bosses.size())) {
        return {Error::unknown_kind};
    }
    if (bad_argument(order, battle, difficulty)) {
        return {Error::invalid_argument};
    }
    return {std::cmp_less(battle.enemy_count, limits::enemies) ? Error::none
                                                               : Error::limit_reached};
}

void Host::carry_out(Battle& battle, const Spawn& order) const {
    const RuleBook& book = *battle.book;
    Arrival arrival{
        order.boss, order.path, {.tag = order.tag, .scale = times(difficulty.scale, order.scale)}};
    const EnemyStats stats =
        level > 0 ? monster_for(book, level, order, arrival.lineage.scale)
                  : enemy_stats(book, order.kind, difficulty, order.scale, order.boss);
    battle.newcomers.push_back({battle.spawn(stats, order.progress, arrival)});
}

Quote Host::quote(const Battle& battle, const Grant& grant) {
    if (bad_argument(grant)) {
        return {Error::invalid_argument};
    }
    if (grant.lives > limits::lives - battle.tally.lives) {
        return {Error::limit_reached};
    }
    const double price = std::max(0.0, -grant.gold);
    return {price > battle.tally.gold ? Error::not_enough_gold : Error::none, price};
}

void Host::carry_out(Battle& battle, const Grant& grant) {
    battle.earn(grant.gold);
    battle.lose_lives(-grant.lives);
}

Quote Host::quote(const Battle& battle, const DamageArea& area) {
    if (bad_argument(area)) {
        return {Error::invalid_argument};
    }
    return {check_point(battle, area.at)};
}

void Host::carry_out(Battle& battle, const DamageArea& area) {
    strike_area(battle, area.at, area.radius, area.damage, area.slow);
}

void Host::carry_out(Battle& battle, const EndGame& end) { battle.end(end.won); }

Quote Host::quote(const Battle& battle, const Affect& affect) {
    const RuleBook& book = *battle.book;
    const auto unknown = [&](const StatusDose& dose) {
        return index(dose.kind) >= book.statuses.size();
    };
    if (index(affect.payload.damage_type) >= book.damage_types.size() ||
        std::ranges::any_of(affect.payload.statuses, unknown)) {
        return {Error::unknown_kind};
    }
    return {bad_argument(affect) ? Error::invalid_argument : check_id(battle, affect.enemy)};
}

void Host::carry_out(Battle& battle, const Affect& affect) {
    strike_enemy(battle, affect.enemy, affect.payload);
}

Quote Host::quote(const Battle& battle, const Remove& remove) {
    if (bad_argument(remove)) {
        return {Error::invalid_argument};
    }
    return {remove.enemy != EnemyId{} ? check_id(battle, remove.enemy)
                                      : check_id(battle, remove.tower)};
}

void Host::carry_out(Battle& battle, const Remove& remove) {
    if (remove.enemy != EnemyId{}) {
        remove_enemy(battle, remove.enemy);
        return;
    }
    const TowerSlot slot = battle.towers.find(remove.tower);
    battle.log.emit(
        TowerDestroyed{remove.tower, battle.towers[slot].kind, battle.towers[slot].cell});
    take_down(battle, slot);
    battle.field.reroute();
}

Quote Host::quote(const Battle& battle, const Boost& boost) {
    return {bad_argument(boost) ? Error::invalid_argument : check_id(battle, boost.tower)};
}

void Host::carry_out(Battle& battle, const Boost& order) {
    boost(battle, battle.towers.find(order.tower), {order.factors, order.seconds});
}

} // namespace td
