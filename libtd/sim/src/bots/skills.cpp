#include "bots/skills.hpp"

#include "study/roads.hpp"

#include <algorithm>

namespace td::sim {
namespace {

// What a skill would do at a place. It is worth using where these add up to 1.
struct Mark {
    Point at{};
    double worth = 0;
};

constexpr double full_hits_wanted = 5;
constexpr double slowed_wanted = 7;
constexpr double repairs_wanted = 1.5;
constexpr double hastened_wanted = 0.3; // Of the defence's gold.
constexpr int crowd = 8;                // Enemies, for whom a tower is worth hastening.

bool under_fire(const EnemyView& enemy, std::span<const TowerView> towers) {
    const auto reaches = [&](const TowerView& tower) {
        const double range = tower.stats.range;
        return squared_distance(enemy.position, centre(tower.cell)) <= range * range;
    };
    return std::ranges::count_if(towers, reaches) >=
           std::min<std::ptrdiff_t>(3, std::ssize(towers));
}

bool is_urgent(const EnemyView& enemy, const Scene& scene) {
    return enemy.boss || (scene.runner && enemy.id == scene.runner->id);
}

double worth_against(const EnemyView& enemy, const SkillView& skill, const Scene& scene,
                     double armour) {
    const bool urgent = is_urgent(enemy, scene);
    double worth = 0;
    if (skill.damage > 0) {
        const double share = std::min(1.0, armour * enemy.hp / skill.damage);
        worth += urgent ? 1 : share / full_hits_wanted;
    }
    if (skill.slow.factor < 1 && under_fire(enemy, scene.towers)) {
        worth += urgent ? 1 : 1 / slowed_wanted;
    }
    return worth;
}

double worth_for(const TowerView& tower, const SkillView& skill) {
    const double lacking = 1 - tower.hp / tower.stats.max_hp;
    const double share = tower.stunned > 0 ? 1 : std::min(1.0, lacking / skill.repair);
    return lacking > 0.7 ? 1 : share * share / repairs_wanted;
}

double worth_of_haste(const TowerView& tower, const Scene& scene) {
    int enemies = 0;
    for (const EnemyView& enemy : scene.enemies) {
        if (squared_distance(enemy.position, centre(tower.cell)) <=
            tower.stats.range * tower.stats.range) {
            enemies += is_urgent(enemy, scene) ? crowd : 1;
        }
    }
    return enemies >= crowd ? tower.invested / std::max(scene.wealth, 1.0) / hastened_wanted : 0;
}

Mark best_aim(std::span<const Mark> marks, double radius) {
    Mark best;
    for (const Mark& aim : marks) {
        double worth = 0;
        for (const Mark& mark : marks) {
            worth += squared_distance(aim.at, mark.at) <= radius * radius ? mark.worth : 0;
        }
        if (worth > best.worth) {
            best = {aim.at, worth};
        }
    }
    return best;
}

std::vector<Mark> marks_for(const Game& game, const SkillView& skill, const Scene& scene) {
    const double armour = 1 + monster(game.rules(), battle_view(game)->loadout->level)->def / 100;
    std::vector<Mark> marks;
    marks.reserve(scene.enemies.size() + scene.towers.size());
    for (const EnemyView& enemy : scene.enemies) {
        if (const double worth = worth_against(enemy, skill, scene, armour); worth > 0) {
            marks.push_back({enemy.position, worth});
        }
    }
    for (const TowerView& tower : scene.towers) {
        const double worth = (skill.repair > 0 ? worth_for(tower, skill) : 0) +
                             (skill.haste > 1 ? worth_of_haste(tower, scene) : 0);
        if (worth > 0.01) {
            marks.push_back({centre(tower.cell), worth});
        }
    }
    return marks;
}

} // namespace

std::optional<UseSkill> aim_skill(const Game& game, const Scene& scene) {
    for (std::uint16_t kind = 0;; ++kind) {
        const std::optional<SkillView> skill = skill_view(game, SkillKind{kind});
        if (!skill) {
            return std::nullopt;
        }
        if (!skill->unlocked || skill->ready_in > 0) {
            continue;
        }
        const Mark aim = best_aim(marks_for(game, *skill, scene), skill->radius);
        if (const UseSkill use{SkillKind{kind}, aim.at}; aim.worth >= 1 && game.check(use)) {
            return use;
        }
    }
}

} // namespace td::sim
