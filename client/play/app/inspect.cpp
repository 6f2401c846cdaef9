#include <app/client.hpp>

#include <json/writer.hpp>

namespace td::play {
namespace {

void write_rect(json::Writer& out, Rect rect, float scale) {
    out.key("rect").array();
    for (const float value : {rect.x, rect.y, rect.w, rect.h}) {
        out.value(std::lround(value * scale));
    }
    out.end();
}

void write_controls(json::Writer& out, const Ui& ui) {
    out.key("controls").object();
    for (const Ui::Placed& placed : ui.placed()) {
        if (const Control& control = placed.control; !control.id.empty() && !placed.rect.empty()) {
            write_rect(out.key(control.id).object(), placed.rect, ui.scale());
            out.field("tip", control.tip).field("refusal", control.refusal).end();
        }
    }
    out.end();
}

void write_camera(json::Writer& out, const App& app) {
    const scene::Camera& camera = app.rig.camera;
    out.key("camera").object();
    constexpr std::array projections{"isometric", "perspective", "overhead"};
    out.field("projection", projections[index(camera.projection())]);
    out.field("zoom", camera.zoom()).field("azimuth", camera.azimuth());
    out.field("elevation", camera.elevation()).field("moving", app.rig.moving()).end();
    out.key("cells").array();
    for (int row = 0; row < app.rules.board().rows(); ++row) {
        out.array();
        for (int col = 0; col < app.rules.board().cols(); ++col) {
            const scene::Pixel pixel = camera.project(centre({row, col}));
            out.array().value(std::lround(pixel.x)).value(std::lround(pixel.y)).end();
        }
        out.end();
    }
    out.end();
}

void write_session(json::Writer& out, const Session& session) {
    const auto cell = [&](std::string_view key, std::optional<Cell> value) {
        if (value) {
            out.key(key).array().value(value->row).value(value->col).end();
        }
    };
    const Game& game = session.game();
    out.key("game").raw(report(game));
    out.field("mode", name(game.mode()))
        .field("paused", game.paused())
        .field("speed", session.speed());
    cell("selected", session.selection.tower());
    cell("pending", session.selection.pending());
    const auto cells = [&](std::string_view key, std::span<const TowerView> towers) {
        out.key(key).array();
        for (const TowerView& tower : towers) {
            out.array().value(tower.cell.row).value(tower.cell.col).end();
        }
        out.end();
    };
    cells("selection", session.selection.towers(game));
    cells("fallen", session.roster.fallen());
    out.field("adding", session.selection.adding());
    out.field("rallying", session.selection.rallying()).field("stars", game.stars());
    if (const std::optional<double> wait = game.next_wave_in()) {
        out.field("next_wave_in", *wait);
    }
    if (const std::optional<Standing>& standing = session.standing) {
        out.key("best").object().field("new", standing->is_best());
        out.field("round", (standing->is_best() ? standing->score : *standing->before).round).end();
    }
    if (const std::optional<TowerKind> kind = session.selection.kind()) {
        out.field("kind", game.rules().towers()[index(*kind)].name);
    }
    if (const Playback* replay = session.replay()) {
        out.key("replay").object().field("playing", replay->playing);
        out.field("position", replay->position()).field("length", replay->length()).end();
    }
}

} // namespace

std::string inspect(const Client& client) {
    constexpr std::array screens{"start", "campaign", "library", "game"};
    constexpr std::array overlays{"none", "menu", "settings", "help", "files"};
    const App& app = client.app;
    json::Writer out;
    out.object()
        .field("screen", screens[index(app.screen)])
        .field("overlay", overlays[index(app.overlay)]);
    out.field("width", client.size().x)
        .field("height", client.size().y)
        .field("portrait", client.layout().portrait);
    out.field("rules", app.rules.name());
    out.field("language", app.text.language()).field("presses", client.presses);
    out.field("question", app.dialogs.questions.empty() ? "" : app.dialogs.questions.front().title);
    out.field("tooltip", client.ui.explained);
    out.field("toast", app.dialogs.toast ? app.dialogs.toast->words : "");
    out.field("commander", app.campaign.camp.profile.level)
        .field("shards", app.campaign.camp.profile.shards);
    if (app.play.session) {
        write_session(out, *app.play.session);
    }
    write_camera(out, app);
    write_controls(out, client.ui);
    return out.end().take();
}

} // namespace td::play
