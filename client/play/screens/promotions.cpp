// What the chosen towers can become.
#include <screens/facts.hpp>
#include <screens/towers.hpp>

namespace td::play {
namespace {

constexpr float promotion_picture = 52;

struct Choice {
    TowerKind kind{};
    std::string about{};
    Facts changes{};
    float lines = 0; ///< The height of `about`.
    float height = 0;
};

Type choice_style(const Frame& frame) { return type::note.sized(frame.tight() ? 11 : 12); }

/// None unless the towers are all of one kind.
std::vector<Choice> choices_for(const Frame& frame, float width,
                                std::span<const TowerView> towers) {
    const Rules& rules = frame.app.arena();
    const TowerView& tower = towers.back();
    std::vector<Choice> choices;
    if (std::ranges::count(towers, tower.form, &TowerView::form) != std::ssize(towers)) {
        return choices;
    }
    const float column = width - promotion_picture - 20;
    for (const Promotion& promotion : rules.towers()[index(tower.form)].promotions) {
        const TowerSpec& spec = rules.towers()[index(promotion.kind)];
        const TowerStats after =
            frame.game().preview_promotion({tower.cell, promotion.kind}).value_or(spec.stats);
        Choice choice{promotion.kind, frame.text.about(rules, spec),
                      changes_between(facts_of(frame, tower.form, tower.stats),
                                      facts_of(frame, promotion.kind, after))};
        choice.lines =
            std::min(52.F, frame.ui.paragraph_height(column, choice.about, choice_style(frame)));
        choice.height =
            14 + std::max(promotion_picture,
                          20 + choice.lines + facts_height(frame, column, choice.changes, 11));
        choices.push_back(std::move(choice));
    }
    return choices;
}

void draw_promotion(const Frame& frame, Rect rect, const Choice& choice, const Batch& batch,
                    Key key) {
    Ui& ui = frame.ui;
    const Rules& rules = frame.app.arena();
    const std::string name = name_of(frame, choice.kind);
    const Control control =
        buys(frame, "promote." + rules.towers()[index(choice.kind)].name, batch,
             frame.text(frame.game().mode() == Mode::campaign ? "specialise.tip" : "promote.tip",
                        {name}) +
                 listed(choice.changes),
             key);
    const Colour accent = accent_of(rules, choice.kind);
    const Rect surface = ui.card(rect, control, accent, false);
    if (control.refusal.empty()) {
        ui.border(surface, 11, {colour::gold.faded(0.9F), colour::gold.faded(0.3F)});
    }
    Rect inside = surface.inset(6);
    const Rect picture =
        inside.cut_left(promotion_picture, 8).centred(promotion_picture, promotion_picture);
    frame.showcase(picture, {choice.kind}, accent);
    frame.key_cap(picture, key);
    Rect head = inside.cut_top(20);
    const Colour ink = batch.count > 0 ? colour::gold : colour::life;
    head.cut_right(ui.tagged(head, Icon::coin, ink, short_label(batch.shown_price()),
                             type::strong.in(ink).right()),
                   4);
    ui.text(head, batch.wanted > 1 ? name + " ×" + share_label(batch) : name, type::strong);
    ui.passage(inside.cut_top(choice.lines), choice.about, choice_style(frame));
    draw_facts(frame, inside, choice.changes, 11);
}

/// A small window has no room for a heading.
float promotions_heading(const Frame& frame) { return frame.tight() ? 0 : 22; }

} // namespace

float promotions_height(const Frame& frame, float width, std::span<const TowerView> towers) {
    float height = 0;
    for (const Choice& choice : choices_for(frame, width, towers)) {
        height += choice.height + 4;
    }
    return height > 0 ? height + promotions_heading(frame) : 0;
}

void draw_promotions(const Frame& frame, Rect& rest, std::span<const TowerView> towers) {
    const std::vector<Choice> choices = choices_for(frame, rest.w, towers);
    if (!choices.empty() && promotions_heading(frame) > 0) {
        frame.section(rest.cut_top(promotions_heading(frame) - 4, 4),
                      frame.text(frame.game().mode() == Mode::campaign ? "specialise" : "promote"));
    }
    for (std::size_t which = 0; which < choices.size(); ++which) {
        const Choice& choice = choices[which];
        draw_promotion(frame, rest.cut_top(choice.height, 4), choice,
                       plan_promotions(frame.game(), towers, choice.kind),
                       which < 2 ? Key{"OP"[which]} : keys::none);
    }
}

} // namespace td::play
