// The options that balance, endless, waves, compare and sweep share, and running the batch that
// they ask for.
#pragma once

#include "report_files.hpp"

#include <td/sim/search.hpp>

namespace td::cli {

// The items of "a,b,c". An empty text has one, empty.
std::vector<std::string> split_list(std::string_view text);
Result<double> number_in(const std::string& word, const std::string& option);
// Whether a rule file seems to have this key, at any depth.
bool has_key(const Source& file, const std::string& key);

// Rules to try, as a variant that has nothing else set.
Result<sim::Variant> variant_of(std::string label, std::vector<Source> sources);

class BatchOptions {
public:
    // Without a mode, the command takes --mode and the options of all.
    void declare(Options& options, std::optional<Mode> mode);
    // In place of that: the batch then only confirms what a search finds.
    void declare_search(Options& options);

    // Plays each of the rule sets in each of the ways that the options list.
    // `folders` are those that they were read from, besides --rules.
    Exit run(const Context& context, std::vector<sim::Variant> rule_sets,
             std::span<const std::string> folders = {});

private:
    void declare_campaign(Options& options);
    void declare_games(Options& options);
    [[nodiscard]] Result<Mode> choose_mode(std::span<const sim::Variant> rule_sets) const;
    Status multiply(std::vector<sim::Variant>& variants) const;
    [[nodiscard]] int last_level(const Rules& rules) const;
    [[nodiscard]] int usual_iterations() const;
    void warn_of_the_target_error(const sim::Results& results) const;
    Exit run_shard();
    Exit run_search(const Context& context);
    Status add_exploits(sim::Results& results) const;

    sim::Batch batch_{.variants = {}, .iterations = 0, .start_level = 0, .max_rounds = 0};
    std::optional<Mode> mode_;
    std::string bots_;
    std::string towers_;
    std::string zones_;
    std::vector<std::string> strategies_;
    std::string stages_;
    std::string difficulties_;
    std::string speeds_;
    bool no_upgrades_ = false;
    int threads_ = 0;
    std::string shard_;
    std::optional<sim::Search> search_;
    bool also_searches_ = false;
    ReportFiles reports_;
};

} // namespace td::cli
