// The tables of a game's state. Recordings hold hashes that are made in the order of these rows, so
// no row may ever move or go. A new one comes last, `.as(Presence::added)`.
#pragma once

#include "game/snapshot.hpp"
#include "game/table.hpp"
#include "modes/campaign/validation.hpp"

#include <td/limits.hpp>

namespace td {

namespace shape {

struct Speed {};      // One that the rules offer.
struct Difficulty {}; // By name.
struct ByStat {};     // {"regen": 1, ...}
struct ByPerk {};     // {"masonry": 2}, without those at 0.
struct BySkill {};
struct Level { // Of the campaign.
    int min;
};
struct Queue {};  // From the last to the first.
struct Roster {}; // May name a kind that other rules lack.
struct Phases {}; // Only the phase of each.
struct Traits {}; // A list of their names.
struct Doses {};  // {"burn": 2} as in rules, or a list of objects.
struct Note {};

inline constexpr json::Range amount = json::non_negative;
inline constexpr json::Range seconds{.min = 0, .max = 1e9};
inline constexpr json::Range tower_factor{.min = 0.001, .max = 1000};
inline constexpr Whole round{0, limits::round};
inline constexpr Whole phase{0, most_cues};
inline constexpr Whole tick{0, std::int64_t{1} << 50}; // Far past any battle.

} // namespace shape

template <>
inline constexpr auto table_of<Clock> = std::tuple{
    row("pacing", &Clock::pacing),
    row("paused", &Clock::paused, shape::Unsaved{}).unhashed(),
    row("speed", &Clock::speed, shape::Speed{}).as(Presence::optional).unhashed(),
    row("owed", &Clock::owed, json::Range{-1e-6, 1}).unhashed(),
};

template <>
inline constexpr auto table_of<Random> = std::tuple{row("random", &Random::state, shape::Hex{})};

template <>
inline constexpr auto table_of<Tally> = std::tuple{
    row("state", &Tally::state),
    row("time", &Tally::time, shape::amount),
    row("gold", &Tally::gold, shape::amount),
    row("lives", &Tally::lives, shape::Whole{0, limits::lives}),
    row("kills", &Tally::kills, shape::Count{}),
    row("next_id", &Tally::next_id, shape::Count{1}),
    row("next_effect", &Tally::next_effect, shape::Count{1}).as(Presence::added),
    row("chance", &Tally::chance).as(Presence::added),
};

template <>
inline constexpr auto table_of<Cell> = std::tuple{
    row("row", &Cell::row, shape::Coordinate{}),
    row("col", &Cell::col, shape::Coordinate{}),
};

template <>
inline constexpr auto table_of<Point> = std::tuple{
    row("x", &Point::x, json::any_number),
    row("y", &Point::y, json::any_number),
};

template <>
inline constexpr auto table_of<TowerFactors> = std::tuple{
    row("damage", &TowerFactors::damage, shape::tower_factor).as(Presence::sparse),
    row("rate", &TowerFactors::rate, shape::tower_factor).as(Presence::sparse),
    row("range", &TowerFactors::range, shape::tower_factor).as(Presence::sparse),
};

template <>
inline constexpr auto table_of<BoostState> = std::tuple{
    row("factors", &BoostState::factors, shape::Flat{}),
    row("seconds", &BoostState::seconds, json::positive),
};

template <>
inline constexpr auto table_of<TowerState> = std::tuple{
    row("id", &TowerState::id, shape::Count{1}),
    row("kind", &TowerState::kind),
    row("cell", &TowerState::cell, shape::Flat{}),
    row("levels", &TowerState::levels, shape::ByStat{}),
    row("heals", &TowerState::heals, shape::Whole{0, limits::upgrade_level}),
    row("targeting", &TowerState::targeting),
    row("invested", &TowerState::invested, shape::amount),
    row("hp", &TowerState::hp, json::any_number),
    row("cooldown", &TowerState::cooldown, shape::amount),
    row("invulnerable", &TowerState::invulnerable, shape::amount),
    row("load", &TowerState::load, shape::amount),
    row("stunned", &TowerState::stunned, shape::amount),
    row("damage_dealt", &TowerState::damage_dealt, shape::amount),
    row("kills", &TowerState::kills, shape::Count{}),
    row("target", &TowerState::target, shape::Count{}).as(Presence::added),
    row("boost", &TowerState::boost).as(Presence::added),
};

template <>
inline constexpr auto table_of<EnemyStats> = std::tuple{
    row("kind", &EnemyStats::kind),
    row("max_hp", &EnemyStats::max_hp, json::positive),
    row("attack", &EnemyStats::attack, shape::amount),
    row("speed", &EnemyStats::speed, json::Range{.min = limits::min_enemy_speed}),
    row("regen", &EnemyStats::regen, shape::amount),
    row("gold", &EnemyStats::gold, shape::amount),
    row("defence", &EnemyStats::defence, shape::amount).as(Presence::sparse),
    row("rank", &EnemyStats::rank).as(Presence::sparse),
};

template <>
inline constexpr auto table_of<Slow> = std::tuple{
    row("factor", &Slow::factor, json::share),
    row("seconds", &Slow::seconds, shape::amount),
};

template <>
inline constexpr auto table_of<BossState> = std::tuple{
    row("kind", &BossState::kind),
    row("phase", &BossState::phase, shape::Whole{0, limits::kinds}),
    row("enraged", &BossState::enraged),
    row("shield", &BossState::shield, shape::amount),
};

template <>
inline constexpr auto table_of<EnemyScale> = std::tuple{
    row("hp", &EnemyScale::hp, shape::amount).as(Presence::sparse),
    row("attack", &EnemyScale::attack, shape::amount).as(Presence::sparse),
    row("speed", &EnemyScale::speed, shape::amount).as(Presence::sparse),
    row("regen", &EnemyScale::regen, shape::amount).as(Presence::sparse),
    row("gold", &EnemyScale::gold, shape::amount).as(Presence::sparse),
};

template <>
inline constexpr auto table_of<Lineage> = std::tuple{
    row("tag", &Lineage::tag, shape::Hex{}).as(Presence::sparse),
    row("wave", &Lineage::wave, shape::Whole{0, limits::waves}).as(Presence::sparse),
    row("scale", &Lineage::scale).as(Presence::sparse),
};

template <>
inline constexpr auto table_of<MazeStep> = std::tuple{
    row("from", &MazeStep::from),
    row("to", &MazeStep::to),
    row("begin", &MazeStep::begin, json::any_number),
};

template <>
inline constexpr auto table_of<StatusDose> = std::tuple{
    row("status", &StatusDose::kind),
    row("seconds", &StatusDose::seconds, shape::seconds),
};

template <>
inline constexpr auto table_of<StatusState> = std::tuple{
    row("status", &StatusState::kind),
    row("stacks", &StatusState::stacks, shape::Whole{0, most_stacks}),
    row("seconds", &StatusState::seconds, json::Range{0, shape::seconds.max, true}),
    row("tower", &StatusState::tower, shape::Count{}).as(Presence::sparse),
};

template <>
inline constexpr auto table_of<EnemyExtras> = std::tuple{
    row("path", &EnemyExtras::path).as(Presence::added),
    row("step", &EnemyExtras::step).as(Presence::added),
    row("lineage", &EnemyExtras::lineage, shape::Flat{}).as(Presence::added),
    row("shield", &EnemyExtras::shield, shape::amount).as(Presence::added),
    row("charge", &EnemyExtras::charge, shape::seconds).as(Presence::added),
    row("statuses", &EnemyExtras::statuses, shape::List<>{limits::enemy_statuses})
        .as(Presence::added),
};

template <>
inline constexpr auto table_of<EnemyState> = std::tuple{
    row("stats", &EnemyState::stats, shape::Flat{}),
    row("id", &EnemyState::id, shape::Count{1}),
    row("hp", &EnemyState::hp, json::positive),
    row("progress", &EnemyState::progress, shape::amount),
    row("cooldown", &EnemyState::cooldown, shape::amount),
    row("slow", &EnemyState::slow).as(Presence::sparse),
    row("boss", &EnemyState::boss).as(Presence::sparse),
    row("extras", &EnemyState::extras, shape::Flat{}).as(Presence::added),
};

template <>
inline constexpr auto table_of<Shot> = std::tuple{
    row("tower", &Shot::tower, shape::Count{1}),
    row("kind", &Shot::kind),
    row("damage", &Shot::damage, shape::amount),
    row("splash", &Shot::splash, shape::amount).as(Presence::sparse),
    row("splash_share", &Shot::splash_share, json::share),
    row("slow", &Shot::slow).as(Presence::sparse),
    row("hits", &Shot::hits, shape::Traits{}).as(Presence::sparse),
};

template <>
inline constexpr auto table_of<ProjectileState> = std::tuple{
    row("id", &ProjectileState::id, shape::Count{1}),
    row("shot", &ProjectileState::shot, shape::Flat{}),
    row("from", &ProjectileState::from),
    row("at", &ProjectileState::at),
    row("aim", &ProjectileState::aim),
    row("target", &ProjectileState::target, shape::Count{}).as(Presence::sparse),
    row("seconds", &ProjectileState::seconds, json::Range{0, longest_flight}),
    row("pierced", &ProjectileState::pierced, shape::List{limits::pierce, false, shape::Count{1}})
        .as(Presence::sparse),
};

template <>
inline constexpr auto table_of<ZoneState> = std::tuple{
    row("id", &ZoneState::id, shape::Count{1}),
    row("tower", &ZoneState::tower, shape::Count{1}),
    row("kind", &ZoneState::kind),
    row("hits", &ZoneState::hits, shape::Traits{}).as(Presence::sparse),
    row("at", &ZoneState::at),
    row("age", &ZoneState::age, shape::amount),
    row("pulses", &ZoneState::pulses, shape::Count{}),
};

template <>
inline constexpr auto table_of<GuardState> = std::tuple{
    row("hp", &GuardState::hp, shape::amount),
    row("wait", &GuardState::wait, shape::amount),
    row("enemy", &GuardState::enemy, shape::Count{}).as(Presence::sparse),
    row("enemy_wait", &GuardState::enemy_wait, shape::amount).as(Presence::sparse),
};

template <>
inline constexpr auto table_of<Squad> = std::tuple{
    row("tower", &Squad::tower, shape::Count{1}),
    row("post", &Squad::post),
    row("guards", &Squad::guards, shape::List<>{limits::guards}),
};

template <>
inline constexpr auto table_of<BattleState> = std::tuple{
    row("tally", &BattleState::tally, shape::Flat{}),
    row("towers", &BattleState::towers,
        shape::List<>{std::size_t{limits::map_side} * limits::map_side, true}),
    row("enemies", &BattleState::enemies, shape::List<>{limits::enemies, true}),
    row("projectiles", &BattleState::projectiles, shape::List<>{limits::projectiles, true})
        .as(Presence::added),
    row("zones", &BattleState::zones, shape::List<>{limits::zones, true}).as(Presence::added),
    row("squads", &BattleState::squads, shape::List<>{.on_lines = true}).as(Presence::added),
    row("note", &BattleState::note, shape::Note{}).as(Presence::added),
};

template <>
inline constexpr auto table_of<Loadout> = std::tuple{
    row("level", &Loadout::level, shape::Level{1}).as(Presence::optional),
    row("stage", &Loadout::stage).as(Presence::optional),
    row("commander_level", &Loadout::commander_level, shape::Level{0}).as(Presence::optional),
    row("xp", &Loadout::xp, shape::amount).as(Presence::optional),
    row("perks", &Loadout::perks, shape::ByPerk{}).as(Presence::optional),
    row("equipment", &Loadout::equipment, shape::List<>{limits::kinds}).as(Presence::optional),
    row("serial", &Loadout::serial, shape::Whole{0, most_counted}).as(Presence::optional),
    row("rematch", &Loadout::rematch).as(Presence::added),
};

template <>
inline constexpr auto table_of<HostedDirector> = std::tuple{
    row("difficulty", &HostedDirector::difficulty, shape::Difficulty{}),
    row("round", &HostedDirector::round, shape::round),
    row("commander", &HostedDirector::commander).as(Presence::added),
};

template <>
inline constexpr auto table_of<EndlessDirector> = std::tuple{
    row("difficulty", &EndlessDirector::difficulty, shape::Difficulty{}),
    row("round", &EndlessDirector::round, shape::round),
    row("random", &EndlessDirector::random, shape::Flat{}),
    row("timer", &EndlessDirector::timer, shape::seconds),
    row("interval", &EndlessDirector::interval, shape::seconds),
    row("queue", &EndlessDirector::queue, shape::Queue{}),
    row("roster", &EndlessDirector::roster, shape::Roster{}),
    row("scale", &EndlessDirector::scale).as(Presence::added),
};

template <>
inline constexpr auto table_of<OpenWave> = std::tuple{
    row("round", &OpenWave::round, shape::Whole{1, limits::waves}),
    row("elapsed", &OpenWave::elapsed, shape::amount),
    row("sent", &OpenWave::sent,
        shape::List{limits::kinds, false, shape::Whole{0, limits::round_enemies}}),
    row("waiting", &OpenWave::waiting, shape::Unsaved{}).unhashed(),
    row("alive", &OpenWave::alive, shape::Unsaved{}).unhashed(),
};

template <>
inline constexpr auto table_of<WavesDirector> = std::tuple{
    row("difficulty", &WavesDirector::difficulty, shape::Difficulty{}),
    row("round", &WavesDirector::round, shape::Whole{0, limits::waves}),
    row("open_waves", &WavesDirector::open, shape::List<>{limits::waves, true}),
    row("countdown", &WavesDirector::countdown, shape::seconds).as(Presence::sparse),
};

template <>
inline constexpr auto table_of<Waiting> = std::tuple{
    row("kind", &Waiting::kind).as(Presence::sparse),
    row("rank", &Waiting::rank),
    row("phase", &Waiting::phase, shape::phase),
    row("count", &Waiting::count, shape::Whole{1, shape::tick.max}),
    row("progress", &Waiting::progress, shape::amount).as(Presence::added),
    row("path", &Waiting::path).as(Presence::added),
    row("parent", &Waiting::parent, shape::Count{}).as(Presence::added),
};

template <>
inline constexpr auto table_of<Origin> = std::tuple{
    row("enemy", &Origin::enemy, shape::Unsaved{}),
    row("phase", &Origin::phase, shape::phase),
};

template <>
inline constexpr auto table_of<Spawner> = std::tuple{
    row("random", &Spawner::random, shape::Flat{}),
    row("next_batch", &Spawner::next_batch, shape::tick),
    row("waiting", &Spawner::waiting, shape::List<>{100'000}),
    row("enemy_phases", &Spawner::origins, shape::Phases{}),
};

template <>
inline constexpr auto table_of<DeathCause> = std::tuple{
    row("kind", &DeathCause::kind),
    row("rank", &DeathCause::rank),
    row("boss", &DeathCause::boss, shape::Unsaved{}).unhashed(),
    row("phase", &DeathCause::phase, shape::phase),
    row("mood", &DeathCause::mood, shape::Unsaved{}).unhashed(),
    row("condition", &DeathCause::condition).as(Presence::added),
};

template <>
inline constexpr auto table_of<CampaignState> = std::tuple{
    row("loadout", &CampaignState::loadout),
    row("id", &CampaignState::battle, shape::Hex{}),
    row("tick", &CampaignState::tick, shape::tick),
    row("xp_earned", &CampaignState::earned, shape::amount),
    row("skills_ready", &CampaignState::skills_ready, shape::BySkill{}).as(Presence::optional),
    row("next_summon", &CampaignState::next_summon, shape::tick).as(Presence::sparse),
    row("spawner", &CampaignState::spawner, shape::Flat{}),
    row("cause", &CampaignState::cause).as(Presence::sparse),
    row("hurried", &CampaignState::hurried, shape::tick).as(Presence::added),
};

} // namespace td
