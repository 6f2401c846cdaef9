#include "reports/charts.hpp"
#include "reports/figures.hpp"
#include "reports/highlights.hpp"
#include "json/text.hpp"

#include "batch/iteration.hpp"

#include <fmt/format.h>

namespace td::sim {
namespace {

constexpr std::string_view page_head = R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; --ink: #1c2430; --soft: #5b6675; --rule: #dfe4ea; --card: #fff;
        --page: #f3f5f8 }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e7ebf0; --soft: #9aa6b5; --rule: #333c48; --card: #1b212a; --page: #11161c } }
body { font: 15px/1.45 system-ui, sans-serif; color: var(--ink); background: var(--page);
       max-width: 1080px; margin: 28px auto; padding: 0 16px }
h1 { font-size: 26px; margin: 0 0 6px } h2 { font-size: 21px; margin: 28px 0 10px }
h3, summary { font-size: 17px; font-weight: 600; margin: 0 } summary { cursor: pointer }
p { color: var(--soft); margin: 2px 0 6px; overflow-wrap: anywhere }
.cards { display: flex; flex-wrap: wrap; gap: 14px; margin-top: 14px }
.cards > * { box-sizing: border-box; flex: 1 1 100%; margin: 0; padding: 14px 18px; overflow-x: auto;
           background: var(--card); border: 1px solid var(--rule); border-radius: 10px }
.cards > .fit { flex: 1 1 auto } .cards > .half { flex: 1 1 420px }
.half svg { max-width: 560px } .whole svg { min-width: 640px }
.met { border-left: 5px solid #22a559 } .missed { border-left: 5px solid #e5484d }
svg { display: block; width: 100% } text { font-size: 12px; fill: var(--soft) }
.grid { stroke: var(--rule) } .whisker { stroke: var(--ink); stroke-width: 1.5 }
.ink { fill: var(--ink); pointer-events: none } .plots { fill: var(--rule); opacity: .6 }
.way { fill: none; stroke: var(--soft); stroke-width: 3; opacity: .4 } .loose { stroke-dasharray: 5 4 }
.entrance { fill: var(--card); stroke: #22a559; stroke-width: 3 } .exit { fill: var(--soft) }
table { border-collapse: collapse; margin-top: 6px; font-variant-numeric: tabular-nums }
th, td { padding: 4px 20px 4px 0; text-align: right; white-space: nowrap }
th { color: var(--soft); font-weight: 500 } td { border-top: 1px solid var(--rule) }
.text { text-align: left } .key { margin-right: 18px; white-space: nowrap }
.key i { display: inline-block; width: 11px; height: 11px; margin-right: 6px; border-radius: 3px }
</style>
)";

struct Part {
    Topic topic;
    std::string_view heading;
    std::string (*charts)(const Results&);
};
constexpr std::array<Part, 5> parts{
    {{Topic::outcome, "How it went", outcome_charts},
     {Topic::lives, "Where lives went", life_charts},
     {Topic::gold, "Where gold went", gold_charts},
     {Topic::towers, "What towers did", tower_charts},
     {Topic::items, "What perks and pieces are worth", item_charts}}};

std::string table_html(const Table& table) {
    const bool folded = table.detail == Detail::full || table.is_long;
    std::string out = folded ? "<details><summary>Table: " + escaped(table.title) + "</summary>"
                             : "<section class=\"fit\"><h3>" + escaped(table.title) + "</h3>";
    out += (table.note.empty() ? "" : "<p>" + escaped(table.note) + "</p>") + "<table>\n";
    for (const auto& row : table.rows) {
        const std::string_view tag = &row == &table.rows.front() ? "th" : "td";
        out += "<tr>";
        for (std::size_t i = 0; i < row.size(); ++i) {
            out += fmt::format("<{0}{1}>{2}</{0}>", tag, table.is_text[i] ? " class=\"text\"" : "",
                               escaped(row[i]));
        }
        out += "</tr>\n";
    }
    return out + (folded ? "</table></details>\n" : "</table></section>\n");
}

std::string card_of(std::string_view style, const std::string& title,
                    const std::vector<std::string>& sentences) {
    std::string out = fmt::format(R"(<section class="half {}"><h3>{}</h3>)", style, escaped(title));
    for (const std::string& sentence : sentences) {
        out += "<p>" + escaped(printable(sentence)) + "</p>";
    }
    return out + "</section>\n";
}

std::string in_short_html(const Results& results) {
    std::string out;
    for (std::size_t variant = 0; variant < results.variants.size(); ++variant) {
        const Findings& findings = results.variants[variant];
        if (const auto sentences = highlights(results.mode, findings); !sentences.empty()) {
            out += card_of("", titled(results, variant, "In short"), sentences);
        }
        if (!findings.strategy.empty()) {
            out += fmt::format("<section class=\"half\"><h3>{}</h3><pre>{}</pre></section>\n",
                               escaped(titled(results, variant, "Strategy")),
                               escaped(findings.strategy));
        }
        if (variant < variants_judged(results)) {
            out += card_of(findings.misses.empty() ? "met" : "missed", verdict(results, variant),
                           findings.misses);
        }
    }
    return out;
}

std::string cards_of(std::string_view heading, const std::string& cards) {
    if (cards.empty()) {
        return "";
    }
    return (heading.empty() ? "" : "<h2>" + escaped(heading) + "</h2>") +
           "<div class=\"cards\">\n" + cards + "</div>\n";
}

std::string rule_files_html(const Results& results) {
    std::string out;
    for (std::size_t variant = 0; variant < results.variants.size(); ++variant) {
        for (const Source& file : results.variants[variant].rule_files) {
            const std::string whose =
                results.variants.size() > 1 ? label_of(results, variant) + ": " : "";
            out += fmt::format("<p>{}</p><pre>{}</pre>\n", escaped(whose + file.name),
                               escaped(text_of(file)));
        }
    }
    return out.empty() ? out : "<details><summary>Rule files</summary>" + out + "</details>\n";
}

} // namespace

std::string to_html(const Results& results) {
    std::string out(page_head);
    out += fmt::format("<title>{0}</title></head><body>\n<h1>{0}</h1>\n",
                       results.mode == Mode::endless ? "Endless mode report"
                       : results.mode == Mode::waves ? "Waves report"
                                                     : "Campaign balance report");
    for (const std::string& line : provenance(results)) {
        out += "<p>" + escaped(line) + "</p>\n";
    }
    for (std::size_t i = 0; results.variants.size() > 1 && i < results.variants.size(); ++i) {
        out += key_of(series_colour(i), label_of(results, i));
    }
    std::map<Topic, std::string> cards;
    for (const Part& part : parts) {
        cards[part.topic] = results.variants.empty() ? "" : part.charts(results);
    }
    for (const Table& table : tables_of(results, 400)) {
        cards[table.topic] += table_html(table);
    }
    out += "<main>\n" + cards_of("", in_short_html(results)) + cards_of("", cards[Topic::summary]);
    for (const Part& part : parts) {
        out += cards_of(part.heading, cards[part.topic]);
    }
    return out + cards_of("", rule_files_html(results)) + "</main></body></html>\n";
}

} // namespace td::sim
