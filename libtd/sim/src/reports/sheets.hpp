// Results as tables, from which every kind of report is written.
#pragma once

#include <td/sim/results.hpp>

#include <variant>

namespace td::sim {

// Nothing, where a figure does not apply.
using Datum = std::variant<std::monostate, std::string, bool, double, Estimate, Target>;

enum class Unit : std::uint8_t { text, count, amount, percent };

struct Field {
    std::string key{};     // For programs.
    std::string heading{}; // For people; empty to leave it out for them.
    Unit unit{};
    Datum datum{};
    bool is_change = false;
};
using Row = std::vector<Field>; // The first field names it.

struct Sheet {
    std::string key{};
    std::string title{};
    Detail detail{}; // The least that shows it.
    std::vector<Row> rows{};
};

Row summary_of(Mode mode, const Findings& findings);
std::vector<Sheet> sheets_of(Mode mode, const Findings& findings);

// The sheets as people read them: with the variants together, and each datum as text.
struct Table {
    std::string title{};
    Detail detail{};
    bool leads = false; // Whether it comes before any charts.
    std::vector<bool> is_text{};
    std::vector<std::vector<std::string>> rows{}; // The headings first.
};
std::vector<Table> tables_of(const Results& results, std::size_t most_causes);

std::string label_of(const Results& results, std::size_t variant);
std::string cause_text(const CauseResult& cause);
// Whether the first variant met the campaign's targets, as a heading.
std::string verdict(const Results& results);
// How the results were made, a sentence or a command a line.
std::vector<std::string> provenance(const Results& results);
// Without control characters, which could command a terminal.
std::string printable(std::string_view text);

} // namespace td::sim
