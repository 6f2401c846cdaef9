#include <scene/effects/stage_guards.hpp>

#include <scene/layout.hpp>

namespace td::scene {
namespace {

Vec3 level(Point point) { return {point.x, 0, point.y}; }

std::vector<std::vector<Point>> ground_routes(const Game& game) {
    std::vector<std::vector<Point>> routes;
    const auto paths = game.arena().board().paths();
    for (std::size_t path = 0; path < paths.size(); ++path) {
        if (!paths[path].air) {
            routes.push_back(game.route(static_cast<PathId>(path)));
        }
    }
    return routes;
}

// The direction from which walkers come to a post.
Vec3 front_of(Point post, std::span<const std::vector<Point>> routes) {
    Vec3 front{0, 0, 1};
    double nearest = 1e18;
    for (const std::vector<Point>& route : routes) {
        for (std::size_t i = 1; i < route.size(); ++i) {
            const Vec3 back = level(route[i - 1]) - level(route[i]);
            const double length = glm::length(back);
            if (length < 1e-9) {
                continue;
            }
            const Vec3 way = back / length;
            const Vec3 offset = level(post) - level(route[i]);
            const double miss =
                glm::distance(offset, way * std::clamp(glm::dot(offset, way), 0.0, length));
            if (miss < nearest - 1e-6) {
                nearest = miss;
                front = way;
            }
        }
    }
    return front;
}

// One tower's guards. They bar the road in ranks, with their flag behind the first.
struct Squad {
    TowerId tower{};
    int kind = 0;
    int count = 1;
    Vec3 post{};
    Vec3 front{};

    [[nodiscard]] Vec3 station(int guard) const {
        const int files = count == 4 ? 2 : count > 9 ? 4 : 3;
        const int rank = guard / files;
        const int abreast = std::min(files, count - rank * files);
        const double across = (guard % files - (abreast - 1) / 2.0) * (files == 2 ? 0.48 : 0.36);
        return post + front * (0.24 - 0.4 * rank - 0.5 * std::abs(across)) +
               Vec3{front.z, 0, -front.x} * across;
    }
};

// Faces the enemy, and leaps at it with each blow. It keeps the game's time, and so its pauses.
void fight(Actor& actor, const Moment& moment, const GuardView& guard, Vec3 towards) {
    const double distance = glm::length(towards);
    if (distance > 1e-6) {
        actor.heading = heading_of(towards);
    }
    if (moment.effects.calm()) {
        actor.model.frame = static_cast<int>(Stance::striking);
        return;
    }
    const double clock = moment.game.time() / std::max(1.0, moment.game.speed() / 1.6);
    const double beat =
        std::fmod(clock * 1.3 + 0.37 * guard.guard + scatter(index(guard.tower)), 1.0);
    const double lunge = ramp(0.3, 0.5, beat) * ramp(1, 0.65, beat);
    actor.model.frame = static_cast<int>(beat < 0.15 || beat > 0.8 ? Stance::ready
                                         : beat < 0.45             ? Stance::raised
                                                                   : Stance::striking);
    actor.at += bearing(actor.heading) * (lunge * std::clamp(distance - 0.42, 0.06, 0.7));
    actor.at.y += 0.07 * std::sin(pi * ramp(0.3, 0.5, beat));
}

void countdown(Canvas& canvas, Vec3 at, double seconds) {
    const double height = std::clamp(canvas.lens().pixels_per_cell(at) * 0.3, 11.0, 24.0);
    canvas.text(canvas.lens().project(at), brief_number(std::max(1.0, std::ceil(seconds))), height,
                pigment(rgb(0xdbeafe)));
}

void stage_guard(Stage& stage, const Moment& moment, const Squad& squad, const GuardView& guard) {
    Actor actor{.model = {Family::guard, squad.kind},
                .at = squad.station(guard.guard),
                .heading = heading_of(squad.front)};
    if (guard.hp <= 0) {
        actor.model.frame = static_cast<int>(Stance::fallen);
        countdown(stage.over, actor.at + skyward * 0.55, guard.respawn);
    } else if (const auto enemy = moment.game.enemy(guard.enemy)) {
        fight(actor, moment, guard,
              to_world(moment.game.arena().board(), enemy->position, actor.at.y) - actor.at);
    }
    // Few headings make few pictures at the low preset.
    constexpr double notch = tau / 16;
    actor.heading = std::round(actor.heading / notch) * notch;
    stage.actors.push_back(actor);
    if (guard.hp > 0 && guard.hp < guard.max_hp) {
        health_bar(stage.over, actor.at + skyward * (guard_height + 0.16), 0.3,
                   guard.hp / guard.max_hp, rgb(0x4ade80));
    }
}

} // namespace

void stage_guards(Stage& stage, const Moment& moment) {
    const Game& game = moment.game;
    if (game.guards().empty()) {
        return;
    }
    const auto routes = ground_routes(game);
    std::optional<Squad> squad;
    for (const GuardView& guard : game.guards()) {
        const Vec3 post = on_ground(game.arena().board(), guard.post);
        const auto tower = game.tower(guard.tower);
        if (!tower || !moment.lens.sees(post, 2)) {
            continue;
        }
        if (!squad || squad->tower != guard.tower) {
            squad = Squad{guard.tower, static_cast<int>(tower->form),
                          game.arena().towers()[index(tower->form)].guards, post,
                          front_of(guard.post, routes)};
            stage.actors.push_back(
                {.model = {Family::post, squad->kind}, .at = post - squad->front * 0.3});
        }
        stage_guard(stage, moment, *squad, guard);
    }
}

} // namespace td::scene
