// Guards.
#include "world.hpp"

namespace td::plain {
namespace {

struct Fight {
    World& world;
    const Squad& squad;
    const GuardSpec& spec;
    GuardState& guard;

    void announce(GuardChanged::Change change) const {
        world.emit(GuardChanged{squad.tower, static_cast<int>(&guard - squad.guards.data()), change,
                                squad.post, guard.enemy});
    }

    void let_go() const {
        if (Enemy* enemy = world.find(guard.enemy)) {
            world.more_of(*enemy).held = false;
        }
        guard.enemy = {};
        guard.enemy_wait = 0;
    }

    [[nodiscard]] bool near(const Enemy& enemy) const {
        return in_reach(enemy.at, squad.post, spec.reach) && enemy.hp > 0;
    }

    [[nodiscard]] Enemy* engage() const {
        Enemy* best = world.find(guard.enemy);
        if (best != nullptr && near(*best)) {
            return best;
        }
        let_go();
        best = nullptr;
        for (Enemy& enemy : world.enemies) {
            if (near(enemy) && world.traits(enemy).words == 0 && !world.more_of(enemy).held &&
                (best == nullptr || world.more_of(enemy).left < world.more_of(*best).left)) {
                best = &enemy;
            }
        }
        if (best != nullptr) {
            world.more_of(*best).held = true;
            guard.enemy = best->id;
            announce(GuardChanged::Change::engaged);
        }
        return best;
    }

    void trade_blows(Enemy& enemy, double step) const {
        Blow blow = blow_of(spec.payload, squad.tower);
        blow.hits = 0;
        for (; due(guard.wait) && enemy.hp > 0; guard.wait += 1 / spec.rate) {
            credit(world, squad.tower, blow.damage, strike(world, enemy, blow));
            announce(GuardChanged::Change::struck);
        }
        const double attack = enemy.stats.attack * (enemy.boss ? rage(world, enemy) : 1);
        const bool armed = attack > 0 && enemy.hp > 0 && !disarmed(world, enemy);
        guard.enemy_wait -= guard.enemy_wait > 0 ? step : 0;
        for (; due(guard.enemy_wait) && armed && guard.hp > 0;
             guard.enemy_wait += world.book.combat.attack_interval) {
            guard.hp = std::max(0.0, guard.hp - attack);
            announce(GuardChanged::Change::hurt);
        }
        guard.enemy_wait = due(guard.enemy_wait) ? 0 : guard.enemy_wait;
    }

    void run(double step) const {
        guard.wait -= guard.wait > 0 ? step : 0;
        if (guard.hp == 0 && !due(guard.wait)) {
            return;
        }
        if (guard.hp == 0) {
            guard = {.hp = spec.hp};
            announce(GuardChanged::Change::returned);
        }
        Enemy* enemy = engage();
        if (enemy != nullptr) {
            trade_blows(*enemy, step);
        } else {
            guard.hp = std::min(spec.hp, guard.hp + spec.regen * step);
        }
        guard.wait = due(guard.wait) ? 0 : guard.wait;
        if (guard.hp == 0) {
            announce(GuardChanged::Change::fell);
            guard.wait = spec.respawn;
        }
        if (enemy != nullptr && (guard.hp == 0 || enemy->hp <= 0)) {
            let_go();
        }
    }
};

} // namespace

Point post_near(const World& world, Point point) {
    std::optional<Point> best;
    const auto offer = [&](Point place) {
        best = !best || squared(place, point) < squared(*best, point) ? place : *best;
    };
    for (std::size_t path = 0; path < world.book.board.paths().size(); ++path) {
        if (world.book.board.paths()[path].air) {
            continue;
        }
        const std::vector<Point> route = route_of(world, static_cast<PathId>(path));
        offer(route.front());
        for (std::size_t i = 1; i < route.size(); ++i) {
            const Point from = route[i - 1];
            const Point way{route[i].x - from.x, route[i].y - from.y};
            const double share =
                ((point.x - from.x) * way.x + (point.y - from.y) * way.y) / squared(way, {});
            offer(along(from, way, std::clamp(share, 0.0, 1.0)));
        }
    }
    return best.value_or(point);
}

// Sends the tower's guards home, and gives one that is `standing` fresh ones at the same post.
void set_guards(World& world, const Tower& tower, bool standing) {
    std::optional<Point> post;
    auto place = std::ranges::lower_bound(world.squads, tower.state.id, {}, &Squad::tower);
    if (place != world.squads.end() && place->tower == tower.state.id) {
        post = place->post;
        for (GuardState& guard : place->guards) {
            Fight{world, *place, {}, guard}.let_go();
        }
        place = world.squads.erase(place);
    }
    if (const std::optional<GuardSpec>& spec =
            world.book.tower_traits[index(tower.state.kind)].guards;
        spec && standing) {
        world.squads.insert(place, {tower.state.id, post ? *post : post_near(world, tower.at),
                                    std::vector<GuardState>(spec->count, {.hp = spec->hp})});
    }
}

void run_guards(World& world, double step) {
    for (Squad& squad : world.squads) {
        const GuardSpec& spec =
            *world.book.tower_traits[index(world.find(squad.tower)->state.kind)].guards;
        for (GuardState& guard : squad.guards) {
            Fight{world, squad, spec, guard}.run(step);
        }
    }
}

} // namespace td::plain
