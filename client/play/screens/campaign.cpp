// The campaign screen: the commander, and the choice of the next battle.
#include <screens/screens.hpp>

namespace td::play {
namespace {

bool is_beaten(const Profile& profile, const BossGate& gate) {
    return std::find(profile.bosses_beaten.begin(), profile.bosses_beaten.end(), gate.boss) !=
           profile.bosses_beaten.end();
}

void draw_commander_head(const Frame& frame, Rect head) {
    Ui& ui = frame.ui;
    const Text& text = frame.text;
    const Profile& profile = frame.app.campaign.camp.profile;
    const CampaignRules& campaign = *campaign_rules(frame.app.rules);
    const LevelPlan plan = *plan_level(frame.app.rules, profile.level);
    const float back = frame.layout.reach(34);
    ui.button(
        head.cut_left(back, frame.layout.portrait ? 2 : 8).centred(back, frame.layout.reach(38)),
        with(frame.calls("back", &App::go_to, Screen::start), keys::escape, text("to_start")),
        {.icon = Icon::back, .tone = Tone::ghost});

    const Rect badge = head.cut_left(head.h, 12);
    ui.glow(badge, badge.h, 14, colour::xp.faded(0.3F));
    ui.fill(badge, badge.h, {rgb(0x1b5f6b), rgb(0x0d2a44)});
    ui.border(badge, badge.h, lit(colour::xp), 2);
    ui.text(badge.inset(5), exact_label(profile.level),
            type::title.sized(badge.h * 0.42F).centred());

    const Rect purse = head.cut_right(frame.layout.portrait ? 78 : 110, 14)
                           .centred(frame.layout.portrait ? 78 : 110, 38);
    ui.well(purse, 19);
    ui.control(purse, {.id = "shards", .tip = text("shards.tip")});
    ui.tagged(purse.inset(8, 0), Icon::gem, colour::shard, short_label(profile.shards),
              type::heading.sized(17).in(colour::shard).centred());

    Rect lines = head.centred(head.w, 40);
    const Rect bar = lines.cut_bottom(10, 5);
    const bool held = plan.holds_xp;
    const std::string progress =
        held ? why_no_xp(frame, profile.level, false)
             : text("xp.progress", {count_label(profile.xp), count_label(plan.xp_to_next)});
    ui.meter(bar, held ? 1 : profile.xp / plan.xp_to_next, held ? colour::gold : colour::xp);
    ui.control(head, {.id = "xp", .tip = progress});
    if (!frame.layout.portrait) {
        lines.cut_right(ui.text(lines, progress, type::note.right()), 8);
    }
    lines.cut_left(
        ui.text(lines, text("commander"), type::heading.sized(frame.layout.portrait ? 15 : 19)), 8);
    frame.chip(lines, Align::left, text.name("band", campaign.bands[plan.band]), colour::xp);
}

void draw_tabs(const Frame& frame, Rect row) {
    constexpr std::array<std::pair<std::string_view, Icon>, 4> tabs{
        {{"tab.battle", Icon::sword},
         {"tab.perks", Icon::star},
         {"tab.equipment", Icon::wrench},
         {"tab.fame", Icon::trophy}}};
    frame.ui.well(row);
    for (std::size_t which = 0; which < tabs.size(); ++which) {
        const auto tab = static_cast<CampaignTab>(which);
        const auto [key, icon] = tabs[which];
        const Rect rect = frame.segment(row, which, tabs.size());
        frame.ui.button(
            rect,
            with({std::string(key), [&app = frame.app, tab] { app.campaign.camp.tab = tab; }},
                 static_cast<Key>('1' + which)),
            {frame.text(key), frame.layout.portrait ? Icon::none : icon,
             frame.app.campaign.camp.tab == tab ? Tone::primary : Tone::ghost,
             frame.layout.portrait ? 12.F : 14.F});
    }
}

/// Every level from the first to the last, with the named bosses on the way.
void draw_road(const Frame& frame, Rect rect) {
    Ui& ui = frame.ui;
    const CampaignRules& campaign = *campaign_rules(frame.app.rules);
    const Profile& profile = frame.app.campaign.camp.profile;
    const float side = rect.h - 22;
    const Rect road = Rect{rect.x + 8, rect.y, rect.w - side / 2 - 10, side}.inset(0, side / 2 - 4);
    const auto share_of = [&](int level) {
        return static_cast<float>(level - 1) /
               static_cast<float>(std::max(1, campaign.max_level - 1));
    };
    ui.meter(road, share_of(profile.level), colour::xp);
    const Rect marker =
        Rect{road.x + road.w * share_of(profile.level), road.y, 0, road.h}.centred(16, 16);
    ui.glow(marker, 8, 12, colour::xp);
    ui.fill(marker, 8, lit(colour::text));
    bool ahead = false;
    for (const BossGate& gate : campaign.gates) {
        const BossSpec& boss = frame.app.rules.bosses()[index(gate.boss)];
        const bool beaten = is_beaten(profile, gate);
        const Colour ink = beaten ? colour::xp : ahead ? colour::muted.faded(0.6F) : colour::gold;
        const Rect stop =
            Rect{road.x + road.w * share_of(gate.level), rect.y, 0, side}.centred(side, side);
        ui.control(stop, {.id = "gate." + boss.name,
                          .tip = frame.text.name("boss", boss) + "\n" +
                                 frame.text.about(frame.app.rules, boss)});
        ui.fill(stop, side, {rgb(0x27305f), rgb(0x0b1130)});
        ui.border(stop, side, ink, 2);
        frame.portrait(stop.inset(3), {gate.boss}, ahead ? rgb(0x8890b8) : colour::white);
        ui.tagged({stop.x - 6, stop.bottom() + 3, side + 12, 16}, beaten ? Icon::check : Icon::none,
                  ink, exact_label(gate.level), type::caption.in(ink).centred());
        ahead = ahead || !beaten;
    }
}

/// The next named boss, or the last one once all are beaten.
void draw_next_boss(const Frame& frame, Rect rect) {
    const Text& text = frame.text;
    const Profile& profile = frame.app.campaign.camp.profile;
    const std::vector<BossGate>& gates = campaign_rules(frame.app.rules)->gates;
    const BossGate& gate = *std::find_if(gates.begin(), gates.end() - 1, [&](const BossGate& one) {
        return !is_beaten(profile, one);
    });
    const BossSpec& boss = frame.app.rules.bosses()[index(gate.boss)];
    frame.ui.well(rect, 12);
    Rect inside = rect.inset(10);
    const float side = std::min(inside.h, inside.w * (frame.layout.portrait ? 0.36F : 0.42F));
    frame.showcase(inside.cut_left(side, 12).centred(side, side), {gate.boss},
                   rgb(scene::colour_for(boss.look, index(gate.boss))));
    inside = inside.centred(inside.w, std::min(inside.h, 130.F));
    const int away = gate.level - profile.level;
    frame.ui.text(inside.cut_top(16),
                  is_beaten(profile, gate) ? text("road.done")
                  : away > 0               ? text("road.next", {exact_label(gate.level)})
                                           : text("road.now"),
                  type::caption.in(colour::gold));
    frame.ui.text(inside.cut_top(28), text.name("boss", boss), type::heading);
    frame.ui.paragraph(inside, text.about(frame.app.rules, boss),
                       type::note.sized(frame.tight() ? 12 : 13));
}

void draw_level_choice(const Frame& frame, Rect row) {
    const Camp& camp = frame.app.campaign.camp;
    const auto stepper = [&](Rect rect, const std::string& id, int level, Icon icon, Key key) {
        const int allowed = std::clamp(level, 1, camp.profile.level);
        Control control =
            with({id, [&app = frame.app, allowed] { app.campaign.camp.level = allowed; }}, key);
        if (allowed == camp.level) {
            control.refusal = frame.text(level < camp.level ? "level.lowest" : "level.highest");
        }
        frame.ui.button(rect, control, {.icon = icon, .size = 12});
    };
    stepper(row.cut_left(row.h, 6), "level.down", camp.level - 1, Icon::minus, keys::left);
    stepper(row.cut_right(row.h, 6), "level.up", camp.level + 1, Icon::plus, keys::right);
    frame.ui.well(row);
    frame.ui.control(
        row, {.id = "level", .slide = [&app = frame.app](float share) {
                  app.campaign.camp.level =
                      1 + static_cast<int>(std::lround(
                              share * static_cast<float>(app.campaign.camp.profile.level - 1)));
              }});
    frame.ui.fill(
        {row.x + 3, row.y + 3,
         (row.w - 6) * static_cast<float>(camp.level) / static_cast<float>(camp.profile.level),
         row.h - 6},
        7, colour::xp.faded(0.14F));
    const std::vector<int>& stars = camp.profile.stars;
    frame.stars(
        Rect(row).inset(8, 0).cut_right(48),
        camp.level <= std::ssize(stars) ? stars[static_cast<std::size_t>(camp.level - 1)] : 0, 14);
    frame.ui.text(row, frame.text("level.battle", {exact_label(camp.level)}),
                  type::strong.sized(15).centred());
}

void draw_stage(const Frame& frame, Rect rect, StageLength length) {
    const StageSpec stage = *stage_of(frame.app.rules, frame.app.campaign.camp.level, length);
    const bool blitz = length == StageLength::blitz;
    const Colour accent = blitz ? colour::gold : colour::round;
    const Icon icon = blitz ? Icon::bolt : Icon::clock;
    const std::string note = frame.text(
        "stage.note", {stat_label(std::round(stage.seconds / 60)), stat_label(stage.shards)});
    const Type quiet = type::note.in(colour::text.faded(0.75F));
    Rect inside = frame.ui
                      .card(rect,
                            {"stage." + std::string(name(length)),
                             [&app = frame.app, length] { app.campaign.camp.stage = length; }},
                            accent, frame.app.campaign.camp.stage == length)
                      .inset(10, 0);
    if (!frame.tight()) {
        Rect lines = inside.inset(0, 10);
        frame.emblem(lines.cut_top(38, 2), icon, accent);
        frame.ui.text(lines.cut_top(24), frame.text.of("stage", length),
                      type::heading.sized(17).centred());
        frame.ui.text(lines, note, quiet.centred());
        return;
    }
    inside = inside.centred(inside.w, 38);
    frame.emblem(inside.cut_left(34, 8), icon, accent);
    frame.ui.text(inside.cut_top(21), frame.text.of("stage", length), type::strong.sized(15));
    frame.ui.text(inside, note, quiet);
}

void draw_skill_list(const Frame& frame, Rect& rest) {
    const std::vector<SkillSpec>& skills = campaign_rules(frame.app.rules)->skills;
    Frame::grid(rest, skills.size(), 3, 44, [&](std::size_t which, Rect rect) {
        const SkillSpec& skill = skills[which];
        const bool known = frame.app.campaign.camp.profile.level >= skill.level;
        frame.ui.well(rect);
        frame.ui.control(rect, {.id = "skill." + skill.name, .tip = frame.text.about(skill)});
        rect = rect.inset(6);
        frame.emblem(rect.cut_left(rect.h, 7), known ? icon_of(skill) : Icon::lock,
                     known ? rgb(scene::colour_for(skill.look, which)).lighter(0.2F)
                           : colour::muted.faded(0.7F));
        frame.ui.text(rect.cut_top(17), frame.text.name("skill", skill),
                      type::strong.sized(12).in(known ? colour::text : colour::muted));
        frame.ui.text(rect,
                      known ? frame.text("skill.known")
                            : frame.text("level", {exact_label(skill.level)}),
                      type::note.sized(11));
    });
}

void draw_battle_buttons(const Frame& frame, Rect row) {
    if (const std::optional<Shelved>& saved = frame.app.library.shelf.battle) {
        frame.ui.button(row.cut_left(row.w / 2 - 4, 8),
                        with(frame.calls("continue", &Library::load, Mode::campaign), keys::f9,
                             describe(frame, *saved)),
                        {frame.text("battle.continue"), Icon::load});
    } else if (!frame.layout.portrait) {
        const Profile& profile = frame.app.campaign.camp.profile;
        frame.ui.text(row.cut_left(row.w / 2 - 4, 8),
                      frame.text("commander.record",
                                 {exact_label(profile.battles), exact_label(profile.deaths),
                                  clock_label(profile.seconds_played)}),
                      type::note);
    }
    frame.ui.button(row, with(frame.calls("fight", &Campaign::start_battle), keys::enter),
                    {frame.text("battle.fight"), Icon::sword, Tone::gold, 16});
}

void draw_battle_tab(const Frame& frame, Rect& rest) {
    const bool bosses = !campaign_rules(frame.app.rules)->gates.empty();
    const float road = frame.layout.portrait ? 72.F : frame.layout.compact ? 88.F : 116.F;
    // A phone on its side shows the choices without scrolling, and the road after them.
    const bool road_last = frame.layout.large && frame.layout.compact && !frame.layout.portrait;
    if (!road_last) {
        draw_road(frame, rest.cut_top(road, frame.tight() ? 10 : 18));
    }
    const Rect whole = rest;
    const float stage_height = frame.tight() ? 72 : 104;
    // The choice of level goes first, or its buttons would move as the briefing grows.
    if (frame.layout.portrait) {
        draw_level_choice(frame, rest.cut_top(frame.layout.reach(40), 8));
    }
    const bool beside =
        !frame.layout.portrait && (bosses || campaign_rules(frame.app.rules)->own_stages);
    Rect side = beside ? rest.cut_left(rest.w / 2 - 4, 8) : rest;
    const float least = beside ? stage_height + 100 : 120;
    if (!draw_briefing(frame, side, least) && bosses) {
        draw_next_boss(frame, side.cut_top(beside ? least : 150, 10));
    }
    if (!beside) {
        rest = side;
    }
    if (!frame.layout.portrait) {
        draw_level_choice(frame, rest.cut_top(frame.layout.reach(40), 8));
    }
    const Rect stages = rest.cut_top(stage_height, 8);
    draw_stage(frame, stages.column(0, 2, 8), StageLength::blitz);
    draw_stage(frame, stages.column(1, 2, 8), StageLength::standard);
    draw_skill_list(frame, rest);
    rest.cut_top(std::max(0.F, side.y - rest.y));
    if (road_last) {
        rest = {whole.x, rest.y + 2, whole.w, rest.h};
        draw_road(frame, rest.cut_top(road));
    }
}

} // namespace

void draw_campaign(const Frame& frame) {
    Rect inside = frame.dialog(900, frame.layout.portrait ? 596 : 556);
    draw_commander_head(frame, inside.cut_top(frame.tight() ? 48 : 58, frame.tight() ? 10 : 14));
    draw_tabs(frame,
              inside.cut_top(frame.layout.reach(frame.tight() ? 38 : 42), frame.tight() ? 10 : 16));
    const CampaignTab tab = frame.app.campaign.camp.tab;
    if (tab == CampaignTab::battle) {
        draw_battle_buttons(frame,
                            inside.cut_bottom(frame.layout.reach(frame.tight() ? 44 : 52), 8));
    }
    frame.ui.scroll("campaign." + std::to_string(index(tab)), inside, [&](Rect& rest) {
        constexpr std::array bodies{draw_battle_tab, draw_perks, draw_equipment, draw_fame};
        bodies[index(tab)](frame, rest);
    });
}

} // namespace td::play
