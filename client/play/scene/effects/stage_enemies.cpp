#include <scene/effects/stage.hpp>
#include <scene/layout.hpp>

#include <unordered_set>

namespace td::scene {
namespace {

constexpr Colour frost_tint = rgb(0x8fdcff);
constexpr Colour rage = rgb(0xff3424);
// Past this many, enemies that would only hide one another are drawn once.
constexpr std::size_t throng = 1500;

// Walks round corners instead of turning on the spot, each enemy in a lane of its own.
Actor on_the_road(const Board& board, const EnemyView& enemy, double lane_width) {
    const Vec3 behind = to_world(board, board.position(enemy.progress - 0.22), road_height);
    const Vec3 ahead = to_world(board, board.position(enemy.progress + 0.22), road_height);
    constexpr double notch = tau / 16;
    const Vec3 way =
        glm::normalize(ahead - behind + Vec3{enemy.heading.x, 0, enemy.heading.y} * 1e-3);
    const double lane = (scatter(index(enemy.id)) - 0.5) * lane_width;
    const double clear = saturate(std::min(enemy.progress, board.length() - enemy.progress) / 0.45);
    return {.at = (behind + ahead) / 2.0 + Vec3{way.z, 0, -way.x} * lane,
            .heading = std::round(heading_of(way) / notch) * notch,
            .stretch = Vec2{0.55 + 0.45 * clear}};
}

// Follows the game's clock, so that a paused enemy stands still, but never becomes a blur.
double strides(const Moment& moment, const EnemyView& enemy, double rate) {
    if (moment.effects.calm() || enemy.speed <= 0) {
        return 0;
    }
    const double clock = moment.game.time() / std::max(1.0, moment.game.speed() / 1.6);
    const double count = clock * rate * (enemy.slowed ? 0.5 : 1) + scatter(~index(enemy.id));
    return count - std::floor(count);
}

Vec4 enemy_tint(const Moment& moment, const EnemyView& enemy) {
    const double flash = moment.effects.enemy_flash(enemy.id);
    if (flash > 0) {
        return {Colour{1}, flash * (enemy.boss ? 0.3 : 0.65)};
    }
    return {frost_tint, enemy.slowed ? 0.45 : 0};
}

void aura(Canvas& canvas, Vec3 at, double radius, Colour colour) {
    at.y = road_height + 0.02;
    canvas.band(at, radius * 0.55, radius, {}, Ink{colour, 0.6});
    canvas.band(at, radius, radius + 0.05, Ink{colour, 0.6}, {});
}

// Motes that climb round a point for as long as a state lasts.
void climbing(Canvas& canvas, Vec3 at, double time, Decal decal, Ink ink) {
    for (int i = 0; i < 9; ++i) {
        const double climb = std::fmod(time * 0.9 + scatter(i), 1.0);
        canvas.dot(at + bearing(i * 2.4) * 0.62 + skyward * (0.2 + 1.7 * climb), 0.19 - 0.1 * climb,
                   decal, ink * std::sin(climb * pi));
    }
}

void stage_boss(Stage& stage, const Moment& moment, const BossView& boss) {
    const BossSpec& spec = moment.game.rules().bosses()[index(boss.kind)];
    const BossEffects& powers = spec.phases[boss.phase].effects;
    const double time = moment.effects.drift();
    Actor actor = on_the_road(moment.game.rules().board(), boss.enemy, 0);
    actor.model = {
        Family::boss, static_cast<int>(boss.kind), boss.phase,
        static_cast<int>(strides(moment, boss.enemy, boss.enraged ? 1.5 : 1) * boss_frames)};
    actor.tint = enemy_tint(moment, boss.enemy);
    actor.stretch *= boss.enemy.rank == Rank::final_boss ? 1.2 : 1;
    if (boss.enraged) {
        actor.tint = actor.tint.w > 0 ? actor.tint : Vec4{rage, 0.26 + 0.1 * std::sin(time * 6)};
        actor.stretch *= 1.1;
        climbing(stage.over, actor.at, time * 1.5, Decal::smoke, Ink{1, 0.35, 0.1, 0.4});
    }
    stage.actors.push_back(actor);

    const Vec3 heart = actor.at + skyward * (0.9 * actor.stretch.y);
    const Colour energy = boss.enraged ? rage : phase_colour(spec, boss.phase);
    stage.under.dot(heart, 1.7, Decal::glow, light(energy, 0.7));
    aura(stage.under, actor.at, 0.8, energy);
    if (powers.heal > 0) {
        climbing(stage.over, actor.at, time, Decal::cross, pigment(rgb(0x6dffa0)));
    }
    for (int i = 0; i < 6 && (powers.ward > 0 || powers.hit_cap > 0); ++i) {
        stage.over.dot(heart + bearing(time * 1.5 + tau * i / 6) * 1.05, 0.2,
                       powers.ward > 0 ? Decal::chunk : Decal::bubble, Ink{energy, 0.7});
    }
    const Vec3 top = actor.at + skyward * (boss_height + 0.25) * actor.stretch.y;
    health_bar(stage.over, top, 1.4, boss.enemy.hp / boss.enemy.max_hp, rgb(0xf43f5e));
    if (boss.shield > 0) {
        stage.over.dot(heart, 1.38 * actor.stretch.y, Decal::bubble,
                       Ink{0.35, 0.75, 1, 0.45} * (0.85 + 0.12 * std::sin(time * 4)));
    }
}

void stage_enemy(Stage& stage, const Moment& moment, const EnemyView& enemy, bool sparse) {
    const Rules& rules = moment.game.rules();
    const EnemySpec& spec = rules.enemies()[index(enemy.kind)];
    Actor actor = on_the_road(rules.board(), enemy, enemy.rank == Rank::normal ? 0.4 : 0.15);
    if (!moment.lens.sees(actor.at, 2)) {
        return;
    }
    // Quick kinds patter and slow ones plod.
    const double stride = strides(moment, enemy, 0.6 + std::min(spec.scale.speed, 2.0));
    const double hop = std::abs(std::sin(stride * tau));
    actor.model = {Family::enemy, static_cast<int>(enemy.kind), static_cast<int>(enemy.rank),
                   static_cast<int>(stride * walk_frames)};
    actor.tint = enemy_tint(moment, enemy);
    actor.stretch *= Vec2{1.03 - 0.06 * hop, 0.95 + 0.11 * hop};
    actor.at.y += 0.05 * hop;
    stage.actors.push_back(actor);

    if (enemy.rank != Rank::normal) {
        aura(stage.under, actor.at, 0.33 * rank_scale(enemy.rank),
             rgb(enemy.rank == Rank::elite ? 0x58d6ff : 0xffc23d));
    }
    const double share = enemy.hp / enemy.max_hp;
    const bool wounded = share < (sparse ? 0.999 : 0.9);
    if (!wounded && !(enemy.slowed && sparse)) {
        return;
    }
    const Vec3 top{actor.at.x, road_height + enemy_height(spec, enemy.rank) + 0.12, actor.at.z};
    if (wounded) {
        health_bar(stage.over, top, 0.44 * rank_scale(enemy.rank), share, rgb(0xfb5a6e));
    }
    if (enemy.slowed && sparse) {
        stage.over.dot(top + moment.lens.right * 0.32 - skyward * 0.2, 0.14, Decal::flake,
                       pigment(rgb(0xe6faff)), moment.effects.drift());
    }
}

} // namespace

void stage_enemies(Stage& stage, const Moment& moment) {
    const auto boss = moment.game.boss();
    const auto enemies = moment.game.enemies();
    std::unordered_set<std::uint64_t> taken;
    for (const EnemyView& enemy : enemies) {
        if (boss && enemy.id == boss->enemy.id) {
            stage_boss(stage, moment, *boss);
            continue;
        }
        const auto spot = static_cast<std::uint64_t>(std::max(enemy.progress, 0.0) * 6) << 20 |
                          index(enemy.kind) << 4 | index(enemy.rank);
        if (enemies.size() <= throng || taken.insert(spot).second) {
            stage_enemy(stage, moment, enemy, enemies.size() < 150);
        }
    }
}

} // namespace td::scene
