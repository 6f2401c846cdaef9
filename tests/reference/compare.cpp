// Holds the plain version's state against libtd's snapshot.
#include "plain.hpp"
#include "world.hpp"

#include <boost/pfr/ops_fields.hpp>

namespace td::plain {
namespace {

bool same_rounds(const World& world, const EndlessDirector& director) {
    const auto numbers = [&](std::uint16_t waiting) { return director.roster[waiting]; };
    return director.random.state == world.random && director.timer == world.timer &&
           director.interval == world.interval &&
           std::equal(director.queue.rbegin(), director.queue.rend(), world.queue.begin(),
                      world.queue.end(), [&](std::uint16_t waiting, const EnemyStats& stats) {
                          return numbers(waiting) == stats;
                      });
}

bool same_event(const Event& a, const Event& b) {
    return a.index() == b.index() &&
           std::visit(
               [&]<class Happening>(const Happening& own) {
                   return boost::pfr::eq_fields(own, std::get<Happening>(b));
               },
               a);
}

bool same_waves(const World& world, const WavesDirector& director) {
    return director.countdown == world.countdown &&
           std::ranges::equal(director.open, world.waves, [](const OpenWave& a, const Wave& b) {
               return a.round == b.round && a.elapsed == b.elapsed && a.sent == b.sent;
           });
}

bool same_view(const World& world, const EnemyView& view, const Enemy& enemy) {
    if (view.id != enemy.id || view.hp != enemy.hp || view.boss != enemy.boss.has_value()) {
        return false;
    }
    if (!world.full) {
        return view.speed == speed_of(world, enemy) &&
               view.position == position_at(world, enemy.progress) &&
               view.slowed == (enemy.slow.factor < 1) &&
               view.distance_left == world.path_length() - enemy.progress;
    }
    const More& more = world.more_of(enemy);
    std::uint64_t statuses = 0;
    for (const StatusState& status : more.statuses) {
        statuses |= std::uint64_t{status.stacks > 0} << index(status.kind);
    }
    return view.speed == full_speed_of(world, enemy) && view.position == enemy.at &&
           view.heading == more.heading && view.distance_left == more.left &&
           view.held == more.held && view.statuses == statuses && view.tag == more.lineage.tag &&
           view.path == more.path;
}

bool same_views(const World& world, const Game& game) {
    std::vector<EnemyView> views(game.enemies().begin(), game.enemies().end());
    std::ranges::sort(views, {}, &EnemyView::id);
    return std::ranges::equal(views, world.enemies, [&](const EnemyView& view, const Enemy& enemy) {
        return same_view(world, view, enemy);
    });
}

std::optional<EnemyExtras> extras_of(const World& world, const Enemy& enemy) {
    if (!world.full) {
        return std::nullopt;
    }
    const EnemyExtras& extras = world.more_of(enemy);
    return extras == EnemyExtras{} ? std::nullopt : std::optional(extras);
}

} // namespace

std::string battle_difference(const World& world, const BattleState& battle) {
    if (battle.towers.size() != world.towers.size()) {
        return "the number of towers";
    }
    if (battle.enemies.size() != world.enemies.size()) {
        return "the number of enemies";
    }
    for (std::size_t i = 0; i < world.enemies.size(); ++i) {
        const Enemy& enemy = world.enemies[i];
        if (battle.enemies[i] != EnemyState{enemy.id, enemy.stats, enemy.hp, enemy.progress,
                                            enemy.cooldown, enemy.slow, enemy.boss,
                                            extras_of(world, enemy)}) {
            return "enemy " + std::to_string(index(enemy.id)) + " at " +
                   std::to_string(enemy.progress);
        }
    }
    for (std::size_t i = 0; i < world.towers.size(); ++i) {
        if (battle.towers[i] != world.towers[i].state) {
            return "tower " + std::to_string(index(world.towers[i].state.id));
        }
    }
    if (battle.projectiles != world.projectiles) {
        return "the projectiles";
    }
    if (battle.zones != world.zones || battle.squads != world.squads || battle.note != world.note) {
        return "the zones, the guards or the note";
    }
    return battle.tally == world.tally ? ""
                                       : "state, time, gold, lives, kills, chance or the next id";
}

std::string PlainGame::difference(const Game& game) const {
    const World& world = *world_;
    const Snapshot actual = snapshot(game);
    if (std::string found = battle_difference(world, actual.battle); !found.empty()) {
        return found;
    }
    for (const Tower& tower : world.towers) {
        if (game.tower_at(tower.state.cell)->stats != tower.stats) {
            return "the stats of tower " + std::to_string(index(tower.state.id));
        }
    }
    if (!same_views(world, game)) {
        return "the views of the enemies";
    }
    if (actual.clock != world.clock || game.round() != world.round) {
        return "the clock or the round";
    }
    if (const auto* waves = std::get_if<WavesDirector>(&actual.director)) {
        return same_waves(world, *waves) ? "" : "the open waves or the countdown";
    }
    const auto* endless = std::get_if<EndlessDirector>(&actual.director);
    return endless == nullptr || same_rounds(world, *endless) ? "" : "the queue or its timer";
}

std::string PlainGame::event_difference(const Game& game) const {
    const std::vector<Event>& own = world_->published;
    const auto [mine, theirs] = std::ranges::mismatch(own, game.events(), same_event);
    if (mine == own.end() && theirs == game.events().end()) {
        return "";
    }
    return "event " + std::to_string(mine - own.begin()) + ", of sort " +
           std::to_string((mine != own.end() ? *mine : *theirs).index());
}

} // namespace td::plain
