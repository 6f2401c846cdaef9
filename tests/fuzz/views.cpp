// What must hold of a game's views, whatever has been done to it.
#include "play.hpp"

#include <algorithm>
#include <cmath>

namespace td::fuzz {
namespace {

void require_finite(std::initializer_list<double> numbers, std::string_view view) {
    if (!std::ranges::all_of(numbers, [](double number) { return std::isfinite(number); })) {
        require(false, "a number is not finite in " + std::string(view));
    }
}

void require_sound_towers(const Game& game) {
    for (const TowerView& tower : game.towers()) {
        const std::optional<TowerView> found = game.tower(tower.id);
        require(found && found->cell == tower.cell, "a tower is not found by its id");
        require_finite({tower.boosted, tower.cooldown, tower.stats.damage_max}, "a tower");
        for (const Promotion& offer : game.arena().towers()[index(tower.form)].promotions) {
            const std::optional<TowerStats> stats =
                game.preview_promotion({tower.cell, offer.kind});
            require(stats.has_value(), "a promotion on offer has no preview");
            require_finite({stats->max_hp, stats->damage, stats->range, stats->rate}, "a preview");
        }
    }
}

void require_sound_enemies(const Game& game) {
    for (const EnemyView& enemy : game.enemies()) {
        const std::optional<EnemyView> found = game.enemy(enemy.id);
        require(found && found->hp == enemy.hp && found->position == enemy.position,
                "an enemy is not found by its id");
        require(enemy.id < game.next_enemy(), "an enemy has an id that is yet to be given");
        require(index(enemy.path) < game.arena().board().paths().size(), "an enemy has no path");
        require_finite({enemy.distance_left, enemy.speed, enemy.heading.x, enemy.heading.y},
                       "an enemy");
        std::uint64_t bits = 0;
        for (const StatusView& status : game.statuses(enemy.id)) {
            bits |= std::uint64_t{1} << index(status.kind);
            require_finite({status.seconds}, "a status");
        }
        require(bits == enemy.statuses, "an enemy's statuses differ from its bits");
    }
}

void require_sound_effects(const Game& game) {
    for (const ProjectileView& shot : game.projectiles()) {
        require_finite({shot.from.x, shot.from.y, shot.to.x, shot.to.y}, "a projectile");
    }
    for (const ZoneView& zone : game.zones()) {
        require_finite({zone.radius, zone.seconds}, "a zone");
    }
    for (const GuardView& guard : game.guards()) {
        require(game.tower(guard.tower).has_value(), "a guard has no tower");
        require(guard.enemy == EnemyId{} || game.enemy(guard.enemy), "a guard holds no enemy");
        require_finite({guard.max_hp, guard.respawn}, "a guard");
    }
}

} // namespace

void require_sound_views(const Game& game) {
    require_sound_towers(game);
    require_sound_enemies(game);
    require_sound_effects(game);
    const std::span<const PathSpec> paths = game.arena().board().paths();
    for (std::size_t path = 0; path < paths.size(); ++path) {
        const std::vector<Point> route = game.route(static_cast<PathId>(path));
        require(route.size() >= 2 && route.front() == paths[path].points.front() &&
                    route.back() == paths[path].points.back(),
                "a route does not lead from its entrance to its exit");
    }
    require(game.owed() >= 0 && game.owed() <= 1, "what is owed is not a part of a tick");
    require_finite({game.next_wave_in().value_or(0)}, "the wait for a wave");
}

} // namespace td::fuzz
