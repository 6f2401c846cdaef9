#include "modes/campaign/intents.hpp"

#include "base/numbers.hpp"
#include "modes/campaign/validation.hpp"
#include "rules/campaign/bonus.hpp"
#include "rules/rule_book.hpp"

#include <algorithm>

namespace td {

Intent intent_at(const RuleBook& book, const Loadout& loadout, const Cue& cue) {
    const CampaignSpec& spec = *book.campaign;
    const StageSpec& stage = spec.stage(loadout.level, loadout.stage);
    if (cue.type == Cue::Type::phase) {
        return StageTransition{cue.index, stage.phases[cue.index].mood};
    }
    if (cue.type == Cue::Type::trigger) {
        const TriggerSpec& wave = stage.triggers[cue.index];
        return ScriptedSpawn{wave.kind,  wave.rank,      wave.density, wave.spike,
                             wave.shake, wave.condition, wave.form};
    }
    if (cue.type == Cue::Type::boss) {
        const LevelPlan& plan = spec.plan(loadout.level);
        const EnemyKind kind = book.bosses[index(plan.boss)].kind;
        return ScriptedSpawn{kind, plan.boss_rank, 1, false, spec.boss_shake, {}, kind};
    }
    return ExpBoostChanged{cue.type == Cue::Type::boost_begins};
}

PermanentReward reward_for(const CampaignSpec& spec, const Loadout& loadout) {
    const double shards = boss_shards(spec, loadout.level, loadout.rematch) *
                          spec.stage(loadout.level, loadout.stage).shards *
                          (1 + total_bonus(spec, loadout).shards);
    return {static_cast<int>(std::min<double>(round_half_up(shards), most_counted))};
}

} // namespace td
