// What the player has picked or is pointing at, and where towers have fallen.
#include <scene/effects/stage.hpp>
#include <scene/layout.hpp>

namespace td::scene {
namespace {

void range_ring(Canvas& canvas, Vec3 at, double radius, Colour colour) {
    if (radius <= 0) {
        return;
    }
    at.y = plot_height + 0.03;
    const double stroke = std::max(0.035, 1.4 / canvas.lens().pixels_per_cell(at));
    const double rim = std::max(radius - stroke, 0.0);
    const double fade = std::max(radius - 0.7, 0.0);
    canvas.band(at, 0, fade, pigment(colour, 0.1), pigment(colour, 0.1));
    canvas.band(at, fade, rim, pigment(colour, 0.1), pigment(colour, 0.36));
    const Ink bright = pigment(glm::mix(colour, Colour{1}, 0.55));
    canvas.band(at, rim, radius, pigment(colour, 0.36), bright);
    canvas.band(at, radius, radius + stroke, bright, {});
}

constexpr Colour aura_gold = rgb(0xffc23d);

// Its reach, and a hoop round each tower within it.
void stage_aura(Stage& stage, const Moment& moment, TowerKind kind, Cell cell) {
    const Board& board = moment.game.arena().board();
    const double radius = moment.game.arena().towers()[index(kind)].aura_radius;
    if (radius <= 0) {
        return;
    }
    const Vec3 middle = on_ground(board, centre(cell));
    range_ring(stage.under, middle, radius, aura_gold);
    for (const TowerView& tower : moment.game.towers()) {
        const Vec3 at = on_ground(board, centre(tower.cell));
        if (tower.cell != cell && glm::distance(at, middle) <= radius) {
            stage.under.patch(at + skyward * 0.05, {0.6, 0, 0}, {0, 0, 0.6}, Decal::hoop,
                              pigment(aura_gold));
        }
    }
}

// While the player chooses a place, the auras that are there already show faintly.
void outline_auras(Stage& stage, const Moment& moment) {
    const Rules& rules = moment.game.arena();
    int left = 12;
    for (const TowerView& tower : moment.game.towers()) {
        const double radius = rules.towers()[index(tower.form)].aura_radius;
        if (radius > 0 && left-- > 0) {
            const Vec3 at = to_world(rules.board(), centre(tower.cell), plot_height + 0.03);
            stage.under.band(at, std::max(0.0, radius - 0.1), radius, {}, pigment(aura_gold, 0.55));
        }
    }
}

void stage_preview(Stage& stage, const Moment& moment, const Marks::Preview& preview) {
    const Rules& rules = moment.game.arena();
    if (index(preview.kind) >= rules.towers().size()) {
        return;
    }
    const Vec3 at = on_ground(rules.board(), centre(preview.cell));
    const Colour colour = rgb(preview.allowed ? 0x7dd3fc : 0xff5068);
    const bool aims = moment.effects.kinds().of(preview.kind).build.aims;
    outline_auras(stage, moment);
    range_ring(stage.under, at, preview.range, colour);
    stage_aura(stage, moment, preview.kind, preview.cell);
    stage.under.band(at + skyward * 0.04, 0.4, 0.56, pigment(colour, 0.9), {});
    stage.actors.push_back({.model = {Family::tower, static_cast<int>(preview.kind)},
                            .at = at,
                            .heading = aims ? moment.effects.motion({}, preview.cell).heading : 0,
                            .tint = preview.allowed ? Vec4{Colour{1}, 0.18} : Vec4{colour, 0.6},
                            .opacity = 0.76});
}

void stage_aim(Stage& stage, const Moment& moment, const Marks::Aim& aim) {
    const Colour colour = rgb(0xffb84d);
    const Vec3 at = to_world(moment.game.arena().board(), aim.at, plot_height + 0.03);
    range_ring(stage.under, at, aim.radius, colour);
    for (int i = 0; i < 4; ++i) {
        const Vec3 out = bearing(tau * i / 4);
        stage.over.line(at + out * 0.12, at + out * 0.5, 0.1, pigment(Colour{1}), pigment(colour));
    }
}

// Square, so that neighbours do not cross, and of few shapes, since there may be hundreds.
void frame_plot(Canvas& canvas, Vec3 at, Colour colour, double wash) {
    constexpr double outer = 0.47;
    constexpr double inner = 0.41;
    canvas.patch(at, {inner, 0, 0}, {0, 0, inner}, Decal::solid, pigment(colour, wash));
    Vec3 from{1, 0, 1};
    for (int side = 0; side < 4; ++side) {
        const Vec3 to{-from.z, 0, from.x};
        canvas.sheet({at + from * inner, at + to * inner, at + to * outer, at + from * outer},
                     pigment(colour, 0.95), pigment(colour, 0.95));
        from = to;
    }
}

// A radius in cells that is no less than so many pixels.
double legible(const Lens& lens, Vec3 at, double cells, double pixels) {
    return std::max(cells, pixels / lens.pixels_per_cell(at));
}

// In a crowd its plot is hidden, so it also wears a star.
void stage_member(Stage& stage, const Moment& moment, const TowerView& tower) {
    const Rules& rules = moment.game.arena();
    const Vec3 at = on_ground(rules.board(), centre(tower.cell));
    const Vec3 top = at + skyward * (moment.effects.kinds().of(tower.form).build.height + 0.42);
    frame_plot(stage.under, at + skyward * 0.04, rgb(0xffe27a), 0.35);
    const double radius = legible(moment.lens, top, 0.2, 5);
    stage.over.dot(top, radius, Decal::disc, pigment(rgb(0x2a1a05), 0.85));
    stage.over.dot(top, radius, Decal::star, pigment(rgb(0xffe27a)));
}

void stage_fallen(Stage& stage, const Moment& moment, Cell cell) {
    const Vec3 at = on_ground(moment.game.arena().board(), centre(cell)) + skyward * 0.04;
    const Colour red = rgb(0xff5068);
    stage.under.patch(at, {0.55, 0, 0}, {0, 0, 0.55}, Decal::smoke, pigment(rgb(0x1c1424), 0.85));
    frame_plot(stage.under, at, red, 0.16);
    // Neighbours hide the plot, so a badge floats over it.
    const Vec3 badge = at + skyward * 0.3;
    const double radius = legible(moment.lens, badge, 0.26, 8);
    stage.over.dot(badge, radius * 1.2, Decal::disc, pigment(Colour{1}));
    stage.over.dot(badge, radius, Decal::disc, pigment(rgb(0xe11d48)));
    stage.over.dot(badge, radius * 0.7, Decal::cross, pigment(Colour{1}), pi / 4);
}

} // namespace

void stage_marks(Stage& stage, const Moment& moment) {
    const Marks& marks = moment.marks;
    if (const auto tower = marks.selected ? moment.game.tower_at(*marks.selected) : std::nullopt) {
        const Vec3 at =
            on_ground(moment.game.arena().board(), centre(tower->cell)) + skyward * 0.04;
        const Ink gold = pigment(rgb(0xffe27a));
        range_ring(stage.under, at, tower->stats.range, rgb(0x7dd3fc));
        stage_aura(stage, moment, tower->form, tower->cell);
        stage.under.band(at, 0.46, 0.55, gold, gold);
        stage.under.band(at, 0.55, 0.72, gold * 0.7, {});
    }
    for (const Cell cell : marks.group) {
        if (const std::optional<TowerView> tower = moment.game.tower_at(cell)) {
            stage_member(stage, moment, *tower);
        }
    }
    for (const Cell cell : marks.fallen) {
        stage_fallen(stage, moment, cell);
    }
    if (marks.preview) {
        stage_preview(stage, moment, *marks.preview);
    }
    if (marks.aim) {
        stage_aim(stage, moment, *marks.aim);
    }
}

} // namespace td::scene
