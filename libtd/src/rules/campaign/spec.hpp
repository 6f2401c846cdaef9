// Every number of the campaign, including those that the public CampaignRules does not show.
#pragma once

#include <td/campaign_rules.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace td {

// base + level * per_level + round(level * level / square_divisor)
struct LevelFormula {
    double base = 0;
    double per_level = 0;
    double square_divisor = 0; // 0 leaves the last term out.
};

struct MonsterFormulas {
    LevelFormula hp{};
    LevelFormula atk{};
    LevelFormula def{};
    LevelFormula exp{};
    LevelFormula gold{};
};

struct RankSpec {
    MonsterStats scale{};
    int gems = 0; // That a kill drops; they share its EXP.
};

struct SpawnerSpec {
    int batch = 0; // The most that enter together.
    int gap = 0;   // The fewest ticks from one batch to the next.
    int cap = 0;   // The most on the field, whatever a phase allows.
};

// At level 1.
struct TowerPrice {
    double build = 0;
    double upgrades = 1; // Multiplies what the upgrades of a tower of that price cost.
    double heals = 1;
};

inline constexpr int most_levels = 1'000;
inline constexpr int most_cues = 10'000; // Phases of a stage, and triggers.

// A moment of a timeline.
struct Cue {
    // Cues of one tick come in this order.
    enum class Type : std::uint8_t { boost_ends, phase, boost_begins, boss, trigger };
    std::int64_t tick = 0;
    Type type{};
    int index = 0; // Of the phase or the trigger.
};

// A stage counted in ticks, so that a battle never compares times.
struct Timeline {
    std::vector<Cue> cues{};                  // In order.
    std::vector<std::int64_t> stream_ticks{}; // By phase: between two of its stream's enemies.
};

struct Design;

struct CampaignSpec : CampaignRules {
    int lives = 0;
    double gold = 0;
    std::vector<TowerPrice> prices{}; // By tower kind.
    double tower_hp = 1;              // Multiplies towers' HP and regeneration at level 1.
    double xp_base = 0;
    double xp_growth = 1;
    int boost_factor = 1; // On the gems that a kill drops before a spike.
    LevelFormula shards{};
    MonsterFormulas monster{};
    std::array<RankSpec, all_ranks.size()> ranks{};
    SpawnerSpec spawner{};
    BossKind plain_boss{};
    double boss_shake = 0; // Of the screen, as a boss is sent.
    std::shared_ptr<const Design>
        design{}; // Null if battles are fought under the rules as they are.

    // What work_out() adds.
    std::vector<LevelPlan> levels{};                                         // From level 1.
    std::vector<std::array<Timeline, all_stage_lengths.size()>> timelines{}; // By band.

    [[nodiscard]] bool has_level(int level) const { return level >= 1 && level <= max_level; }
    [[nodiscard]] const LevelPlan& plan(int level) const {
        return levels[static_cast<std::size_t>(level - 1)];
    }
    // These two are the level's own only in its arena.
    [[nodiscard]] const StageSpec& stage(int level, StageLength length) const {
        return bands[static_cast<std::size_t>(plan(level).band)].stages[index(length)];
    }
    [[nodiscard]] const Timeline& timeline(int level, StageLength length) const {
        return timelines[static_cast<std::size_t>(plan(level).band)][index(length)];
    }
};

struct CombatSpec;

// Fills in the levels and timelines of a spec that has passed validation.
void work_out(CampaignSpec& spec, const CombatSpec& combat);
// Gives the level's band that level's stages, if it has its own, and works out their timelines.
void set_stages(CampaignSpec& spec, const CombatSpec& combat, int level);

// Null if the rules offer no campaign.
const CampaignSpec* campaign_of(const Rules& rules);
// Why a level cannot be played under these rules, if it cannot.
Status check_level(const Rules& rules, int level);

std::int64_t to_ticks(double seconds, const CombatSpec& combat);
double to_seconds(std::int64_t ticks, const CombatSpec& combat);

MonsterStats monster_stats(const CampaignSpec& spec, int level, Rank rank);

// Before the stage's multiplier and perks.
int boss_shards(const CampaignSpec& spec, int level, bool rematch);

// A commander's place on the XP curve.
struct Standing {
    int level = 1;
    double xp = 0;
    bool operator==(const Standing&) const = default;
};

Standing after_earning(const CampaignSpec& spec, Standing standing, double xp);

} // namespace td
