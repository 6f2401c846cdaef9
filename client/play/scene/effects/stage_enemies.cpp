#include <scene/effects/stage.hpp>
#include <scene/layout.hpp>
#include <scene/looks.hpp>

namespace td::scene {
namespace {

constexpr Colour frost_tint = rgb(0x8fdcff);
constexpr Colour rage = rgb(0xff3424);
constexpr Colour mist = rgb(0xc9d3e6);
constexpr double flying_height = 0.7;
// Past this many, enemies that would only hide one another are drawn once.
constexpr std::size_t throng = 120;

bool has_trait(const EnemySpec& spec, std::string_view trait) {
    return std::ranges::find(spec.traits, trait) != spec.traits.end();
}

double lane_of(const EnemyView& enemy) {
    const double width = enemy.boss ? 0 : enemy.rank == Rank::normal ? 0.46 : 0.15;
    return (scatter(index(enemy.id)) - 0.5) * width;
}

// Walks round corners instead of turning on the spot, each enemy in a lane of its own.
Actor on_the_road(const Board& board, const EnemyView& enemy) {
    const PathSpec& path = board.paths()[index(enemy.path)];
    const auto along = [&](double step) {
        if (path.maze) { // Its way is its own, and leads over the plots.
            return on_ground(board, enemy.position) +
                   Vec3{enemy.heading.x, 0, enemy.heading.y} * step;
        }
        const Point at = board.position_on(enemy.path, enemy.progress + step);
        return to_world(board, at, path.air ? plot_height : road_height);
    };
    const Vec3 behind = along(-0.22);
    const Vec3 ahead = along(0.22);
    constexpr double notch = tau / 16;
    const Vec3 way =
        glm::normalize(ahead - behind + Vec3{enemy.heading.x, 0, enemy.heading.y} * 1e-3);

    const double clear = saturate(std::min(enemy.progress, enemy.distance_left) / 0.45);
    return {.at = (behind + ahead) / 2.0 + Vec3{way.z, 0, -way.x} * lane_of(enemy),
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
        return {Colour{1}, flash * (enemy.boss ? 0.2 : 0.6)};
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
        canvas.dot(at + bearing(i * 2.4) * 0.85 + skyward * (0.2 + boss_height * climb),
                   0.25 - 0.1 * climb, decal, ink * std::sin(climb * pi));
    }
}

void stage_boss(Stage& stage, const Moment& moment, const BossView& boss) {
    const BossSpec spec = dressed(moment.game.rules(), boss.kind);
    const BossEffects& powers = spec.phases[boss.phase].effects;
    const double time = moment.effects.drift();
    Actor actor = on_the_road(moment.game.rules().board(), boss.enemy);
    actor.model = {
        Family::boss, static_cast<int>(boss.kind), boss.phase,
        static_cast<int>(strides(moment, boss.enemy, boss.enraged ? 1.5 : 1) * boss_frames)};
    actor.tint = enemy_tint(moment, boss.enemy);
    if (model_name(spec) == "glitch_god") {
        actor.heading =
            heading_of(moment.lens.towards_eye(actor.at)) - 0.26; // It watches the player.
    }
    actor.stretch *= boss.enemy.rank == Rank::final_boss ? 1.12 : 1;
    if (boss.enraged) {
        actor.tint = boss.enemy.slowed ? actor.tint : Vec4{rage, 0.24 + 0.1 * std::sin(time * 6)};
        actor.stretch *= 1.1;
        climbing(stage.over, actor.at, time * 1.5, Decal::smoke, Ink{1, 0.35, 0.1, 0.4});
    }
    stage.actors.push_back(actor);

    const Vec3 heart = actor.at + skyward * (boss_height / 2 * actor.stretch.y);
    const Colour energy = boss.enraged ? rage : phase_colour(spec, boss.phase);
    stage.under.dot(heart, 2.4, Decal::glow, light(energy, 0.7));
    aura(stage.under, actor.at, 1.0, energy);
    if (powers.heal > 0) {
        climbing(stage.over, actor.at, time, Decal::cross, pigment(rgb(0x6dffa0)));
    }
    for (int i = 0; i < 6 && (powers.ward > 0 || powers.hit_cap > 0); ++i) {
        stage.over.dot(heart + bearing(time * 1.5 + tau * i / 6) * 1.4, 0.26,
                       powers.ward > 0 ? Decal::chunk : Decal::bubble, Ink{energy, 0.7});
    }
    const Vec3 top = actor.at + skyward * (boss_height + 0.4) * actor.stretch.y;
    health_bar(stage.over, top, 1.7, boss.enemy.hp / boss.enemy.max_hp, rgb(0xf43f5e));
    if (boss.shield > 0) {
        stage.over.dot(heart, 1.75 * actor.stretch.y, Decal::bubble,
                       Ink{0.25, 0.68, 1, 0.7} * (0.85 + 0.12 * std::sin(time * 4)));
    }
}

void stage_enemy(Stage& stage, const Moment& moment, const EnemyView& enemy, bool sparse) {
    const Rules& rules = moment.game.rules();
    const EnemySpec spec = dressed(rules, enemy.kind);
    Actor actor = on_the_road(rules.board(), enemy);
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
    const double height = has_trait(spec, "flying") ? flying_height : 0;
    if (height > 0) {
        stage.under.dot(actor.at + skyward * 0.03, 0.3, Decal::glow, pigment(Colour{0}, 0.6));
        actor.at.y += height;
    }
    if (has_trait(spec, "hidden") && actor.tint.a == 0) {
        actor.tint = {mist, 0.7};
    }
    stage.actors.push_back(actor);

    if (enemy.rank != Rank::normal) {
        aura(stage.under, actor.at, 0.33 * rank_scale(enemy.rank),
             rgb(enemy.rank == Rank::elite ? 0x58d6ff : 0xffc23d));
    }
    const bool wounded = stage.health_bars.shows(enemy.id);
    if (!wounded && !(enemy.slowed && sparse)) {
        return;
    }
    const Vec3 top{actor.at.x, road_height + height + enemy_height(spec, enemy.rank) * 1.3 + 0.1,
                   actor.at.z};
    if (wounded) {
        health_bar(stage.over, top, 0.44 * rank_scale(enemy.rank), enemy.hp / enemy.max_hp,
                   rgb(0xfb5a6e));
    }
    if (enemy.slowed && sparse) {
        stage.over.dot(top + moment.lens.right * 0.32 - skyward * 0.2, 0.14, Decal::flake,
                       pigment(rgb(0xe6faff)), moment.effects.drift());
    }
}

void thin_out(Stage& stage, const Game& game) {
    const bool thronged = game.enemies().size() > throng;
    std::vector<double> rooms;
    for (std::size_t kind = 0; kind < game.rules().enemies().size(); ++kind) {
        const EnemySpec spec = dressed(game.rules(), static_cast<EnemyKind>(kind));
        rooms.push_back(thronged ? std::min(0.42, 0.68 * enemy_height(spec, Rank::normal)) : 0);
    }
    std::vector<Crowd::Member> members;
    for (const EnemyView& enemy : game.enemies()) {
        const std::size_t kind = index(enemy.path) * rooms.size() + index(enemy.kind);
        const auto group = static_cast<std::uint32_t>(kind * all_ranks.size() + index(enemy.rank));
        members.push_back(
            {enemy.id, group, {enemy.progress, lane_of(enemy)}, rooms[index(enemy.kind)]});
    }
    stage.bodies.choose(members);

    members.clear();
    for (const EnemyView& enemy : game.enemies()) {
        if (enemy.hp < enemy.max_hp && stage.bodies.shows(enemy.id)) {
            members.push_back({enemy.id,
                               static_cast<std::uint32_t>(index(enemy.path) * all_ranks.size() +
                                                          index(enemy.rank)),
                               {enemy.progress, lane_of(enemy)},
                               thronged ? 1 : 0.2});
        }
    }
    stage.health_bars.choose(members);
}

} // namespace

void stage_enemies(Stage& stage, const Moment& moment) {
    thin_out(stage, moment.game);
    const auto boss = moment.game.boss();
    const auto enemies = moment.game.enemies();
    for (const EnemyView& enemy : enemies) {
        if (boss && enemy.id == boss->enemy.id) {
            stage_boss(stage, moment, *boss);
        } else if (stage.bodies.shows(enemy.id)) {
            stage_enemy(stage, moment, enemy, enemies.size() <= throng);
        }
    }
}

} // namespace td::scene
