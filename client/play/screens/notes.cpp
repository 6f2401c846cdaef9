// Hints and banners: the notes that come and go over the island.
#include <model/wall_row.hpp>
#include <screens/towers.hpp>

namespace td::play {
namespace {

struct Hint {
    std::string key{};
    bool lesson = true;  ///< Only for new players, who can put it away.
    std::string words{}; ///< In place of the key's.
};

Hint battle_hint(const Frame& frame, const BattleView& battle) {
    const Game& game = frame.game();
    const std::optional<SkillView> skill = skill_view(game, SkillKind{});
    if (skill && skill->unlocked && battle.seconds < 20 &&
        battle.level == campaign_rules(game.rules())->skills.front().level) {
        return {"hint.skill"};
    }
    for (const SpecialisationSpec& special : campaign_rules(game.rules())->specialisations) {
        // Early levels are passed two at a time.
        if (const int since = battle.loadout->level - special.level;
            since >= 0 && since < 2 && battle.seconds >= 20 && battle.seconds < 40) {
            return {"hint.specialise", true,
                    frame.text("hint.specialise",
                               {name_of(frame, special.tower), name_of(frame, special.form)})};
        }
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
        return {!frame.session().cues.lull ? "hint.clearing"
                : game.check(Hurry{})      ? "hint.hurry"
                                           : "hint.recovery"};
    }
    if (battle.seconds < 15) {
        return {"hint.timeline"};
    }
    if (battle.seconds < 35 && !battle.gated) {
        return {"hint.gems"};
    }
    return {battle.seconds < 60 ? "hint.upgrade" : ""};
}

Hint waves_hint(const Frame& frame) {
    const Game& game = frame.game();
    const bool picked = frame.session().selection.kind().has_value();
    if (game.state() == State::ready) {
        return {!game.towers().empty() ? "hint.wave" : picked ? "hint.plot" : "hint.pick"};
    }
    if (game.round() == 1 && game.check(NextRound{}).refund >= 1 && game.next_wave_in()) {
        return {"hint.call"};
    }
    const bool promotes = std::ranges::any_of(
        game.rules().towers(), [](const TowerSpec& spec) { return !spec.promotions.empty(); });
    return {game.round() == 3 && game.next_wave_in() && promotes ? "hint.promote" : ""};
}

/// What the picked kind's card has no room to say.
Hint kind_hint(const Frame& frame, TowerKind kind) {
    const TowerSpec& spec = frame.app.rules.towers()[index(kind)];
    Hint hint{"hint.walls"};
    if (!is_wall(spec)) {
        hint = cards_describe(frame)
                   ? Hint{}
                   : Hint{"hint.about." + spec.name, true, frame.text.about(frame.app.rules, spec)};
    }
    return frame.session().hints_closed.contains(hint.key) ? Hint{} : hint;
}

bool would_block(const Frame& frame) {
    const std::optional<scene::Marks::Preview>& preview = frame.session().previewed;
    return preview &&
           frame.game().check(Build{preview->kind, preview->cell}).error == Error::blocks_path;
}

Hint current_hint(const Frame& frame) {
    const Game& game = frame.game();
    const Selection& selection = frame.session().selection;
    const std::optional<BattleView> battle = battle_view(game);
    if (selection.pending()) {
        return {selection.skill()    ? "hint.tap_skill"
                : would_block(frame) ? ""
                                     : "hint.tap_again",
                false};
    }
    if (selection.rallying()) {
        return {"hint.rally", false};
    }
    if (selection.skill()) {
        return {"hint.aim", false};
    }
    if (selection.has_details() || (frame.layout.portrait && shows_foe_card(frame))) {
        return {};
    }
    if (Hint hint = selection.kind() ? kind_hint(frame, *selection.kind()) : Hint{};
        !hint.key.empty()) {
        return hint;
    }
    if (game.paused()) {
        return {};
    }
    if (game.mode() == Mode::waves) {
        return waves_hint(frame);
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
    return battle
               ? Hint{"hint.battle", true, frame.text("hint.battle", {exact_label(game.lives())})}
               : Hint{"hint.round"};
}

/// In a corner, where there is more sky than board.
Rect banner_place(const Frame& frame, float width, float height, Rect hint) {
    const Layout& layout = frame.layout;
    width = std::min(width, layout.strip.w);
    const auto row_at = [&](float top) {
        return Rect{layout.strip.x, top, layout.strip.w, height};
    };
    const Rect high = row_at(layout.strip.bottom() + 8);
    const Rect low = row_at(layout.tools.bottom() - height);
    const Rect above_tools = row_at(layout.tools.y - height - 4);
    std::vector<Rect> places;
    if (layout.portrait) {
        // The board has no sky round it, but the row under it is often free.
        places = {Rect(low).cut_right(width), high.centred(width, height),
                  above_tools.centred(width, height),
                  row_at(layout.board.y + layout.board.h / 4).centred(width, height)};
    } else {
        places = {row_at(layout.strip.y).cut_right(width)};
    }
    if (layout.portrait && frame.game().mode() == Mode::waves) { // Its strip is often short.
        places.push_back(row_at(layout.strip.y).cut_right(width));
    }
    for (Rect row : {low, high, above_tools}) {
        places.push_back(Rect(row).cut_right(width));
        places.push_back(row.cut_left(width));
    }
    return clearest(frame, places, hint);
}

Rect hint_place(const Frame& frame, float width, float height) {
    const Layout& layout = frame.layout;
    const Rect room{layout.strip.x, layout.board.y, layout.strip.w,
                    layout.tools.y - layout.board.y - 2};
    Rect low = Rect(room).cut_bottom(height);
    Rect high = Rect(room).cut_top(height).moved(0, 6);
    std::vector places{Rect(low).cut_left(width), low.cut_right(width), Rect(high).cut_right(width),
                       high.cut_left(width)};
    if (layout.portrait) {
        places.insert(places.begin(), Rect(layout.tools).cut_bottom(height).cut_right(width));
    }
    return clearest(frame, places);
}

} // namespace

Rect draw_hint(const Frame& frame) {
    const Hint hint = current_hint(frame);
    const bool unwanted =
        !frame.app.settings.hints || frame.session().hints_closed.contains(hint.key);
    if (hint.key.empty() || (hint.lesson && unwanted)) {
        return {};
    }
    const Layout& layout = frame.layout;
    const std::string words = hint.words.empty() ? frame.says(hint.key) : hint.words;
    // In portrait it is cut to fit beside the camera's buttons, where it hides no plot.
    const float most = layout.portrait ? layout.tools.w - (4 * layout.reach() + 12)
                                       : layout.board.w * 0.2F + (layout.large ? 150.F : 130.F);
    const bool slim = layout.portrait && most < 300;
    const Type style = type::body.sized(slim ? 12 : 13);
    const float padding = layout.portrait ? 6 : 10;
    const float left = slim ? 10 : 38;
    const float right = !layout.large ? 40 : hint.lesson ? layout.reach() : 10;
    const float width = std::min(frame.ui.text_width(words, style) + left + right + 4, most);
    const float lines = frame.ui.paragraph_height(width - left - right, words, style);
    const Rect box = hint_place(frame, width, std::max(lines + 2 * padding, layout.reach() + 6));
    // Not a panel: it must not keep taps from the plots under it.
    frame.ui.fill(box, 12, rgb(0x111a40, 0.9F));
    frame.ui.border(box, 12, colour::gold.faded(0.55F));
    if (!slim) {
        frame.ui.icon({box.x + 10, box.y, 20, box.h}, Icon::bulb, 18, lit(colour::gold));
    }
    frame.ui.paragraph({box.x + left, box.middle().y - lines / 2, width - left - right, lines},
                       words, style);
    const Rect close = Rect(box)
                           .cut_right(layout.large ? layout.reach() : 48)
                           .centred(layout.reach(28), layout.reach(28));
    if (hint.lesson) {
        frame.ui.button(close,
                        {hint.key, [&app = frame.app,
                                    hint] { app.play.session->hints_closed.insert(hint.key); }},
                        {"", Icon::close, Tone::ghost, 9});
    }
    return box;
}

void draw_block_warning(const Frame& frame) {
    if (!would_block(frame)) {
        return;
    }
    const std::string words = frame.text.of("error", Error::blocks_path);
    const Type style = type::strong.sized(13);
    const Rect room = frame.layout.room;
    const Vec at = frame.place_of(centre(frame.session().previewed->cell));
    const float width = std::min(room.w, frame.ui.text_width(words, style) + 44);
    const Rect box{std::max(room.x, std::min(at.x - width / 2, room.right() - width)),
                   std::max(room.y, at.y - 72), width, 30};
    frame.ui.fill(box, 15, rgb(0x2a0f24, 0.95F));
    frame.ui.border(box, 15, colour::life);
    frame.ui.tagged(box.inset(8, 0), Icon::warning, colour::life, words, style.centred());
}

void draw_banner(const Frame& frame, Rect hint) {
    Ui& ui = frame.ui;
    const Session& session = frame.session();
    Banner banner;
    if (!session.replay() && frame.game().paused()) {
        // A small window has little sky, and each disabled button gives the note anyway.
        const bool low = frame.layout.portrait ? frame.layout.tools.w < 520 : frame.layout.compact;
        const bool builds = frame.game().check(Build{}).error != Error::paused;
        banner = {frame.text("paused"),
                  low ? "" : frame.text(builds ? "paused.builds" : "paused.note"), Icon::pause,
                  colour::gold, 1};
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
    const float height = frame.layout.portrait ? 46.F : frame.tight() ? 48.F : 58.F;
    const Rect box = banner_place(frame, width + 84, height, hint)
                         .moved(0, frame.app.settings.reduced_motion ? 0 : (presence - 1) * 10);
    ui.set_opacity(presence);
    ui.fill(box, 14, {rgb(0x121a42, 0.9F).mixed(banner.ink, 0.12F), rgb(0x0a102b, 0.88F)});
    ui.border(box, 14, {banner.ink.faded(0.8F), banner.ink.faded(0.25F)});
    Rect inside = box.inset(12, frame.tight() ? 5 : 7);
    frame.emblem(inside.cut_left(36, 12), banner.icon, banner.ink);
    if (!banner.note.empty()) {
        ui.text(inside.cut_bottom(17), banner.note, note);
    }
    ui.text(inside, banner.title, title);
    ui.set_opacity(1);
}

} // namespace td::play
