// The end of an endless game or of one of waves, and a battle's result.
#include <screens/towers.hpp>

namespace td::play {
namespace {

/// They come out one after the other.
void draw_won_stars(const Frame& frame, Rect rect) {
    const float age =
        frame.app.settings.reduced_motion ? 9 : static_cast<float>(frame.session().result_age());
    for (int star = 0; star < 3; ++star) {
        const float size = rect.h * (star == 1 ? 1.F : 0.76F);
        const Rect place =
            rect.centred(size, size)
                .moved(static_cast<float>(star - 1) * rect.h, star == 1 ? 0 : rect.h * 0.12F);
        frame.ui.icon(place, Icon::star, size, colour::muted.faded(0.2F));
        if (star < frame.game().stars()) {
            frame.ui.set_opacity(std::clamp(age * 4 - static_cast<float>(star + 1), 0.F, 1.F));
            frame.ui.glow(place.inset(size * 0.2F), size, size * 0.6F, colour::gold.faded(0.35F));
            frame.ui.icon(place, Icon::star, size, {rgb(0xfff2b0), rgb(0xf2a92c)});
            frame.ui.set_opacity(1);
        }
    }
}

void draw_verdict(const Frame& frame, Rect& inside, Icon icon, Colour ink, const std::string& title,
                  const std::string& note) {
    if (frame.game().stars() > 0) {
        const float side = std::min(44.F, inside.w / 10); // Beside the title, in a short window.
        draw_won_stars(frame, frame.layout.compact ? Rect{inside.x, inside.y, 3 * side, side}
                                                   : inside.cut_top(68, 8));
    } else if (!frame.layout.compact) {
        const Rect badge = inside.cut_top(68, 8).centred(64, 64);
        frame.ui.glow(badge, 32, 40, ink.faded(0.25F));
        frame.emblem(badge, icon, ink);
    }
    frame.ui.text(inside.cut_top(42), title, type::title.sized(32).in(ink).centred());
    frame.ui.text(inside.cut_top(20, 14), note, type::body.in(colour::muted).centred());
}

float verdict_height(const Frame& frame) { return frame.layout.compact ? 76 : 152; }

struct Tiding {
    std::optional<Subject> subject{};
    Icon icon = Icon::none;
    Colour ink{};
    std::string title{};
    std::string note{};
};

Tiding cause_of_death(const Frame& frame, const DeathCause& cause) {
    const Text& text = frame.text;
    const Rules& rules = frame.game().rules();
    if (cause.boss) {
        const BossSpec& boss = rules.bosses()[index(*cause.boss)];
        const std::string answer =
            fits_description(rules, boss) ? text.find("boss." + boss.name + ".answer") : "";
        return {Subject{*cause.boss}, Icon::none, colour::life,
                text("result.boss_through", {text.name("boss", boss)}),
                answer.empty() ? text("result.boss_advice") : answer};
    }
    std::string enemy = text.name("enemy", rules.enemies()[index(cause.kind)]);
    if (cause.rank != Rank::normal) {
        enemy += " (" + text.of("rank", cause.rank) + ")";
    }
    if (cause.condition) {
        enemy += ", " +
                 text.name("condition", campaign_rules(rules)->conditions[index(*cause.condition)]);
    }
    const double start = battle_view(frame.game())->stage->phases[cause.phase].start;
    return {Subject{cause.kind, static_cast<int>(cause.rank)}, Icon::none, colour::life,
            text("result.last_life", {enemy}),
            text("result.sent_in", {text.of("mood", cause.mood), clock_label(start)})};
}

void add_unlocked(const Frame& frame, int before, int now, std::vector<Tiding>& tidings) {
    const Text& text = frame.text;
    const CampaignRules& campaign = *campaign_rules(frame.app.rules);
    for (const SkillSpec& skill : campaign.skills) {
        if (skill.level > before && skill.level <= now) {
            tidings.push_back({{},
                               icon_of(skill),
                               rgb(skill.look.colour).lighter(0.2F),
                               text.name("skill", skill),
                               text("result.new_skill")});
        }
    }
    for (const SpecialisationSpec& special : campaign.specialisations) {
        if (special.level > before && special.level <= now) {
            tidings.push_back({Subject{special.tower}, Icon::none,
                               rgb(special.look.colour).lighter(0.2F),
                               text.name("specialisation", special),
                               text("result.new_form", {name_of(frame, special.tower)})});
        }
    }
}

std::vector<Tiding> tidings_of(const Frame& frame, const Outcome& outcome) {
    const Text& text = frame.text;
    const Payment& payment = frame.session().payment;
    std::vector<Tiding> tidings;
    if (outcome.cause) {
        tidings.push_back(cause_of_death(frame, *outcome.cause));
    }
    if (const int level = battle_view(frame.game())->loadout->commander_level;
        plan_level(frame.app.rules, level)->holds_xp) {
        tidings.push_back({{},
                           Icon::lock,
                           colour::muted.lighter(0.3F),
                           text("result.no_xp"),
                           why_no_xp(frame, level, false)});
    }
    if (!payment.settlement) {
        if (!payment.problem.empty()) {
            tidings.push_back(
                {{}, Icon::warning, colour::gold, text("result.unpaid"), payment.problem});
        }
        return tidings;
    }
    const Settlement& paid = *payment.settlement;
    if (paid.profile.level > payment.level_before) {
        tidings.push_back({{},
                           Icon::star,
                           colour::xp,
                           text("banner.level", {exact_label(paid.profile.level)}),
                           text("banner.level.note")});
        add_unlocked(frame, payment.level_before, paid.profile.level, tidings);
    }
    if (paid.first_victory) {
        const BossKind boss = battle_view(frame.game())->boss;
        tidings.push_back({Subject{boss}, Icon::none, colour::gold,
                           text.name("boss", frame.app.rules.bosses()[index(boss)]),
                           text("result.first_victory")});
    }
    if (paid.found) {
        const EquipmentSpec& piece = campaign_rules(frame.app.rules)->equipment[index(*paid.found)];
        tidings.push_back({Subject{piece.tower}, Icon::none, colour::shard,
                           text.name("equipment", piece), text("result.found")});
    }
    if (paid.fame) {
        tidings.push_back({{},
                           Icon::trophy,
                           colour::gold,
                           text("tab.fame"),
                           text("result.fame", {exact_label(*paid.fame + 1)})});
    }
    return tidings;
}

void draw_tiding(const Frame& frame, Rect row, const Tiding& tiding) {
    frame.ui.fill(row, 10, tiding.ink.faded(0.09F));
    frame.ui.border(row, 10, tiding.ink.faded(0.3F));
    row = row.inset(6);
    const Rect picture = row.cut_left(row.h, 10);
    tiding.subject ? frame.showcase(picture, *tiding.subject, tiding.ink)
                   : frame.emblem(picture, tiding.icon, tiding.ink);
    frame.ui.text(row.cut_top(row.h * 0.55F), tiding.title, type::strong.in(tiding.ink));
    frame.ui.text(row, tiding.note, type::note);
}

void draw_standing(const Frame& frame, Rect row, const Standing& standing) {
    const Text& text = frame.text;
    const auto words = [&](const Score& score) {
        if (score.stars > 0) {
            return text("best.won", {exact_label(score.stars), count_label(score.lives)});
        }
        return text(frame.game().mode() == Mode::waves ? "best.wave" : "best.score",
                    {count_label(score.round), count_label(static_cast<double>(score.kills))});
    };
    if (!standing.is_best()) {
        draw_tiding(frame, row,
                    {{}, Icon::trophy, colour::round, text("best"), words(*standing.before)});
        return;
    }
    draw_tiding(
        frame, row,
        {{},
         Icon::trophy,
         colour::gold,
         text("best.new"),
         standing.before ? text("best.before", {words(*standing.before)}) : words(standing.score)});
}

/// A short window has the best towers side by side, in a wider dialog.
bool is_low(const Frame& frame) { return frame.layout.compact && !frame.layout.portrait; }

float careers_height(const Frame& frame, std::size_t count) {
    return count == 0 ? 0 : 22 + 54 * static_cast<float>(is_low(frame) ? 1 : count);
}

void draw_career(const Frame& frame, Rect row, const Career& career) {
    Ui& ui = frame.ui;
    const TowerView& tower = career.tower;
    ui.well(row);
    row = row.inset(4);
    frame.showcase(row.cut_left(row.h, 8), {tower.form, tower.tier},
                   accent_of(frame.app.arena(), tower.form));
    row.cut_right(4);
    Rect title = row.cut_top(row.h * 0.52F);
    if (career.fate != Fate::standing) {
        const bool fell = career.fate == Fate::fallen;
        title.cut_right(ui.text(title, frame.text(fell ? "fate.fallen" : "fate.sold"),
                                type::caption.in(fell ? colour::life : colour::muted).right()),
                        4);
    }
    ui.text(title, name_of(frame, tower.form), type::strong.sized(13));
    const auto figure = [&](Icon icon, Colour ink, std::string_view key, double value) {
        const std::string caption = is_low(frame) ? "" : frame.text(key) + " ";
        row.cut_left(ui.tagged(row, icon, ink, caption + short_label(value), type::note), 12);
    };
    figure(Icon::sword, colour_of(Stat::damage), "dealt", tower.damage_dealt);
    figure(Icon::skull, colour::muted, "kills", static_cast<double>(tower.kills));
}

void draw_careers(const Frame& frame, Rect& rest, std::span<const Career> best) {
    if (!best.empty()) {
        frame.section(rest.cut_top(18, 4), frame.text("best.towers"));
        Frame::grid(rest, best.size(), is_low(frame) ? Roster::best_count : 1, 46,
                    [&](std::size_t which, Rect row) { draw_career(frame, row, best[which]); });
    }
}

void draw_watch_button(const Frame& frame, Rect rect) {
    frame.ui.button(
        rect, with(frame.calls("watch", &Play::watch_again), keys::none, frame.text("watch.tip")),
        {frame.text("watch"), Icon::film});
}

} // namespace

void draw_game_over(const Frame& frame) {
    const Game& game = frame.game();
    const Text& text = frame.text;
    const std::optional<Standing>& standing = frame.session().standing;
    const std::vector<Career> best = frame.session().roster.best();
    Rect inside =
        frame.dialog(is_low(frame) ? 620 : 440, verdict_height(frame) + (standing ? 182.F : 126.F) +
                                                    careers_height(frame, best.size()));
    const bool won = game.state() == State::won;
    const bool waves = game.mode() == Mode::waves;
    draw_verdict(frame, inside, won ? Icon::trophy : Icon::skull, won ? colour::gold : colour::life,
                 text(won     ? "result.won"
                      : waves ? "result.lost"
                              : "over"),
                 text(won && waves ? "over.won" : "over.note",
                      {text.name("difficulty", game.difficulty())}));
    const Rect buttons = inside.cut_bottom(frame.layout.reach(46), 10);
    frame.ui.scroll("over", inside, [&](Rect& rest) {
        const Rect figures = rest.cut_top(62, 8);
        if (waves && won) {
            frame.figure(figures.column(0, 3, 8), text("over.lives"),
                         count_label(game.lives()) + "/" + count_label(game.difficulty().lives),
                         colour::life);
        } else {
            const std::string of = waves ? "/" + std::to_string(game.rules().waves().size()) : "";
            frame.figure(figures.column(0, 3, 8), text(waves ? "over.wave" : "over.round"),
                         count_label(game.round()) + of, colour::round);
        }
        frame.figure(figures.column(1, 3, 8), text("kills"),
                     count_label(static_cast<double>(game.kills())), colour::gold);
        frame.figure(figures.column(2, 3, 8), text("time"), clock_label(game.time()), colour::text);
        if (standing) {
            draw_standing(frame, rest.cut_top(50, 6), *standing);
        }
        draw_careers(frame, rest, best);
    });
    frame.ui.button(buttons.column(0, 3, 8), frame.calls("to_start", &App::go_to, Screen::start),
                    {text("to_start"), Icon::tower});
    draw_watch_button(frame, buttons.column(1, 3, 8));
    frame.ui.button(buttons.column(2, 3, 8),
                    with(frame.calls("restart", &Play::restart), keys::enter),
                    {text(won ? "result.once_more" : "restart"), Icon::restart, Tone::gold});
    frame.ui.shortcut(keys::f9, frame.calls("load", &Library::load, game.mode()));
}

void draw_result(const Frame& frame) {
    const Text& text = frame.text;
    const Outcome result = *outcome(frame.game());
    const Payment& payment = frame.session().payment;
    const std::vector<Tiding> tidings = tidings_of(frame, result);
    const std::vector<Career> best = frame.session().roster.best();
    Rect inside =
        frame.dialog(is_low(frame) ? 620 : 460, verdict_height(frame) + 128 +
                                                    62 * static_cast<float>(tidings.size()) +
                                                    careers_height(frame, best.size()));
    draw_verdict(frame, inside, result.won ? Icon::trophy : Icon::skull,
                 result.won ? colour::gold : colour::life,
                 text(result.won ? "result.won" : "result.lost"),
                 text("entry.battle", {exact_label(result.level), text.of("stage", result.stage)}));
    const Rect buttons = inside.cut_bottom(frame.layout.reach(46), 10);
    frame.ui.scroll("result", inside, [&](Rect& rest) {
        const Rect figures = rest.cut_top(62, 8);
        const bool paid = payment.settlement || payment.problem.empty();
        frame.figure(figures.column(0, 4, 6), text("xp"), "+" + short_label(paid ? result.xp : 0),
                     colour::xp);
        frame.figure(figures.column(1, 4, 6), text("shards"),
                     "+" + short_label(payment.settlement ? payment.settlement->shards
                                       : paid             ? result.shards
                                                          : 0),
                     colour::shard);
        frame.figure(figures.column(2, 4, 6), text("kills"),
                     short_label(static_cast<double>(result.kills)), colour::text);
        frame.figure(figures.column(3, 4, 6), text("time"), clock_label(result.seconds),
                     colour::text);
        Frame::grid(rest, tidings.size(), 1, 54,
                    [&](std::size_t which, Rect row) { draw_tiding(frame, row, tidings[which]); });
        draw_careers(frame, rest, best);
    });
    if (payment.can_retry) {
        frame.ui.button(buttons.column(0, 3, 8), frame.calls("settle", &Campaign::settle),
                        {text("result.retry"), Icon::save, Tone::primary});
    } else {
        frame.ui.button(buttons.column(0, 3, 8), frame.calls("restart", &Play::restart),
                        {text(result.won ? "result.once_more" : "result.again"), Icon::restart});
    }
    draw_watch_button(frame, buttons.column(1, 3, 8));
    frame.ui.button(buttons.column(2, 3, 8),
                    with(frame.calls("campaign", &Campaign::open), keys::enter),
                    {text("result.continue"), Icon::crown, Tone::gold});
}

} // namespace td::play
