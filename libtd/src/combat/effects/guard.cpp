#include "combat/effects/guard.hpp"

#include "combat/effects/damage.hpp"
#include "combat/effects/targeting.hpp"

namespace td {
namespace {

// Calls `act` as often as the timer comes due, until it returns false. Waiting saves nothing up.
template <class Act>
void repeat(double& timer, double step, double interval, Act act) {
    timer = timer > 0 ? timer - step : 0;
    for (int times = 0; is_due(timer); ++times) {
        if (times == limits::repeats || !act()) {
            timer = times == limits::repeats ? timer_margin : 0; // At 0 it would pass for waiting.
            return;
        }
        timer += interval;
    }
}

// One tower's guards, for one pass.
class Watch {
public:
    Watch(Battle& battle, Squad& squad, double step)
        : battle_(battle), field_(battle.field), squad_(squad), step_(step),
          tower_(battle.towers.find(squad.tower)),
          spec_(*battle.book->traits(battle.towers[tower_].kind).guards) {
        double& clearance = battle.towers.post_clearance[tower_];
        clearance = std::max(0.0, clearance - field_.approach());
        nobody_free_ = clearance > 0;
    }

    void keep(GuardState& guard) {
        if (guard.hp == 0) {
            guard.wait -= step_;
            if (!is_due(guard.wait)) {
                return;
            }
            guard = {.hp = spec_.hp};
            report(guard, GuardChanged::Change::returned);
        }
        const EnemySlot enemy = opponent(guard);
        repeat(guard.wait, step_, 1 / spec_.rate, [&] { return strike(guard, enemy); });
        if (enemy == no_enemy) {
            guard.hp = std::min(spec_.hp, guard.hp + spec_.regen * step_);
            return;
        }
        repeat(guard.enemy_wait, step_, battle_.book->combat.attack_interval,
               [&] { return take_blow(guard, enemy); });
        if (guard.hp == 0) {
            report(guard, GuardChanged::Change::fell);
            guard.wait = spec_.respawn;
        }
        if (guard.hp == 0 || field_.hp[enemy] <= 0) {
            release(guard, enemy);
        }
    }

private:
    void report(const GuardState& guard, GuardChanged::Change change) const {
        battle_.log.emit(GuardChanged{squad_.tower, static_cast<int>(&guard - squad_.guards.data()),
                                      change, squad_.post, guard.enemy});
    }

    void release(GuardState& guard, EnemySlot enemy) {
        if (enemy != no_enemy) {
            field_.hold(enemy, false);
            nobody_free_ = false;
        }
        guard.enemy = {};
        guard.enemy_wait = 0;
    }

    // The one that it holds, or else the free one within reach that is nearest to its exit.
    EnemySlot opponent(GuardState& guard) {
        const EnemySlot held = guard.enemy == EnemyId{} ? no_enemy : field_.find(guard.enemy);
        if (held != no_enemy && field_.hp[held] > 0 &&
            within(field_.position(held), squad_.post, spec_.reach)) {
            return held;
        }
        release(guard, held);
        if (nobody_free_ || battle_.spent()) {
            return no_enemy;
        }
        std::pair first{infinity, no_enemy};
        const std::span<const EnemySlot> near = enemies_near(battle_, squad_.post, spec_.reach);
        if (near.empty()) {
            battle_.towers.post_clearance[tower_] = clearance_of(battle_, squad_.post, spec_.reach);
        }
        for (const EnemySlot enemy : near) {
            battle_.looks += 1;
            if (field_.hp[enemy] > 0 && field_.traits(enemy).words == 0 &&
                !field_.marks[enemy].held) {
                first = std::min(first, {field_.distance_left(enemy), enemy});
            }
        }
        nobody_free_ = first.second == no_enemy;
        if (!nobody_free_) {
            field_.hold(first.second, true);
            guard.enemy = field_[first.second].id;
            report(guard, GuardChanged::Change::engaged);
        }
        return first.second;
    }

    bool strike(const GuardState& guard, EnemySlot enemy) {
        if (enemy == no_enemy || field_.hp[enemy] <= 0) {
            return false;
        }
        const bool killed =
            hit(battle_, enemy, strike_of(spec_.payload, squad_.tower, {.hits = 0}));
        credit(battle_.towers, tower_, spec_.payload.damage, killed ? 1 : 0);
        report(guard, GuardChanged::Change::struck);
        return true;
    }

    bool take_blow(GuardState& guard, EnemySlot enemy) {
        if (guard.hp == 0 || field_.hp[enemy] <= 0 || field_.attack[enemy] == 0 ||
            field_.marks[enemy].disarmed) {
            return false;
        }
        guard.hp = std::max(0.0, guard.hp - field_.attack[enemy]);
        report(guard, GuardChanged::Change::hurt);
        return true;
    }

    Battle& battle_;
    Field& field_;
    Squad& squad_;
    double step_;
    TowerSlot tower_;
    const GuardSpec& spec_;
    bool nobody_free_ = false; // Spares the other guards the same search.
};

auto place_among_squads(Battle& battle, TowerId tower) {
    return std::ranges::lower_bound(battle.squads, tower, {}, &Squad::tower);
}

} // namespace

Point nearest_post(const Battle& battle, Point point) {
    std::optional<Point> nearest;
    const std::span<const PathSpec> paths = battle.book->board.paths();
    for (std::size_t path = 0; path < paths.size(); ++path) {
        if (paths[path].air) {
            continue;
        }
        const Point own = nearest_on(battle.field.paths().route(static_cast<PathId>(path)), point);
        if (!nearest || distance_squared(own, point) < distance_squared(*nearest, point)) {
            nearest = own;
        }
    }
    return nearest.value_or(point);
}

Squad* squad_of(Battle& battle, TowerId tower) {
    const auto squad = place_among_squads(battle, tower);
    return squad != battle.squads.end() && squad->tower == tower ? &*squad : nullptr;
}

void muster(Battle& battle, TowerSlot slot, std::optional<Point> post) {
    const Tower& tower = battle.towers[slot];
    if (const std::optional<GuardSpec>& spec = battle.book->traits(tower.kind).guards) {
        battle.towers.post_clearance[slot] = 0;
        battle.squads.insert(place_among_squads(battle, tower.id),
                             {tower.id, post ? *post : nearest_post(battle, centre(tower.cell)),
                              std::vector<GuardState>(spec->count, {.hp = spec->hp})});
    }
}

void move_post(Battle& battle, TowerSlot slot, Point post) {
    squad_of(battle, battle.towers[slot].id)->post = post;
    battle.towers.post_clearance[slot] = 0;
}

std::optional<Point> dismiss(Battle& battle, TowerId tower) {
    const Squad* const squad = squad_of(battle, tower);
    if (squad == nullptr) {
        return std::nullopt;
    }
    const Point post = squad->post;
    set_held(battle, *squad, false);
    battle.squads.erase(place_among_squads(battle, tower));
    return post;
}

void set_held(Battle& battle, const Squad& squad, bool held) {
    for (const GuardState& guard : squad.guards) {
        if (const EnemySlot enemy = battle.field.find(guard.enemy); enemy != no_enemy) {
            battle.field.hold(enemy, held);
        }
    }
}

void run_guards(Battle& battle, double step) {
    for (Squad& squad : battle.squads) {
        Watch watch(battle, squad, step);
        for (GuardState& guard : squad.guards) {
            watch.keep(guard);
        }
    }
}

} // namespace td
