#include "combat/arguments.hpp"

#include "combat/battle.hpp"
#include "rules/rounds.hpp"
#include "text/utf8.hpp"

#include <td/limits.hpp>

#include <cmath>

namespace td {
namespace {

struct Requirement {
    bool met;
    BadArgument otherwise;
};

Requirement finite_number(std::string_view member, double value) {
    return {std::isfinite(value), {member, "must be a finite number"}};
}

Requirement finite_amount(std::string_view member, double value) {
    return {std::isfinite(value) && value >= 0, {member, "must be a finite number, 0 or more"}};
}

Requirement tower_factor(std::string_view member, double value) {
    return {value >= 0.001 && value <= 1000, {member, "must be from 0.001 to 1000"}};
}

bool is_utf8(std::string_view text) {
    while (!text.empty() && utf8::first(text).size > 0) {
        utf8::take(text);
    }
    return text.empty();
}

std::optional<BadArgument> first_unmet(std::initializer_list<Requirement> requirements) {
    const auto* unmet = std::ranges::find(requirements, false, &Requirement::met);
    return unmet == requirements.end() ? std::nullopt : std::optional(unmet->otherwise);
}

} // namespace

std::optional<BadArgument> bad_argument(const Upgrade& upgrade) {
    return first_unmet({{upgrade.levels >= 1, {"levels", "must be 1 or more"}}});
}

std::optional<BadArgument> bad_argument(const SetTargeting& aim) {
    return first_unmet(
        {{aim.targeting <= Targeting::random, {"targeting", "is no td::Targeting"}}});
}

std::optional<BadArgument> bad_argument(const UseSkill& use) {
    return first_unmet({finite_number("at.x", use.at.x), finite_number("at.y", use.at.y)});
}

std::optional<BadArgument> bad_argument(const Grant& grant) {
    return first_unmet({finite_number("gold", grant.gold),
                        {grant.lives >= -limits::lives, {"lives", "must be -1000000000 or more"}}});
}

std::optional<BadArgument> bad_argument(const DamageArea& area) {
    return first_unmet(
        {finite_number("at.x", area.at.x),
         finite_number("at.y", area.at.y),
         finite_amount("radius", area.radius),
         finite_amount("damage", area.damage),
         {area.slow.factor >= 0 && area.slow.factor <= 1, {"slow.factor", "must be from 0 to 1"}},
         finite_amount("slow.seconds", area.slow.seconds)});
}

std::optional<BadArgument> bad_argument(const Rally& rally) {
    return first_unmet({finite_number("at.x", rally.at.x), finite_number("at.y", rally.at.y)});
}

std::optional<BadArgument> bad_argument(const Affect& affect) {
    const Payload& payload = affect.payload;
    const bool timed = std::ranges::all_of(payload.statuses, [](const StatusDose& dose) {
        return dose.seconds >= 0 && dose.seconds <= 1e9;
    });
    return first_unmet({finite_amount("payload.damage", payload.damage),
                        finite_amount("payload.heal", payload.heal),
                        {timed, {"payload.statuses", "must each last from 0 to 1e9 seconds"}},
                        {std::ssize(payload.statuses) <= limits::statuses,
                         {"payload.statuses", "must be no more than 64"}},
                        finite_amount("payload.push", payload.push),
                        {payload.slow.factor >= 0 && payload.slow.factor <= 1,
                         {"payload.slow.factor", "must be from 0 to 1"}},
                        finite_amount("payload.slow.seconds", payload.slow.seconds)});
}

std::optional<BadArgument> bad_argument(const Remove& remove) {
    return first_unmet({{(remove.enemy == EnemyId{}) != (remove.tower == TowerId{}),
                         {"enemy", "give either an enemy or a tower"}}});
}

std::optional<BadArgument> bad_argument(const Boost& boost) {
    return first_unmet({tower_factor("factors.damage", boost.factors.damage),
                        tower_factor("factors.rate", boost.factors.rate),
                        tower_factor("factors.range", boost.factors.range),
                        finite_amount("seconds", boost.seconds)});
}

std::optional<BadArgument> bad_argument(const SetNote& note) {
    return first_unmet({{is_utf8(note.text), {"text", "must be UTF-8"}}});
}

std::optional<BadArgument> bad_argument(const Spawn& spawn, const Battle& battle,
                                        const DifficultySpec& difficulty) {
    const RuleBook& book = *battle.book;
    const EnemyScale& scale = spawn.scale;
    const EnemyStats stats = enemy_stats(book, spawn.kind, difficulty, scale, spawn.boss);
    const double length =
        battle.field.paths().length(spawn.path.value_or(book.traits(stats.kind).path));
    return first_unmet(
        {finite_amount("scale.hp", scale.hp),
         finite_amount("scale.attack", scale.attack),
         finite_amount("scale.speed", scale.speed),
         finite_amount("scale.regen", scale.regen),
         finite_amount("scale.gold", scale.gold),
         finite_amount("progress", spawn.progress),
         {spawn.progress < length, {"progress", "must be below the path's length"}},
         {stats.speed >= limits::min_enemy_speed,
          {"scale.speed", "must let the enemy walk at least 0.001 cells a second"}}});
}

} // namespace td
