// Warnings of what rules define and nothing meets: a trait that no tower hits, a kind that nothing
// reaches, a damage type that nothing deals, a plot under a road.
#pragma once

#include "rules/rule_book.hpp"
#include "json/reader.hpp"

namespace td {

// `tree` is what the rules were read from.
void warn_of_loose_ends(const RuleBook& book, const json::Value& tree, json::Reading& warnings);

} // namespace td
