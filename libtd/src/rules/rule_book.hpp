// Every number of a rule set, including those that the public Rules does not show.
#pragma once

#include "base/numbers.hpp"
#include "map/map_spec.hpp"
#include "map/ways.hpp"
#include "rules/campaign/arenas_in_use.hpp"
#include "rules/tower_traits.hpp"
#include "rules/traits.hpp"

#include <td/rules.hpp>

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace td {

// A trait or a damage type: any word that the rules use as one.
struct Word {
    std::string name{};
};

// The next level costs round(cost * (tower price / price_unit) * growth^level).
struct CostCurve {
    double cost = 0;
    double growth = 1;
};

struct UpgradeSpec {
    CostCurve curve{};
    double per_level = 0; // Added for range and splash; a factor for the other stats.
};

struct HealSpec {
    CostCurve curve{};
    double share = 0; // Of max HP.
};

struct EconomySpec {
    double price_unit = 0;
    double refund_share = 0;
    std::optional<HealSpec> heal{};
    std::array<std::optional<UpgradeSpec>, all_stats.size()> upgrades{};
};

// Where games differ in kind. The defaults are the standard game's.
struct Conventions {
    bool enemies_attack = true;
    bool carry_reload = false;
    bool overkill = true;
    bool round_stats = true;
    bool operator==(const Conventions&) const = default;
};

struct CombatSpec {
    double max_dt = 0;
    double ticks_per_second = 0; // Of fixed pacing.
    double attack_range = 0;
    double attack_interval = 0;
    double attack_retry = 0;  // The wait of an enemy whose tower has no room for its attack.
    double load_limit = 0;    // Each attack adds 1 to a tower's hit load.
    double load_recovery = 0; // A second.
    double invulnerable_seconds = 0;
    double min_damage_taken = 0; // The floor under armour.
    double defence_unit = 0;     // The defence that halves damage.
    double splash_share = 0;     // For towers that give none of their own.
    Conventions conventions{};
    Pacing pacing = Pacing::frame;
    bool build_while_paused = false;
};

// What an enemy has when every multiplier is 1.
struct EnemyBase {
    double hp = 0;
    double attack = 0;
    double speed = 0;
    double regen = 0;
    double gold = 0;
    double min_gold = 0;
    EnemyScale defaults{}; // For the keys that a kind leaves out.
};

struct RoundsSpec {
    std::vector<std::vector<double>> table{}; // Counts, by row and then by enemy kind.
    double overflow_growth = 1;               // On all counts, for each row past the table's end.
    std::vector<double> overflow_surge{};     // By enemy kind: a further 1 + overflow * surge.
    double max_overflow = 0;
    double soft_count = 0; // Past this many, growth goes into HP as well as numbers.
    int max_count = 0;
    double spawn_period = 0;  // From a round's first enemy to its last.
    double lone_interval = 0; // For a round whose interval would be 0.
    int spawns_per_pass = 0;
    double max_spawn_lead = 0; // The furthest along the path that a late spawn is placed.
};

enum class WaveStart : std::uint8_t { cleared, timer, called };

struct WavesSpec {
    std::vector<WaveSpec> list{}; // Without any there is no waves mode.
    WaveStart start{};
    double pause = 0;
    double early_bonus = 0; // For each second that a call skips.
    double interest = 0;
};

struct CampaignSpec;

// A rule set as its files give it.
struct RuleData {
    std::string name{};
    Look look{};
    std::array<double, 2> stars{0.5, 0.9}; // The shares of lives that a second and a third take.
    std::uint64_t fingerprint = 0;
    std::uint64_t fingerprint_without_campaign = 0;
    MapSpec map{};
    std::vector<double> speeds{};
    CombatSpec combat{};
    EconomySpec economy{};
    std::vector<TierSpec> tiers{};
    std::vector<TowerSpec> towers{};
    EnemyBase enemy_base{};
    std::vector<EnemySpec> enemies{};
    std::vector<EnemyTraits> enemy_traits{}; // By enemy kind.
    std::vector<TowerTraits> tower_traits{}; // By tower kind.
    std::vector<StatusSpec> statuses{};
    std::vector<Word> trait_words{};
    std::vector<Word> damage_types{{"normal"}};
    std::vector<DifficultySpec> difficulties{};
    std::size_t default_difficulty = 0;
    std::optional<RoundsSpec> rounds{}; // Without it there is no endless mode.
    WavesSpec waves{};
    bool host_commands = false; // Outside hosted games too.
    std::vector<BossSpec> bosses{};
    std::shared_ptr<const CampaignSpec> campaign{}; // Without it there is no campaign.
    std::string campaign_dropped{}; // Why the standard one does not fit these rules, if so.
    bool sound = false; // Whether all that comes before the bosses was read without a fault.
    int edition = 0;    // Of the standard campaign that they were laid over.
    // Lays their files over the first edition. Empty if they cannot have been written for it.
    std::function<Result<Rules>()> first_edition{};
    // By position: the kind that a form is reported as. Any other kind is its own.
    std::vector<TowerKind> tower_kinds{};
    std::vector<EnemyKind> enemy_kinds{};
};

// Makes each kind that `kinds` does not reach yet its own.
template <class Kind>
void add_own_kinds(std::vector<Kind>& kinds, std::size_t count) {
    while (kinds.size() < count) {
        kinds.push_back(static_cast<Kind>(kinds.size()));
    }
}

// What a Rules handle points to: the data, and what is worked out from it once.
struct RuleBook : RuleData {
    // The data must have passed validation.
    explicit RuleBook(RuleData data);
    static Rules publish(RuleData data);
    static Rules share(std::shared_ptr<const RuleBook> book) { return Rules(std::move(book)); }
    static Board board_of(const MapSpec& map) { return Board(map); }
    static const RuleBook& of(const Rules& rules) { return *rules.book_; }

    [[nodiscard]] const Ways& ways() const { return *board.ways_; }
    // Null unless the map's one path runs along rows and columns.
    [[nodiscard]] const Route* route() const { return ways().route ? &*ways().route : nullptr; }
    [[nodiscard]] const TowerTraits& traits(TowerKind kind) const {
        return tower_traits[index(kind)];
    }
    [[nodiscard]] const EnemyTraits& traits(EnemyKind kind) const {
        return enemy_traits[index(kind)];
    }
    [[nodiscard]] const EnemyTraits& traits(const BossStage& boss) const {
        const BossTraits& all = boss_traits[index(boss.kind)];
        return (boss.enraged ? all.enraged : all.calm)[boss.phase];
    }
    [[nodiscard]] TowerKind kind_of(TowerKind form) const { return tower_kinds[index(form)]; }
    [[nodiscard]] EnemyKind kind_of(EnemyKind form) const { return enemy_kinds[index(form)]; }
    [[nodiscard]] int stars_for(int lives, int at_the_start) const;
    // An empty name is the default difficulty.
    [[nodiscard]] Result<std::size_t> find_difficulty(std::string_view wanted) const;

    Board board;
    mutable ArenasInUse arenas;
    std::vector<BossTraits> boss_traits;
    std::vector<bool> ordinary; // By enemy kind: whether its traits are all off.
    // Whether its map, towers and conventions are such as the standard game has, with no named
    // status or trait.
    bool standard_combat = false;
    bool picky = false; // Whether a tower may have to pass over an enemy in its range.
    bool any_children = false;
    bool any_chance = false;
    bool any_forms = false;
    double widest_aura = -1;     // Of a tower; below 0 if none has one.
    std::uint64_t hurting = 0;   // A bit for each status that does damage,
    std::uint64_t exposing = 0;  // that changes the damage taken,
    std::uint64_t disarming = 0; // and that disarms.
    // Bots ask for thousands of prices in a battle, so the powers in them are tabulated.
    PowerTable heal_growth;
    std::array<PowerTable, all_stats.size()> cost_growth;
    std::array<PowerTable, all_stats.size()> stat_growth;
};

} // namespace td
