// What a host reads of a campaign battle.
#include "combat/battle.hpp"
#include "modes/campaign/commander.hpp"
#include "modes/campaign/director.hpp"
#include "modes/campaign/intents.hpp"

namespace td {

BattleView CampaignDirector::view(const Battle& battle) const {
    const RuleBook& book = *battle.book;
    const CampaignSpec& spec = *book.campaign;
    const bool passed = battle.tally.state == State::won && passes_gate(spec);
    const int level = standing_.level + (passed ? 1 : 0);
    return {.loadout = &state_.loadout,
            .stage = &stage(book),
            .tick = state_.tick,
            .seconds = to_seconds(state_.tick, book.combat),
            .phase = phase_,
            .mood = stage(book).phases[phase_].mood,
            .boost = boost_,
            .boss = spec.plan(state_.loadout.level).boss,
            .level = level,
            .xp = standing_.xp,
            .xp_to_next = spec.plan(level).xp_to_next,
            .gated = spec.plan(level).holds_xp};
}

SkillView CampaignDirector::view(const Battle& battle, SkillKind skill) const {
    SkillView shown = skill_for(*battle.book->campaign, bonus_, standing_.level, skill);
    const std::int64_t wait = state_.skills_ready[index(skill)] - state_.tick;
    shown.ready_in = to_seconds(std::max<std::int64_t>(0, wait), battle.book->combat);
    return shown;
}

Outcome CampaignDirector::outcome(const Battle& battle) const {
    const bool won = battle.tally.state == State::won;
    const int lives = starting_lives(*battle.book->campaign, state_.loadout);
    return {.battle = state_.battle,
            .level = state_.loadout.level,
            .stage = state_.loadout.stage,
            .won = won,
            .seconds = to_seconds(state_.tick - state_.hurried, battle.book->combat),
            .lives = battle.tally.lives,
            .kills = battle.tally.kills,
            .xp = state_.earned,
            .shards = won ? reward_for(*battle.book->campaign, state_.loadout).shards : 0,
            .cause = state_.cause,
            .stars = won ? battle.book->stars_for(battle.tally.lives, lives) : 0};
}

} // namespace td
