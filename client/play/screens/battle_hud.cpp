// What a campaign battle adds: its timeline, skills and gems.
#include <screens/screens.hpp>

namespace td::play {
namespace {

Colour mood_colour(Mood mood) {
    constexpr std::array colours{rgb(0x5b8def), rgb(0xf4506c), rgb(0x3ecf94)};
    return colours[index(mood)];
}

/// What comes next: a spike, or else the boss.
std::string forecast(const Frame& frame, const BattleView& battle) {
    for (const PhaseSpec& phase : battle.stage->phases) {
        if (phase.mood == Mood::spike && phase.start > battle.seconds &&
            phase.start < battle.stage->boss_time) {
            return frame.text("timeline.spike_in",
                              {clock_label(std::ceil(phase.start - battle.seconds))});
        }
    }
    const double wait = battle.stage->boss_time - battle.seconds;
    return wait > 0 ? frame.text("timeline.boss_in", {clock_label(std::ceil(wait))})
                    : frame.text("timeline.boss");
}

void draw_track(const Frame& frame, Rect track, const BattleView& battle) {
    const StageSpec& stage = *battle.stage;
    const double length = std::max(stage.seconds, stage.boss_time + 1);
    const auto x_of = [&](double seconds) {
        return track.x + track.w * static_cast<float>(std::clamp(seconds / length, 0.0, 1.0));
    };
    const float now = x_of(battle.seconds);
    for (std::size_t which = 0; which < stage.phases.size(); ++which) {
        const PhaseSpec& phase = stage.phases[which];
        const float from = x_of(phase.start);
        const float to =
            x_of(which + 1 < stage.phases.size() ? stage.phases[which + 1].start : length);
        const Rect part = Rect{from, track.y, std::max(1.F, to - from - 2), track.h}.inset(
            0, phase.mood == Mood::spike ? 0 : 2);
        frame.ui.fill(part, 3, lit(mood_colour(phase.mood)));
        frame.ui.fill({part.x, part.y, std::min(part.w, now - part.x), part.h}, 3,
                      colour::night.faded(0.6F));
    }
    for (const TriggerSpec& wave : stage.triggers) {
        if (const ConditionSpec* condition = scene::condition_of(frame.app.arena(), wave.form);
            condition != nullptr && wave.time >= battle.seconds) {
            const Rect dot = Rect{x_of(wave.time), track.y, 0, track.h}.centred(7, 7);
            frame.ui.fill(dot.inset(-1), 5, colour::night);
            frame.ui.fill(dot, 4, lit(rgb(condition->look.colour)));
        }
    }
    const Rect boss = Rect{x_of(stage.boss_time), track.y, 0, track.h}.centred(18, 18);
    frame.ui.fill(boss, 9, rgb(0x2a0f24));
    frame.ui.border(boss, 9, colour::life);
    frame.ui.icon(boss, Icon::skull, 11, colour::text);
    const Rect needle = Rect{now, track.y, 0, track.h}.centred(4, track.h + 6);
    frame.ui.fill(needle.inset(-1), 3, colour::night);
    frame.ui.fill(needle, 2, colour::white);
}

void draw_coming_trigger(const Frame& frame, Rect rect, const TriggerSpec& wave, double wait,
                         std::size_t place) {
    const Text& text = frame.text;
    const ConditionSpec* condition = scene::condition_of(frame.app.arena(), wave.form);
    std::string tip = text.name("enemy", frame.game().rules().enemies()[index(wave.kind)]) +
                      (wave.rank != Rank::normal ? " (" + text.of("rank", wave.rank) + ")" : "") +
                      " ×" + exact_label(wave.density);
    if (condition != nullptr) {
        tip += "\n" + text.name("condition", *condition) + ": " + text.description(condition->look);
        frame.ui.fill(rect.inset(1, 0), 8, rgb(condition->look.colour).faded(0.16F));
    }
    frame.ui.control(rect, {.id = "coming." + std::to_string(place), .tip = tip});
    const Rect picture = rect.cut_left(32, 1).centred(32, 32);
    frame.portrait(picture, {wave.form, static_cast<int>(wave.rank)});
    if (condition != nullptr) {
        const Rect badge{picture.x, picture.y - 1, 15, 15};
        frame.ui.fill(badge, 8, colour::night.faded(0.85F));
        frame.ui.icon(badge, icon_of(*condition), 11, lit(rgb(condition->look.colour)));
    }
    frame.ui.text(rect.cut_top(rect.h / 2), "×" + short_label(wave.density),
                  type::strong.sized(12));
    frame.ui.text(rect, clock_label(std::ceil(wait)),
                  type::note.sized(11).in(wait <= 5 ? colour::life : colour::muted));
}

/// The next scripted waves, at the right of the strip, as far as it can spare the room.
void draw_coming(const Frame& frame, Rect& inside, const BattleView& battle) {
    constexpr float pitch = 66;
    const std::vector<TriggerSpec>& waves = battle.stage->triggers;
    const auto next = std::ranges::lower_bound(waves, battle.seconds, {}, &TriggerSpec::time);
    const auto room = static_cast<std::ptrdiff_t>(std::clamp((inside.w - 330) / pitch, 1.F, 4.F));
    if (waves.empty()) {
        return;
    }
    Rect row = inside.cut_right(pitch * static_cast<float>(room) - 6, 8);
    for (std::size_t place = 0;
         const TriggerSpec& wave : std::span(next, next + std::min(room, waves.end() - next))) {
        draw_coming_trigger(frame, {row.x, row.y, pitch, row.h}, wave, wave.time - battle.seconds,
                            place++);
        row.x += pitch;
    }
}

void draw_timeline(const Frame& frame, const BattleView& battle) {
    const Rect strip = frame.layout.strip;
    frame.ui.panel(strip, false, 12);
    frame.ui.control(strip, {.id = "timeline", .tip = frame.text("hint.timeline")});
    Rect inside = strip.inset(12, strip.h > 42 ? 6 : 4);
    draw_coming(frame, inside, battle);
    draw_track(frame, inside.cut_bottom(11, 3), battle);
    const Type style = type::strong.sized(12);
    const Colour ink = battle.boost ? colour::gold : colour::muted;
    inside.cut_right(frame.ui.tagged(inside, battle.boost ? Icon::warning : Icon::clock, ink,
                                     forecast(frame, battle), style.in(ink).right()),
                     10);
    inside.cut_left(frame.ui.text(inside, frame.text.of("mood", battle.mood),
                                  style.in(mood_colour(battle.mood).lighter(0.35F))),
                    10);
    if (battle.boost && !battle.gated) {
        // Other rules may multiply by another factor.
        frame.ui.tagged(inside, Icon::gem, colour::gold,
                        frame.text(frame.app.standard ? "timeline.double" : "timeline.boost"),
                        style.in(colour::gold));
    } else {
        frame.ui.text(inside,
                      frame.text("entry.battle", {exact_label(battle.loadout->level),
                                                  frame.text.of("stage", battle.loadout->stage)}),
                      type::note);
    }
}

void draw_skill(const Frame& frame, Rect rect, std::size_t which) {
    const SkillSpec& spec = campaign_rules(frame.game().rules())->skills[which];
    const auto kind = static_cast<SkillKind>(which);
    const SkillView skill = *skill_view(frame.game(), kind);
    const Colour accent = rgb(scene::colour_for(spec.look, which)).lighter(0.2F);
    Control control = with({"skill." + spec.name,
                            [&app = frame.app, kind] { app.play.session->selection.pick(kind); }},
                           which < 3 ? Key{"WRT"[which]} : keys::none,
                           frame.text.name("skill", spec) + "\n" + frame.text.about(spec));
    control.refusal = frame.app.play.refusal(UseSkill{kind, centre(Cell{})});
    const bool ready = control.refusal.empty();
    const Rect top =
        frame.ui.card(rect, control, accent, frame.session().selection.skill() == kind);
    frame.ui.icon(top, icon_of(spec), top.h * 0.52F,
                  ready ? lit(accent) : Gradient(colour::muted.faded(0.4F)));
    if (skill.ready_in > 0) {
        Rect shade = top;
        frame.ui.fill(shade.cut_bottom(top.h * static_cast<float>(
                                                   std::min(1.0, skill.ready_in / skill.cooldown))),
                      11, colour::night.faded(0.55F));
        frame.ui.text(top, exact_label(std::ceil(skill.ready_in)), type::title.sized(18).centred());
    } else if (!frame.ui.touch()) {
        frame.ui.text({top.x + 5, top.y + 3, 12, 12}, key_label(control.key),
                      type::caption.sized(10));
    }
}

void draw_skills(const Frame& frame) {
    const std::size_t count = campaign_rules(frame.game().rules())->skills.size();
    std::vector<std::size_t> unlocked;
    for (std::size_t which = 0; which < count; ++which) {
        if (skill_view(frame.game(), static_cast<SkillKind>(which))->unlocked) {
            unlocked.push_back(which);
        }
    }
    // They stand in rows from the corner up, clear of the camera's buttons.
    const Rect tools = frame.layout.tools;
    const float room = tools.w - camera_tools_place(frame).w;
    const auto across = static_cast<std::size_t>(std::max(1.F, room / (tools.h + 6)));
    for (std::size_t place = 0; place < unlocked.size(); ++place) {
        const std::size_t row = place / across;
        const std::size_t from_right = std::min(across, unlocked.size()) - place % across;
        draw_skill(frame,
                   {tools.right() + 6 - static_cast<float>(from_right) * (tools.h + 6),
                    tools.y - static_cast<float>(row) * (tools.h + 6), tools.h, tools.h},
                   unlocked[place]);
    }
}

} // namespace

std::string why_no_xp(const Frame& frame, int level, bool brief) {
    const bool last = level == campaign_rules(frame.app.rules)->max_level;
    return frame.text(std::string(last ? "xp.last" : "xp.gated") + (brief ? ".brief" : ""),
                      {exact_label(level)});
}

void draw_battle_hud(const Frame& frame) {
    // Once the boss has come, the timeline has nothing more to tell.
    if (const std::optional<BossView> boss = frame.game().boss()) {
        draw_boss_bar(frame, frame.layout.strip, *boss);
    } else {
        draw_timeline(frame, *battle_view(frame.game()));
    }
    draw_skills(frame);
}

void draw_gems(const Frame& frame, Vec target) {
    if (frame.app.settings.reduced_motion || frame.session().result_due()) {
        return;
    }
    const Colour ink = battle_view(frame.game())->boost ? colour::gold : colour::xp;
    for (const FlyingGem& gem : frame.session().cues.gems) {
        if (gem.age < 0) {
            continue;
        }
        const scene::Pixel pixel = frame.app.rig.camera.project(gem.from, 0.3F);
        const Vec from = Vec{pixel.x, pixel.y} * (1 / frame.layout.scale);
        const Vec bend = from + Vec{gem.sway * 90, -50};
        const float t = std::pow(gem.age / FlyingGem::lifetime, 1.7F);
        const Vec at = from * ((1 - t) * (1 - t)) + bend * (2 * t * (1 - t)) + target * (t * t);
        const Rect place{at.x, at.y, 0, 0};
        frame.ui.glow(place.inset(-7), 7, 12, ink.faded(0.4F));
        frame.ui.icon(place, Icon::gem, 13, lit(ink));
    }
}

} // namespace td::play
