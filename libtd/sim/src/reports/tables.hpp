// The sheets as people read them: with the variants together, and each datum as text.
#pragma once

#include "reports/sheets.hpp"

namespace td::sim {

struct Table {
    std::string title{};
    std::string note{};
    Topic topic{};
    Detail detail{};
    bool is_long = false;
    std::vector<bool> is_text{};
    std::vector<std::vector<std::string>> rows{}; // The headings first.
};
// A sheet that may be cut keeps `most_rows` for each variant.
std::vector<Table> tables_of(const Results& results, std::size_t most_rows);

std::string for_people(const Field& field);
std::string label_of(const Results& results, std::size_t variant);
// A title, with whose it is if there are several variants.
std::string titled(const Results& results, std::size_t variant, const std::string& title);
// Whether a variant met the campaign's targets, as a heading.
std::string verdict(const Results& results, std::size_t variant);
// How many of the variants, from the first, have one.
std::size_t variants_judged(const Results& results);
// How the results were made, a sentence or a command a line.
std::vector<std::string> provenance(const Results& results);
// Without control characters, which could command a terminal.
std::string printable(std::string_view text);

} // namespace td::sim
