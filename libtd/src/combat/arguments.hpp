// The member of a command that is out of range, if any. Quotes ask whether there is one, and
// Game::apply names it.
#pragma once

#include "rules/rule_book.hpp"

#include <td/commands.hpp>

namespace td {

struct BadArgument {
    std::string_view member; // As td/commands.hpp spells it: "scale.speed".
    std::string_view cause;
};

std::optional<BadArgument> bad_argument(const Upgrade& upgrade);
std::optional<BadArgument> bad_argument(const SetTargeting& aim);
std::optional<BadArgument> bad_argument(const UseSkill& use);
std::optional<BadArgument> bad_argument(const Grant& grant);
std::optional<BadArgument> bad_argument(const DamageArea& area);
// The rules must have its kind.
std::optional<BadArgument> bad_argument(const Spawn& spawn, const RuleBook& book,
                                        const DifficultySpec& difficulty);

} // namespace td
