#include "combat/arguments.hpp"

#include "rules/rounds.hpp"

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
        {{index(aim.targeting) < all_targetings.size(), {"targeting", "is no td::Targeting"}}});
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

std::optional<BadArgument> bad_argument(const Spawn& spawn, const RuleBook& book,
                                        const DifficultySpec& difficulty) {
    const EnemyScale& scale = spawn.scale;
    const double speed = enemy_stats(book, spawn.kind, difficulty, scale).speed;
    return first_unmet(
        {finite_amount("scale.hp", scale.hp),
         finite_amount("scale.attack", scale.attack),
         finite_amount("scale.speed", scale.speed),
         finite_amount("scale.regen", scale.regen),
         finite_amount("scale.gold", scale.gold),
         finite_amount("progress", spawn.progress),
         {spawn.progress < book.route().length(), {"progress", "must be below the path's length"}},
         {speed >= limits::min_enemy_speed,
          {"scale.speed", "must let the enemy walk at least 0.001 cells a second"}}});
}

} // namespace td
