// One pass of combat, enemy by enemy and tower by tower. The standard game keeps to its own short
// loops, which are the benchmarks' baseline.
#include "world.hpp"

#include <limits>

namespace td::plain {

Point position_at(const World& world, double progress) {
    const double d = std::min(progress, world.path_length());
    const double i = std::min(std::floor(d), world.path_length() - 1);
    const Point from = world.centres[static_cast<std::size_t>(i)];
    const Point to = world.centres[static_cast<std::size_t>(i) + 1];
    return {from.x + (to.x - from.x) * (d - i), from.y + (to.y - from.y) * (d - i)};
}

void hit_tower(World& world, Tower& tower, double attack) {
    const double damage = tower.state.invulnerable == 0 ? attack * tower.stats.damage_taken : 0;
    tower.state.hp -= damage;
    if (world.events_on && attack > 0) {
        TowerHit& all = world.tower_hits[tower.state.id];
        all = {tower.state.id, tower.state.cell, all.attacks + 1, all.damage + damage};
    }
}

namespace {

void upkeep(World& world, double step) {
    world.tally.time += step;
    for (Tower& tower : world.towers) {
        TowerState& state = tower.state;
        state.hp = std::min(tower.stats.max_hp, state.hp + tower.stats.regen * step);
        state.invulnerable = std::max(0.0, state.invulnerable - step);
        state.stunned = std::max(0.0, state.stunned - step);
        state.load = std::max(0.0, state.load - world.book.combat.load_recovery * step);
    }
}

void spawn_due(World& world, double step) {
    const RoundsSpec& spec = *world.book.rounds;
    world.timer -= step;
    for (int n = 0; world.timer <= 0 && !world.queue.empty() && n < spec.spawns_per_pass; ++n) {
        const EnemyStats& stats = world.queue.front();
        add_enemy(world, stats, std::min(spec.max_spawn_lead, -world.timer * stats.speed),
                  {.lineage = {.scale = world.round_scale}});
        world.queue.pop_front();
        world.timer += world.interval;
    }
    world.timer = std::max(0.0, world.timer);
}

template <bool full>
void walk(World& world, Enemy& enemy, double step) {
    if constexpr (full) {
        enemy.progress += full_speed_of(world, enemy) * step;
        follow_path(world, enemy);
    } else {
        enemy.progress += speed_of(world, enemy) * step;
        enemy.at = position_at(world, enemy.progress);
    }
    enemy.hp = std::min(enemy.stats.max_hp, enemy.hp + enemy.stats.regen * step);
    enemy.cooldown = std::max(0.0, enemy.cooldown - step);
    enemy.slow.seconds -= step;
    if (enemy.slow.seconds <= 0) {
        enemy.slow = {};
    }
    if (enemy.boss) {
        heal_boss(world, enemy, step);
    }
}

Tower* nearest_tower(World& world, Point at, double range) {
    Tower* nearest = nullptr;
    double least = std::numeric_limits<double>::infinity();
    for (Tower& tower : world.towers) {
        const double distance = squared(at, tower.at);
        if (distance <= range * range && distance < least) {
            nearest = &tower;
            least = distance;
        }
    }
    return nearest;
}

template <bool full>
void enemies_act(World& world, double step) {
    const CombatSpec& rules = world.book.combat;
    std::vector<std::pair<const Enemy*, Tower*>> boss_attacks;
    for (Enemy& enemy : world.enemies) {
        walk<full>(world, enemy, step);
        if (enemy.cooldown > 0 || (full && !rules.conventions.enemies_attack)) {
            continue;
        }
        const double reach = enemy.boss ? effects(world, enemy).reach : 0;
        Tower* tower = nearest_tower(world, enemy.at, rules.attack_range + reach);
        if (tower == nullptr) {
            continue;
        }
        if (tower->state.load + 1 > rules.load_limit) {
            enemy.cooldown = rules.attack_retry;
            continue;
        }
        if (full && disarmed(world, enemy)) {
            continue;
        }
        tower->state.load += 1;
        hit_tower(world, *tower, enemy.stats.attack * (enemy.boss ? rage(world, enemy) : 1));
        enemy.cooldown = rules.attack_interval;
        if (enemy.boss) {
            boss_attacks.emplace_back(&enemy, tower);
        }
    }
    for (const auto& [boss, tower] : boss_attacks) {
        stun_and_chain(world, *boss, *tower);
    }
    for (const auto& [tower, all] : world.tower_hits) {
        world.emit(all);
    }
    world.tower_hits.clear();
}

void leak(World& world) {
    const auto left = std::erase_if(world.enemies, [&](const Enemy& enemy) {
        if (enemy.progress >= world.path_length()) {
            world.emit(EnemyLeaked{enemy.id, enemy.stats.kind, enemy.stats.rank});
        }
        return enemy.progress >= world.path_length();
    });
    world.tally.lives = std::max(0, world.tally.lives - static_cast<int>(left));
    if (world.tally.lives == 0) {
        world.end(false);
    }
}

// The first enemy in range that no other in range is better than.
template <class Better>
Enemy* best_in_range(World& world, const Tower& tower, Better better) {
    const double reach = tower.stats.range * tower.stats.range;
    Enemy* best = nullptr;
    for (Enemy& enemy : world.enemies) {
        if (squared(enemy.at, tower.at) <= reach && (best == nullptr || better(enemy, *best))) {
            best = &enemy;
        }
    }
    return best;
}

Enemy* choose_target(World& world, const Tower& tower) {
    using One = const Enemy&;
    switch (tower.state.targeting) {
    case Targeting::first:
        return best_in_range(world, tower, [](One a, One b) { return a.progress > b.progress; });
    case Targeting::last:
        return best_in_range(world, tower, [](One a, One b) { return a.progress < b.progress; });
    case Targeting::nearest:
        return best_in_range(world, tower, [&](One a, One b) {
            return squared(a.at, tower.at) < squared(b.at, tower.at);
        });
    case Targeting::strongest:
        return best_in_range(world, tower, [](One a, One b) { return a.hp > 0 && a.hp > b.hp; });
    case Targeting::weakest:
        return best_in_range(world, tower,
                             [](One a, One b) { return a.hp > 0 && (b.hp <= 0 || a.hp < b.hp); });
    case Targeting::random: break;
    }
    return nullptr;
}

// Returns 1 if this hit is the one that kills.
[[gnu::always_inline]] inline int hit(World& world, Enemy& enemy, double damage, Slow slow,
                                      TowerId tower) {
    const bool alive = enemy.hp > 0;
    if (enemy.stats.defence > 0) {
        const double unit = world.book.combat.defence_unit;
        damage = damage * (unit / (unit + enemy.stats.defence));
    }
    if (enemy.boss) {
        hit_boss(world, enemy, damage);
    } else {
        enemy.hp -= damage;
    }
    if (slow.seconds > 0 && slow.factor < 1 &&
        std::pair(slow.factor, -slow.seconds) < std::pair(enemy.slow.factor, -enemy.slow.seconds)) {
        enemy.slow = slow;
    }
    if (world.events_on && alive && enemy.hp <= 0) {
        world.killers[enemy.id] = tower;
    }
    return alive && enemy.hp <= 0 ? 1 : 0;
}

void tower_acts(World& world, Tower& tower, double step) {
    const TowerStats stats = tower.stats;
    tower.state.cooldown = std::max(0.0, tower.state.cooldown - step);
    Enemy* target = tower.state.cooldown == 0 ? choose_target(world, tower) : nullptr;
    if (target == nullptr) {
        return;
    }
    tower.state.cooldown = 1 / stats.rate;
    int kills = 0;
    int splashed = 0;
    if (stats.splash > 0) {
        const Point at = target->at;
        for (Enemy& enemy : world.enemies) {
            if (squared(enemy.at, at) <= stats.splash * stats.splash && &enemy != target) {
                kills += hit(world, enemy, stats.damage * stats.splash_share, stats.slow,
                             tower.state.id);
                splashed += 1;
            }
        }
    }
    tower.state.kills += kills + hit(world, *target, stats.damage, stats.slow, tower.state.id);
    tower.state.damage_dealt += stats.damage + stats.damage * stats.splash_share * splashed;
    world.emit(TowerFired{tower.state.id, tower.state.cell, target->id, target->at, stats.damage,
                          stats.splash, splashed, tower.state.kind});
}

void collect_rewards(World& world) {
    std::erase_if(world.enemies, [&](const Enemy& enemy) {
        if (enemy.hp <= 0) {
            world.tally.gold += enemy.stats.gold;
            world.tally.kills += 1;
            if (world.events_on) {
                world.emit(EnemyKilled{enemy.id, enemy.stats.kind, enemy.stats.rank, enemy.at,
                                       enemy.stats.gold, world.killers[enemy.id], enemy.progress});
            }
        }
        return enemy.hp <= 0;
    });
    world.killers.clear();
}

void leak_in_full(World& world) {
    const auto at_exit = [&](const Enemy& enemy) { return world.more_of(enemy).left <= 0; };
    for (const auto& [enemy, more] : take_out(world, at_exit)) {
        const int lives = world.traits(enemy).lives;
        world.emit(EnemyLeaked{enemy.id, enemy.stats.kind, enemy.stats.rank, more.path, lives,
                               more.lineage.tag});
        world.tally.lives = std::max(0, world.tally.lives - lives);
    }
    if (world.tally.lives == 0) {
        world.end(false);
    }
}

void fight_in_full(World& world, double step) {
    run_statuses(world, step);
    run_auras(world, step);
    run_projectiles(world, step);
    run_guards(world, step);
    for (Tower& tower : world.towers) {
        run_tower(world, tower, step);
    }
    run_zones(world, step);
    for (Tower& tower : world.towers) {
        BoostState& boost = tower.state.boost;
        if (boost.seconds == 0) {
            continue;
        }
        boost.seconds -= step;
        if (due(boost.seconds)) {
            boost = {};
            refit(world, tower);
        }
    }
    settle_hits(world);
}

void remove_fallen_towers(World& world) {
    const auto fallen = std::erase_if(world.towers, [&](const Tower& tower) {
        if (tower.state.hp <= 0) {
            world.emit(TowerDestroyed{tower.state.id, tower.state.kind, tower.state.cell});
            set_guards(world, tower, false);
        }
        return tower.state.hp <= 0;
    });
    if (fallen > 0) {
        towers_changed(world);
    }
}

} // namespace

void go_full(World& world) {
    if (!std::exchange(world.full, true)) {
        world.more.resize(world.enemies.size());
        lay_out_paths(world);
        for (Enemy& enemy : world.enemies) {
            follow_path(world, enemy);
        }
    }
}

void add_enemy(World& world, const EnemyStats& stats, double progress, const Arrival& entry) {
    Enemy& enemy = world.enemies.emplace_back(
        Enemy{{}, progress, stats.max_hp, 0, stats, {}, EnemyId{world.tally.next_id++}, {}});
    if (entry.boss) {
        const BossSpec& spec = world.book.bosses[index(*entry.boss)];
        const double shield = (spec.shield + spec.phases[0].effects.shield) * stats.max_hp;
        enemy.boss = BossState{.kind = *entry.boss, .shield = shield};
    }
    PathId path{};
    if (world.full) {
        const EnemyTraits& traits = world.traits(enemy);
        More& more = world.more.emplace_back();
        more.path = path = entry.path.value_or(traits.path);
        more.step = entry.step;
        more.lineage = {entry.lineage.tag, entry.lineage.wave,
                        traits.children.empty() ? EnemyScale{} : entry.lineage.scale};
        (enemy.boss ? enemy.boss->shield : more.shield) += traits.shield;
        follow_path(world, enemy);
    }
    world.emit(EnemySpawned{enemy.id, stats.kind, stats.rank,
                            static_cast<int>(world.enemies.size()), path, progress,
                            entry.lineage.tag, entry.parent});
}

void run_pass(World& world, double step) {
    const bool playing = world.tally.state == State::playing;
    upkeep(world, step);
    if (playing && world.mode == Mode::endless) {
        spawn_due(world, step);
    } else if (playing && world.mode == Mode::waves) {
        send_waves(world, step);
    }
    if (world.full) {
        enemies_act<true>(world, step);
        leak_in_full(world);
    } else {
        enemies_act<false>(world, step);
        leak(world);
    }
    if (world.over()) {
        return;
    }
    if (world.full) {
        fight_in_full(world, step);
    } else {
        for (Tower& tower : world.towers) {
            tower_acts(world, tower, step);
        }
        collect_rewards(world);
    }
    remove_fallen_towers(world);
    if (playing && world.mode == Mode::endless && world.enemies.empty() && world.queue.empty()) {
        pay_income(world);
        start_round(world);
    }
    close_waves(world);
    if (world.countdown && due(*world.countdown) && !world.over()) {
        begin_wave(world, 0);
    }
}

void damage_area(World& world, const DamageArea& area) {
    if (world.full) {
        const int hits =
            strike_all(world, area.at, area.radius, {area.damage, area.slow}, nullptr).hits;
        world.emit(AreaDamaged{area.at, area.radius, area.damage, hits});
        settle_hits(world);
        return;
    }
    int hits = 0;
    for (Enemy& enemy : world.enemies) {
        enemy.at = position_at(world, enemy.progress);
        if (squared(enemy.at, area.at) <= area.radius * area.radius) {
            hit(world, enemy, area.damage, area.slow, {});
            hits += 1;
        }
    }
    world.emit(AreaDamaged{area.at, area.radius, area.damage, hits});
    collect_rewards(world);
}

} // namespace td::plain
