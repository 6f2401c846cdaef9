#include <scene/effects/stage.hpp>
#include <scene/layout.hpp>
#include <scene/looks.hpp>

namespace td::scene {
namespace {

constexpr Colour frost_tint = rgb(0x8fdcff);
constexpr Colour rage = rgb(0xff3424);
constexpr Colour mist = rgb(0x8fb8ff);
// Past this many, enemies that would only hide one another are drawn once.
constexpr std::size_t throng = 120;
constexpr int most_status_signs = 48;

double lane_of(const EnemyView& enemy) {
    const double width = enemy.boss ? 0 : enemy.rank == Rank::normal ? 0.46 : 0.15;
    return (scatter(index(enemy.id)) - 0.5) * width;
}

// Where an enemy is between two ticks. It walks round corners instead of turning on the spot, in
// a lane of its own.
Actor on_the_road(const Moment& moment, const EnemyView& enemy) {
    const Board& board = moment.game.arena().board();
    const PathSpec& path = board.paths()[index(enemy.path)];
    const double lead =
        enemy.held ? 0 : std::min(enemy.speed * seconds_ahead(moment.game), enemy.distance_left);
    const Vec3 facing{enemy.heading.x, 0, enemy.heading.y};
    const double level = moment.effects.road();
    Vec3 at = to_world(board, enemy.position, level) + facing * lead;
    Vec3 way = facing;
    if (path.maze) { // It turns at once, so a lane beside its way would make it jump.
        at += Vec3{lane_of(enemy), 0, (scatter(index(enemy.id) << 8) - 0.5) * 0.3} * 0.8;
    } else {
        const auto along = [&](double step) {
            return to_world(board, board.position_on(enemy.path, enemy.progress + lead + step),
                            level);
        };
        const Vec3 behind = along(-0.22);
        const Vec3 ahead = along(0.22);
        way = glm::normalize(ahead - behind + facing * 1e-3);
        at = (behind + ahead) / 2.0 + Vec3{way.z, 0, -way.x} * lane_of(enemy);
    }
    constexpr double notch = tau / 16;
    const double clear =
        saturate(std::min(enemy.progress + lead, enemy.distance_left - lead) / 0.45);
    const EnemyLook& look = moment.effects.kinds().of(enemy.form);
    // One that has yet to reach the island is a phantom until its portal.
    const bool faint = look.hidden || !is_ashore(board, enemy.position);
    return {.at = at + skyward * look.altitude,
            .heading = std::round(heading_of(way) / notch) * notch,
            .stretch = Vec2{0.55 + 0.45 * clear},
            .opacity = faint ? 0.66 : 1,
            .airborne = look.altitude > 0};
}

// The patch that tells where a flyer is.
void cast_shadow(Canvas& canvas, Vec3 ground, double radius) {
    canvas.patch(ground + skyward * 0.035, {radius, 0, 0}, {0, 0, radius}, Decal::smoke,
                 pigment(rgb(0x080a20), 0.5));
}

// Follows the game's clock, so that a paused enemy stands still, but never becomes a blur.
double strides(const Moment& moment, const EnemyView& enemy, double rate) {
    if (moment.effects.calm() || enemy.speed <= 0) {
        return 0;
    }
    const double clock = (moment.game.time() + seconds_ahead(moment.game)) /
                         std::max(1.0, moment.game.speed() / 1.6);
    const double count = clock * rate * (enemy.slowed ? 0.5 : 1) + scatter(~index(enemy.id));
    return count - std::floor(count);
}

Vec4 enemy_tint(const Moment& moment, const EnemyView& enemy) {
    const double flash = moment.effects.enemy_flash(enemy.id);
    if (flash > 0) {
        return {Colour{1}, flash * (enemy.boss ? 0.2 : 0.6)};
    }
    if (enemy.statuses != 0) {
        return status_tint(moment.effects.kinds(), enemy.statuses) *
               Vec4{1, 1, 1, enemy.boss ? 0.5 : 1};
    }
    return {frost_tint, enemy.slowed ? 0.45 : 0};
}

void aura(Canvas& canvas, Vec3 at, double radius, Colour colour) {
    at.y += 0.02;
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
    const BossSpec spec = dressed(moment.game.arena(), boss.kind);
    const BossEffects& powers = spec.phases[boss.phase].effects;
    const double time = moment.effects.drift();
    Actor actor = on_the_road(moment, boss.enemy);
    const Vec3 ground = actor.at - skyward * moment.effects.kinds().of(boss.enemy.form).altitude;
    if (actor.airborne) {
        cast_shadow(stage.under, ground, 1);
    }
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
    aura(stage.under, ground, 1.0, energy);
    stage_statuses(stage, moment, boss.enemy, actor.at, boss_height * 0.8);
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

// `signs` counts down the enemies that may still show their statuses by more than their colour.
void stage_enemy(Stage& stage, const Moment& moment, const EnemyView& enemy, int& signs) {
    const EnemyLook& look = moment.effects.kinds().of(enemy.form);
    Actor actor = on_the_road(moment, enemy);
    if (!moment.lens.sees(actor.at, 2)) {
        return;
    }
    const Vec3 foot = actor.at;
    const Vec3 ground = foot - skyward * look.altitude;
    const double height = look.heights[index(enemy.rank)];
    // Quick kinds patter and slow ones plod.
    const EnemySpec& spec = moment.game.arena().enemies()[index(enemy.form)];
    const double stride = strides(moment, enemy, 0.6 + std::min(spec.scale.speed, 2.0));
    const double hop = std::abs(std::sin(stride * tau));
    actor.model = {Family::enemy, static_cast<int>(enemy.form), static_cast<int>(enemy.rank),
                   static_cast<int>(stride * walk_frames)};
    actor.tint = enemy_tint(moment, enemy);
    if (actor.airborne) {
        actor.at.y += 0.05 * std::sin(stride * tau);
        cast_shadow(stage.under, ground, 0.2 + 0.35 * height);
    } else {
        actor.stretch *= Vec2{1.03 - 0.06 * hop, 0.95 + 0.11 * hop};
        actor.at.y += 0.05 * hop;
    }
    if (look.hidden && actor.tint.a == 0) {
        actor.tint = {mist, 0.35};
    }
    if (look.badge != EnemyLook::Badge::none) {
        const double strength = look.badge == EnemyLook::Badge::armoured ? 0.6 : 0.3;
        actor.tint = actor.tint.a == 0 ? Vec4{look.accent, strength} : actor.tint;
        stage_badge(stage, moment, look, foot, height);
    }
    stage.actors.push_back(actor);

    if (enemy.rank != Rank::normal) {
        aura(stage.under, ground, 0.33 * rank_scale(enemy.rank),
             rgb(enemy.rank == Rank::elite ? 0x58d6ff : 0xffc23d));
    }
    if (enemy.shield > 0) {
        const double left = saturate(enemy.shield / std::max(spec.shield, enemy.shield));
        stage.over.dot(actor.at + skyward * (height * 0.55), 0.12 + height * 0.62, Decal::bubble,
                       Ink{0.2, 0.6, 1, 0.85} * (0.45 + 0.55 * left));
    }
    const Vec3 top = foot + skyward * (height * 1.3 + 0.1);
    if (enemy.statuses != 0 && signs-- > 0) {
        stage_statuses(stage, moment, enemy, foot, height);
    } else if (enemy.slowed && moment.game.enemies().size() <= throng && enemy.statuses == 0) {
        stage.over.dot(top + moment.lens.right * 0.32 - skyward * 0.2, 0.14, Decal::flake,
                       pigment(rgb(0xe6faff)), moment.effects.drift());
    }
    if (stage.health_bars.shows(enemy.id)) {
        health_bar(stage.over, top, 0.44 * rank_scale(enemy.rank), enemy.hp / enemy.max_hp,
                   rgb(0xfb5a6e));
    }
}

void thin_out(Stage& stage, const Game& game, const Kinds& kinds) {
    const bool thronged = game.enemies().size() > throng;
    std::vector<double> rooms;
    rooms.reserve(kinds.enemies.size());
    for (const EnemyLook& look : kinds.enemies) {
        rooms.push_back(thronged ? std::min(0.42, 0.68 * look.heights[index(Rank::normal)]) : 0);
    }
    // In a maze, two that have walked as far need not be in one place.
    const auto place = [&](const EnemyView& enemy) {
        return game.arena().board().paths()[index(enemy.path)].maze
                   ? Vec2{enemy.position.x + lane_of(enemy), enemy.position.y}
                   : Vec2{enemy.progress, lane_of(enemy)};
    };
    std::vector<Crowd::Member> members;
    for (const EnemyView& enemy : game.enemies()) {
        const std::size_t kind = index(enemy.path) * rooms.size() + index(enemy.form);
        const auto group = static_cast<std::uint32_t>(kind * all_ranks.size() + index(enemy.rank));
        members.push_back({enemy.id, group, place(enemy), rooms[index(enemy.form)]});
    }
    stage.bodies.choose(members);

    members.clear();
    for (const EnemyView& enemy : game.enemies()) {
        if (enemy.hp < enemy.max_hp && stage.bodies.shows(enemy.id)) {
            members.push_back({enemy.id,
                               static_cast<std::uint32_t>(index(enemy.path) * all_ranks.size() +
                                                          index(enemy.rank)),
                               place(enemy), thronged ? 1 : 0.2});
        }
    }
    stage.health_bars.choose(members);
}

} // namespace

void stage_enemies(Stage& stage, const Moment& moment) {
    thin_out(stage, moment.game, moment.effects.kinds());
    const auto boss = moment.game.boss();
    int signs = most_status_signs;
    for (const EnemyView& enemy : moment.game.enemies()) {
        if (boss && enemy.id == boss->enemy.id) {
            stage_boss(stage, moment, *boss);
        } else if (stage.bodies.shows(enemy.id)) {
            stage_enemy(stage, moment, enemy, signs);
        }
    }
}

} // namespace td::scene
