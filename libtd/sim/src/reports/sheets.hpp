// Results as rows of figures, from which every kind of report is written.
#pragma once

#include "explanation.hpp"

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
    bool at_least = false; // Whether it rests on games that were stopped.
};
using Row = std::vector<Field>; // The first field names it.

Field text_field(std::string key, std::string heading, std::string_view text);
Field count_field(const std::string& key, std::int64_t count, bool shown = true);

// The parts of a page, in order.
enum class Topic : std::uint8_t { summary, outcome, lives, gold, towers, items };

// What people see of a long sheet, short of Detail::full.
enum class Cut : std::uint8_t { none, first_rows, spread_rows };

struct Sheet {
    std::string key{};
    std::string title{}; // Empty to leave it out for people.
    Topic topic{};
    Detail detail = Detail::normal; // The least that shows it.
    Cut cut = Cut::none;
    std::string note{};
    std::vector<Row> rows{};
};

Row summary_of(Mode mode, const Findings& findings);
// The same sheets for every variant of a mode, though some may have no rows.
std::vector<Sheet> sheets_of(Mode mode, const Findings& findings);

std::string cause_text(const CauseResult& cause);
// A difference's figure, as people call it.
std::string figure_text(const Difference& difference);
Unit unit_of(const Difference& difference);

} // namespace td::sim
