#include "bots/skills.hpp"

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

bool under_fire(const EnemyView& enemy, std::span<const Holding> holdings) {
    const auto reaches = [&](const Holding& holding) {
        const double range = holding.tower.stats.range;
        return squared_distance(enemy.position, centre(holding.tower.cell)) <= range * range;
    };
    return std::ranges::count_if(holdings, reaches) >=
           std::min<std::ptrdiff_t>(3, std::ssize(holdings));
}

double worth_against(const EnemyView& enemy, const SkillView& skill, const Threats& threats,
                     std::span<const Holding> holdings) {
    const bool urgent = enemy.boss || (threats.runner() && enemy.progress >= *threats.runner());
    double worth = 0;
    if (skill.damage > 0) {
        const double share = std::min(1.0, threats.toughness(enemy.hp) / skill.damage);
        worth += urgent ? 1 : share / full_hits_wanted;
    }
    if (skill.slow.factor < 1 && under_fire(enemy, holdings)) {
        worth += urgent ? 1 : 1 / slowed_wanted;
    }
    return worth;
}

double worth_for(const TowerView& tower, const SkillView& skill) {
    const double lacking = 1 - tower.hp / tower.stats.max_hp;
    const double share = tower.stunned > 0 ? 1 : std::min(1.0, lacking / skill.repair);
    return lacking > 0.7 ? 1 : share * share / repairs_wanted;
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

std::vector<Mark> marks_for(const SkillView& skill, const Threats& threats,
                            std::span<const EnemyView> enemies, std::span<const Holding> holdings) {
    std::vector<Mark> marks;
    marks.reserve(enemies.size() + holdings.size());
    for (const EnemyView& enemy : enemies) {
        if (const double worth = worth_against(enemy, skill, threats, holdings); worth > 0) {
            marks.push_back({enemy.position, worth});
        }
    }
    for (const Holding& holding : skill.repair > 0 ? holdings : holdings.first(0)) {
        if (const double worth = worth_for(holding.tower, skill); worth > 0.01) {
            marks.push_back({centre(holding.tower.cell), worth});
        }
    }
    return marks;
}

} // namespace

std::optional<UseSkill> aim_skill(const Game& game, const Threats& threats,
                                  std::span<const EnemyView> enemies,
                                  std::span<const Holding> holdings) {
    for (std::uint16_t kind = 0;; ++kind) {
        const std::optional<SkillView> skill = skill_view(game, SkillKind{kind});
        if (!skill) {
            return std::nullopt;
        }
        if (!skill->unlocked || skill->ready_in > 0) {
            continue;
        }
        const Mark aim = best_aim(marks_for(*skill, threats, enemies, holdings), skill->radius);
        if (const UseSkill use{SkillKind{kind}, aim.at}; aim.worth >= 1 && game.check(use)) {
            return use;
        }
    }
}

} // namespace td::sim
