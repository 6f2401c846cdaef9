// The commands that a campaign battle has, and those of a host that it bars.
#include "combat/arguments.hpp"
#include "combat/commands.hpp"
#include "combat/effects/support.hpp"
#include "combat/phases.hpp"
#include "modes/campaign/director.hpp"

namespace td {

bool CampaignDirector::bars(const Battle& battle, const Spawn& order) {
    return order.boss || battle.tally.state == State::ready;
}

bool CampaignDirector::bars(const Battle& battle, const Remove& order) {
    const std::optional<EnemyView> enemy = view_enemy(battle, order.enemy);
    return enemy && enemy->boss;
}

Quote CampaignDirector::quote(const Battle& battle, const NextRound& /*start*/) {
    return {battle.tally.state == State::ready ? Error::none : Error::not_available};
}

void CampaignDirector::carry_out(Battle& battle, const NextRound& /*start*/) {
    battle.tally.state = State::playing;
}

Quote CampaignDirector::quote(const Battle& /*battle*/, const EndGame& retreat) {
    return {retreat.won ? Error::not_available : Error::none};
}

void CampaignDirector::carry_out(Battle& battle, const EndGame& /*retreat*/) { battle.end(false); }

Quote CampaignDirector::quote(const Battle& battle, const UseSkill& use) const {
    const std::vector<SkillSpec>& skills = battle.book->campaign->skills;
    if (index(use.skill) >= skills.size()) {
        return {Error::unknown_kind};
    }
    if (standing_.level < skills[index(use.skill)].level || battle.tally.state == State::ready) {
        return {Error::not_available};
    }
    if (bad_argument(use)) {
        return {Error::invalid_argument};
    }
    if (const Error aim = check_point(battle, use.at); aim != Error::none) {
        return {aim};
    }
    return {state_.tick < state_.skills_ready[index(use.skill)] ? Error::on_cooldown : Error::none};
}

void CampaignDirector::carry_out(Battle& battle, const UseSkill& use) {
    const SkillView skill = view(battle, use.skill);
    state_.skills_ready[index(use.skill)] =
        state_.tick + std::max<std::int64_t>(1, to_ticks(skill.cooldown, battle.book->combat));
    battle.log.emit(SkillUsed{use.skill, use.at, skill.radius});
    if (skill.repair > 0) {
        repair_area(battle, use.at, skill.radius, skill.repair);
    }
    for (TowerSlot slot = 0; skill.haste_seconds > 0 && slot < battle.towers.size(); ++slot) {
        if (within(centre(battle.towers[slot].cell), use.at, skill.radius)) {
            boost(battle, slot, {{.rate = skill.haste}, skill.haste_seconds});
        }
    }
    if (skill.damage > 0 || slows(skill.slow)) {
        strike_area(battle, use.at, skill.radius, skill.damage, skill.slow);
        conclude(battle);
    }
}

// Up to the next cue, so that no wave and none of the EXP boost is skipped.
std::int64_t CampaignDirector::ticks_to_hurry(const Battle& battle) const {
    const RuleBook& book = *battle.book;
    const std::vector<Cue>& cues = timeline(book).cues;
    const bool quiet = battle.tally.state == State::playing && !boost_ && !state_.boss_sent() &&
                       stage(book).phases[phase_].mood == Mood::recovery;
    return quiet && book.campaign->hurry > 0 && next_cue_ < cues.size()
               ? cues[next_cue_].tick - state_.tick
               : 0;
}

Quote CampaignDirector::quote(const Battle& battle, const Hurry& /*hurry*/) const {
    const CampaignSpec& spec = *battle.book->campaign;
    const std::int64_t ticks = ticks_to_hurry(battle);
    const double pay = spec.hurry * spec.plan(state_.loadout.level).prices;
    return {.error = ticks > 0 ? Error::none : Error::not_available,
            .refund = round_half_up(held_finite(to_seconds(ticks, battle.book->combat) * pay))};
}

void CampaignDirector::carry_out(Battle& battle, const Hurry& hurry) {
    const std::int64_t ticks = ticks_to_hurry(battle);
    const double bonus = quote(battle, hurry).refund;
    battle.earn(bonus);
    battle.log.emit(Hurried{to_seconds(ticks, battle.book->combat), bonus});
    for (std::int64_t& ready : state_.skills_ready) {
        ready += ready > state_.tick ? ticks : 0;
    }
    state_.tick += ticks;
    state_.hurried += ticks;
    const std::int64_t interval = timeline(*battle.book).stream_ticks[phase_];
    if (const std::int64_t due = (state_.tick - next_stream_tick_ + interval - 1) / interval;
        due > 0) {
        state_.spawner.queue_last({.phase = phase_, .count = due});
        next_stream_tick_ += due * interval;
    }
}

} // namespace td
