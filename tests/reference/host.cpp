// The host's commands.
#include "world.hpp"

namespace td::plain {
namespace {

struct HostCommands {
    World& world;

    Error operator()(const Spawn& spawn) const {
        const EnemyScale& level = world.book.difficulties[world.difficulty].scale;
        if (spawn.path || spawn.tag != 0) {
            go_full(world);
        }
        if (world.mode == Mode::hosted) {
            world.tally.state = State::playing;
        }
        add_enemy(world, stats_of(world, spawn.kind, level, spawn.scale, spawn.boss),
                  spawn.progress,
                  {spawn.boss, spawn.path, {spawn.tag, 0, product(level, spawn.scale)}});
        return Error::none;
    }

    Error operator()(const Grant& grant) const {
        if (world.tally.gold + grant.gold < 0) {
            return Error::not_enough_gold;
        }
        world.tally.gold += grant.gold;
        world.tally.lives = std::max(0, world.tally.lives + grant.lives);
        if (world.tally.lives == 0) {
            world.end(false);
        }
        return Error::none;
    }

    Error operator()(const DamageArea& area) const {
        damage_area(world, area);
        return Error::none;
    }

    Error operator()(const EndGame& end) const {
        world.end(end.won);
        return Error::none;
    }

    Error operator()(const Affect& affect) const {
        Enemy* enemy = world.find(affect.enemy);
        if (enemy == nullptr) {
            return Error::unknown_enemy;
        }
        go_full(world);
        strike(world, *enemy, blow_of(affect.payload));
        settle_hits(world);
        return Error::none;
    }

    Error operator()(const Remove& remove) const {
        go_full(world);
        if (const Tower* tower = world.find(remove.tower)) {
            world.emit(TowerDestroyed{remove.tower, tower->state.kind, tower->state.cell});
            set_guards(world, *tower, false);
            world.towers.erase(world.towers.begin() + (tower - world.towers.data()));
            towers_changed(world);
            return Error::none;
        }
        for (const auto& [enemy, more] :
             take_out(world, [&](const Enemy& one) { return one.id == remove.enemy; })) {
            world.emit(EnemyRemoved{enemy.id, enemy.stats.kind, enemy.at, more.lineage.tag});
            return Error::none;
        }
        return remove.enemy == EnemyId{} ? Error::no_tower : Error::unknown_enemy;
    }

    Error operator()(const Boost& boost) const {
        Tower* tower = world.find(boost.tower);
        if (tower == nullptr) {
            return Error::no_tower;
        }
        go_full(world);
        tower->state.boost =
            boost.seconds > 0 ? BoostState{boost.factors, boost.seconds} : BoostState{};
        refit(world, *tower);
        return Error::none;
    }

    template <class Other>
    Error operator()(const Other& /*command*/) const {
        return Error::not_available;
    }
};

} // namespace

Error apply_for_host(World& world, const Command& command) {
    if (world.mode != Mode::hosted && !world.book.host_commands) {
        return Error::not_available;
    }
    const Error error = std::visit(HostCommands{world}, command);
    if (error == Error::none) {
        close_waves(world);
    }
    return error;
}

} // namespace td::plain
