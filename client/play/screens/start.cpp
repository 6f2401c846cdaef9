#include <screens/screens.hpp>

namespace td::play {
namespace {

constexpr float start_gap = 8;
constexpr Type start_note = type::body.sized(13);
constexpr float muster_height = 48;

bool hosted_only(const Rules& rules) {
    return !rules.offers(Mode::endless) && !rules.offers(Mode::campaign) &&
           !rules.offers(Mode::waves);
}

float difficulty_height(const Frame& frame, Mode mode) {
    return (frame.layout.compact ? 62.F : 106.F) + (mode == Mode::waves ? 18.F : 0.F);
}

void draw_logo(const Frame& frame, Rect rect, Align align) {
    const Rules& rules = frame.app.rules;
    const std::string& label = frame.text.label(rules.look());
    const bool tinted = rules.look().colour != Look{}.colour;
    Type title = type::title.sized(std::min(rect.h * 0.46F, 46.F))
                     .in(tinted ? rgb(rules.look().colour) : colour::gold);
    Type tagline = type::body.sized(frame.tight() ? 13 : 15).in(colour::muted.lighter(0.3F));
    if (!label.empty()) { // Another game's sky may be bright.
        tagline = type::title.sized(tagline.size);
    }
    title.align = tagline.align = align;
    Rect lines = rect.centred(rect.w, title.size * 1.3F + 24);
    frame.ui.text(lines.cut_top(title.size * 1.3F), label.empty() ? frame.text("title") : label,
                  title);
    frame.ui.text(lines, frame.text(label.empty() ? "tagline" : "title"), tagline);
}

/// Dims the scenery that drifts behind the title.
void shade_logo(const Frame& frame, Rect rect) {
    const std::string& label = frame.text.label(frame.app.rules.look());
    if (label.empty()) {
        frame.ui.glow(rect, 40, 36, colour::night.faded(0.85F));
        return;
    }
    // Another game's sky may be bright, and would show the shade's edge.
    rect.w = std::min(rect.w, frame.ui.text_width(label, type::title.sized(rect.h * 0.44F)) + 8);
    frame.ui.glow(rect, 40, 70, colour::night.faded(0.55F));
}

void draw_difficulty(const Frame& frame, Mode mode, std::size_t which, Rect rect) {
    const std::span<const DifficultySpec> all = frame.app.rules.difficulties();
    const DifficultySpec& spec = all[which];
    const float severity =
        all.size() > 1 ? static_cast<float>(which * 2) / static_cast<float>(all.size() - 1) : 1;
    const Colour accent = severity < 1 ? colour::good.mixed(colour::round, severity)
                                       : colour::round.mixed(colour::life, severity - 1);
    const bool waves = mode == Mode::waves;
    const bool keyed = which < 9 && !(waves && frame.app.rules.offers(Mode::endless));
    const Control control =
        with(frame.calls((waves ? "waves." : "start.") + spec.name, &Play::start,
                         Setup{.mode = mode, .difficulty = spec.name}),
             keyed ? static_cast<Key>('1' + which) : keys::none,
             waves ? frame.text.description(spec.look) : frame.text.about(spec));
    Rect inside = frame.ui.card(rect, control, accent, false).inset(6, 8);
    if (waves) {
        const Records& records = frame.app.library.shelf.wave_records;
        frame.stars(inside.cut_bottom(15, 3),
                    records.contains(spec.name) ? records.at(spec.name).stars : 0, 15);
    }
    if (!frame.layout.compact) {
        const Icon icon = severity < 0.7F   ? Icon::regen
                          : severity < 1.4F ? Icon::sword
                                            : Icon::skull;
        frame.emblem(inside.cut_top(36, 4), icon, accent);
    }
    frame.ui.text(inside.cut_top(inside.h - 18), frame.text.name("difficulty", spec),
                  type::heading.sized(17).centred());
    const Type small = type::note.sized(11).centred();
    frame.ui.tagged(inside.cut_left(inside.w * 0.54F), Icon::heart, colour::life,
                    short_label(spec.lives), small);
    frame.ui.tagged(inside, Icon::coin, colour::gold, short_label(spec.gold), small);
}

/// A wide card with an icon, a name and a line about it.
void draw_offer(const Frame& frame, Rect rect, Control control, Icon icon, Colour accent,
                const std::string& name, const std::string& note) {
    Rect inside = frame.ui.card(rect, std::move(control), accent, false).inset(9, 7);
    frame.emblem(inside.cut_left(inside.h, 10), icon, accent);
    frame.ui.icon(inside.cut_right(16, 4), Icon::forward, 14, colour::muted);
    frame.ui.text(inside.cut_top(inside.h * 0.55F), name, type::strong.sized(15));
    frame.ui.text(inside, note, type::note);
}

/// The towers that the game is played with.
void draw_muster(const Frame& frame, Rect row) {
    const Rules& rules = frame.app.rules;
    std::vector<TowerKind> kinds = buildable_kinds(rules);
    kinds.resize(std::min<std::size_t>(kinds.size(), 8));
    frame.ui.well(row);
    for (std::size_t which = 0; which < kinds.size(); ++which) {
        const TowerSpec& spec = rules.towers()[index(kinds[which])];
        const Rect place = row.inset(4, 2).column(which, kinds.size(), 0);
        frame.ui.control(
            place, {.id = "muster." + spec.name,
                    .tip = frame.text.name("tower", spec) + "\n" + frame.text.about(rules, spec)});
        frame.portrait(place, {kinds[which]});
    }
}

void draw_difficulties(const Frame& frame, Rect& rest, Mode mode) {
    const Rules& rules = frame.app.rules;
    if (!rules.offers(mode)) {
        return;
    }
    const std::size_t count = rules.difficulties().size();
    frame.section(rest.cut_top(18, 6),
                  mode == Mode::waves
                      ? frame.text("start.waves", {std::to_string(rules.waves().size())})
                      : frame.text("start.endless"));
    Frame::grid(rest, count, std::min<std::size_t>(count, 3), difficulty_height(frame, mode),
                [&](std::size_t which, Rect rect) { draw_difficulty(frame, mode, which, rect); });
}

bool has_muster(const Frame& frame) {
    return frame.app.rules.offers(Mode::waves) && !frame.layout.compact;
}

void draw_modes(const Frame& frame, Rect& rest, float row) {
    const App& app = frame.app;
    const Text& text = frame.text;
    if (const std::string& about = text.description(app.rules.look()); !about.empty()) {
        rest.cut_top(frame.ui.paragraph(rest, about, start_note), start_gap);
    }
    if (has_muster(frame)) {
        draw_muster(frame, rest.cut_top(muster_height, start_gap));
    }
    draw_difficulties(frame, rest, Mode::endless);
    draw_difficulties(frame, rest, Mode::waves);
    if (hosted_only(app.rules)) {
        frame.section(rest.cut_top(18, 6), text("start.hosted"));
        rest.cut_top(frame.ui.paragraph(rest, text("start.hosted.body"), start_note), start_gap);
    }
    if (app.library.shelf.waves) {
        draw_offer(frame, rest.cut_top(row, start_gap),
                   with(frame.calls("continue.waves", &Library::load, Mode::waves),
                        app.library.shelf.slot ? keys::none : keys::f9),
                   Icon::load, colour::gold, text("start.continue"),
                   describe(frame, *app.library.shelf.waves));
    }
    if (app.library.shelf.slot) {
        draw_offer(frame, rest.cut_top(row, start_gap),
                   with(frame.calls("continue", &Library::load, Mode::endless), keys::f9),
                   Icon::load, colour::gold, text("start.continue"),
                   describe(frame, *app.library.shelf.slot));
    }
    if (!app.library.shelf.unfinished.empty()) {
        const Shelved& last = app.library.shelf.unfinished.front();
        draw_offer(frame, rest.cut_top(row, start_gap),
                   frame.calls("recover", &Library::resume, last), Icon::clock, colour::xp,
                   text("start.recover"), describe(frame, last) + " · " + last.date);
    }
    if (app.library.shelf.relative) {
        draw_offer(frame, rest.cut_top(row, start_gap), frame.calls("inherit", &Library::inherit),
                   Icon::load, colour::gold, text("inherit"), text("inherit.note"));
    }
}

void draw_story(const Frame& frame, Rect rect) {
    frame.section(rect.cut_top(18, 6), frame.text("start.story"));
    draw_offer(frame, rect, frame.calls("campaign", &Campaign::open), Icon::crown, colour::shard,
               frame.text("campaign"), frame.text("start.campaign.note"));
}

void draw_start_footer(const Frame& frame, Rect row) {
    const Text& text = frame.text;
    if (const std::optional<Item> last = last_item(frame)) {
        frame.ui.button(row.cut_right(row.h + 2, 6),
                        with(last->control, keys::none, last->face.label),
                        {.icon = last->face.icon});
    }
    frame.ui.button(row.column(0, 3, 6), frame.calls("library", &App::go_to, Screen::library),
                    {text("library"), Icon::film, Tone::plain, 13});
    frame.ui.button(row.column(1, 3, 6), frame.opens("settings", Overlay::settings),
                    {text("settings"), Icon::gear, Tone::plain, 13});
    frame.ui.button(row.column(2, 3, 6), frame.opens("help", Overlay::help),
                    {text("help"), Icon::help, Tone::plain, 13});
}

float modes_height(const Frame& frame, float width, float row) {
    const App& app = frame.app;
    const int offers = (app.library.shelf.slot ? 1 : 0) + (app.library.shelf.waves ? 1 : 0) +
                       (app.library.shelf.unfinished.empty() ? 0 : 1) +
                       (app.library.shelf.relative ? 1 : 0);
    float height = static_cast<float>(offers) * (row + start_gap);
    if (const std::string& about = frame.text.description(app.rules.look()); !about.empty()) {
        height += start_gap + frame.ui.paragraph_height(width, about, start_note);
    }
    height += has_muster(frame) ? muster_height + start_gap : 0;
    const std::size_t rows = (app.rules.difficulties().size() + 2) / 3;
    for (const Mode mode : {Mode::endless, Mode::waves}) {
        if (app.rules.offers(mode)) {
            height += 24 + static_cast<float>(rows) * (difficulty_height(frame, mode) + 8);
        }
    }
    if (hosted_only(app.rules)) {
        height += 24 + start_gap +
                  frame.ui.paragraph_height(width, frame.text("start.hosted.body"), start_note);
    }
    return height;
}

/// The other games, along the foot of the island.
void draw_game_shelf(const Frame& frame, Rect& rest) {
    const float padding = frame.tight() ? 8 : 12;
    const Rect row = rest.cut_bottom(games_height(false) + 2 * padding - 4, 4);
    const Rect box = row.centred(std::min(row.w, 900.F), row.h);
    frame.ui.panel(box, false, 18);
    draw_games(frame, box.inset(padding).moved(0, -3), false);
}

} // namespace

Rect draw_start(const Frame& frame) {
    const Layout& layout = frame.layout;
    const float row = layout.compact ? 50 : 60;
    const float padding = frame.tight() ? 14 : 20;
    const float logo = layout.compact ? 72 : 104;
    Rect rest =
        layout.window.inset(frame.tight() ? 12 : 40, frame.tight() ? 10 : 24).overlap(layout.safe);
    const float width = layout.portrait ? std::min(rest.w, 460.F) : layout.compact ? 390.F : 420.F;
    const float story = frame.app.rules.offers(Mode::campaign) ? 24 + row : 0;
    const float buttons = layout.reach(40);
    const bool home = frame.app.built_in == nullptr;
    float wanted =
        modes_height(frame, width - 2 * padding, row) + story + buttons + 14 + 2 * padding;
    // Under the modes: the way back from a built-in game, or in portrait the way to them.
    const bool listed = wanted + games_height(true) + start_gap <= rest.h - logo;
    const float onward = !home             ? buttons - 2
                         : layout.portrait ? games_height(listed) + start_gap
                                           : 0;
    wanted += onward;
    // A window too short for both has the title over the island, and not over the panel.
    const bool aside = !layout.portrait && wanted > rest.h - logo;
    const float height = std::min(wanted, rest.h - (aside ? 0 : logo));

    Rect box;
    if (layout.portrait) {
        draw_logo(frame, rest.cut_top(logo), Align::centre);
        box = rest.cut_bottom(height).centred(width, height);
    } else {
        box = rest.cut_left(width, 12).centred(width, height + (aside ? 0 : logo));
        const Rect title = (aside ? rest : box).cut_top(logo);
        shade_logo(frame, title);
        draw_logo(frame, title.inset(4, 0), Align::left);
    }
    frame.ui.panel(box, false, 18);
    Rect inside = box.inset(padding);
    const Rect footer = inside.cut_bottom(buttons, 14);
    // Outside the list, so that no number of difficulties scrolls them away.
    Rect games = inside.cut_bottom(onward);
    const Rect campaign = inside.cut_bottom(story);
    draw_start_footer(frame, footer);
    frame.ui.scroll("start", inside, [&](Rect& list) { draw_modes(frame, list, row); });
    if (!campaign.empty()) {
        draw_story(frame, campaign);
    }
    if (!home) {
        frame.ui.button({games.x, games.y + 4, games.w, buttons},
                        with(frame.calls("games", &App::go_to_game, nullptr), keys::escape),
                        {frame.text("start.back"), Icon::back, Tone::plain, 13});
    } else if (layout.portrait) {
        draw_games(frame, games.cut_bottom(onward - start_gap), listed);
    } else {
        draw_game_shelf(frame, rest);
    }
    return rest.h > 120 ? rest : layout.window;
}

} // namespace td::play
