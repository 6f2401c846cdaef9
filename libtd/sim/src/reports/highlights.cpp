#include "reports/highlights.hpp"

#include "reports/account_sheets.hpp"

#include <fmt/format.h>

namespace td::sim {
namespace {

struct Leader {
    int position = 0;
    double percent = 0; // Of the column's total; 0 if that is.
};

template <class Line>
Leader leader_in(const Lines<Line>& lines, double Line::* column) {
    Leader leader;
    double most = 0;
    double total = 0;
    for (const auto& [position, line] : lines) {
        total += line.*column;
        if (line.*column > most) {
            most = line.*column;
            leader.position = position;
        }
    }
    leader.percent = total > 0 ? 100 * most / total : 0;
    return leader;
}

std::string on_lives(Mode mode, const Explanation& explanation) {
    const Leader enemy = leader_in(explanation.accounts.enemies, &LeakLine::lives);
    if (enemy.percent == 0) {
        return "No life was lost.";
    }
    const Leader period = leader_in(explanation.accounts.periods, &PeriodLine::lives);
    return fmt::format("The most lives went to {} ({:.0f}%), and in {} {:g} ({:.0f}%).",
                       explanation.rules.enemies()[static_cast<std::size_t>(enemy.position)].name,
                       enemy.percent,
                       mode == Mode::campaign ? "the half minute up to minute" : period_name(mode),
                       period_place(mode, period.position), period.percent);
}

std::string on_damage(const Explanation& explanation) {
    const Leader tower = leader_in(explanation.accounts.towers, &TowerLine::damage);
    if (tower.percent == 0) {
        return "Towers dealt no damage.";
    }
    const Leader plot = leader_in(explanation.accounts.cells, &CellLine::damage);
    const int cols = explanation.rules.board().cols();
    return fmt::format(
        "The most damage came from {} ({:.0f}%), and from row {}, column {} ({:.0f}%).",
        explanation.rules.towers()[static_cast<std::size_t>(tower.position)].name, tower.percent,
        plot.position / cols, plot.position % cols, plot.percent);
}

} // namespace

std::vector<std::string> highlights(Mode mode, const Findings& findings) {
    std::vector<std::string> sentences;
    if (has_accounts(findings)) {
        sentences = {on_lives(mode, *findings.explanation), on_damage(*findings.explanation)};
    }
    std::string unbought;
    for (const TowerResult& tower : findings.towers) {
        unbought += tower.bought ? "" : (unbought.empty() ? "" : ", ") + tower.name;
    }
    if (!unbought.empty()) {
        sentences.push_back("Towers never bought: " + unbought + '.');
    }
    return sentences;
}

} // namespace td::sim
