// td-sim balance, endless, waves, compare, sweep, search and merge: the commands that report on
// many games.
#include "batch_options.hpp"
#include "common/paths.hpp"
#include "common/rule_folders.hpp"
#include "subcommands.hpp"

namespace td::cli {
namespace {

sim::Variant as_given(const Context& context, std::string label = {}) {
    return {std::move(label), context.rules, context.sources};
}

// Balance, endless and waves: the rules as they are, in one mode.
class ModeCommand : public Subcommand {
public:
    ModeCommand(Mode mode, Help help) : mode_(mode), help_(std::move(help)) {}

    Help declare(Options& options) override {
        batch_.declare(options, mode_);
        return help_;
    }

    Exit run(const Context& context) override { return batch_.run(context, {as_given(context)}); }

private:
    Mode mode_;
    Help help_;
    BatchOptions batch_;
};

class CompareCommand : public Subcommand {
public:
    Help declare(Options& options) override {
        options
            .texts("DIR",
                   "Rule folders. One is compared with the standard rules; several, with the first",
                   folders_)
            .required();
        batch_.declare(options, std::nullopt);
        return {"compare", "Play rule sets on the same seeds, and show what differs",
                "my-rules --mode campaign"};
    }

    Exit run(const Context& context) override {
        std::vector<sim::Variant> rule_sets;
        if (folders_.size() == 1) {
            rule_sets.push_back(as_given(context, "unchanged"));
        }
        for (const std::string& folder : folders_) {
            Result<std::vector<Source>> files = common::read_rule_folders({&folder, 1});
            if (files) {
                files->insert(files->begin(), context.sources.begin(), context.sources.end());
            }
            const Result<sim::Variant> rule_set =
                files ? variant_of(folder, *files) : files.status();
            if (!rule_set) {
                return refuse(rule_set.status());
            }
            rule_sets.push_back(*rule_set);
        }
        return batch_.run(context, std::move(rule_sets), folders_);
    }

private:
    std::vector<std::string> folders_;
    BatchOptions batch_;
};

class SweepCommand : public Subcommand {
public:
    Help declare(Options& options) override {
        options.text("PLACE", "A number in the rules, such as campaign.towers.cannon.price", place_)
            .required();
        options.texts("VALUE", "What to set it to, each against the rules as they are", values_)
            .required();
        batch_.declare(options, std::nullopt);
        return {"sweep", "Try several values of one number, on the same seeds",
                "towers.cannon.price 120 180 360"};
    }

    Exit run(const Context& context) override {
        std::vector<sim::Variant> rule_sets{as_given(context, "unchanged")};
        for (const std::string& list : values_) {
            for (const std::string& word : split_list(list)) {
                const Result<sim::Variant> rule_set = with_value(context, word);
                if (!rule_set) {
                    return refuse(rule_set.status());
                }
                rule_sets.push_back(*rule_set);
            }
        }
        return batch_.run(context, std::move(rule_sets));
    }

private:
    [[nodiscard]] Result<sim::Variant> with_value(const Context& context,
                                                  const std::string& word) const {
        const Result<double> value = number_in(word, "VALUE");
        const Result<Source> change =
            value ? set_rule(context.sources, place_, *value) : value.status();
        if (!change) {
            return change.status();
        }
        std::vector<Source> sources = context.sources;
        sources.push_back(*change);
        return variant_of(word, std::move(sources));
    }

    std::string place_;
    std::vector<std::string> values_;
    BatchOptions batch_;
};

class SearchCommand : public Subcommand {
public:
    Help declare(Options& options) override {
        batch_.declare_search(options);
        return {"search", "Look for the strongest simple strategy, and confirm it beside a bot",
                "--from 81 --out found"};
    }

    Exit run(const Context& context) override { return batch_.run(context, {as_given(context)}); }

private:
    BatchOptions batch_;
};

class MergeCommand : public Subcommand {
public:
    Help declare(Options& options) override {
        options.texts("SHARD", "All the files that --shard printed, in any order", files_)
            .required();
        reports_.declare(options);
        reports_.declare_find(options);
        return {"merge", "Join the shards of a batch into its report",
                "shard-*.jsonl --html report.html"};
    }

    Exit run(const Context& context) override {
        std::vector<std::filesystem::path> paths;
        paths.reserve(files_.size());
        FilePlan plan(context);
        for (const std::string& file : files_) {
            plan.reads("a shard", paths.emplace_back(common::to_path(file)));
        }
        const Result<sim::Merged> merged = sim::merge(paths);
        if (const Status sound = merged
                                     ? reports_.begin(merged->batch, plan, merged->results.searched)
                                     : merged.status();
            !sound) {
            return refuse(sound);
        }
        const sim::Batch& batch = merged->batch;
        if (!batch.paired && !context.sources.empty() &&
            context.rules.fingerprint() != batch.variants.front().rules.fingerprint()) {
            return refuse(
                "the shards were played on other rules than --rules; they carry their own");
        }
        if (const Status kept = reports_.write_find(batch, merged->results); !kept) {
            return refuse(kept);
        }
        return reports_.deliver(context, batch, merged->results,
                                batch.paired || merged->results.searched ? sim::Detail::brief
                                                                         : sim::Detail::normal);
    }

private:
    std::vector<std::string> files_;
    ReportFiles reports_;
};

} // namespace

std::unique_ptr<Subcommand> balance_command() {
    return std::make_unique<ModeCommand>(
        Mode::campaign, Subcommand::Help{"balance", "Measure the campaign against its targets",
                                         "--from 1 --to 100 --iterations 50 --html report.html"});
}

std::unique_ptr<Subcommand> endless_command() {
    return std::make_unique<ModeCommand>(
        Mode::endless, Subcommand::Help{"endless", "Measure how far bots get in endless mode",
                                        "--difficulty easy,normal,hard --bot novice,reference"});
}

std::unique_ptr<Subcommand> waves_command() {
    return std::make_unique<ModeCommand>(
        Mode::waves, Subcommand::Help{"waves", "Measure how often bots win the rules' waves",
                                      "--rules my-game --bot novice,reference --html report.html"});
}

std::unique_ptr<Subcommand> compare_command() { return std::make_unique<CompareCommand>(); }
std::unique_ptr<Subcommand> sweep_command() { return std::make_unique<SweepCommand>(); }
std::unique_ptr<Subcommand> search_command() { return std::make_unique<SearchCommand>(); }
std::unique_ptr<Subcommand> merge_command() { return std::make_unique<MergeCommand>(); }

} // namespace td::cli
