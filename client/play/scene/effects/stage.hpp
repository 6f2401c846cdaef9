/// @file
/// One frame's worth of things to draw, worked out without OpenGL.
#pragma once

#include <scene/art/island.hpp>
#include <scene/art/models.hpp>
#include <scene/effects/crowd.hpp>
#include <scene/effects/detour.hpp>
#include <scene/effects/effects.hpp>
#include <scene/scene.hpp>

namespace td::scene {

/// A model in its place.
struct Actor {
    ModelKey model{};
    Vec3 at{};
    double heading = 0;
    Vec2 stretch{1}; ///< Across, and up.
    Vec4 tint{0};    ///< A colour, and how far it replaces the model's.
    double opacity = 1;
    bool airborne = false; ///< Its shadow is painted apart from it.
};

struct Stage {
    std::vector<Actor> actors{}; ///< A turret follows its tower's body.
    Canvas under{};              ///< Hidden by whatever stands in front of it.
    Canvas over{};               ///< Drawn over everything.
    Crowd bodies{};
    Crowd health_bars{};
    Detour detour{};
};

/// What a frame is made from.
struct Moment {
    const Game& game;
    const Effects& effects;
    const Marks& marks;
    const Lens& lens;
};

/// Fills the stage afresh.
void set_stage(Stage& stage, const Moment& moment, const Island& island);

void stage_towers(Stage& stage, const Moment& moment);
void stage_enemies(Stage& stage, const Moment& moment);
void stage_routes(Stage& stage, const Moment& moment);
void stage_zones(Stage& stage, const Moment& moment);
void stage_missiles(Stage& stage, const Moment& moment);
/// The signs of its statuses, round an enemy of this height.
void stage_statuses(Stage& stage, const Moment& moment, const EnemyView& enemy, Vec3 foot,
                    double height);
/// What shows the condition that an enemy of this height is under.
void stage_badge(Stage& stage, const Moment& moment, const EnemyLook& look, Vec3 foot,
                 double height);
[[nodiscard]] Vec4 status_tint(const Kinds& kinds, std::uint64_t statuses);
/// The game seconds since the last tick, by which whatever moves is drawn further on.
[[nodiscard]] double seconds_ahead(const Game& game);
void stage_marks(Stage& stage, const Moment& moment);
void stage_scenery(Stage& stage, const Moment& moment, const Island& island);
/// A bar centred above a point, `width` cells wide.
void health_bar(Canvas& canvas, Vec3 at, double width, double share, Colour colour);
/// The glow round the island's lamps, which never changes.
void paint_halos(Canvas& canvas, const Island& island);

} // namespace td::scene
