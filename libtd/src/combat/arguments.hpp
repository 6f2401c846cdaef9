// The member of a command that is out of range, if any. Quotes ask whether there is one, and
// Game::apply names it.
#pragma once

#include "rules/rule_book.hpp"

#include <td/commands.hpp>

namespace td {

struct Battle;

struct BadArgument {
    std::string_view member; // As td/commands.hpp spells it: "scale.speed".
    std::string_view cause;
};

std::optional<BadArgument> bad_argument(const Upgrade& upgrade);
std::optional<BadArgument> bad_argument(const SetTargeting& aim);
std::optional<BadArgument> bad_argument(const UseSkill& use);
std::optional<BadArgument> bad_argument(const Grant& grant);
std::optional<BadArgument> bad_argument(const DamageArea& area);
std::optional<BadArgument> bad_argument(const Rally& rally);
std::optional<BadArgument> bad_argument(const Affect& affect);
std::optional<BadArgument> bad_argument(const Remove& remove);
std::optional<BadArgument> bad_argument(const Boost& boost);
std::optional<BadArgument> bad_argument(const SetNote& note);
// The rules must have its kind, its path and its boss.
std::optional<BadArgument> bad_argument(const Spawn& spawn, const Battle& battle,
                                        const DifficultySpec& difficulty);

} // namespace td
