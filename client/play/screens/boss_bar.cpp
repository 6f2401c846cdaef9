// A boss's HP, shield and phase.
#include <screens/screens.hpp>

namespace td::play {
namespace {

/// On a line of its own under the bar, for as long as it holds.
void draw_powers(const Frame& frame, Rect bar, const std::string& words) {
    const Type style = type::body.sized(frame.tight() ? 11 : 13).centred();
    const Rect line = Rect{bar.x, bar.bottom() + 3, bar.w, frame.tight() ? 18.F : 22.F};
    const Rect box = line.centred(std::min(line.w, frame.ui.text_width(words, style) + 24), line.h);
    frame.ui.fill(box, box.h / 2, rgb(0x2a0f24, 0.88F));
    frame.ui.border(box, box.h / 2, colour::life.faded(0.5F));
    frame.ui.text(box.inset(8, 0), words, style);
}

} // namespace

void draw_boss_bar(const Frame& frame, Rect box, const BossView& boss) {
    Ui& ui = frame.ui;
    const BossSpec& spec = frame.app.arena().bosses()[index(boss.kind)];
    ui.panel(box, false, 12);
    const std::string advice = frame.text.about(frame.app.arena(), spec, boss.phase);
    ui.control(box,
               {.id = "boss", .tip = advice.empty() ? frame.text.description(spec.look) : advice});
    const bool stuns = boss.enraged && spec.enrage_stun > 0;
    if (const std::string words = stuns ? frame.text("power.rage_stun") : advice; !words.empty()) {
        draw_powers(frame, box, words);
    }
    ui.border(box, 12, {colour::life.faded(0.7F), colour::life.faded(0.2F)});
    Rect inside = box.inset(4, 3);
    frame.showcase(inside.cut_left(inside.h, 8), {boss.kind}, colour::life);
    inside.cut_right(4);

    const Rect bar = inside.cut_bottom(13, 1).inset(0, 1);
    ui.meter(bar, boss.enemy.hp / boss.enemy.max_hp, rgb(0xe8385a));
    if (boss.shield > 0) {
        const auto share = static_cast<float>(std::min(1.0, boss.shield / boss.enemy.max_hp));
        ui.fill({bar.x, bar.y, std::max(bar.h, bar.w * share), bar.h}, bar.h, lit(rgb(0x38a8e8)));
    }
    for (const BossPhase& later : std::span(spec.phases).subspan(1)) {
        ui.fill({bar.x + bar.w * static_cast<float>(later.below) - 1, bar.y, 2, bar.h}, 0,
                colour::night.faded(0.85F));
    }
    if (!frame.layout.portrait) {
        const Type number = type::strong.sized(12).right();
        Rect numbers = inside.cut_right(frame.tight() ? 130 : 170, 4);
        numbers.cut_right(ui.tagged(numbers, Icon::heart, colour::life,
                                    short_label(std::ceil(std::max(0.0, boss.enemy.hp))), number),
                          8);
        if (boss.shield > 0) {
            ui.tagged(numbers, Icon::shield, colour::round, short_label(std::ceil(boss.shield)),
                      number);
        }
    }
    if (boss.enraged) {
        frame.chip(inside, Align::right, frame.text("boss.enraged"), colour::life);
    }
    if (spec.phases.size() > 1) {
        const std::string count =
            std::to_string(boss.phase + 1) + "/" + std::to_string(spec.phases.size());
        const std::string name = frame.text.phase(spec, boss.phase);
        const bool numbered = name == frame.text("boss.phase", {std::to_string(boss.phase + 1)});
        frame.chip(inside, Align::right,
                   inside.w < 270 ? count
                   : numbered     ? frame.text("boss.phase", {count})
                                  : name + " " + count,
                   colour::shard);
    }
    ui.text(inside, frame.text.name("boss", spec), type::strong);
}

} // namespace td::play
