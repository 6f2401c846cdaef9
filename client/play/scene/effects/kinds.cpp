#include <scene/effects/kinds.hpp>

#include <scene/art/models.hpp>
#include <scene/looks.hpp>

namespace td::scene {
namespace {

EnemyLook look_of_enemy(const EnemySpec& spec) {
    const auto has = [&](std::string_view trait) {
        return std::ranges::find(spec.traits, trait) != spec.traits.end();
    };
    EnemyLook look{.colour = rgb(spec.look.colour),
                   .altitude = has("flying") ? flying_height : 0,
                   .hidden = has("hidden"),
                   .healer = spec.look.model == "shaman"};
    for (const Rank rank : all_ranks) {
        look.heights[index(rank)] = enemy_height(spec, rank);
    }
    return look;
}

void add_badge(EnemyLook& look, const ConditionSpec& condition) {
    constexpr std::array<std::string_view, 8> badges{
        "", "armoured", "shielded", "splitting", "healing", "drummer", "sapper", "relentless"};
    const auto badge = std::ranges::find(badges, model_name(condition)) - badges.begin();
    look.badge = static_cast<EnemyLook::Badge>(badge % std::ssize(badges));
    look.accent = rgb(condition.look.colour);
    look.healer = look.healer || look.badge == EnemyLook::Badge::healing;
}

StatusLook look_of_status(const StatusSpec& spec, std::size_t position) {
    constexpr std::array<std::string_view, 6> signs{"", "ice", "fire", "vines", "curse", "stun"};
    const auto sign = std::ranges::find(signs, model_name(spec)) - signs.begin();
    return {static_cast<StatusLook::Sign>(sign % std::ssize(signs)),
            rgb(colour_for(spec.look, position))};
}

} // namespace

Kinds::Kinds(const Rules& rules) : own_paths(rules.board().paths().size()) {
    for (std::size_t kind = 0; kind < rules.towers().size(); ++kind) {
        const TowerSpec spec = dressed(rules, static_cast<TowerKind>(kind));
        towers.push_back({rgb(spec.look.colour), tower_build(spec)});
    }
    for (std::size_t kind = 0; kind < rules.enemies().size(); ++kind) {
        enemies.push_back(look_of_enemy(dressed(rules, static_cast<EnemyKind>(kind))));
        any_flyer = any_flyer || enemies.back().altitude > 0;
        if (const ConditionSpec* condition = condition_of(rules, static_cast<EnemyKind>(kind))) {
            add_badge(enemies.back(), *condition);
            if (const auto lane = rules.board().find_path(condition->name);
                lane && !condition->lane.empty()) {
                own_paths = std::min(own_paths, index(*lane));
            }
        }
    }
    for (const StatusSpec& spec : rules.statuses()) {
        statuses.push_back(look_of_status(spec, statuses.size()));
    }
}

} // namespace td::scene
