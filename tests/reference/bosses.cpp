// Boss effects.
#include "world.hpp"

namespace td::plain {
namespace {

const BossSpec& boss_spec(const World& world, const Enemy& boss) {
    return world.book.bosses[index(boss.boss->kind)];
}

Tower* next_in_chain(World& world, const std::vector<Tower*>& struck, double range) {
    Tower* next = nullptr;
    const Point from = struck.back()->at;
    for (Tower& tower : world.towers) {
        if (std::ranges::count(struck, &tower) == 0 && squared(from, tower.at) <= range * range &&
            (next == nullptr || squared(from, tower.at) < squared(from, next->at))) {
            next = &tower;
        }
    }
    return next;
}

} // namespace

const BossEffects& effects(const World& world, const Enemy& boss) {
    return boss_spec(world, boss).phases[boss.boss->phase].effects;
}

double rage(const World& world, const Enemy& boss) {
    return boss.boss->enraged ? boss_spec(world, boss).enrage_multiplier : 1;
}

void heal_boss(const World& world, Enemy& boss, double step) {
    const double most = boss_spec(world, boss).phases[boss.boss->phase].below * boss.stats.max_hp;
    const double healed = boss.hp + effects(world, boss).heal * step * boss.stats.max_hp;
    boss.hp = std::max(boss.hp, std::min(most, healed));
}

void hit_boss(World& world, Enemy& boss, double damage) {
    const BossSpec& spec = boss_spec(world, boss);
    const BossEffects& now = effects(world, boss);
    const double max_hp = boss.stats.max_hp;
    BossState& state = *boss.boss;

    double taken = std::max(0.0, damage - now.ward * max_hp);
    taken = now.hit_cap > 0 ? std::min(taken, now.hit_cap * max_hp) : taken;
    boss.hp -= std::max(0.0, taken - state.shield);
    const auto announce = [&](BossChanged::Change change) {
        world.emit(BossChanged{boss.id, state.kind, change, state.phase, boss.at});
    };
    if (state.shield > 0 && taken >= state.shield) {
        announce(BossChanged::Change::shield_broken);
    }
    state.shield = std::max(0.0, state.shield - taken);
    if (boss.hp <= 0) {
        return;
    }
    for (int phase = state.phase + 1; phase < std::ssize(spec.phases); ++phase) {
        if (boss.hp <= spec.phases[phase].below * max_hp) {
            state.phase = phase;
            state.shield += spec.phases[phase].effects.shield * max_hp;
            announce(BossChanged::Change::phase);
        }
    }
    if (!state.enraged && boss.hp <= spec.enrage_below * max_hp) {
        state.enraged = true;
        announce(BossChanged::Change::enraged);
    }
}

void stun_and_chain(World& world, const Enemy& boss, Tower& first) {
    const BossEffects& now = effects(world, boss);
    std::vector<Tower*> struck{&first};
    for (int jump = 0; jump < now.chain; ++jump) {
        Tower* next = next_in_chain(world, struck, now.chain_range);
        if (next == nullptr) {
            break;
        }
        hit_tower(world, *next, boss.stats.attack * rage(world, boss));
        struck.push_back(next);
    }
    const double stun =
        std::max(now.stun, boss.boss->enraged ? boss_spec(world, boss).enrage_stun : 0);
    Point from = boss.at;
    for (Tower* tower : struck) {
        const bool stunned = stun > 0 && tower->state.invulnerable == 0;
        if (stunned) {
            tower->state.cooldown = std::max(tower->state.cooldown, stun);
            tower->state.stunned = std::max(tower->state.stunned, stun);
        }
        if (stunned || boss.stats.attack > 0) {
            world.emit(BossAttacked{boss.id, from, tower->state.cell, stunned});
        }
        from = tower->at;
    }
}

} // namespace td::plain
