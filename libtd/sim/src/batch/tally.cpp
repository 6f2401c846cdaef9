#include "batch/tally.hpp"

#include <algorithm>

namespace td::sim {
namespace {

constexpr int least_iterations = 20; // Fewer say too little of their own spread to stop on.

// Positions in Column::measures. Each tower's spending follows them.
constexpr std::size_t headline_measure = 0;
constexpr std::size_t minutes_measure = 1;
constexpr std::size_t upgrades_measure = 2;
constexpr std::size_t tower_measures = 3;

std::string describe_bot(const Variant& variant) {
    if (variant.own_bot) {
        return "own";
    }
    const BotSpec& bot = variant.bot;
    return std::string(name(bot.kind)) + (bot.tower.empty() ? "" : ", only " + bot.tower) +
           (bot.zone == Zone::anywhere ? "" : ", at the " + std::string(name(bot.zone))) +
           (bot.upgrades ? "" : ", no upgrades");
}

} // namespace

Tally::Tally(const Batch& batch) : batch_(batch) {
    std::vector<Measure> measures{
        {batch.mode == Mode::endless ? "round" : "deaths"}, {"minutes"}, {"upgrade_spending"}};
    for (const Variant& variant : batch.variants) {
        for (const TowerSpec& tower : variant.rules.towers()) {
            if (std::ranges::find(towers_, tower.name) == towers_.end()) {
                towers_.push_back(tower.name);
                measures.push_back({"spending", tower.name});
            }
        }
    }
    for (const Variant& variant : batch.variants) {
        Column& column = columns_.emplace_back(Column{measures});
        if (batch.mode == Mode::campaign) {
            column.campaign.emplace(batch, variant);
        } else {
            column.leaks.resize(variant.rules.enemies().size());
            column.damage_per_gold.resize(variant.rules.towers().size());
        }
    }
}

// Spending is a share of each game's gold, or the dear prices of the last levels would decide it.
std::vector<double> Tally::measure(const Rules& rules, const Career& career) const {
    std::vector<double> figures(tower_measures + towers_.size());
    for (const GameRecord& game : career.games) {
        figures[headline_measure] += batch_.mode == Mode::endless ? game.round : game.won ? 0 : 1;
        figures[minutes_measure] += game.seconds / 60;
        const double weight = 1 / static_cast<double>(career.games.size());
        figures[upgrades_measure] += weight * game.upgrade_spending;
        for (std::size_t i = 0; i < towers_.size(); ++i) {
            if (const std::optional<TowerKind> kind = rules.find_tower(towers_[i])) {
                figures[tower_measures + i] += weight * game.spending[index(*kind)];
            }
        }
    }
    return figures;
}

void Tally::add_endless(Column& column, const GameRecord& game) {
    ++column.rounds[game.round];
    for (std::size_t kind = 0; kind < column.leaks.size(); ++kind) {
        column.leaks[kind].add(game.leaks[kind]);
    }
    for (std::size_t kind = 0; kind < column.damage_per_gold.size(); ++kind) {
        if (game.spent[kind] > 0) {
            column.damage_per_gold[kind].add(game.damage[kind] / game.spent[kind]);
        }
    }
}

void Tally::add(const Iteration& iteration) {
    for (std::size_t variant = 0; variant < columns_.size(); ++variant) {
        Column& column = columns_[variant];
        const Career& career = iteration[variant];
        const std::vector<double> figures = measure(batch_.variants[variant].rules, career);
        const std::size_t against = batch_.variants[variant].baseline;
        const std::vector<double> baseline =
            measure(batch_.variants[against].rules, iteration[against]);
        for (std::size_t i = 0; i < figures.size(); ++i) {
            column.measures[i].own.add(figures[i]);
            column.measures[i].change.add(figures[i] - baseline[i]);
        }
        column.unfinished += career.unfinished ? 1 : 0;
        const double more_is_better = column.campaign ? -1 : 1;
        column.standings.push_back({more_is_better * figures[headline_measure],
                                    more_is_better * figures[minutes_measure], iterations_});
        column.campaign ? column.campaign->add(career) : add_endless(column, career.games.front());
    }
    ++iterations_;
}

bool Tally::meets_target_error() const {
    const auto narrow = [this](const Column& column) {
        const Measure& headline = column.measures[headline_measure];
        const double reach = batch_.paired     ? margin(headline.change.of_counts())
                             : column.campaign ? column.campaign->widest_margin()
                                               : margin(headline.own.of_counts());
        return reach <= batch_.target_error;
    };
    return batch_.target_error > 0 && iterations_ >= least_iterations &&
           std::ranges::all_of(columns_, narrow);
}

Findings Tally::findings_of(std::size_t variant) const {
    const Variant& played = batch_.variants[variant];
    const Column& column = columns_[variant];
    const std::vector<Measure>& measures = column.measures;
    std::vector<Standing> order = column.standings;
    std::ranges::sort(order, std::less{});
    Findings findings{.label = played.label,
                      .bot = describe_bot(played),
                      .rules = std::string(played.rules.name()),
                      .fingerprint = played.rules.fingerprint(),
                      .rule_files = played.rule_files,
                      .upgrade_spending = measures[upgrades_measure].own.share(),
                      .unfinished = column.unfinished,
                      .worst = order.front().iteration,
                      .median = order[order.size() / 2].iteration,
                      .best = order.back().iteration,
                      .average_time_minutes = measures[minutes_measure].own.amount()};
    for (std::size_t i = 0; i < towers_.size(); ++i) {
        if (const std::optional<TowerKind> kind = played.rules.find_tower(towers_[i])) {
            findings.towers.push_back(
                {towers_[i], measures[tower_measures + i].own.share(),
                 column.campaign ? Estimate{} : column.damage_per_gold[index(*kind)].amount()});
        }
    }
    for (std::size_t i = 0; variant > 0 && i < measures.size(); ++i) {
        findings.differences.push_back({measures[i].name, measures[i].tower,
                                        columns_[played.baseline].measures[i].own.estimate().value,
                                        measures[i].own.estimate().value,
                                        i == headline_measure ? measures[i].change.of_counts()
                                                              : measures[i].change.estimate()});
    }
    findings.against = variant > 0 ? batch_.variants[played.baseline].label : "";
    Estimate& headline = column.campaign ? findings.average_deaths : findings.round;
    headline = measures[headline_measure].own.of_counts();
    headline.low = std::max(headline.low, 0.0);
    if (column.campaign) {
        column.campaign->report(findings);
    }
    for (const auto& [round, games] : column.rounds) {
        findings.rounds.push_back({round, games});
    }
    for (std::size_t kind = 0; kind < column.leaks.size(); ++kind) {
        findings.leaks.push_back({played.rules.enemies()[kind].name, column.leaks[kind].amount()});
    }
    return findings;
}

Results Tally::results() const {
    Results results{.mode = batch_.mode, .seed = batch_.seed, .iterations = iterations_};
    if (!batch_.command.empty()) {
        results.command = batch_.command + " --iterations " + std::to_string(iterations_) +
                          " --seed " + std::to_string(batch_.seed);
    }
    for (std::size_t variant = 0; variant < columns_.size(); ++variant) {
        results.variants.push_back(findings_of(variant));
    }
    return results;
}

} // namespace td::sim
