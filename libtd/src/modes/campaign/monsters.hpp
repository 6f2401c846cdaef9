// A level's monsters as they stand on the field.
#pragma once

#include "rules/rule_book.hpp"

namespace td {

struct Monster {
    EnemyKind kind{};
    Rank rank{};
    std::optional<BossKind> boss{};
};

// Also sets the multipliers that give its children their numbers at this level.
EnemyStats field_stats(const RuleBook& book, int level, const Monster& which,
                       const EnemyScale& further, EnemyScale& for_children);

} // namespace td
