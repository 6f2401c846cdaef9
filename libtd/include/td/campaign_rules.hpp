/// @file
/// The campaign's numbers: levels, timelines, and what a commander can earn.
#pragma once

#include <td/result.hpp>
#include <td/rules.hpp>
#include <td/types.hpp>

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace td {

enum class PerkKind : std::uint16_t {};      ///< A position in CampaignRules::perks.
enum class EquipmentKind : std::uint16_t {}; ///< A position in CampaignRules::equipment.
enum class ConditionKind : std::uint16_t {}; ///< A position in CampaignRules::conditions.

enum class StageLength : std::uint8_t { standard, blitz };
inline constexpr std::array all_stage_lengths{StageLength::standard, StageLength::blitz};

enum class Mood : std::uint8_t { build_up, spike, recovery };
inline constexpr std::array all_moods{Mood::build_up, Mood::spike, Mood::recovery};

[[nodiscard]] TD_API std::string_view name(StageLength length);
[[nodiscard]] TD_API std::string_view name(Mood mood);

/// A stretch of a timeline, with a steady stream of enemies. It lasts until the next one starts.
struct PhaseSpec {
    std::string name{};
    double start = 0; ///< Seconds into the battle.
    Mood mood{};
    double difficulty = 1;     ///< Multiplies enemies' HP and attack.
    double spawn_interval = 1; ///< Multiplies the time between the stream's enemies.
    int max_enemies = 0;       ///< On the field; more wait their turn.
    std::vector<double> mix{}; ///< The stream's weights, by index(EnemyKind).
    double elites = 0;         ///< The share of the stream that is elite.
};

/// A scripted wave.
struct TriggerSpec {
    double time = 0;
    EnemyKind kind{};
    Rank rank{};
    int density = 0; ///< How many enemies it sends.
    bool spike = false;
    double shake = 0;                         ///< How hard to shake the screen, from 0 to 1.
    std::optional<ConditionKind> condition{}; ///< That it comes under.
    EnemyKind form{};                         ///< A position in the arena's enemies.
};

struct StageSpec {
    double seconds = 0;   ///< About how long a win takes. A battle ends by its boss, not by this.
    double boss_time = 0; ///< When the boss is sent, in the last phase.
    double shards = 1;    ///< Multiplies the boss's reward.
    std::vector<PhaseSpec> phases{};         ///< In order of time; the first starts at 0.
    std::vector<TriggerSpec> triggers{};     ///< In order of time.
    std::vector<ConditionKind> conditions{}; ///< Its level's.
};

/// What sets a level apart, and is told before its battle: rubble, or waves of a special sort.
struct ConditionSpec {
    std::string name{};
    std::vector<Cell> rubble{};     ///< Plots that take no tower.
    double portal = 0;              ///< The progress at which its waves enter the first path.
    std::vector<Point> lane{};      ///< If not empty, its waves fly along these points.
    std::vector<EnemyKind> forms{}; ///< Its enemies, as positions in the arena's.
    Look look{};
};

/// The range that a measured figure should lie in.
struct Target {
    double low = 0;
    double high = 0;
};

/// A run of levels that share their balance targets.
struct BandSpec {
    std::string name{};
    int first_level = 0;
    int last_level = 0;
    Target hours{};        ///< To cross the band at speed 1, lost battles included.
    Target deaths{};       ///< The share of battles lost, from 0 to 1.
    double usual_wins = 0; ///< Battles won at each level, as usual_profile() counts them.
    /// Its first level's, by index(StageLength). stage_of() has any level's.
    std::array<StageSpec, all_stage_lengths.size()> stages{};
    Look look{};
};

/// What one rank of a perk, or a piece of equipment, changes. 0 changes nothing. Members are
/// shares unless they say otherwise: a damage of 0.05 is 5% more, a price of -0.05 is 5% less.
/// A perk's ranks add up, and the shares of different perks and pieces multiply.
struct Bonus {
    double damage = 0;
    double rate = 0;
    double max_hp = 0;
    double regen = 0;
    double damage_taken = 0;
    double range = 0;        ///< Cells added.
    double splash = 0;       ///< Cells added to the radius.
    double splash_share = 0; ///< Added to the share that the target's neighbours take.
    double slow = 0;         ///< The share of its speed that a hit enemy loses,
    double slow_seconds = 0; ///< and for how long.
    double price = 0;
    double upgrade_price = 0;
    double heal_price = 0;
    double refund = 0; ///< Added to the share that selling pays back.
    double start_gold = 0;
    double kill_gold = 0;
    double lives = 0; ///< Lives added.
    double xp = 0;
    double shards = 0;
    double skill_power = 0; ///< On a skill's damage, repair, and the lengths of its slow and haste.
    double skill_cooldown = 0;
};

struct PerkSpec {
    std::string name{};
    int level = 1;                    ///< The commander's level from which it is on sale.
    std::vector<int> costs{};         ///< Shards for each rank in turn.
    std::optional<TowerKind> tower{}; ///< The one kind that it helps; empty for all.
    Bonus bonus{};                    ///< Of each rank.
    Look look{};
};

/// A command that the commander aims at a point, on a cooldown.
struct SkillSpec {
    std::string name{};
    int level = 1; ///< The commander's level that unlocks it.
    double cooldown = 0;
    double radius = 0;
    double damage = 0; ///< To enemies, at level 1. It grows with the level as towers' damage does.
    Slow slow{};
    double repair = 0; ///< The share of their max HP that towers regain.
    Look look{};
    double haste = 1;         ///< Multiplies the rate of fire of the towers that it reaches,
    double haste_seconds = 0; ///< for this long.
};

/// A tower kind wears one piece at a time.
struct EquipmentSpec {
    std::string name{};
    int level = 1; ///< Bosses drop it in battles of this level and above.
    TowerKind tower{};
    Bonus bonus{};
    Look look{};
};

/// What a tower can become in battle, by Promote. It keeps its kind's perks and equipment.
struct SpecialisationSpec {
    std::string name{};
    int level = 1; ///< It is on sale in battles of this level and above.
    TowerKind tower{};
    TowerKind form{}; ///< A position in the arena's towers.
    Bonus bonus{};
    Look look{};
};

/// A named boss. It ends the battles of its level, and a commander stops there until it is beaten.
struct BossGate {
    int level = 0;
    BossKind boss{};
    Rank rank = Rank::boss;
    double shards = 1; ///< Multiplies its reward, the first time.
};

/// A point of a curve over the levels. Between two knots a curve grows by a constant factor for
/// each level, and outside them it is flat.
struct Knot {
    int level = 0;
    double value = 0;
};

struct CampaignRules {
    int max_level = 0;
    double boost_seconds = 0;      ///< For how long before each spike kills drop more EXP gems.
    std::vector<BandSpec> bands{}; ///< In order, from level 1 to max_level.
    std::vector<BossGate> gates{}; ///< In order of level.
    std::vector<PerkSpec> perks{};
    std::vector<SkillSpec> skills{};
    std::vector<EquipmentSpec> equipment{};
    std::vector<Knot> pressure{};
    std::vector<Knot> xp_rate{};
    double spawn_interval = 0; ///< Seconds between a stream's enemies, before the phase's factor.
    std::vector<ConditionSpec> conditions{};
    std::vector<SpecialisationSpec> specialisations{};
    bool own_stages = false; ///< Whether each level has its own, rather than its band's.
    double boss_refund = 1;  ///< Multiplies what selling pays back, once the boss is sent.
    double hurry = 0;        ///< Gold for each second of a Hurry, at level 1. At 0 there is none.
    int edition = 0;         ///< Of the standard campaign that these rules were laid over.
};

/// Null if the rules offer no campaign. Lasts as long as any copy of the rules does.
[[nodiscard]] TD_API const CampaignRules* campaign_rules(const Rules& rules);

/// The condition that an enemy of this form comes under, if any.
[[nodiscard]] TD_API std::optional<ConditionKind> condition_of(const CampaignRules& campaign,
                                                               EnemyKind form);

/// The same rule files, laid over another edition of the standard campaign. 1 is that of release
/// 1.0. Refuses an edition that they cannot be laid over.
[[nodiscard]] TD_API Result<Rules> in_edition(const Rules& rules, int edition);

/// What a level means, for a battle fought at it and for a commander who has reached it.
struct LevelPlan {
    int level = 0;
    int band = 0; ///< A position in CampaignRules::bands.
    double xp_to_next = 0;
    double pressure = 1;     ///< Multiplies monsters' HP and attack.
    double xp_rate = 1;      ///< Multiplies the EXP earned.
    double prices = 1;       ///< Multiplies prices and starting gold.
    double tower_damage = 1; ///< Follows the commander's level, not the battle's.
    double tower_hp = 1;     ///< Likewise; on regeneration too.
    BossKind boss{};
    Rank boss_rank = Rank::boss;
    bool gate = false;     ///< Whether the boss is a named one.
    int shards = 0;        ///< For the boss, before the stage's multiplier and perks.
    bool holds_xp = false; ///< A commander earns none here: it is a gate, or the last level.
};

/// Refuses a level outside the campaign.
[[nodiscard]] TD_API Result<LevelPlan> plan_level(const Rules& rules, int level);

/// A level's timeline and conditions.
[[nodiscard]] TD_API Result<StageSpec> stage_of(const Rules& rules, int level, StageLength length);

/// The rules as they stand in a battle of this level, which Game::arena() then gives. The board has
/// the level's rubble and air lanes. After the usual kinds come their *forms*: specialised towers,
/// and enemies under a condition. A form has the same position at every level.
[[nodiscard]] TD_API Result<Rules> arena_of(const Rules& rules, int level);

/// A monster's numbers, before its kind, the phase and the level's pressure multiply them.
struct MonsterStats {
    double hp = 0;
    double atk = 0;
    double def = 0;
    double exp = 0;
    double gold = 0;
    bool operator==(const MonsterStats&) const = default;
};

[[nodiscard]] TD_API Result<MonsterStats> monster(const Rules& rules, int level,
                                                  Rank rank = Rank::normal);

} // namespace td
