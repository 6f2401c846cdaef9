#include "modes/campaign/commander.hpp"

#include "rules/campaign/bonus.hpp"
#include "rules/campaign/spec.hpp"

#include <algorithm>

namespace td {

TowerTuning tuning_for(const RuleBook& book, const Loadout& loadout, int level, TowerKind kind) {
    const CampaignSpec& spec = *book.campaign;
    const Bonus bonus = total_bonus(spec, loadout, kind);
    const TowerPrice& list = spec.prices[index(book.kind_of(kind))];
    const LevelPlan& commander = spec.plan(level);
    const double price = list.build * spec.plan(loadout.level).prices * (1 + bonus.price);
    // The sum of two decimals can miss the decimal by a bit, and a refund is rounded down.
    const double refund = bonus.refund == 0
                              ? book.economy.refund_share
                              : round_to(book.economy.refund_share + bonus.refund, 1e12);
    TowerStats stats;
    for (const TunedStat& tuned : tuned_stats) {
        stats.*tuned.stat = tuned.added ? bonus.*tuned.bonus : 1 + bonus.*tuned.bonus;
    }
    stats.max_hp *= commander.tower_hp;
    stats.regen *= commander.tower_hp;
    stats.damage *= commander.tower_damage;
    // Upgrades and heals are priced from the tower, so a discount on building is taken back out.
    return {.price = std::max(1.0, round_half_up(held_finite(price))),
            .upgrade_price = list.upgrades * (1 + bonus.upgrade_price) / (1 + bonus.price),
            .heal_price = list.heals * (1 + bonus.heal_price) / (1 + bonus.price),
            .refund_share = std::clamp(refund, 0.0, 1.0),
            .stats = stats,
            .slow = bonus.slow > 0 ? std::optional(Slow{1 - bonus.slow, bonus.slow_seconds})
                                   : std::nullopt};
}

std::vector<TowerTuning> tuning_for(const RuleBook& book, const Loadout& loadout, int level) {
    std::vector<TowerTuning> kinds(book.towers.size());
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        kinds[kind] = tuning_for(book, loadout, level, TowerKind(kind));
    }
    return kinds;
}

SkillView skill_for(const CampaignSpec& spec, const Bonus& bonus, int level, SkillKind kind) {
    const SkillSpec& skill = spec.skills[index(kind)];
    const double power = 1 + bonus.skill_power;
    return {.unlocked = level >= skill.level,
            .cooldown = skill.cooldown * (1 + bonus.skill_cooldown),
            .radius = skill.radius,
            .damage = held_finite(skill.damage * spec.plan(level).tower_damage * power),
            .slow = {skill.slow.factor, skill.slow.seconds * power},
            .repair = skill.repair * power,
            .haste = skill.haste,
            .haste_seconds = skill.haste_seconds * power};
}

double starting_gold(const CampaignSpec& spec, const Loadout& loadout) {
    return round_half_up(spec.gold * spec.plan(loadout.level).prices *
                         (1 + total_bonus(spec, loadout).start_gold));
}

int starting_lives(const CampaignSpec& spec, const Loadout& loadout) {
    return spec.lives + static_cast<int>(total_bonus(spec, loadout).lives);
}

} // namespace td
