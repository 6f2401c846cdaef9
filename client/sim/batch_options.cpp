#include "batch_options.hpp"

#include "text/utf8.hpp"

#include "command_line.hpp"
#include "common/paths.hpp"
#include "progress_bar.hpp"
#include "json/text.hpp"

#include <algorithm>
#include <iostream>

namespace td::cli {
namespace {

constexpr int most_iterations = 100'000'000;
constexpr int most_levels = 1'000'000;
constexpr double usual_speed = 4;

// Stores a word as an option of that kind would, with the same message if it cannot.
Status take_word(const Option& option, const std::string& word) {
    const std::string problem = option.take(word);
    return problem.empty() ? Status()
                           : Status(Error::invalid_argument, option.name + ": " + problem);
}

// Makes a variant for each item of the list, of each that there is.
template <class Set>
Status multiply_by(std::vector<sim::Variant>& variants, const std::string& list, const Set& set) {
    if (list.empty()) {
        return {};
    }
    const std::vector<std::string> words = split_list(list);
    std::vector<sim::Variant> product;
    for (const sim::Variant& variant : variants) {
        for (const std::string& word : words) {
            sim::Variant& made = product.emplace_back(variant);
            Options scratch;
            if (Status taken = take_word(set(scratch, made), word); !taken) {
                return taken;
            }
            if (words.size() > 1) {
                const bool is_speed = scratch.all().back().name == "--speed";
                made.label += (made.label.empty() ? "" : " ") + word + (is_speed ? "x" : "");
            }
        }
    }
    variants = std::move(product);
    return {};
}

Status multiply_by_strategies(std::vector<sim::Variant>& variants,
                              std::span<const std::string> files) {
    std::vector<sim::Variant> product;
    for (const sim::Variant& variant : variants) {
        for (const std::string& file : files) {
            const Result<Source> strategy = read_file(common::to_path(file));
            if (!strategy) {
                return strategy.status();
            }
            sim::Variant& made = product.emplace_back(variant);
            made.bot.strategy = *strategy;
            made.label += files.size() > 1 ? (made.label.empty() ? "" : " ") + file : "";
        }
    }
    if (!files.empty()) {
        variants = std::move(product);
    }
    return {};
}

// Whether the campaign is among what the rule sets differ in. An exported folder has the
// campaign's files too, but unchanged.
bool differ_in_the_campaign(std::span<const sim::Variant> rule_sets) {
    const auto is_shared = [&](const Source& file) {
        return std::ranges::all_of(rule_sets, [&](const sim::Variant& rule_set) {
            return std::ranges::count(rule_set.rule_files, file.text, &Source::text) > 0;
        });
    };
    const auto changes_it = [&](const Source& file) {
        if (is_shared(file) || (!has_key(file, "campaign") && !has_key(file, "bosses"))) {
            return false;
        }
        const Result<Rules> alone = load_rules({&file, 1});
        return !alone || alone->fingerprint() != standard_rules().fingerprint();
    };
    return std::ranges::any_of(rule_sets, [&](const sim::Variant& rule_set) {
        return std::ranges::any_of(rule_set.rule_files, changes_it);
    });
}

Mode likely_mode(std::span<const sim::Variant> rule_sets, bool may_be_campaign) {
    const auto all_offer = [&](Mode mode) {
        return std::ranges::all_of(rule_sets, [mode](const sim::Variant& rule_set) {
            return rule_set.rules.offers(mode);
        });
    };
    const bool campaign = all_offer(Mode::campaign) && may_be_campaign;
    if (campaign && differ_in_the_campaign(rule_sets)) {
        return Mode::campaign;
    }
    if (all_offer(Mode::waves)) {
        return Mode::waves;
    }
    return campaign && !all_offer(Mode::endless) ? Mode::campaign : Mode::endless;
}

// Battles for each of a commander's own, with those that leave out a perk or a piece.
double battles_for_worth(const Rules& rules, int level) {
    const Result<Profile> usual = usual_profile(rules, level);
    if (!usual) {
        return 1;
    }
    const auto perks = std::ranges::count_if(usual->perks, [](int rank) { return rank > 0; });
    return static_cast<double>(1 + perks + std::ssize(usual->equipped));
}

// The campaign has its own prices, so it is easy to change a number that the games never read.
void warn_of_idle_changes(const sim::Results& results) {
    const auto is_nil = [](const sim::Difference& difference) {
        return difference.value == difference.baseline;
    };
    for (const sim::Findings& findings : std::span(results.variants).subspan(1)) {
        if (std::ranges::all_of(findings.differences, is_nil)) {
            warn(findings.label,
                 std::array{"changed nothing in these " + std::string(name(results.mode)) +
                            " games; --mode picks the mode"});
        }
    }
}

} // namespace

std::vector<std::string> split_list(std::string_view text) {
    std::vector<std::string> items(1);
    for (const char letter : text) {
        if (letter == ',') {
            items.emplace_back();
        } else if (letter != ' ' || !items.back().empty()) {
            items.back() += letter;
        }
    }
    return items;
}

bool has_key(const Source& file, const std::string& key) {
    const std::string text = json::folded(utf8::from_file(file.text).value_or(""));
    return text.find('"' + key + '"') != std::string::npos;
}

Result<double> number_in(const std::string& word, const std::string& option) {
    double number = 0;
    const Status taken = take_word(Options().number(option, "", number, json::any_number), word);
    return taken ? Result(number) : taken;
}

Result<sim::Variant> variant_of(std::string label, std::vector<Source> sources) {
    const Result<Rules> rules = load_rules(sources);
    return rules ? Result(sim::Variant{std::move(label), *rules, std::move(sources)})
                 : rules.status();
}

void BatchOptions::declare_campaign(Options& options) {
    options.integer("--from", "The commanders' first level (default 1)", batch_.start_level, 1,
                    most_levels);
    options.integer("--to", "They fight until past this level (default: the last)",
                    batch_.end_level, 1, most_levels);
    options.text("--stage", "blitz (default), standard", stages_).shown_as("LIST");
    options.flag("--each-level", "One battle at each level, in place of a career",
                 batch_.each_level);
    options.flag("--worth", "Fight each battle again without each perk and piece, to weigh them",
                 batch_.worth);
}

void BatchOptions::declare_games(Options& options) {
    options.text("--difficulty", "By default the rules' own, normal", difficulties_)
        .shown_as("LIST");
    options.text("--speed", "Game speeds (default 4 in endless mode, and 1 for waves)", speeds_)
        .shown_as("LIST");
    if (mode_ != Mode::waves) {
        options.integer("--max-rounds", "Stop an endless game at this round (default 300)",
                        batch_.max_rounds, 1, 1'000'000);
    }
}

void BatchOptions::declare(Options& options, std::optional<Mode> mode) {
    mode_ = mode;
    batch_.paired = !mode && !search_;
    if (!mode) {
        batch_.mode = Mode::hosted; // Stands for "not given".
        options.one_of("--mode",
                       search_
                           ? "endless, campaign or waves (default: waves if the rules have "
                             "any, or else campaign)"
                           : "endless, campaign or waves (default: campaign if the rules change "
                             "it or an option is for it, or else waves if the rules have any)",
                       batch_.mode, std::array{Mode::endless, Mode::campaign, Mode::waves});
    }
    if (!mode || mode == Mode::campaign) {
        declare_campaign(options);
    }
    if (mode != Mode::campaign) {
        declare_games(options);
    }
    options.text("--bot", "idle, novice, reference (default), expert", bots_).shown_as("LIST");
    options.text("--only", "Build this tower kind alone; \"any\" for no limit", towers_)
        .shown_as("LIST");
    options.text("--zone", "Build anywhere (default), by the entrance, or by the exit", zones_)
        .shown_as("LIST");
    options.flag("--no-upgrades", "Buy no upgrades", no_upgrades_);
    if (!search_) {
        options
            .texts("--strategy", "Play this strategy file; several make a variant each",
                   strategies_)
            .shown_as("FILE");
    }
    if (mode == Mode::campaign) {
        options.flag("--search", "Also search, and count an exploit as a missed target",
                     also_searches_);
        reports_.declare_find(options);
    }
    options.integer("--iterations", "Games, or commanders, for each variant", batch_.iterations, 1,
                    most_iterations);
    options.number("--target-error", "Run until the 95% interval reaches this far to each side",
                   batch_.target_error, json::positive);
    options.seed("--seed", "The same seed gives the same results (default 1)", batch_.seed);
    options.integer("--threads", "By default one for each core", threads_, 0, 1024);
    options.text("--shard", "Play part I of N, and print it for td-sim merge", shard_)
        .shown_as("I/N");
    reports_.declare(options);
}

Result<Mode> BatchOptions::choose_mode(std::span<const sim::Variant> rule_sets) const {
    const bool campaign = batch_.start_level + batch_.end_level > 0 || batch_.each_level ||
                          batch_.worth || !stages_.empty();
    const bool endless = batch_.max_rounds > 0;
    const bool games = endless || !(difficulties_ + speeds_).empty();
    Mode mode = mode_.value_or(batch_.mode);
    if (mode == Mode::hosted) {
        mode = campaign ? Mode::campaign : endless ? Mode::endless : likely_mode(rule_sets, !games);
        const bool has_campaign = rule_sets.front().rules.offers(Mode::campaign);
        mode = search_ && mode == Mode::endless && has_campaign && !games ? Mode::campaign : mode;
    }
    if (mode == Mode::campaign ? games : campaign || (endless && mode == Mode::waves)) {
        return Status(Error::invalid_argument,
                      "--from, --to, --stage, --each-level and --worth are for the campaign alone, "
                      "--max-rounds for endless mode, and --difficulty and --speed for endless "
                      "mode and waves");
    }
    return mode;
}

Status BatchOptions::multiply(std::vector<sim::Variant>& variants) const {
    using sim::Variant;
    const std::size_t rule_sets = variants.size();
    for (Variant& variant : variants) {
        variant.bot.upgrades = !no_upgrades_;
        const std::span<const double> speeds = variant.rules.speeds();
        variant.speed =
            batch_.mode == Mode::waves
                ? variant.rules.default_speed()
                : *std::ranges::lower_bound(speeds.first(speeds.size() - 1), usual_speed);
    }
    const std::array steps{
        multiply_by(variants, difficulties_,
                    [](Options& in, Variant& made) {
                        return in.text("--difficulty", "", made.difficulty);
                    }),
        multiply_by(variants, stages_,
                    [](Options& in, Variant& made) {
                        return in.one_of("--stage", "", made.stage, all_stage_lengths);
                    }),
        multiply_by(variants, bots_,
                    [](Options& in, Variant& made) {
                        return in.one_of("--bot", "", made.bot.kind, sim::all_bot_kinds);
                    }),
        multiply_by(
            variants, towers_,
            [](Options& in, Variant& made) { return in.text("--only", "", made.bot.tower); }),
        multiply_by(variants, zones_,
                    [](Options& in, Variant& made) {
                        return in.one_of("--zone", "", made.bot.zone, sim::all_zones);
                    }),
        multiply_by_strategies(variants, strategies_),
        multiply_by(variants, speeds_, [](Options& in, Variant& made) {
            return in.number("--speed", "", made.speed, json::positive);
        })};
    // Other rules are compared with the first, played in the same way.
    const std::size_t ways = variants.size() / rule_sets;
    for (std::size_t i = ways; i < variants.size(); ++i) {
        variants[i].baseline = i % ways;
    }
    for (Variant& variant : variants) {
        if (variant.bot.tower == "any" && !variant.rules.find_tower("any")) {
            variant.bot.tower.clear();
        }
    }
    for (const Status& step : steps) {
        if (!step) {
            return step;
        }
    }
    return {};
}

int BatchOptions::last_level(const Rules& rules) const {
    const CampaignRules* campaign = campaign_rules(rules);
    return batch_.end_level > 0 || campaign == nullptr ? batch_.end_level : campaign->max_level;
}

// As many as take well under a minute on two cores. It is a count, so that results repeat.
int BatchOptions::usual_iterations() const {
    constexpr double battles = 5'000;
    constexpr double endless_games = 60;
    constexpr double waves = 10'000;
    if (batch_.target_error > 0) {
        return most_iterations;
    }
    double cost = 0;
    for (const sim::Variant& variant : batch_.variants) {
        const int last = last_level(variant.rules);
        double games = std::max(1, last - batch_.start_level + 1) / battles;
        if (batch_.mode == Mode::endless) {
            games = usual_speed / std::max(variant.speed, 0.01) / endless_games;
        } else if (batch_.mode == Mode::waves) {
            games = static_cast<double>(std::max<std::size_t>(variant.rules.waves().size(), 20)) /
                    waves;
        } else if (batch_.worth) {
            games *= battles_for_worth(variant.rules, (batch_.start_level + last) / 2);
        }
        cost += games * (variant.bot.kind == sim::BotKind::expert ? 4 : 1);
    }
    cost *= search_ ? 5 : 1; // It has two variants to confirm, and less of the minute left.
    return static_cast<int>(std::clamp(1 / cost, 2.0, 1000.0));
}

void BatchOptions::warn_of_the_target_error(const sim::Results& results) const {
    std::vector<std::string> doubts;
    if (results.iterations == batch_.iterations) {
        doubts.emplace_back("--iterations ran out, so the target error may not be met");
    }
    if (std::ranges::any_of(results.variants,
                            [](const sim::Findings& found) { return found.unfinished > 0; })) {
        doubts.emplace_back(
            "some games were stopped, so the target error holds only for them as far as they went");
    }
    warn("td-sim", doubts);
}

Exit BatchOptions::run_shard() {
    const std::size_t slash = shard_.find('/');
    sim::Shard shard;
    Options scratch;
    if (slash == std::string::npos ||
        !take_word(scratch.integer("", "", shard.count, 1, most_iterations),
                   shard_.substr(slash + 1)) ||
        !take_word(scratch.integer("", "", shard.index, 1, shard.count), shard_.substr(0, slash))) {
        return refuse("--shard: " + json::in_quotes(shard_) + " is not I/N with I from 1 to N");
    }
    if (also_searches_) {
        return refuse("--search cannot be split into shards, but td-sim search can");
    }
    if (reports_.any_asked()) {
        return refuse("a shard makes no report: give the report's options to td-sim merge");
    }
    ProgressBar bar;
    const Status played =
        search_ ? sim::search_shard(batch_, *search_, shard, std::cout, bar.execution(threads_))
                : sim::run_shard(batch_, shard, std::cout, bar.execution(threads_));
    return played ? Exit::done : refuse(played);
}

Exit BatchOptions::run(const Context& context, std::vector<sim::Variant> rule_sets,
                       std::span<const std::string> folders) {
    const Result<Mode> mode = choose_mode(rule_sets);
    if (!mode) {
        return refuse(mode.status());
    }
    batch_.mode = *mode;
    if (const Status listed = multiply(rule_sets); !listed) {
        return refuse(listed);
    }
    if (search_ && rule_sets.size() > 1) {
        return refuse("a search takes one value for each option, not a list");
    }
    batch_.variants = std::move(rule_sets);
    batch_.each_level = batch_.each_level || (search_ && batch_.mode == Mode::campaign);
    batch_.start_level = std::max(batch_.start_level, 1);
    batch_.max_rounds = batch_.max_rounds > 0 ? batch_.max_rounds : sim::PlayOptions().max_rounds;
    batch_.iterations = batch_.iterations > 0 ? batch_.iterations : usual_iterations();
    batch_.command = command_of(context.arguments);
    if (!shard_.empty()) {
        return run_shard();
    }
    FilePlan files(context);
    files.reads_rules(folders);
    for (const std::string& file : strategies_) {
        files.reads("--strategy", common::to_path(file));
    }
    sim::Batch planned = batch_;
    planned.variants.resize(search_ ? 2 : planned.variants.size(), batch_.variants.front());
    if (const Status sound = reports_.begin(planned, std::move(files), search_ || also_searches_);
        !sound) {
        return refuse(sound);
    }
    if (search_) {
        return run_search(context);
    }
    Result<sim::Results> results =
        sim::run(batch_, ProgressBar(batch_.target_error == 0).execution(threads_));
    if (const Status done = results && also_searches_ ? add_exploits(*results) : results.status();
        !done) {
        return refuse(done);
    }
    if (batch_.target_error > 0) {
        warn_of_the_target_error(*results);
    }
    warn_of_idle_changes(*results);
    return reports_.deliver(context, batch_, *results,
                            batch_.paired ? sim::Detail::brief : sim::Detail::normal);
}

} // namespace td::cli
