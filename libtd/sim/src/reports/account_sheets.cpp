#include "reports/account_sheets.hpp"

#include <algorithm>

namespace td::sim {
namespace {

Datum datum_of(std::optional<double> number) { return number ? Datum(*number) : Datum(); }

double total_of(const auto& lines, auto column) {
    double total = 0;
    for (const auto& [position, line] : lines) {
        total += line.*column;
    }
    return total;
}

class AccountSheets {
public:
    AccountSheets(Mode mode, const Explanation& explanation)
        : mode_(mode), explanation_(explanation), rules_(explanation.rules),
          accounts_(explanation.accounts), games_(static_cast<double>(accounts_.games)) {}

    [[nodiscard]] Sheet paths() const {
        const std::span<const PathSpec> paths = rules_.board().paths();
        Sheet sheet{"paths", paths.size() > 1 ? "Leaks by path" : "", Topic::lives};
        for (std::size_t path = 0; games_ > 0 && path < paths.size(); ++path) {
            const LeakLine line = line_at(accounts_.paths, path);
            sheet.rows.push_back({text_field("path", "path", paths[path].name),
                                  per_game("leaks", "leaks a game", line.leaks),
                                  per_game("lives_lost", "lives lost a game", line.lives)});
        }
        return sheet;
    }

    [[nodiscard]] Sheet timeline() const {
        const std::string period = period_name(mode_);
        Sheet sheet{
            "timeline",
            "Gold over time",
            Topic::gold,
            Detail::normal,
            Cut::spread_rows,
            mode_ == Mode::campaign
                ? "For each half minute, in the battles that got there, at level 1's prices."
                : "For each " + period + ", in the games that got there."};
        for (const auto& [position, line] : accounts_.periods) {
            const double games = std::max(line.games, 1.0);
            sheet.rows.push_back(
                {{period, period, mode_ == Mode::campaign ? Unit::amount : Unit::count,
                  period_place(mode_, position)},
                 {"games", "games", Unit::count, line.games},
                 {"earned", "earned", Unit::count, line.earned / games},
                 {"spent", "spent", Unit::count, line.spent / games},
                 {"idle", "idle", Unit::count, line.idle / games},
                 {"lives_lost", "lives lost", Unit::amount, line.lives / games},
                 {"towers_lost", "towers lost", Unit::amount, line.towers_lost / games}});
        }
        return sheet;
    }

    [[nodiscard]] Sheet damage() const {
        Sheet sheet{"damage", "Damage and losses by tower kind", Topic::towers};
        sheet.note = "Wasted damage went to overkill and to enemies' defences.";
        for (const auto& [kind, line] : accounts_.towers) {
            const std::string& type = explanation_.damage_types[static_cast<std::size_t>(kind)];
            sheet.rows.push_back(
                {text_field("tower", "tower", rules_.towers()[static_cast<std::size_t>(kind)].name),
                 {"type", "type", Unit::text, type.empty() ? Datum() : Datum(type)},
                 share_of_damage(line.damage),
                 {"wasted", "wasted", Unit::percent, datum_of(wasted(line))},
                 per_game("bought", "bought a game", line.bought),
                 per_game("lost", "lost a game", line.lost),
                 text_field("note", "note", line.bought > 0 ? "" : "never bought")});
        }
        return sheet;
    }

    [[nodiscard]] Sheet damage_types() const {
        std::map<std::string, TowerLine> types;
        for (const auto& [kind, line] : accounts_.towers) {
            const std::string& type = explanation_.damage_types[static_cast<std::size_t>(kind)];
            if (!type.empty()) {
                types[type].damage += line.damage;
                types[type].audited += line.audited;
                types[type].landed += line.landed;
            }
        }
        Sheet sheet{"damage_types", types.size() > 1 ? "Damage by type" : "", Topic::towers};
        for (const auto& [type, line] : types) {
            sheet.rows.push_back({text_field("type", "type", type),
                                  share_of_damage(line.damage),
                                  {"wasted", "wasted", Unit::percent, datum_of(wasted(line))}});
        }
        return sheet;
    }

    [[nodiscard]] Sheet plots() const {
        Sheet sheet{"plots", "Plots that deal the most", Topic::towers, Detail::normal,
                    Cut::first_rows};
        for (const int cell : ranked_by(&CellLine::damage)) {
            const CellLine& line = accounts_.cells.at(cell);
            if (line.damage + line.towers_lost > 0) {
                Row& row = sheet.rows.emplace_back(row_for(cell));
                row.push_back(share_of_damage(line.damage));
                row.push_back(per_game("towers_lost", "towers lost a game", line.towers_lost));
            }
        }
        return sheet;
    }

    [[nodiscard]] Sheet kills() const {
        Sheet sheet{"kills", "Cells where the most enemies die", Topic::towers, Detail::full,
                    Cut::first_rows};
        const double all = total_of(accounts_.cells, &CellLine::kills);
        for (const int cell : ranked_by(&CellLine::kills)) {
            if (const double kills = accounts_.cells.at(cell).kills; kills > 0) {
                Row& row = sheet.rows.emplace_back(row_for(cell));
                row.push_back({"share", "share of kills", Unit::percent, kills / all});
                row.push_back(per_game("kills", "kills a game", kills));
            }
        }
        return sheet;
    }

    [[nodiscard]] Sheet worth() const {
        const bool tried = !explanation_.worth.empty();
        Sheet sheet{"worth", "Perks and pieces", Topic::items};
        sheet.note = tried ? "Each against the same battles without it. Tension is how far along "
                             "the path the leading enemy is, so less is safer."
                           : "Add --worth to measure what each of them is worth.";
        for (const auto& [item, line] : accounts_.items) {
            const std::vector<PerkSpec>& perks = campaign_rules(rules_)->perks;
            const auto found = explanation_.worth.find(item);
            const Worth* worth = found != explanation_.worth.end() ? &found->second : nullptr;
            const auto change = [](const char* key, const char* heading, Datum datum) {
                return Field{key, heading, Unit::percent, std::move(datum), true};
            };
            sheet.rows.push_back(
                {text_field("item", "item", item_name(rules_, item)),
                 text_field("kind", "kind", item < std::ssize(perks) ? "perk" : "piece"),
                 {"battles", "battles", Unit::count, line.battles},
                 {"rank", "rank", Unit::amount, line.ranks / line.battles},
                 change("won", "won", worth ? worth->won.change : Datum()),
                 change("tension", "tension", worth ? worth->front.change : Datum()),
                 {"significant", "beyond chance", Unit::text,
                  worth ? Datum(worth->won.significant || worth->front.significant) : Datum()},
                 change("xp", "XP", worth ? datum_of(worth->xp) : Datum()),
                 change("shards", "shards", worth ? datum_of(worth->shards) : Datum())});
        }
        return sheet;
    }

private:
    [[nodiscard]] Field per_game(const char* key, const char* heading, double sum) const {
        return {key, heading, Unit::amount, sum / games_};
    }

    [[nodiscard]] Field share_of_damage(double damage) const {
        return {"share", "share of damage", Unit::percent, damage > 0 ? damage / all_damage_ : 0};
    }

    [[nodiscard]] std::vector<int> ranked_by(double CellLine::* column) const {
        std::vector<int> cells;
        for (const auto& [cell, line] : accounts_.cells) {
            cells.push_back(cell);
        }
        std::ranges::sort(cells, {}, [&](int cell) {
            return std::pair(-(accounts_.cells.at(cell).*column), cell);
        });
        return cells;
    }

    [[nodiscard]] Row row_for(int cell) const {
        const int row = cell / rules_.board().cols();
        const int col = cell % rules_.board().cols();
        return {
            text_field("cell", "", "row " + std::to_string(row) + " col " + std::to_string(col)),
            count_field("row", row), count_field("col", col)};
    }

    Mode mode_;
    const Explanation& explanation_;
    const Rules& rules_;
    const Accounts& accounts_;
    double games_;
    double all_damage_ = total_of(accounts_.towers, &TowerLine::damage);
};

} // namespace

bool has_accounts(const Findings& findings) {
    return findings.explanation && findings.explanation->accounts.games > 0;
}

std::vector<Sheet> account_sheets(Mode mode, const Explanation& explanation) {
    const AccountSheets from(mode, explanation);
    std::vector<Sheet> sheets{from.paths(),        from.timeline(), from.damage(),
                              from.damage_types(), from.plots(),    from.kills()};
    if (mode == Mode::campaign) {
        sheets.push_back(from.worth());
    }
    return sheets;
}

std::string period_name(Mode mode) {
    return mode == Mode::campaign ? "minute" : mode == Mode::waves ? "wave" : "round";
}

double period_place(Mode mode, int period) {
    return (period + 1) * (mode == Mode::campaign ? period_seconds / 60 : 1);
}

// Rounding leaves a trace where nothing was wasted.
std::optional<double> wasted(const TowerLine& line) {
    if (!(line.audited > 0)) {
        return std::nullopt;
    }
    const double share = 1 - line.landed / line.audited;
    return share > -1e-9 && share < 1e-9 ? 0 : share;
}

const std::string& item_name(const Rules& rules, int item) {
    const CampaignRules& campaign = *campaign_rules(rules);
    const auto position = static_cast<std::size_t>(item);
    return position < campaign.perks.size()
               ? campaign.perks[position].name
               : campaign.equipment[position - campaign.perks.size()].name;
}

} // namespace td::sim
