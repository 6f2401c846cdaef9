// The rows of upgrades in the details of one tower or several.
#include <screens/towers.hpp>

#include <numeric>

namespace td::play {
namespace {

struct UpgradeRow {
    std::span<const TowerView> towers;
    std::span<const Stat> stats;
    std::string id;
    std::string title;
    Icon icon;
    Colour ink;
    Key key;
    Key max_key = keys::none;

    /// Whether it is about one number of one tower, which can then be shown.
    [[nodiscard]] bool single() const { return towers.size() == 1 && stats.size() == 1; }
};

std::string value_of(const TowerStats& stats, Stat stat) {
    switch (stat) {
    case Stat::regen: return stat_label(stats.regen);
    case Stat::max_hp: return stat_label(stats.max_hp);
    case Stat::armor: return percent_label(std::max(0.0, 1 - stats.damage_taken));
    case Stat::damage: return stat_label(stats.damage);
    case Stat::range: return stat_label(stats.range);
    case Stat::rate: return stat_label(stats.rate);
    case Stat::splash: return stat_label(stats.splash);
    }
    return "";
}

/// "Damage of a shot: 10 → 13".
std::string change_of(const Frame& frame, const TowerView& tower, const Upgrade& upgrade) {
    const TowerStats after = frame.game().preview(upgrade).value_or(tower.stats);
    return frame.text("upgrade.tip",
                      {frame.text.of("stat.about", upgrade.stat),
                       value_of(tower.stats, upgrade.stat), value_of(after, upgrade.stat)});
}

void draw_purchase(const Frame& frame, Rect rect, const UpgradeRow& row, int levels) {
    const Batch batch =
        plan_upgrades(frame.game(), frame.session().prices, row.towers, row.stats, levels);
    const auto& example = std::get<Upgrade>(batch.example);
    const std::string amount = "+" + std::to_string(row.single() ? example.levels : levels);
    Control control = buys(frame, "upgrade." + row.id + "+" + std::to_string(levels), batch,
                           row.single() ? change_of(frame, row.towers.front(), example)
                                        : frame.text("upgrade.each", {row.title, amount}),
                           row.key);
    control.shift = levels > 1;
    draw_batch_button(frame, rect, std::move(control), batch,
                      batch.partial() ? amount + " ×" + short_label(batch.count) : amount,
                      Tone::primary);
}

void draw_max(const Frame& frame, Rect rect, const UpgradeRow& row) {
    const Batch batch = plan_max(frame.game(), frame.session().prices, row.towers, row.stats);
    std::string tip = frame.text("upgrade.max.tip", {exact_label(batch.levels)});
    if (row.single()) {
        tip += "\n" + change_of(frame, row.towers.front(), std::get<Upgrade>(batch.example));
    }
    const std::string amount = batch.count > 0 ? " +" + short_label(batch.levels) : "";
    draw_batch_button(frame, rect,
                      buys(frame, "upgrade." + row.id + ".max", batch, tip, row.max_key), batch,
                      frame.text("upgrade.max") + amount, Tone::primary);
}

/// "Lv 3", or "Lv 3-12" where the towers differ.
std::string levels_label(const Frame& frame, const UpgradeRow& row) {
    std::vector<int> levels;
    for (const TowerView& tower : row.towers) {
        levels.push_back(
            std::accumulate(row.stats.begin(), row.stats.end(), 0,
                            [&](int sum, Stat stat) { return sum + tower.levels[index(stat)]; }));
    }
    const auto [least, most] = std::ranges::minmax(levels);
    return frame.text("upgrade.level",
                      {short_label(least) + (most > least ? "-" + short_label(most) : "")});
}

void draw_next_value(const Frame& frame, Rect line, const TowerView& tower, Stat stat) {
    Ui& ui = frame.ui;
    line.cut_left(ui.text(line.column(0, 2, 12), value_of(tower.stats, stat), type::note), 1);
    if (const std::optional<TowerStats> after = frame.game().preview(
            with_an_effect(frame.game(), frame.session().prices, tower, stat, 1));
        after && after != tower.stats) {
        ui.icon(line.cut_left(10, 1), Icon::forward, 9, colour::muted);
        ui.text(line, value_of(*after, stat), type::strong.sized(12).in(colour::good));
    }
}

void draw_upgrade(const Frame& frame, Rect rect, const UpgradeRow& row) {
    Ui& ui = frame.ui;
    const bool wide = rect.w >= 340;
    Rect buttons = rect.cut_right(wide ? 192 : 162, 4);
    const float width = wide ? 56 : 47;
    draw_purchase(frame, buttons.cut_left(width, 3), row, 1);
    draw_purchase(frame, buttons.cut_left(width, 3), row, 5);
    draw_max(frame, buttons, row);

    if (wide) {
        frame.emblem(rect.cut_left(30, 8), row.icon, row.ink);
    }
    Rect lines = rect.centred(rect.w, 36);
    Rect head = lines.cut_top(18);
    if (!wide) {
        ui.icon(head.cut_left(13, 3), row.icon, 13, lit(row.ink));
    }
    if (!row.single()) {
        ui.text(head, row.title, type::strong.sized(13));
        ui.text(lines, levels_label(frame, row), type::caption.in(row.ink));
        return;
    }
    const TowerView& tower = row.towers.front();
    const std::string rank =
        tower.levels[index(row.stats.front())] > 0 ? levels_label(frame, row) : "";
    const Type small = type::caption.sized(10).in(row.ink);
    head.cut_left(ui.text({head.x, head.y, head.w - ui.text_width(rank, small) - 3, head.h},
                          row.title, type::strong.sized(13)),
                  3);
    ui.text(head, rank, small);
    draw_next_value(frame, lines, tower, row.stats.front());
}

} // namespace

float upgrade_pitch(const Frame& frame) { return frame.layout.reach(39) + 4; }

void draw_upgrades(const Frame& frame, Rect& rest, std::span<const TowerView> towers) {
    std::vector<Stat> offered;
    for (const auto& [stat, key] : upgrade_rows) {
        if (frame.app.rules.offers(stat)) {
            offered.push_back(stat);
        }
    }
    const float height = upgrade_pitch(frame) - 4;
    if (offered.size() > 1) {
        draw_upgrade(frame, rest.cut_top(height, 4),
                     {towers, offered, "all", frame.text("upgrade.all"), Icon::rise, colour::xp,
                      Key{'U'}, Key{'I'}});
    }
    for (const auto& [stat, key] : upgrade_rows) {
        if (frame.app.rules.offers(stat)) {
            draw_upgrade(frame, rest.cut_top(height, 4),
                         {towers, std::span(&stat, 1), std::string(name(stat)),
                          frame.text.of("stat", stat), icon_of(stat), colour_of(stat), Key{key}});
        }
    }
}

} // namespace td::play
