#include "reports/sheets.hpp"

#include "json/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace td::sim {
namespace {

Field text_field(std::string key, std::string heading, std::string_view text) {
    return {std::move(key), std::move(heading), Unit::text, std::string(text)};
}

Field count_field(const std::string& key, std::int64_t count, bool shown = true) {
    return {key, shown ? key : "", Unit::count, static_cast<double>(count)};
}

// The round of the game that stands at this share of them all, from the worst.
int round_at(const Findings& findings, double share) {
    std::int64_t games = 0;
    for (const RoundCount& count : findings.rounds) {
        games += count.games;
    }
    auto left = std::llround(share * static_cast<double>(games - 1));
    for (const RoundCount& count : findings.rounds) {
        left -= count.games;
        if (left < 0) {
            return count.round;
        }
    }
    return 0;
}

template <class Items, class Describe>
Sheet sheet(std::string key, std::string title, Detail detail, const Items& items,
            const Describe& describe) {
    Sheet made{std::move(key), std::move(title), detail};
    for (const auto& item : items) {
        made.rows.push_back(describe(item));
    }
    return made;
}

Row band_row(const BandResult& band) {
    return {text_field("band", "band", band.name),
            count_field("first_level", band.first_level, false),
            count_field("last_level", band.last_level, false),
            count_field("battles", band.battles),
            count_field("deaths", band.deaths, false),
            {"death_rate", "lost", Unit::percent, band.death_rate},
            {"death_target", "target", Unit::percent, band.death_target},
            {"hours", "hours", Unit::amount, band.hours},
            {"hours_target", "target", Unit::amount, band.crossed ? band.hours_target : Datum()}};
}

Row level_row(const LevelResult& level) {
    return {count_field("level", level.level),
            {"named_boss", "named boss", Unit::text, level.named_boss},
            count_field("battles", level.battles),
            count_field("deaths", level.deaths),
            {"death_rate", "lost", Unit::percent, level.battles > 0 ? level.death_rate : Datum()},
            {"minutes", "minutes", Unit::amount, level.minutes}};
}

Row cause_row(const CauseResult& cause) {
    return {
        text_field("cause", "", cause_text(cause)),   text_field("enemy", "enemy", cause.enemy),
        text_field("rank", "rank", name(cause.rank)), text_field("band", "band", cause.band),
        text_field("phase", "sent in", cause.phase),  text_field("mood", "mood", name(cause.mood)),
        count_field("deaths", cause.deaths)};
}

Row difference_row(const Difference& difference, const std::string& against) {
    const Unit unit = difference.measure.ends_with("spending") ? Unit::percent : Unit::amount;
    const std::string tower = difference.tower.empty() ? "" : " on " + difference.tower;
    const std::string figure = difference.measure == "upgrade_spending"
                                   ? "spending on upgrades"
                                   : difference.measure + tower;
    return {text_field("figure", "figure", figure),
            text_field("measure", "", difference.measure),
            text_field("tower", "", difference.tower),
            text_field("against", "against", against),
            {"baseline", "before", unit, difference.baseline},
            {"value", "after", unit, difference.value},
            {"change", "change", unit, difference.change, true},
            {"significant", "beyond chance", Unit::text,
             difference.change.low > 0 || difference.change.high < 0}};
}

std::string number_for_people(double number, Unit unit, bool with_sign) {
    if (!std::isfinite(number)) {
        return "?";
    }
    const double shown = unit == Unit::percent ? 100 * number : number;
    const char* sign = with_sign && shown > 0 ? "+" : "";
    if (unit == Unit::count || std::abs(shown) >= 1000) {
        return std::abs(shown) < 1e12 ? fmt::format("{}{:.0f}", sign, shown)
                                      : fmt::format("{}{:.2e}", sign, shown);
    }
    const int decimals = unit == Unit::percent || std::abs(shown) >= 100 ? 1 : 2;
    return fmt::format("{}{:.{}f}", sign, shown, decimals);
}

std::string for_people(const Field& field) {
    const std::string_view mark = field.unit == Unit::percent ? "%" : "";
    const auto show = [&](double number) {
        return number_for_people(number, field.unit, field.is_change);
    };
    if (const auto* estimate = std::get_if<Estimate>(&field.datum)) {
        return fmt::format("{}{} ({} to {})", show(estimate->value), mark, show(estimate->low),
                           show(estimate->high));
    }
    if (const auto* target = std::get_if<Target>(&field.datum)) {
        const double scale = field.unit == Unit::percent ? 100 : 1;
        return fmt::format("{:g} to {:g}{}", scale * target->low, scale * target->high, mark);
    }
    if (const auto* number = std::get_if<double>(&field.datum)) {
        return show(*number).append(mark);
    }
    if (const auto* yes = std::get_if<bool>(&field.datum)) {
        return *yes ? "yes" : "";
    }
    const auto* text = std::get_if<std::string>(&field.datum);
    return text != nullptr ? printable(*text) : "";
}

void add_row(Table& table, const Row& row) {
    const bool first = table.rows.empty();
    table.rows.resize(first ? 2 : table.rows.size() + 1);
    for (const Field& field : row) {
        if (field.heading.empty()) {
            continue;
        }
        table.rows.back().push_back(for_people(field));
        if (first) {
            table.rows.front().push_back(field.heading);
            table.is_text.push_back(field.unit == Unit::text);
        }
    }
}

} // namespace

Row summary_of(Mode mode, const Findings& findings) {
    Row row;
    if (mode == Mode::campaign) {
        row = {
            count_field("battles", findings.battles),
            {"survival_rate", "won", Unit::percent, findings.survival_rate},
            {"average_deaths", "deaths each", Unit::amount, findings.average_deaths},
            {"average_time_minutes", "minutes each", Unit::amount, findings.average_time_minutes},
            {"spike_deaths", "deaths to spikes", Unit::percent,
             findings.death_causes.empty() ? Datum() : findings.spike_deaths}};
    } else {
        row = {{"round", "round reached", Unit::amount, findings.round}};
        for (const auto& [key, share] :
             {std::pair{"min", 0.0}, {"p10", 0.1}, {"median", 0.5}, {"p90", 0.9}, {"max", 1.0}}) {
            row.push_back(count_field(key, round_at(findings, share)));
        }
        row.push_back(
            {"average_time_minutes", "game minutes", Unit::amount, findings.average_time_minutes});
    }
    row.push_back({"upgrade_spending", "", Unit::percent, findings.upgrade_spending});
    row.push_back(count_field("unfinished", findings.unfinished));
    return row;
}

std::vector<Sheet> sheets_of(Mode mode, const Findings& findings) {
    const auto tower_row = [mode](const TowerResult& tower) {
        Row row{text_field("tower", "tower", tower.name),
                {"spending", "share of gold", Unit::percent, tower.spending}};
        if (mode == Mode::endless) {
            row.push_back({"damage_per_gold", "damage per gold", Unit::amount,
                           tower.spending.value > 0 ? tower.damage_per_gold : Datum()});
        }
        return row;
    };
    const auto leak_row = [](const LeakResult& kind) {
        return Row{text_field("enemy", "enemy", kind.enemy),
                   {"leaks", "leaks a game", Unit::amount, kind.leaks}};
    };
    const auto round_row = [](const RoundCount& count) {
        return Row{count_field("round", count.round), count_field("games", count.games)};
    };
    std::vector<Sheet> sheets{
        sheet("differences", "Differences, on the same seeds", Detail::brief, findings.differences,
              [&](const Difference& row) { return difference_row(row, findings.against); }),
        sheet("towers", "Spending, with upgrades and heals", Detail::normal, findings.towers,
              tower_row)};
    if (mode == Mode::endless) {
        sheets.push_back(sheet("leaks", "Leaks", Detail::normal, findings.leaks, leak_row));
        sheets.push_back(
            sheet("rounds", "Rounds reached", Detail::full, findings.rounds, round_row));
        return sheets;
    }
    sheets.insert(sheets.begin(),
                  sheet("bands", "Bands", Detail::normal, findings.bands, band_row));
    sheets.push_back(sheet("death_causes", "Commonest causes of death", Detail::normal,
                           findings.death_causes, cause_row));
    sheets.push_back(sheet("levels", "Levels", Detail::full, findings.levels, level_row));
    return sheets;
}

std::vector<Table> tables_of(const Results& results, std::size_t most_causes) {
    std::vector<Table> tables;
    for (std::size_t variant = 0; variant < results.variants.size(); ++variant) {
        const Findings& findings = results.variants[variant];
        std::vector<Sheet> sheets = sheets_of(results.mode, findings);
        sheets.insert(sheets.begin(),
                      {"", "Summary", Detail::brief, {summary_of(results.mode, findings)}});
        tables.resize(sheets.size());
        for (std::size_t i = 0; i < sheets.size(); ++i) {
            Sheet& next = sheets[i];
            tables[i].title = next.title;
            tables[i].detail = next.detail;
            tables[i].leads = next.detail == Detail::brief || next.key == "bands";
            if (next.key == "death_causes") {
                next.rows.resize(std::min(next.rows.size(), most_causes));
            }
            std::string label = label_of(results, variant);
            for (Row& row : next.rows) {
                if (results.variants.size() > 1) {
                    row.insert(row.begin(), text_field("", "variant", std::exchange(label, "")));
                }
                add_row(tables[i], row);
            }
        }
    }
    std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
    return tables;
}

std::string label_of(const Results& results, std::size_t variant) {
    const std::string& label = results.variants[variant].label;
    return label.empty() ? "variant " + std::to_string(variant + 1) : label;
}

std::string cause_text(const CauseResult& cause) {
    if (is_boss(cause.rank)) {
        return fmt::format("{}, the boss ({})", cause.enemy, cause.band);
    }
    const std::string rank = cause.rank == Rank::normal ? "" : std::string(name(cause.rank)) + ' ';
    return fmt::format("{}{} from {}{} ({})", rank, cause.enemy, cause.phase,
                       cause.mood == Mood::spike ? " spike" : "", cause.band);
}

std::string verdict(const Results& results) {
    return (results.variants.front().misses.empty() ? "Every target is met" : "Targets missed") +
           (results.variants.size() > 1 ? " by " + printable(label_of(results, 0)) : "");
}

std::vector<std::string> provenance(const Results& results) {
    std::vector<std::string> lines;
    if (!results.command.empty()) {
        lines.push_back(printable(results.command));
    }
    lines.push_back(
        fmt::format("{} {}, seed {}. Intervals in brackets are 95%.", results.iterations,
                    results.mode == Mode::endless ? "games" : "commanders", results.seed));
    for (std::size_t variant = 0; variant < results.variants.size(); ++variant) {
        const Findings& findings = results.variants[variant];
        const std::string label =
            results.variants.size() > 1 ? label_of(results, variant) + ": " : "";
        lines.push_back(printable(fmt::format("{}rules {} ({:#018x}), bot {}", label,
                                              findings.rules, findings.fingerprint, findings.bot)));
    }
    return lines;
}

std::string printable(std::string_view text) {
    std::string shown(text);
    std::ranges::replace_if(
        shown, [](unsigned char byte) { return byte < 0x20 || byte == 0x7f; }, ' ');
    return json::with_controls_escaped(shown);
}

} // namespace td::sim
