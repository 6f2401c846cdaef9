// What endless rounds send, and an enemy's numbers outside the campaign.
#pragma once

#include "rules/rule_book.hpp"

namespace td {

EnemyStats enemy_stats(const RuleBook& book, EnemyKind kind, const DifficultySpec& difficulty,
                       const EnemyScale& further);

// The rules must have rounds. The first round is 1.
RoundPlan plan_round(const RuleBook& book, int round, const DifficultySpec& difficulty);

} // namespace td
