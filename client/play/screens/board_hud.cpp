// The next round's strip and the camera's buttons.
#include <screens/screens.hpp>

namespace td::play {
namespace {

void draw_round_group(const Frame& frame, Rect rect, const RoundGroup& group) {
    const EnemySpec& spec = frame.app.rules.enemies()[index(group.stats.kind)];
    const std::string about = frame.text.about(spec, group.stats);
    frame.ui.control(rect, {.id = "next." + spec.name,
                            .tip = frame.text("next.enemy", {frame.text.name("enemy", spec),
                                                             count_label(group.stats.max_hp),
                                                             stat_label(group.stats.gold)}) +
                                   (about.empty() ? "" : "\n" + about)});
    if (rect.w < 58) {
        const Rect count = rect.cut_bottom(12);
        frame.portrait(rect.inset(0, -3), {group.stats.kind});
        frame.ui.text(count, short_label(group.count), type::strong.sized(11).centred());
    } else {
        frame.portrait(rect.cut_left(32, 2).centred(32, 32), {group.stats.kind});
        frame.ui.text(rect, short_label(group.count), type::strong.sized(13));
    }
}

std::size_t camera_tools_shown(const Frame& frame) {
    const bool covered = frame.layout.portrait && shows_foe_card(frame);
    return frame.layout.tools.empty() || covered ? 0 : frame.tight() ? 4 : 6;
}

} // namespace

void draw_next_round(const Frame& frame) {
    const Game& game = frame.game();
    const Result<RoundPlan> plan =
        game.rules().plan_round(game.round() + 1, game.difficulty().name);
    if (game.mode() != Mode::endless || !plan) {
        return;
    }
    constexpr float words = 54 + 92 + 36;
    Rect strip = frame.layout.strip;
    if (strip.empty()) {
        return;
    }
    const auto groups = static_cast<float>(plan->groups.size());
    const float pitch = std::clamp((strip.w - words) / groups, 28.F, 64.F);
    strip.w = std::min(strip.w, words + pitch * groups);
    frame.ui.panel(strip, false, 12);

    Rect row = strip.inset(12, 5);
    Rect name = row.cut_left(54, 4);
    frame.ui.text(name.cut_top(name.h * 0.45F), frame.text("next"), type::caption.sized(10));
    frame.ui.tagged(name, Icon::flag, colour::round, short_label(plan->round),
                    type::strong.in(colour::round));
    Rect factors = row.cut_right(92);
    frame.ui.fill(factors.cut_left(1, 8), 0, colour::rim.faded(0.2F));
    const auto factor = [&](Rect line, std::string_view key, double value, Colour ink) {
        frame.ui.text(line.cut_left(28), frame.text(key), type::caption);
        frame.ui.text(line, "×" + stat_label(value), type::strong.sized(12).in(ink).right());
    };
    factor(factors.cut_top(factors.h / 2), "hp", plan->hp_multiplier, colour::life);
    factor(factors, "gold", plan->gold_multiplier, colour::gold);

    for (std::size_t shown = 0; shown < plan->groups.size(); ++shown) {
        if (const std::size_t left = plan->groups.size() - shown; left > 1 && row.w < 2 * pitch) {
            frame.ui.text(row, "+" + std::to_string(left), type::note.centred());
            break;
        }
        draw_round_group(frame, row.cut_left(pitch), plan->groups[shown]);
    }
}

Rect camera_tools_place(const Frame& frame) {
    const float side = frame.layout.reach(32);
    const auto shown = static_cast<float>(camera_tools_shown(frame));
    Rect row = frame.layout.tools;
    return shown == 0 ? row.cut_left(0) : row.cut_bottom(side + 6).cut_left(side * shown + 6);
}

void draw_camera_tools(const Frame& frame) {
    Rig& rig = frame.app.rig;
    const Text& text = frame.text;
    constexpr std::array views{"camera.isometric", "camera.perspective", "camera.overhead"};
    const std::vector<std::pair<Icon, Control>> tools{
        {Icon::minus, {"zoom_out", [&rig] { rig.zoom(-2); }, text("camera.out"), "", Key{'-'}}},
        {Icon::plus, {"zoom_in", [&rig] { rig.zoom(2); }, text("camera.in"), "", Key{'+'}}},
        {Icon::cube,
         {"view", [&rig] { rig.switch_projection(); }, text(views[index(rig.other_projection())]),
          "", Key{'V'}}},
        {Icon::frame,
         {"camera_reset", [&rig] { rig.reset(); }, text("camera.reset"), "", keys::home}},
        {Icon::turn_left,
         {"turn_left", [&rig] { rig.turn(1); }, text("camera.left"), "", Key{'Q'}}},
        {Icon::turn_right,
         {"turn_right", [&rig] { rig.turn(-1); }, text("camera.right"), "", Key{'E'}}}};
    const std::size_t shown = camera_tools_shown(frame);
    const Rect box = camera_tools_place(frame);
    if (shown > 0) {
        frame.ui.panel(box, false, 12);
    }
    for (std::size_t which = 0; which < tools.size(); ++which) {
        const auto& [icon, control] = tools[which];
        if (which < shown) {
            frame.ui.button(box.inset(3).column(which, shown, 0), control,
                            {"", icon, Tone::ghost, 13});
        } else {
            frame.ui.shortcut(control.key, control);
        }
    }
    frame.ui.shortcut(keys::left, {"pan_left", [&rig] { rig.pan({1, 0}); }});
    frame.ui.shortcut(keys::right, {"pan_right", [&rig] { rig.pan({-1, 0}); }});
    frame.ui.shortcut(keys::up, {"pan_up", [&rig] { rig.pan({0, 1}); }});
    frame.ui.shortcut(keys::down, {"pan_down", [&rig] { rig.pan({0, -1}); }});
}

} // namespace td::play
