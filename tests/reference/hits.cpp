// Payloads, statuses, enemies' auras and children.
#include "world.hpp"

#include <td/limits.hpp>

namespace td::plain {
namespace {

void lay(World& world, Enemy& enemy, const StatusDose& dose, TowerId tower) {
    std::vector<StatusState>& statuses = world.more_of(enemy).statuses;
    const auto place = std::ranges::lower_bound(statuses, dose.kind, {}, &StatusState::kind);
    if (dose.seconds == 0 || (world.traits(enemy).immune >> index(dose.kind)) % 2 == 1) {
        return;
    }
    if (place == statuses.end() || place->kind != dose.kind) {
        if (std::ssize(statuses) < limits::enemy_statuses) {
            statuses.insert(place, {dose.kind, 1, dose.seconds, tower});
            world.emit(StatusChanged{enemy.id, dose.kind, true});
        }
    } else if (place->stacks > 0) {
        *place = {dose.kind,
                  std::min(place->stacks + 1, world.book.statuses[index(dose.kind)].stacks),
                  std::max(place->seconds, dose.seconds), tower};
    }
}

void wound(World& world, Enemy& enemy, double damage, const Blow& blow) {
    More& more = world.more_of(enemy);
    for (const StatusState& status : more.statuses) {
        damage *= to_the(world.book.statuses[index(status.kind)].damage_taken, status.stacks);
    }
    if (!blow.from_status) {
        damage = std::max(damage - world.traits(enemy).armor, damage / 10);
    }
    const double unit = world.book.combat.defence_unit;
    damage *= unit / (unit + enemy.stats.defence);
    if (enemy.boss) {
        hit_boss(world, enemy, damage);
    } else {
        enemy.hp -= std::max(0.0, damage - more.shield);
        more.shield = std::max(0.0, more.shield - damage);
    }
    const Slow slow = blow.slow;
    if (slow.seconds > 0 && slow.factor < 1 && !world.traits(enemy).immune_to_slow &&
        std::pair(slow.factor, -slow.seconds) < std::pair(enemy.slow.factor, -enemy.slow.seconds)) {
        enemy.slow = slow;
    }
}

void bear(World& world, const Enemy& parent, const More& more) {
    const EnemyTraits& traits = world.traits(parent);
    for (const Brood& brood : traits.children) {
        EnemyStats stats = stats_of(world, brood.kind, {}, more.lineage.scale);
        stats.defence += std::max(0.0, parent.stats.defence - traits.defence);
        for (int i = 0; i < brood.count; ++i) {
            add_enemy(world, stats, parent.progress,
                      {{}, more.path, more.lineage, more.step, parent.id});
            const Blow& last = more.last_blow;
            if (brood.carry_damage && last.damage > 0 &&
                open_to(world, world.enemies.back(), last.hits, last.only)) {
                const Blow rest{last.damage, {},        nullptr,  last.tower,
                                last.hits,   last.only, last.type};
                credit(world, last.tower, 0, strike(world, world.enemies.back(), rest));
            }
        }
    }
}

} // namespace

Blow blow_of(const Payload& payload, TowerId tower) {
    return {.damage = payload.damage,
            .slow = payload.slow,
            .rest = &payload,
            .tower = tower,
            .type = payload.damage_type};
}

bool open_to(const World& world, const Enemy& enemy, TraitSet hits, TraitSet only) {
    const TraitSet own = world.traits(enemy).words;
    return (own | hits) == hits && (own & only) == only &&
           (enemy.hp > 0 || world.book.combat.conventions.overkill);
}

bool disarmed(const World& world, const Enemy& enemy) {
    return std::ranges::any_of(world.more_of(enemy).statuses, [&](const StatusState& status) {
        return status.stacks > 0 && world.book.statuses[index(status.kind)].disarms;
    });
}

int strike(World& world, Enemy& enemy, const Blow& blow) {
    const bool alive = enemy.hp > 0;
    const std::vector<double>& shares = world.traits(enemy).damage_taken;
    const bool typed = blow.damage > 0 || blow.type != DamageType{} ||
                       (blow.rest != nullptr && blow.rest->damage > 0);
    const double share = typed && index(blow.type) < shares.size() ? shares[index(blow.type)] : 1;
    if (share > 0) {
        wound(world, enemy, blow.damage * share, blow);
    }
    if (enemy.hp <= 0) {
        if (alive) {
            world.more_of(enemy).last_blow = blow;
            world.more_of(enemy).last_blow.damage = -enemy.hp;
        }
        return alive ? 1 : 0;
    }
    if (blow.rest != nullptr) {
        enemy.hp = std::min(enemy.stats.max_hp, enemy.hp + blow.rest->heal);
    }
    if (blow.rest != nullptr && share > 0) {
        for (const StatusDose& dose : blow.rest->statuses) {
            lay(world, enemy, dose, blow.tower);
        }
        world.more_of(enemy).pushed += blow.rest->push;
    }
    return 0;
}

Hits strike_all(World& world, Point at, double radius, const Blow& blow, const Enemy* spared) {
    Hits all;
    for (Enemy& enemy : world.enemies) {
        if (in_reach(enemy.at, at, radius) && &enemy != spared &&
            open_to(world, enemy, blow.hits, blow.only)) {
            all.hits += 1;
            all.kills += strike(world, enemy, blow);
        }
    }
    return all;
}

void credit(World& world, TowerId id, double damage, int kills) {
    if (Tower* tower = world.find(id)) {
        tower->state.damage_dealt += damage;
        tower->state.kills += kills;
    }
}

void run_statuses(World& world, double step) {
    std::vector<StatusChanged> ended;
    for (Enemy& enemy : world.enemies) {
        std::vector<StatusState>& statuses = world.more_of(enemy).statuses;
        for (const StatusState& status : statuses) {
            const StatusSpec& spec = world.book.statuses[index(status.kind)];
            if (spec.damage > 0 && status.stacks > 0 && enemy.hp > 0) {
                const Blow blow{.damage =
                                    spec.damage * status.stacks * std::min(step, status.seconds),
                                .tower = status.tower,
                                .type = spec.damage_type,
                                .from_status = true};
                credit(world, status.tower, blow.damage, strike(world, enemy, blow));
            }
        }
        for (StatusState& status : statuses) {
            status.seconds -= step;
            if (!due(status.seconds)) {
                continue;
            }
            if (status.stacks > 0 && enemy.hp > 0 && world.events_on) {
                ended.push_back({enemy.id, status.kind, false});
            }
            status = {status.kind, 0,
                      status.stacks > 0 ? world.book.statuses[index(status.kind)].recovery : 0};
        }
        std::erase_if(statuses, [](const StatusState& status) { return status.seconds == 0; });
    }
    std::ranges::sort(ended, {},
                      [](const StatusChanged& one) { return std::pair(one.status, one.enemy); });
    std::ranges::for_each(ended, [&](const StatusChanged& event) { world.emit(event); });
}

void run_auras(World& world, double step) {
    for (Enemy& enemy : world.enemies) {
        const EnemyAura& aura = world.traits(enemy).aura;
        if (aura.interval == 0 || enemy.hp <= 0) {
            continue;
        }
        double& charge = world.more_of(enemy).charge;
        for (charge += step; due(aura.interval - charge);) {
            charge = std::max(0.0, charge - aura.interval);
            const int hits =
                strike_all(world, enemy.at, aura.radius, blow_of(aura.payload), &enemy).hits;
            if (hits > 0) {
                world.emit(AuraPulsed{enemy.id, enemy.at, aura.radius, hits});
            }
        }
    }
}

void settle_hits(World& world) {
    bool any_fallen = false;
    for (Enemy& enemy : world.enemies) {
        any_fallen = any_fallen || enemy.hp <= 0;
        if (double& pushed = world.more_of(enemy).pushed; pushed > 0 && enemy.hp > 0) {
            push_back(world, enemy, std::exchange(pushed, 0));
        }
    }
    while (any_fallen) {
        const auto fallen = take_out(world, [](const Enemy& enemy) { return enemy.hp <= 0; });
        for (const auto& [enemy, more] : fallen) {
            world.tally.gold += enemy.stats.gold;
            world.tally.kills += 1;
            world.emit(EnemyKilled{enemy.id, enemy.stats.kind, enemy.stats.rank, enemy.at,
                                   enemy.stats.gold, more.last_blow.tower, enemy.progress,
                                   more.lineage.tag, more.path});
        }
        const auto survivors = std::ssize(world.enemies);
        for (const auto& [enemy, more] : fallen) {
            bear(world, enemy, more);
        }
        any_fallen = std::any_of(world.enemies.begin() + survivors, world.enemies.end(),
                                 [](const Enemy& child) { return child.hp <= 0; });
    }
}

} // namespace td::plain
