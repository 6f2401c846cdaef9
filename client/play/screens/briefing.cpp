// What a level has in store, before its battle: a map of it, its conditions and its named boss.
#include <scene/layout.hpp>
#include <screens/screens.hpp>

namespace td::play {
namespace {

struct Notice {
    Icon icon = Icon::none;
    Colour ink{};
    std::string title{};
    std::string words{};
};

void draw_plan(const Frame& frame, Rect rect, std::span<const ConditionSpec* const> conditions) {
    Ui& ui = frame.ui;
    const Board& board = frame.app.rules.board();
    const auto [rows, cols] = std::pair<float, float>(board.rows(), board.cols());
    const float cell = std::min(rect.w / cols, rect.h / rows);
    rect = rect.centred(cell * cols, cell * rows);
    const auto square = [&](Cell at) {
        return Rect{rect.x + static_cast<float>(at.col) * cell,
                    rect.y + static_cast<float>(at.row) * cell, cell, cell};
    };
    const auto dot = [&](Point at, float size, Colour ink) {
        const Rect place = Rect{rect.x + static_cast<float>(at.x) * cell,
                                rect.y + static_cast<float>(at.y) * cell, 0, 0}
                               .centred(size, size);
        ui.fill(place.inset(-1), size, colour::night);
        ui.fill(place, size, lit(ink));
    };
    ui.fill(rect.inset(-3), 6, rgb(0x2f6b46));
    for (const Cell at : board.path()) {
        ui.fill(square(at).inset(-0.3F), 0, rgb(0xcdb384));
    }
    for (const ConditionSpec* condition : conditions) {
        for (const Cell at : condition->rubble) {
            ui.fill(square(at).inset(0.5F), 2, rgb(0x57545f));
        }
    }
    dot(board.position(0), cell, colour::shard);
    dot(board.position(board.length()), cell, colour::round);
    for (const ConditionSpec* condition : conditions) {
        const Colour ink = rgb(condition->look.colour);
        if (condition->portal > 0) {
            dot(board.position(condition->portal), cell * 1.4F, ink);
        }
        std::optional<Point> last;
        for (std::size_t leg = 1; leg < condition->lane.size(); ++leg) {
            const auto [from, to] = std::pair(condition->lane[leg - 1], condition->lane[leg]);
            for (int step = 0; step <= 32; ++step) {
                const Point at{std::lerp(from.x, to.x, step / 32.0),
                               std::lerp(from.y, to.y, step / 32.0)};
                if (scene::is_ashore(board, at) &&
                    (!last || std::hypot(at.x - last->x, at.y - last->y) >= 1)) {
                    dot(at, cell * (last ? 0.45F : 0.9F), ink);
                    last = at;
                }
            }
        }
    }
}

} // namespace

Icon icon_of(const ConditionSpec& condition) {
    constexpr std::array<std::pair<std::string_view, Icon>, 8> icons{{{"armoured", Icon::helmet},
                                                                      {"shielded", Icon::shield},
                                                                      {"splitting", Icon::burst},
                                                                      {"healing", Icon::cross},
                                                                      {"hidden", Icon::eye},
                                                                      {"drummer", Icon::dash},
                                                                      {"sapper", Icon::sword},
                                                                      {"relentless", Icon::rise}}};
    for (const auto& [model, icon] : icons) {
        if (model == condition.look.model) {
            return icon;
        }
    }
    if (condition.forms.empty()) {
        return Icon::ruin;
    }
    return !condition.lane.empty() ? Icon::wing : condition.portal > 0 ? Icon::halo : Icon::warning;
}

bool draw_briefing(const Frame& frame, Rect& rest, float least_height) {
    const Rules& rules = frame.app.rules;
    const Camp& camp = frame.app.campaign.camp;
    const StageSpec stage = *stage_of(rules, camp.level, camp.stage);
    if (stage.conditions.empty()) {
        return false;
    }
    std::vector<const ConditionSpec*> conditions;
    std::vector<Notice> notices;
    if (const LevelPlan plan = *plan_level(rules, camp.level); plan.gate) {
        const BossSpec& boss = rules.bosses()[index(plan.boss)];
        notices.push_back({Icon::skull, colour::life, frame.text.name("boss", boss),
                           frame.text.about(rules, boss)});
    }
    for (const ConditionKind kind : stage.conditions) {
        const ConditionSpec& condition = campaign_rules(rules)->conditions[index(kind)];
        conditions.push_back(&condition);
        notices.push_back({icon_of(condition), rgb(condition.look.colour).lighter(0.2F),
                           frame.text.name("condition", condition),
                           frame.text.description(condition.look)});
    }
    const float plan_width = frame.layout.portrait ? 84 : 124;
    const float column = rest.w - plan_width - 34;
    const Type style = type::note.sized(frame.tight() ? 11 : 12);
    const auto height_of = [&](const Notice& notice) {
        return 24 + frame.ui.paragraph_height(column, notice.words, style);
    };
    float height = 0;
    for (const Notice& notice : notices) {
        height += height_of(notice);
    }
    const Rect box = rest.cut_top(std::max(least_height, height + 16), 10);
    frame.ui.well(box, 12);
    frame.ui.control(box, {.id = "briefing"});
    Rect inside = box.inset(10);
    draw_plan(frame, inside.cut_left(plan_width, 14).inset(3), conditions);
    inside = inside.centred(inside.w, height - 4);
    for (const Notice& notice : notices) {
        Rect lines = inside.cut_top(height_of(notice));
        frame.ui.tagged(lines.cut_top(20), notice.icon, notice.ink, notice.title,
                        type::strong.in(notice.ink));
        frame.ui.paragraph(lines, notice.words, style);
    }
    return true;
}

} // namespace td::play
