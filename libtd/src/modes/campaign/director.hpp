// The director of a campaign battle: it follows a timeline, pays XP, and ends with the boss.
#pragma once

#include "modes/campaign/spawner.hpp"
#include "modes/director.hpp"
#include "rules/campaign/spec.hpp"
#include "rules/tower_formulas.hpp"

namespace td {

struct Departure;

// What a save holds of the director. All else follows from this and the rules.
struct CampaignState {
    Loadout loadout{};                         // With commander_level filled in.
    std::uint64_t battle = 0;                  // Outcome::battle.
    std::int64_t tick = 0;                     // The next to run.
    double earned = 0;                         // XP.
    std::vector<std::int64_t> skills_ready{};  // By skill: the tick from which it can be used.
    std::optional<std::int64_t> next_summon{}; // A tick, once the boss has been sent.
    Spawner spawner{};
    std::optional<DeathCause> cause{};
    std::int64_t hurried = 0; // Of the ticks so far, those that were skipped.

    [[nodiscard]] bool boss_sent() const { return next_summon.has_value(); }
    bool operator==(const CampaignState&) const = default;
};

class CampaignDirector {
public:
    static constexpr Mode mode = Mode::campaign;

    // The loadout, or the state, must make sense under these rules.
    CampaignDirector(const RuleBook& book, const Loadout& loadout, std::uint64_t seed);
    CampaignDirector(const RuleBook& book, CampaignState state);

    [[nodiscard]] const CampaignState& state() const { return state_; }
    [[nodiscard]] std::vector<TowerTuning> tuning(const RuleBook& book) const;
    static Room room(const RuleBook& book);

    void spawn(Battle& battle, double step);
    void conclude(Battle& battle);
    void follow_host(Battle& battle) { conclude(battle); }
    // A battle has its own boss and no other, and no enemy before it begins.
    static bool bars(const Battle& battle, const Spawn& order);
    static bool bars(const Battle& battle, const Remove& order);

    static Quote quote(const Battle& battle, const NextRound& start);
    static Quote quote(const Battle& battle, const EndGame& retreat);
    [[nodiscard]] Quote quote(const Battle& battle, const UseSkill& use) const;
    [[nodiscard]] Quote quote(const Battle& battle, const Hurry& hurry) const;
    static void carry_out(Battle& battle, const NextRound& start);
    static void carry_out(Battle& battle, const EndGame& retreat);
    void carry_out(Battle& battle, const UseSkill& use);
    void carry_out(Battle& battle, const Hurry& hurry);

    [[nodiscard]] BattleView view(const Battle& battle) const;
    [[nodiscard]] SkillView view(const Battle& battle, SkillKind skill) const;
    [[nodiscard]] Outcome outcome(const Battle& battle) const;

    [[nodiscard]] int queued() const { return state_.spawner.queued(); }
    void reseed(std::uint64_t seed) { state_.spawner.random = {seed}; }
    bool operator==(const CampaignDirector& other) const { return state_ == other.state_; }

private:
    [[nodiscard]] const Timeline& timeline(const RuleBook& book) const;
    [[nodiscard]] const StageSpec& stage(const RuleBook& book) const;
    [[nodiscard]] bool passes_gate(const CampaignSpec& spec) const;
    [[nodiscard]] TowerTuning tuning(const RuleBook& book, TowerKind kind) const;
    [[nodiscard]] std::int64_t ticks_to_hurry(const Battle& battle) const;
    void retune(Battle& battle) const;
    void catch_up(const RuleBook& book);
    void follow_timeline(Battle& battle);
    void obey(Battle& battle, const StageTransition& transition);
    void obey(Battle& battle, const ScriptedSpawn& wave);
    void obey(Battle& battle, const ExpBoostChanged& boost);
    void obey(Battle& battle, const PermanentReward& reward);
    void queue(const CampaignSpec& spec, const ScriptedSpawn& wave);
    void queue_children(const RuleBook& book, const Departure& parent, int phase);
    void summon(const Battle& battle);
    void count_kills(Battle& battle);
    void count_leaks(Battle& battle);
    void earn(Battle& battle, double xp);

    CampaignState state_;

    Bonus bonus_{};
    Standing standing_{};
    std::size_t next_cue_ = 0;
    std::int64_t next_cue_tick_ = 0;
    std::int64_t next_stream_tick_ = 0;
    int phase_ = 0;
    bool boost_ = false;
};

} // namespace td
