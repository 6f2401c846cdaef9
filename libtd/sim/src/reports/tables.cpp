#include "reports/tables.hpp"

#include "json/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace td::sim {
namespace {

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

std::string interval_for_people(const Estimate& estimate, const Field& field) {
    const std::string low = number_for_people(estimate.low, field.unit, field.is_change);
    const std::string high = number_for_people(estimate.high, field.unit, field.is_change);
    if (std::isfinite(estimate.low)) {
        return low + (std::isfinite(estimate.high) ? " to " + high : " or more");
    }
    return std::isfinite(estimate.high) ? high + " or less" : "no bound";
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

void drop_blank_columns(Table& table) {
    for (std::size_t column = table.is_text.size(); column-- > 0;) {
        if (std::ranges::all_of(std::span(table.rows).subspan(1),
                                [column](const auto& row) { return row[column].empty(); })) {
            const auto position = static_cast<std::ptrdiff_t>(column);
            table.is_text.erase(table.is_text.begin() + position);
            for (std::vector<std::string>& row : table.rows) {
                row.erase(row.begin() + position);
            }
        }
    }
}

void cut_to(Sheet& sheet, std::size_t most) {
    const std::size_t count = sheet.rows.size();
    if (sheet.cut == Cut::none || count <= most) {
        return;
    }
    for (std::size_t i = 1; sheet.cut == Cut::spread_rows && i < most; ++i) {
        sheet.rows[i] = sheet.rows[i * (count - 1) / (most - 1)];
    }
    sheet.rows.resize(most);
}

std::string note_on_stopped_games(const Results& results) {
    const bool any = std::ranges::any_of(
        results.variants, [](const Findings& findings) { return findings.unfinished > 0; });
    if (!any) {
        return "";
    }
    return results.mode == Mode::campaign
               ? "Unfinished commanders gave up, so a figure with + is only a lower bound."
               : "Unfinished games were stopped, not lost, so a figure with + is only a lower "
                 "bound.";
}

} // namespace

std::string for_people(const Field& field) {
    const std::string mark = field.unit == Unit::percent ? "%" : "";
    const auto show = [&](double number) {
        return number_for_people(number, field.unit, field.is_change) + mark +
               (field.at_least ? "+" : "");
    };
    if (const auto* estimate = std::get_if<Estimate>(&field.datum)) {
        return show(estimate->value) + " (" + interval_for_people(*estimate, field) + ')';
    }
    if (const auto* target = std::get_if<Target>(&field.datum)) {
        const double scale = field.unit == Unit::percent ? 100 : 1;
        return fmt::format("{:g} to {:g}{}", scale * target->low, scale * target->high, mark);
    }
    if (const auto* number = std::get_if<double>(&field.datum)) {
        return show(*number);
    }
    if (const auto* yes = std::get_if<bool>(&field.datum)) {
        return *yes ? "yes" : "";
    }
    const auto* text = std::get_if<std::string>(&field.datum);
    return text != nullptr ? printable(*text) : "";
}

std::vector<Table> tables_of(const Results& results, std::size_t most_rows) {
    std::vector<Table> tables;
    const bool several = results.variants.size() > 1;
    for (std::size_t variant = 0; variant < results.variants.size(); ++variant) {
        const Findings& findings = results.variants[variant];
        std::vector<Sheet> sheets = sheets_of(results.mode, findings);
        sheets.insert(sheets.begin(), {.title = "Summary",
                                       .detail = Detail::brief,
                                       .note = note_on_stopped_games(results),
                                       .rows = {summary_of(results.mode, findings)}});
        tables.resize(sheets.size());
        for (std::size_t i = 0; i < sheets.size(); ++i) {
            Sheet& next = sheets[i];
            Table& table = tables[i];
            // For one variant, the bands have the same figures.
            if (next.title.empty() || next.rows.empty() || (next.key == "targets" && !several)) {
                continue;
            }
            if (table.rows.empty()) {
                table = {next.title, next.note, next.topic, next.detail, next.cut != Cut::none};
            }
            cut_to(next, most_rows);
            std::string label = label_of(results, variant);
            for (Row& row : next.rows) {
                if (several) {
                    row.insert(row.begin(), text_field("", "variant", std::exchange(label, "")));
                }
                add_row(table, row);
            }
        }
    }
    std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
    std::ranges::for_each(tables, drop_blank_columns);
    return tables;
}

std::string label_of(const Results& results, std::size_t variant) {
    const std::string& label = results.variants[variant].label;
    return label.empty() ? "variant " + std::to_string(variant + 1) : label;
}

std::size_t variants_judged(const Results& results) {
    const std::size_t all = results.variants.size();
    return results.searched                 ? std::min<std::size_t>(all, 1)
           : results.mode == Mode::campaign ? all
                                            : 0;
}

std::string titled(const Results& results, std::size_t variant, const std::string& title) {
    return results.variants.size() > 1 ? title + ": " + printable(label_of(results, variant))
                                       : title;
}

std::string verdict(const Results& results, std::size_t variant) {
    const Findings& findings = results.variants[variant];
    if (results.searched) {
        return findings.misses.empty() ? "No exploit was found" : "Exploits were found";
    }
    const bool strict = findings.explanation && findings.explanation->only_beyond_chance;
    const std::string by =
        results.variants.size() > 1 ? " by " + printable(label_of(results, variant)) : "";
    if (findings.misses.empty()) {
        return (strict ? "No target is missed beyond chance" : "Every target is met") + by;
    }
    return (strict ? "Targets missed beyond chance" : "Targets missed") + by;
}

std::vector<std::string> provenance(const Results& results) {
    std::vector<std::string> lines;
    if (!results.command.empty()) {
        lines.push_back(printable(results.command));
    }
    lines.push_back(
        fmt::format("{} {}, seed {}. Intervals in brackets are 95%.", results.iterations,
                    results.mode == Mode::campaign ? "commanders" : "games", results.seed));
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
