// What floats over the island in either mode.
#include <screens/screens.hpp>

namespace td::play {
namespace {

void draw_round_group(const Frame& frame, Rect rect, const RoundGroup& group) {
    const EnemySpec& spec = frame.app.rules.enemies()[index(group.stats.kind)];
    const std::string about = frame.text.find("enemy." + spec.name + ".about");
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

struct Hint {
    std::string key{};
    bool lesson = true; ///< Only for new players, who can put it away.
};

Hint battle_hint(const Frame& frame, const BattleView& battle) {
    const Game& game = frame.game();
    const std::optional<SkillView> skill = skill_view(game, SkillKind{});
    if (skill && skill->unlocked && battle.seconds < 20 &&
        battle.level == campaign_rules(game.rules())->skills.front().level) {
        return {"hint.skill"};
    }
    if (battle.loadout->serial >= 3) {
        return {};
    }
    if (game.boss()) {
        return {"hint.boss"};
    }
    if (battle.boost) {
        return {"hint.boost"};
    }
    if (battle.mood == Mood::recovery) {
        return {"hint.recovery"};
    }
    if (battle.seconds < 15) {
        return {"hint.timeline"};
    }
    return {battle.seconds < 35 ? "hint.gems" : battle.seconds < 60 ? "hint.upgrade" : ""};
}

Hint current_hint(const Frame& frame) {
    const Game& game = frame.game();
    const Selection& selection = frame.session().selection;
    const std::optional<BattleView> battle = battle_view(game);
    if (selection.pending()) {
        return {selection.skill() ? "hint.tap_skill" : "hint.tap_again", false};
    }
    if (selection.skill()) {
        return {"hint.aim", false};
    }
    if (game.paused() || selection.tower()) {
        return {};
    }
    if (game.state() != State::ready) {
        return battle ? battle_hint(frame, *battle) : Hint{};
    }
    if (battle && battle->loadout->serial >= 3) {
        return {};
    }
    if (game.towers().empty()) {
        return {selection.kind() ? "hint.place" : "hint.pick"};
    }
    return {battle ? "hint.battle" : "hint.round"};
}

/// Under the strip, where there is sky: the island's corner is there in landscape.
Rect banner_place(const Frame& frame, float width, float height) {
    const Rect strip = frame.layout.strip;
    Rect row{strip.x, strip.bottom() + 8, strip.w, height};
    width = std::min(width, row.w);
    return frame.layout.portrait ? row.centred(width, height) : row.cut_left(width);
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

void draw_camera_tools(const Frame& frame) {
    Rig& rig = frame.app.rig;
    const Text& text = frame.text;
    const bool isometric = rig.camera.projection() == scene::Projection::isometric;
    const std::vector<std::pair<Icon, Control>> tools{
        {Icon::minus, {"zoom_out", [&rig] { rig.zoom(-2); }, text("camera.out"), "", Key{'-'}}},
        {Icon::plus, {"zoom_in", [&rig] { rig.zoom(2); }, text("camera.in"), "", Key{'+'}}},
        {Icon::cube,
         {"view", [&rig] { rig.switch_projection(); },
          text(isometric ? "camera.perspective" : "camera.isometric"), "", Key{'V'}}},
        {Icon::frame,
         {"camera_reset", [&rig] { rig.reset(); }, text("camera.reset"), "", keys::home}},
        {Icon::turn_left,
         {"turn_left", [&rig] { rig.turn(1); }, text("camera.left"), "", Key{'Q'}}},
        {Icon::turn_right,
         {"turn_right", [&rig] { rig.turn(-1); }, text("camera.right"), "", Key{'E'}}}};
    const std::size_t shown = frame.tight() ? 4 : tools.size();
    const float side = frame.app.settings.touch ? 38 : 32;
    const Rect box = Rect(frame.layout.tools)
                         .cut_bottom(side + 6)
                         .cut_left(side * static_cast<float>(shown) + 6);
    frame.ui.panel(box, false, 12);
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

void draw_hint(const Frame& frame) {
    const Hint hint = current_hint(frame);
    const bool unwanted =
        !frame.app.settings.hints || frame.session().hints_closed.contains(hint.key);
    if (hint.key.empty() || (hint.lesson && unwanted)) {
        return;
    }
    const std::string words = frame.text(hint.key);
    const Type style = type::body.sized(13);
    Rect room = frame.layout.board;
    room.h = frame.layout.tools.y - room.y - 2;
    const float width = std::min({frame.ui.text_width(words, style) + 82,
                                  frame.layout.portrait ? room.w : room.w * 0.2F + 130});
    const float height = frame.ui.paragraph_height(width - 78, words, style) + 20;
    const Rect box = room.cut_bottom(height).cut_left(width);
    // Not a panel: it must not keep taps from the plots under it.
    frame.ui.fill(box, 12, rgb(0x111a40, 0.9F));
    frame.ui.border(box, 12, colour::gold.faded(0.55F));
    Rect inside = box.inset(10, 0);
    frame.ui.icon(inside.cut_left(20, 8), Icon::bulb, 18, lit(colour::gold));
    const Rect close = inside.cut_right(28, 2).centred(28, 28);
    frame.ui.paragraph(inside.inset(0, 10), words, style);
    if (hint.lesson) {
        frame.ui.button(
            close,
            {hint.key, [&app = frame.app, hint] { app.session->hints_closed.insert(hint.key); }},
            {"", Icon::close, Tone::ghost, 9});
    }
}

void draw_banner(const Frame& frame) {
    Ui& ui = frame.ui;
    const Session& session = frame.session();
    Banner banner;
    if (!session.replay() && frame.game().paused()) {
        banner = {frame.text("paused"), frame.text("paused.note"), Icon::pause, colour::gold, 1};
    } else if (session.cues.banners.empty()) {
        return;
    } else {
        banner = session.cues.banners.front();
    }
    const Type title = type::title.sized(frame.tight() ? 17 : 20).in(banner.ink);
    const Type note = type::note.in(colour::text.faded(0.85F));
    const float width =
        std::max(ui.text_width(banner.title, title), ui.text_width(banner.note, note));
    const float presence = std::min({1.F, banner.age * 6, (Banner::lifetime - banner.age) * 4});
    const Rect box = banner_place(frame, width + 84, frame.tight() ? 52 : 58)
                         .moved(0, frame.app.settings.reduced_motion ? 0 : (presence - 1) * 10);
    ui.set_opacity(presence);
    ui.fill(box, 14, {rgb(0x121a42, 0.9F).mixed(banner.ink, 0.12F), rgb(0x0a102b, 0.88F)});
    ui.border(box, 14, {banner.ink.faded(0.8F), banner.ink.faded(0.25F)});
    Rect inside = box.inset(12, 7);
    frame.emblem(inside.cut_left(36, 12), banner.icon, banner.ink);
    if (!banner.note.empty()) {
        ui.text(inside.cut_bottom(17), banner.note, note);
    }
    ui.text(inside, banner.title, title);
    ui.set_opacity(1);
}

} // namespace td::play
