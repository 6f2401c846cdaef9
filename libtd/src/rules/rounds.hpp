// What endless rounds send, and an enemy's numbers outside the campaign.
#pragma once

#include "rules/rule_book.hpp"

namespace td {

// A boss's own numbers and kind stand in for those of `kind`.
EnemyStats enemy_stats(const RuleBook& book, EnemyKind kind, const DifficultySpec& difficulty,
                       const EnemyScale& further, std::optional<BossKind> boss = {});

EnemyScale times(const EnemyScale& a, const EnemyScale& b);

// The rules must have rounds. The first round is 1.
RoundPlan plan_round(const RuleBook& book, int round, const DifficultySpec& difficulty);

} // namespace td
