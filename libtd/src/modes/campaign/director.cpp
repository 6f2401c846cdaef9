#include "modes/campaign/director.hpp"

#include "base/hash.hpp"
#include "combat/building.hpp"
#include "modes/campaign/commander.hpp"
#include "modes/campaign/intents.hpp"
#include "rules/campaign/bonus.hpp"

#include <limits>

namespace td {
namespace {

constexpr std::int64_t never = std::numeric_limits<std::int64_t>::max();

// One commander has one spelling, so that equal battles compare and hash alike.
void normalise(Loadout& loadout, const CampaignSpec& spec) {
    loadout.commander_level = std::max(loadout.commander_level, loadout.level);
    loadout.perks.resize(spec.perks.size());
    std::ranges::sort(loadout.equipment);
}

CampaignState opening_state(const CampaignSpec& spec, const Loadout& loadout, std::uint64_t seed) {
    Hasher battle;
    battle.add(seed, loadout.serial, loadout.level, loadout.stage);
    return {.loadout = loadout,
            .battle = battle.digest(),
            .skills_ready = std::vector<std::int64_t>(spec.skills.size()),
            .spawner = {.random = {seed}}};
}

} // namespace

CampaignDirector::CampaignDirector(const RuleBook& book, const Loadout& loadout, std::uint64_t seed)
    : CampaignDirector(book, opening_state(*book.campaign, loadout, seed)) {}

CampaignDirector::CampaignDirector(const RuleBook& book, CampaignState state)
    : state_(std::move(state)) {
    const CampaignSpec& spec = *book.campaign;
    normalise(state_.loadout, spec);
    const Loadout& loadout = state_.loadout;
    bonus_ = total_bonus(spec, loadout);
    standing_ = after_earning(spec, {loadout.commander_level, loadout.xp}, state_.earned);
    catch_up(book);

    // A cue adds at most one run and splits the stream's; each phase of the boss adds its summons.
    // Children go first, so no more than one field's worth of parents has any waiting.
    const BossSpec& boss = book.bosses[index(spec.plan(loadout.level).boss)];
    Spawner& spawner = state_.spawner;
    spawner.waiting.reserve(spawner.waiting.size() + 2 * timeline(book).cues.size() +
                            boss.phases.size() + (spec.own_stages ? spec.spawner.cap : 0));
    spawner.origins.reserve(spec.spawner.cap);
}

const Timeline& CampaignDirector::timeline(const RuleBook& book) const {
    return book.campaign->timeline(state_.loadout.level, state_.loadout.stage);
}

const StageSpec& CampaignDirector::stage(const RuleBook& book) const {
    return book.campaign->stage(state_.loadout.level, state_.loadout.stage);
}

std::vector<TowerTuning> CampaignDirector::tuning(const RuleBook& book) const {
    std::vector<TowerTuning> kinds(book.towers.size());
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        kinds[kind] = tuning(book, TowerKind(kind));
    }
    return kinds;
}

TowerTuning CampaignDirector::tuning(const RuleBook& book, TowerKind kind) const {
    TowerTuning tuned = tuning_for(book, state_.loadout, standing_.level, kind);
    if (state_.boss_sent() && tuned.refund_share) {
        *tuned.refund_share *= book.campaign->boss_refund;
    }
    return tuned;
}

void CampaignDirector::retune(Battle& battle) const {
    for (std::size_t kind = 0; kind < battle.tuning.size(); ++kind) {
        battle.tuning[kind] = tuning(*battle.book, TowerKind(kind));
    }
    battle.retune();
}

// A battle then never allocates.
Room CampaignDirector::room(const RuleBook& book) {
    // The events are those of a step at the highest speed, with the island full of towers.
    return {.enemies = static_cast<std::size_t>(book.campaign->spawner.cap),
            .events = 4096,
            .bears_children = !book.campaign->own_stages};
}

// Finds the place in the timeline that the ticks so far have led to.
void CampaignDirector::catch_up(const RuleBook& book) {
    const Timeline& line = timeline(book);
    for (; next_cue_ < line.cues.size() && line.cues[next_cue_].tick < state_.tick; ++next_cue_) {
        const Cue& cue = line.cues[next_cue_];
        if (cue.type == Cue::Type::phase) {
            const std::int64_t interval = line.stream_ticks[cue.index];
            const std::int64_t sent = (state_.tick - cue.tick + interval - 1) / interval;
            phase_ = cue.index;
            next_stream_tick_ = cue.tick + sent * interval;
        } else if (cue.type == Cue::Type::boss && !state_.boss_sent()) {
            // Saved under rules whose boss came later. Without it the battle would never end.
            queue(*book.campaign, std::get<ScriptedSpawn>(intent_at(book, state_.loadout, cue)));
        } else if (cue.type == Cue::Type::boost_begins || cue.type == Cue::Type::boost_ends) {
            boost_ = cue.type == Cue::Type::boost_begins;
        }
    }
}

void CampaignDirector::spawn(Battle& battle, double /*step*/) {
    if (battle.tally.state != State::playing) {
        return;
    }
    const std::int64_t tick = state_.tick;
    Spawner& spawner = state_.spawner;
    if (tick >= next_cue_tick_) {
        follow_timeline(battle);
    }
    if (tick >= next_stream_tick_) {
        spawner.queue_last({.phase = phase_, .count = 1});
        next_stream_tick_ = tick + timeline(*battle.book).stream_ticks[phase_];
    }
    if (tick >= state_.next_summon.value_or(never)) {
        summon(battle);
    }
    if (!spawner.waiting.empty() && tick >= spawner.next_batch) {
        spawner.let_in(
            battle, {*battle.book->campaign, state_.loadout, tick, phase_, 1 + bonus_.kill_gold});
    }
    ++state_.tick;
}

void CampaignDirector::follow_timeline(Battle& battle) {
    const std::vector<Cue>& cues = timeline(*battle.book).cues;
    for (; next_cue_ < cues.size() && cues[next_cue_].tick <= state_.tick; ++next_cue_) {
        std::visit([&](const auto& intent) { obey(battle, intent); },
                   intent_at(*battle.book, state_.loadout, cues[next_cue_]));
    }
    next_cue_tick_ = next_cue_ < cues.size() ? cues[next_cue_].tick : never;
}

void CampaignDirector::obey(Battle& battle, const StageTransition& transition) {
    if (transition.phase > 0) {
        pay_income(battle);
    }
    battle.log.emit(transition);
    phase_ = transition.phase;
    next_stream_tick_ = state_.tick;
}

void CampaignDirector::obey(Battle& battle, const ScriptedSpawn& wave) {
    // A battle saved under rules whose boss came sooner has it already.
    if (!is_boss(wave.rank) || !state_.boss_sent()) {
        battle.log.emit(wave);
        queue(*battle.book->campaign, wave);
    }
    if (is_boss(wave.rank)) {
        retune(battle);
    }
}

void CampaignDirector::queue(const CampaignSpec& spec, const ScriptedSpawn& wave) {
    const Waiting run{wave.form, wave.rank, phase_, wave.count,
                      wave.condition ? spec.conditions[index(*wave.condition)].portal : 0};
    if (is_boss(wave.rank)) {
        state_.spawner.queue_first(run);
        state_.next_summon = state_.tick;
    } else {
        state_.spawner.queue_last(run);
    }
}

// They enter where it fell, and count towards the field's cap like any others.
void CampaignDirector::queue_children(const RuleBook& book, const Departure& parent, int phase) {
    const Rank rank = is_boss(parent.rank) ? Rank::normal : parent.rank;
    for (const Brood& brood : book.traits(parent.kind).children) {
        state_.spawner.queue_first(
            {brood.kind, rank, phase, brood.count, parent.progress, parent.path, parent.id});
    }
}

void CampaignDirector::obey(Battle& battle, const ExpBoostChanged& boost) {
    battle.log.emit(boost);
    boost_ = boost.active;
}

void CampaignDirector::obey(Battle& battle, const PermanentReward& reward) {
    if (passes_gate(*battle.book->campaign)) {
        battle.log.emit(LevelGained{standing_.level + 1});
    }
    battle.log.emit(reward);
    battle.end(true);
}

// Whether a win takes the commander past a named boss's level.
bool CampaignDirector::passes_gate(const CampaignSpec& spec) const {
    const int level = standing_.level;
    return level == state_.loadout.level && spec.plan(level).gate && level < spec.max_level;
}

// Summons go ahead of the queue, or a backlog would hide the boss's mechanic.
void CampaignDirector::summon(const Battle& battle) {
    const EnemySlot slot = battle.field.first_boss();
    if (slot == no_enemy) {
        return;
    }
    const BossStage& boss = *battle.field[slot].boss;
    const BossEffects::Summon& call =
        battle.book->bosses[index(boss.kind)].phases[boss.phase].effects.summon;
    if (call.count > 0) {
        state_.spawner.queue_first({call.kind, Rank::normal, phase_, call.count});
        state_.next_summon = state_.tick + to_ticks(call.interval, battle.book->combat);
    }
}

void CampaignDirector::conclude(Battle& battle) {
    for (const Newcomer& enemy : battle.newcomers) {
        state_.spawner.adopt(enemy.id, enemy.parent, phase_);
    }
    for (const Departure& enemy : battle.removed) {
        state_.spawner.forget(enemy.id);
    }
    if (!battle.killed.empty()) {
        count_kills(battle);
    }
    if (!battle.leaked.empty()) {
        count_leaks(battle);
    }
}

void CampaignDirector::count_kills(Battle& battle) {
    const CampaignSpec& spec = *battle.book->campaign;
    const LevelPlan& plan = spec.plan(state_.loadout.level);
    const int density = boost_ ? spec.boost_factor : 1;
    bool boss_fell = false;
    for (const Departure& enemy : battle.killed) {
        const int phase = state_.spawner.forget(enemy.id);
        if (!battle.bears_children) {
            queue_children(*battle.book, enemy, phase);
        }
        const double exp = monster_stats(spec, plan.level, enemy.rank).exp * density;
        const double xp =
            spec.plan(standing_.level).holds_xp ? 0 : exp * plan.xp_rate * (1 + bonus_.xp);
        battle.log.emit(
            GemsDropped{battle.place_of(enemy), spec.ranks[index(enemy.rank)].gems * density, xp});
        earn(battle, xp);
        boss_fell = boss_fell || is_boss(enemy.rank);
    }
    if (boss_fell) {
        obey(battle, reward_for(spec, state_.loadout));
    }
}

// The standing always comes from the whole sum, as in settle(), so that the two cannot differ.
void CampaignDirector::earn(Battle& battle, double xp) {
    const RuleBook& book = *battle.book;
    const Loadout& loadout = state_.loadout;
    const int before = standing_.level;
    state_.earned = held_finite(state_.earned + xp);
    standing_ = after_earning(*book.campaign, {loadout.commander_level, loadout.xp}, state_.earned);
    if (standing_.level == before) {
        return;
    }
    for (int level = before + 1; level <= standing_.level; ++level) {
        battle.log.emit(LevelGained{level});
    }
    retune(battle);
}

// Of several that leave in a fatal tick, the boss is blamed, or else the last.
void CampaignDirector::count_leaks(Battle& battle) {
    const RuleBook& book = *battle.book;
    DeathCause cause;
    for (const Departure& enemy : battle.leaked) {
        const int phase = state_.spawner.forget(enemy.id);
        if (!cause.boss) {
            cause = {book.kind_of(enemy.kind),
                     enemy.rank,
                     {},
                     phase,
                     stage(book).phases[phase].mood,
                     condition_of(*book.campaign, enemy.kind)};
        }
        if (is_boss(enemy.rank)) {
            cause.boss = book.campaign->plan(state_.loadout.level).boss;
        }
    }
    if (cause.boss && !battle.over()) {
        battle.end(false);
    }
    if (battle.tally.state == State::game_over) {
        state_.cause = cause;
    }
}

} // namespace td
