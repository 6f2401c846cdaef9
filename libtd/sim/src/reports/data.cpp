// The reports that programs read: JSON and CSV.
#include "reports/tables.hpp"
#include "json/text.hpp"
#include "json/writer.hpp"

#include "batch/iteration.hpp"

#include <td/sim/play.hpp>

#include <cmath>

namespace td::sim {
namespace {

constexpr int report_version = 1;

void write_fields(json::Writer& out, const Row& row) {
    for (const Field& field : row) {
        out.key(field.key);
        if (const auto* estimate = std::get_if<Estimate>(&field.datum)) {
            out.value(estimate->value).key(field.key + "_interval");
            out.array().value(estimate->low).value(estimate->high).end();
        } else if (const auto* target = std::get_if<Target>(&field.datum)) {
            out.array().value(target->low).value(target->high).end();
        } else if (const auto* number = std::get_if<double>(&field.datum)) {
            out.value(*number);
        } else if (const auto* yes = std::get_if<bool>(&field.datum)) {
            out.value(*yes);
        } else if (const auto* text = std::get_if<std::string>(&field.datum)) {
            out.value(*text);
        } else {
            out.raw("null");
        }
    }
}

void write_tension(json::Writer& out, const Findings& findings) {
    out.key("tension").array();
    for (const BandResult& band : findings.bands) {
        out.object().field("band", band.name).field("interval", tension_interval);
        out.key("front").array();
        for (const double sample : band.tension) {
            out.value(sample);
        }
        out.end().end();
    }
    out.end();
}

void write_misses(json::Writer& out, const Findings& findings) {
    out.key("misses").array();
    for (const std::string& miss : findings.misses) {
        out.value(miss);
    }
    out.end();
}

void write_findings(json::Writer& out, Mode mode, const Findings& findings) {
    out.field("label", findings.label).field("bot", findings.bot).key("rules").object();
    out.field("name", findings.rules).field("fingerprint", json::hex_text(findings.fingerprint));
    out.key("files").array();
    for (const Source& file : findings.rule_files) {
        out.object().field("name", file.name);
        out.field("text", text_of(file)).end();
    }
    out.end().end();
    if (!findings.strategy.empty()) {
        out.field("strategy", findings.strategy);
    }
    write_fields(out, summary_of(mode, findings));
    for (const Sheet& sheet : sheets_of(mode, findings)) {
        out.key(sheet.key).array();
        for (const Row& row : sheet.rows) {
            write_fields(out.object(), row);
            out.end();
        }
        out.end();
    }
    if (mode == Mode::campaign) {
        write_tension(out, findings);
    }
    write_misses(out, findings);
    out.key("runs").object().field("worst", findings.worst).field("median", findings.median);
    out.field("best", findings.best).end();
}

// A spreadsheet would take a leading sign for a formula, even within quotes.
std::string csv_text(std::string_view text) {
    const std::string plain = printable(text);
    const std::size_t first = plain.find_first_not_of(' ');
    const bool formula = first != std::string::npos &&
                         std::string_view("=+-@").find(plain[first]) != std::string::npos;
    std::string cell = formula ? "\"'" : "\"";
    for (const char letter : plain) {
        cell.append(letter == '"' ? 2 : 1, letter);
    }
    return cell + '"';
}

std::string csv_number(double number) {
    return std::isfinite(number) ? json::number_text(number) : "";
}

// Its value, low and high.
std::string csv_cells(const Datum& datum) {
    if (const auto* estimate = std::get_if<Estimate>(&datum)) {
        return csv_number(estimate->value) + ',' + csv_number(estimate->low) + ',' +
               csv_number(estimate->high);
    }
    if (const auto* target = std::get_if<Target>(&datum)) {
        return ',' + csv_number(target->low) + ',' + csv_number(target->high);
    }
    if (const auto* number = std::get_if<double>(&datum)) {
        return csv_number(*number) + ",,";
    }
    if (const auto* yes = std::get_if<bool>(&datum)) {
        return *yes ? "1,," : "0,,";
    }
    const auto* text = std::get_if<std::string>(&datum);
    return text != nullptr ? csv_text(*text) + ",," : ",,";
}

void write_csv(std::string& out, const std::string& lead, std::span<const Field> fields) {
    for (const Field& field : fields) {
        out += lead + ',' + field.key + ',' + csv_cells(field.datum) + "\r\n";
    }
}

} // namespace

std::string to_json(const Results& results) {
    json::Writer out;
    out.object().field("version", report_version).field("mode", name(results.mode));
    out.field("command", results.command).key("seed");
    const bool exact_in_javascript = results.seed < std::uint64_t{1} << 53;
    exact_in_javascript ? out.value(results.seed) : out.value(json::hex_text(results.seed));
    out.field("iterations", results.iterations);
    if (!results.variants.empty()) {
        write_findings(out, results.mode, results.variants.front());
    }
    out.key("others").array();
    for (std::size_t variant = 1; variant < results.variants.size(); ++variant) {
        write_findings(out.object(), results.mode, results.variants[variant]);
        out.end();
    }
    return out.end().end().take() + '\n';
}

std::string to_csv(const Results& results) {
    const auto text = [](std::string key, std::string value) {
        return Field{.key = std::move(key), .datum = std::move(value)};
    };
    std::string out = "variant,table,row,measure,value,low,high\r\n";
    write_csv(out, ",batch,",
              Row{text("command", results.command),
                  text("seed", std::to_string(results.seed)),
                  {.key = "iterations", .datum = static_cast<double>(results.iterations)}});
    for (const Findings& findings : results.variants) {
        const std::string label = csv_text(findings.label);
        write_csv(out, label + ",batch,",
                  Row{text("bot", findings.bot), text("rules", findings.rules),
                      text("fingerprint", json::hex_text(findings.fingerprint))});
        write_csv(out, label + ",summary,", summary_of(results.mode, findings));
        for (const Sheet& sheet : sheets_of(results.mode, findings)) {
            for (const Row& row : sheet.rows) {
                std::string lead = label + ',' + sheet.key + ',' + csv_cells(row.front().datum);
                lead.resize(lead.size() - 2); // A row's name has no low or high.
                write_csv(out, lead, std::span(row).subspan(1));
            }
        }
    }
    return out;
}

} // namespace td::sim
