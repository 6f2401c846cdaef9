/// @file
/// What a batch found, and its reports. Nothing here depends on threads, shards or the clock.
#pragma once

#include <td/campaign_rules.hpp>
#include <td/files.hpp>

#include <memory>
#include <string>
#include <vector>

namespace td::sim {

/// A measured figure and its 95% interval, which is infinite on a side where nothing bounds it.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;
};

/// The battles fought at one level.
struct LevelResult {
    int level = 0;
    bool named_boss = false;
    std::int64_t battles = 0;
    std::int64_t deaths = 0;
    Estimate death_rate{};
    Estimate minutes{}; ///< For each commander.
};

/// A spike of a timeline, in seconds.
struct Spike {
    double from = 0;
    double to = 0;
};

/// The battles fought in one band, named bosses and retries included.
struct BandResult {
    std::string name{};
    int first_level = 0;
    int last_level = 0;
    std::int64_t battles = 0;
    std::int64_t deaths = 0;
    Estimate death_rate{};
    Target death_target{};
    bool crossed = false; ///< Whether commanders played through all of it, so that hours count.
    Estimate hours{};     ///< For each commander.
    Target hours_target{};
    std::vector<double> tension{}; ///< The mean GameRecord::tension, from 0 to 1.
    std::vector<Spike> spikes{};
};

/// The lost battles that ended alike.
struct CauseResult {
    std::string enemy{}; ///< The kind, or the boss's name.
    Rank rank{};
    std::string band{};
    std::string phase{}; ///< The one that sent it.
    Mood mood{};
    std::int64_t deaths = 0;
};

struct TowerResult {
    std::string name{};
    Estimate spending{};        ///< The mean GameRecord::spending.
    Estimate damage_per_gold{}; ///< Not in the campaign: the mean of the games that bought it.
    bool bought = true;         ///< In any game.
};

struct LeakResult {
    std::string enemy{};
    Estimate leaks{}; ///< In a game.
    Estimate lives{}; ///< That those cost.
};

struct RoundCount {
    int round = 0;
    std::int64_t games = 0;
    std::int64_t unfinished = 0; ///< Those of them that were stopped there, and did not end.
};

struct WaveResult {
    int wave = 0;
    std::int64_t games = 0;   ///< In which it began.
    std::int64_t defeats = 0; ///< While it was the latest.
    Estimate lives{};         ///< Lost in a game to its enemies and their children.
};

/// A figure of one variant against its baseline's, paired seed by seed.
struct Difference {
    std::string measure{}; ///< "round", "deaths", "win_rate", "minutes", "spending" and so on.
    std::string tower{};   ///< Whose spending.
    double baseline = 0;
    double value = 0;
    Estimate change{};
    /// Whether it is beyond chance, allowing for how many differences the batch has.
    bool significant = false;
};

struct Explanation;

/// What one variant of a batch found. The members of other modes are 0 or empty.
struct Findings {
    std::string label{};
    std::string bot{};
    std::string rules{}; ///< Rules::name().
    std::uint64_t fingerprint = 0;
    std::vector<Source> rule_files{};

    std::vector<TowerResult> towers{};
    Estimate upgrade_spending{};           ///< The share of a game's gold.
    std::vector<Difference> differences{}; ///< Empty for the first variant.
    std::string against{};                 ///< The label of the variant that they are from.
    /// Games stopped at Batch::max_rounds or in a stalemate, or commanders who gave up on a level.
    /// If there are any, the intervals of rounds, deaths and time are open above.
    std::int64_t unfinished = 0;
    int worst = 0; ///< Iterations, for replay(): by round, lives or deaths, and then time.
    int median = 0;
    int best = 0;

    Estimate round{};                 ///< Endless and waves: the mean round reached.
    std::vector<RoundCount> rounds{}; ///< In rising order.
    std::vector<LeakResult> leaks{};  ///< In every mode.

    Estimate average_deaths{}; ///< Campaign, as is this whole group: for each commander.
    Estimate average_time_minutes{};
    Estimate survival_rate{}; ///< The share of battles won.
    Estimate spike_deaths{};  ///< The share of deaths to an enemy that a spike sent.
    std::int64_t battles = 0;
    std::vector<CauseResult> death_causes{}; ///< The commonest first.
    std::vector<BandResult> bands{};
    std::vector<LevelResult> levels{};
    std::vector<std::string> misses{}; ///< A sentence for each target that was not met.

    Estimate win_rate{}; ///< Waves, as are the next two.
    Estimate lives_left{};
    std::vector<WaveResult> waves{};

    /// The rest of what the reports tell, such as gold and damage. to_json() has its figures.
    std::shared_ptr<const Explanation> explanation{};
    std::string strategy{}; ///< The text of the one that was played, if any.
};

struct Results {
    Mode mode{};
    std::string command{}; ///< Empty unless Batch::command was given.
    std::uint64_t seed = 0;
    int iterations = 0;
    std::vector<Findings> variants{};
    bool searched = false; ///< Whether the first variant plays what a search found: see Found.
};

enum class Detail : std::uint8_t {
    brief,  ///< Headline figures, and the differences between variants.
    normal, ///< All but the tables with a row for each level or round.
    full
};

/// Aligned tables for a terminal.
[[nodiscard]] TD_API std::string to_text(const Results& results, Detail detail = Detail::normal);
/// One object: the first variant's figures, and those of any others under "others".
[[nodiscard]] TD_API std::string to_json(const Results& results);
/// A line for each figure: variant, table, row, measure, value, low, high.
[[nodiscard]] TD_API std::string to_csv(const Results& results);
/// One page with charts, which needs no script and no other file.
[[nodiscard]] TD_API std::string to_html(const Results& results);

} // namespace td::sim
