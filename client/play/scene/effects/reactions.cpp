// What the events of enemies, skills and building look like.

#include <scene/art/models.hpp>
#include <scene/effects/effects.hpp>
#include <scene/layout.hpp>
#include <scene/looks.hpp>

#include <td/campaign_rules.hpp>

#include <utility>

namespace td::scene {
namespace {

constexpr Colour golden = rgb(0xffd45a);
constexpr Colour healing = rgb(0x6dffa0);
constexpr Colour danger = rgb(0xff4058);
constexpr Colour icy = rgb(0x9be4ff);
constexpr Colour rift = rgb(0xc070ff);

} // namespace

std::vector<bool> paths_of_wave(const Game& game, int wave) {
    const std::span<const WaveSpec> waves = game.arena().waves();
    std::vector<bool> taken(game.arena().board().paths().size());
    if (game.mode() != Mode::waves || wave < 0 || wave >= std::ssize(waves)) {
        return taken;
    }
    for (const WaveGroup& group : waves[wave].groups) {
        const std::size_t used = std::min<std::size_t>(group.count, group.paths.size());
        for (const PathId path : std::span(group.paths).first(used)) {
            taken[index(path)] = true;
        }
    }
    return taken;
}

void Effects::react(const Event& event, const Game& game) {
    std::visit([&](const auto& happened) { on(happened, game); }, event);
}

void Effects::on(const TowerHit& event, const Game& /*game*/) {
    TowerMotion& motion = track(event.tower, event.cell);
    // A besieged tower blinks now and then, and not all in step, rather than glaring without end.
    if (event.damage > 0 && now_ - motion.hit > 0.7 + scatter(index(event.tower))) {
        motion.hit = now_;
    }
}

void Effects::on(const EnemySpawned& event, const Game& game) {
    if (event.parent != EnemyId{}) {
        return;
    }
    const std::size_t gate = gates_.portal_of[index(event.path)];
    const bool second = game.mode() == Mode::campaign && event.progress > 0;
    const Vec3 portal =
        portal_middle(second ? portal_at(rules_.board(), event.progress) : gates_.portals[gate]);
    if (event.rank >= Rank::miniboss) {
        add(Shockwave{portal - skyward * 0.4, 3, rift, {0.8}});
        flare(portal, rift, 2.2, {0.6});
        shake(is_boss(event.rank) ? 0.8 : 0.3);
    } else if (now_ - spawned_[gate] > 0.25) {
        spawned_[gate] = now_;
        flare(portal, rift * 0.6, 0.9);
    }
}

void Effects::on(const RoundStarted& event, const Game& game) {
    std::vector<bool> opening(gates_.portals.size(), game.mode() != Mode::waves);
    const std::vector<bool> taken = paths_of_wave(game, event.round - 1);
    for (std::size_t path = 0; path < taken.size(); ++path) {
        if (taken[path]) {
            opening[gates_.portal_of[path]] = true;
        }
    }
    for (std::size_t gate = 0; gate < opening.size(); ++gate) {
        if (opening[gate]) {
            add(Shockwave{gates_.portals[gate].at + skyward * 0.3, 2, rift, {0.7}});
        }
    }
}

void Effects::on(const EnemyKilled& event, const Game& /*game*/) {
    const EnemyLook& look = kinds_.of(event.kind);
    const Colour colour = look.colour;
    const Vec3 at = to_world(rules_.board(), event.at, road_ + 0.3 + kinds_.altitude_of(event));
    any_layers_ = any_layers_ || !parents_.empty();
    if (is_boss(event.rank)) {
        explosion(at + skyward * 0.5, 2, 0);
        add(Tracer{Tracer::Style::pillar, at, at + skyward * 7.0, golden, 1.6, {1.2}});
        rise(at, 1.4, Decal::star, pigment(golden), 20);
        shake(1);
    } else if (event.rank == Rank::miniboss) {
        explosion(at, 1.1, 0);
        shake(0.3);
    } else if (std::ranges::binary_search(parents_, event.enemy) ||
               (any_layers_ && particles_.size() > max_particles / 8)) {
        pop(at, colour, std::max(1.0, 1.6 * look.heights[index(event.rank)]));
        return;
    } else if (crowded()) {
        return;
    }
    const double size = rank_scale(event.rank);
    add({.at = at,
         .decal = Decal::smoke,
         .ink = pigment(glm::mix(colour, Colour{1}, 0.7), 0.8),
         .radius = 0.25 * size,
         .swell = 2,
         .life = {0.28}});
    debris(at, colour, 7, 0.085 * size);
    burst({.at = at,
           .velocity = skyward * 2.0,
           .decal = Decal::spark,
           .ink = light(golden),
           .radius = 0.14,
           .swell = 0.4,
           .gravity = 2,
           .life = {0.55}},
          2, 1.2);
}

void Effects::on(const EnemyLeaked& event, const Game& /*game*/) {
    busy_until_ = now_ + 0.6;
    const std::size_t core = gates_.core_of[index(event.path)];
    if (now_ - leaked_[core] > 0.75) {
        leaked_[core] = now_;
        add(Shockwave{gates_.cores[core].at + skyward * 0.3, 1.7, danger, {0.5}});
        debris(core_middle(gates_.cores[core]), danger, 6, 0.08);
    }
}

void Effects::on(const BossAttacked& event, const Game& /*game*/) {
    const Vec3 tower = above(centre(event.cell), 0.6);
    const Colour colour = event.stunned ? rgb(0xfff06a) : rgb(0xff7a45);
    add(Tracer{Tracer::Style::lightning,
               to_world(rules_.board(), event.from, road_ + 0.85),
               tower,
               colour,
               0.22,
               {0.35}});
    if (!crowded()) {
        flare(tower, colour, 0.7);
    }
}

void Effects::on(const BossChanged& event, const Game& /*game*/) {
    const Vec3 at = to_world(rules_.board(), event.at, road_ + 0.3);
    Colour colour = phase_colour(dressed(rules_, event.boss), event.phase);
    if (event.change == BossChanged::Change::shield_broken) {
        colour = icy;
        debris(at + skyward * 0.8, icy, 26, 0.17);
    } else {
        colour = event.change == BossChanged::Change::enraged ? danger : colour;
        add(Tracer{Tracer::Style::pillar, at, at + skyward * 5.0, colour * 0.7, 1.5, {0.6}});
        rise(at, 1, Decal::spark, light(colour), 14);
    }
    add(Shockwave{at, 3, colour, {0.7}});

    shake(0.55);
}

void Effects::on(const AreaDamaged& event, const Game& game) {
    if (ring(event, game)) {
        return;
    }
    const Vec3 at = to_world(rules_.board(), event.at, plot_height + 0.05);
    if (event.hits > 0) {
        tally(at, event.damage, golden);
    }
    // In the campaign a skill did it, and has its own look.
    if (game.mode() != Mode::campaign) {
        explosion(at, std::min(event.radius, 6.0), 0);
    }
}

void Effects::on(const SkillUsed& event, const Game& /*game*/) {
    const CampaignRules* campaign = campaign_rules(rules_);
    if (campaign == nullptr) {
        return;
    }
    const SkillSpec& skill = campaign->skills[index(event.skill)];
    const Vec3 at = to_world(rules_.board(), event.at, plot_height + 0.05);
    if (skill.repair > 0) {
        add(Shockwave{at, event.radius, healing, {0.9}});
        add(Stain{at, event.radius * 0.7, Decal::cross, light(healing, 0.45), {1.2}});
        rise(at, event.radius, Decal::cross, pigment(rgb(0xb6ffd0)), 30);
    } else if (skill.slow.factor < 1) {
        add(Shockwave{at, event.radius, icy, {0.5}});
        add(Stain{at, event.radius * 1.3, Decal::smoke, pigment(rgb(0x58aef5), 0.7), {2.5}});
        add(Stain{at, event.radius, Decal::flake, pigment(rgb(0xd2f4ff), 0.85), {2}});
        rise(at, event.radius, Decal::flake, pigment(rgb(0xe6faff)), 44);
    } else {
        constexpr double fall = 0.2;
        add(Tracer{Tracer::Style::meteor, at + Vec3{-3, 9, 1.5}, at, rgb(0xff8a30), 0.9, {fall}});
        explosion(at, event.radius, fall);
        shake(0.75);
    }
}

void Effects::on(const TowerBuilt& event, const Game& /*game*/) {
    track(event.tower, event.cell).built = now_;
    if (crowded()) {
        return;
    }
    dust(above(centre(event.cell), 0.05), rgb(0xe0d2b4), 9);
    add(Shockwave{above(centre(event.cell), 0.04), 0.8, Colour{0.8}, {0.4}});
}

void Effects::on(const TowerUpgraded& event, const Game& game) {
    // Of many upgrades at once, every tower flashes, and a few throw sparks.
    if (std::exchange(track(event.tower, event.cell).improved, now_) == now_ || crowded()) {
        return;
    }
    const auto tower = game.tower_at(event.cell);
    const Colour colour = ornament_colour(tower ? ornament_of(rules_, tower->tier) : 0);
    const Vec3 at = above(centre(event.cell), 0.1);
    add(Tracer{Tracer::Style::pillar, at, at + skyward * 2.0, colour * 0.7, 0.9, {0.45}});
    rise(at, 0.45, Decal::spark, light(colour, 1.3), 8);
}

void Effects::on(const TowerHealed& event, const Game& /*game*/) {
    track(event.tower, event.cell).improved = now_;
    if (!crowded()) {
        rise(above(centre(event.cell), 0.4), 0.4, Decal::cross, pigment(healing), 6);
    }
}

void Effects::on(const TowerSold& event, const Game& /*game*/) {
    towers_.erase(event.tower);
    if (crowded()) {
        return;
    }
    dust(above(centre(event.cell), 0.2), rgb(0xe0d2b4), 8);
    coins(above(centre(event.cell), 0.5));
}

void Effects::on(const TowerDestroyed& event, const Game& /*game*/) {
    towers_.erase(event.tower);
    const Vec3 at = above(centre(event.cell), 0.4);
    explosion(at, 0.8, 0);
    debris(at, kinds_.of(event.kind).colour, 9, 0.13);
    debris(at, rgb(0xa9a8b4), 9, 0.11);
    shake(0.25);
}

void Effects::on(const ScriptedSpawn& event, const Game& /*game*/) { shake(event.shake); }

void Effects::on(const LevelGained& /*event*/, const Game& game) {
    const Vec3 core = gates_.cores.front().at;
    add(Shockwave{core + skyward * 0.3, 4, golden, {1.0}});
    add(Tracer{Tracer::Style::pillar, core, core + skyward * 6.0, golden, 1.3, {1.1}});
    for (const TowerView& tower : game.towers()) {
        track(tower.id, tower.cell).improved = now_;
        const Vec3 at = above(centre(tower.cell), 0.1);
        add(Tracer{Tracer::Style::pillar, at, at + skyward * 2.6, golden * 0.7, 0.8, {0.8}});
        rise(at, 0.4, Decal::star, pigment(golden), 3);
    }
}

void Effects::on(const GameEnded& event, const Game& /*game*/) {
    for (const Site& site : gates_.cores) {
        const Vec3 core = core_middle(site);
        if (event.won) {
            rise(core, 1.5, Decal::star, pigment(golden), 24);
        } else {
            explosion(core, 1.8, 0);
            debris(core, icy, 24, 0.15);
            shake(0.9);
        }
    }
}

} // namespace td::scene
