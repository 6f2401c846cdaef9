#include "batch/tally.hpp"

#include "batch/damage_types.hpp"
#include "batch/targets.hpp"

#include <algorithm>
#include <cmath>

namespace td::sim {
namespace {

constexpr int least_iterations = 20; // Fewer say too little of their own spread to stop on.
constexpr int least_alike = 1000;    // And this many may be all alike because nothing can vary.

// By Tally::Figure.
constexpr std::array figure_names{"round",      "deaths",           "win_rate",
                                  "minutes",    "upgrade_spending", "spending",
                                  "lives_left", "loss_rate"};

std::string describe_bot(const Variant& variant) {
    if (variant.own_bot) {
        return "own";
    }
    const BotSpec& bot = variant.bot;
    if (bot.strategy) {
        return std::string(name(bot.kind)) + ", with a strategy";
    }
    return std::string(name(bot.kind)) + (bot.tower.empty() ? "" : ", only " + bot.tower) +
           (bot.zone == Zone::anywhere ? "" : ", at the " + std::string(name(bot.zone))) +
           (bot.upgrades ? "" : ", no upgrades");
}

int lives_at_the_start(const Batch& batch, const Variant& variant) {
    const Result<Setup> setup =
        batch.mode == Mode::campaign
            ? usual_battle(variant.rules, last_level(batch, variant), variant.stage, 0)
            : Setup{.mode = batch.mode, .difficulty = variant.difficulty};
    return Game::create(variant.rules, *setup)->lives();
}

} // namespace

Tally::Tally(const Batch& batch) : batch_(batch) {
    const Figure headline = batch.mode == Mode::campaign ? Figure::deaths
                            : batch.mode == Mode::waves  ? Figure::win_rate
                                                         : Figure::round;
    std::vector<Measure> measures{{headline}, {Figure::minutes}, {Figure::upgrade_spending}};
    for (const Variant& variant : batch.variants) {
        for (const TowerSpec& tower : variant.rules.towers()) {
            if (std::ranges::count(std::span(measures).subspan(3), tower.name, &Measure::tower) ==
                0) {
                measures.push_back({Figure::spending, tower.name});
            }
        }
    }
    if (batch.mode == Mode::waves) {
        measures.insert(measures.end(), {{Figure::lives_left}, {Figure::round}});
    } else if (batch.mode == Mode::endless) {
        measures.push_back({Figure::loss_rate});
    }
    for (const Variant& variant : batch.variants) {
        const int lives = lives_at_the_start(batch, variant);
        Column& column = columns_.emplace_back(Column{measures, lives, {variant.rules, lives}});
        if (batch.mode == Mode::campaign) {
            column.campaign.emplace(batch, variant);
        } else {
            column.rounds.emplace(batch.mode, variant.rules, lives);
        }
    }
}

// Spending is a share of each game's gold, or the dear prices of the last levels would decide it.
double Tally::sample_of(const Measure& measure, const Rules& rules, const Career& career) {
    const std::optional<TowerKind> kind = rules.find_tower(measure.tower);
    const double weight = 1 / static_cast<double>(career.games.size());
    double sum = 0;
    for (const GameRecord& game : career.games) {
        switch (measure.figure) {
        case Figure::round: sum += game.round; break;
        case Figure::deaths: sum += game.won ? 0 : 1; break;
        case Figure::win_rate: sum += game.won ? 1 : 0; break;
        case Figure::minutes: sum += game.seconds / 60; break;
        case Figure::upgrade_spending: sum += weight * game.upgrade_spending; break;
        case Figure::spending: sum += kind ? weight * game.spending[index(*kind)] : 0; break;
        case Figure::lives_left: sum += game.lives; break;
        case Figure::loss_rate: sum += career.unfinished ? 0 : 1; break;
        }
    }
    return sum;
}

Tally::Standing Tally::standing_of(const Career& career) const {
    Standing standing{.iteration = iterations_};
    for (const GameRecord& game : career.games) {
        if (batch_.mode == Mode::campaign) {
            standing.score -= game.won ? 0 : 1;
            standing.tie_break -= game.seconds / 60;
        } else {
            standing.score = static_cast<double>(game.round) + (game.won ? game.lives : 0);
            standing.tie_break = (game.won ? -game.seconds : game.seconds) / 60;
        }
    }
    return standing;
}

void Tally::add(const Iteration& iteration) {
    for (std::size_t variant = 0; variant < columns_.size(); ++variant) {
        Column& column = columns_[variant];
        const Career& career = iteration[variant];
        const std::size_t against = batch_.variants[variant].baseline;
        for (Measure& measure : column.measures) {
            measure.samples.add(
                sample_of(measure, batch_.variants[variant].rules, career),
                sample_of(measure, batch_.variants[against].rules, iteration[against]));
        }
        column.games += std::ssize(career.games);
        column.unfinished += career.unfinished ? 1 : 0;
        column.standings.push_back(standing_of(career));
        column.accounts.add(career);
        column.campaign ? column.campaign->add(career) : column.rounds->add(career);
    }
    ++iterations_;
}

Scale Tally::scale_of(Figure figure, std::size_t variant) const {
    const Column& column = columns_[variant];
    const double parts = static_cast<double>(column.games) / iterations_;
    const auto waves = static_cast<double>(batch_.variants[variant].rules.waves().size());
    switch (figure) {
    case Figure::round: return {1, batch_.mode == Mode::waves ? waves : unbounded};
    case Figure::deaths: return {};
    case Figure::minutes: return {.parts = parts};
    case Figure::upgrade_spending:
    case Figure::spending: return {.high = 1, .parts = parts};
    case Figure::lives_left: return {.high = static_cast<double>(column.lives)};
    case Figure::win_rate:
    case Figure::loss_rate: break;
    }
    return {.high = 1, .binary = true};
}

// Whether the figure would have been greater, had some of the games not been stopped.
bool Tally::cut_short(Figure figure, std::size_t variant) const {
    return columns_[variant].unfinished > 0 &&
           (figure == Figure::round || figure == Figure::deaths || figure == Figure::minutes ||
            figure == Figure::win_rate);
}

// It goes by the games as they were played, or one that was stopped would keep it going for ever.
bool Tally::meets_target_error() const {
    if (batch_.target_error <= 0 || iterations_ < least_iterations) {
        return false;
    }
    const bool paired = batch_.paired && columns_.size() > 1;
    for (std::size_t variant = 0; variant < columns_.size(); ++variant) {
        if (paired && batch_.variants[variant].baseline == variant) {
            continue;
        }
        const Column& column = columns_[variant];
        const auto& [figure, tower, samples] = column.measures.front();
        const Scale scale = scale_of(figure, variant);
        const double reach = paired                       ? margin(samples.change_on(scale))
                             : column.campaign            ? column.campaign->widest_margin()
                             : figure == Figure::win_rate ? margin(column.rounds->win_rate())
                                                          : margin(samples.own.on(scale));
        const bool narrow = reach <= batch_.target_error;
        const bool varied = (paired ? samples.change : samples.own).varied();
        if (varied ? !narrow : iterations_ < least_alike || (!narrow && std::isfinite(reach))) {
            return false;
        }
    }
    return true;
}

std::vector<Difference> Tally::differences_of(std::size_t variant) const {
    const std::size_t against = batch_.variants[variant].baseline;
    const bool all_ended = columns_[variant].unfinished + columns_[against].unfinished == 0;
    const std::size_t changes = (columns_.size() - 1) * columns_[variant].measures.size();
    std::vector<Difference> differences;
    for (const auto& [figure, tower, samples] : columns_[variant].measures) {
        if (figure == Figure::loss_rate && all_ended) {
            continue;
        }
        Scale scale = scale_of(figure, variant);
        scale.high = std::max(scale.high, scale_of(figure, against).high);
        Estimate change = samples.change_on(scale);
        const double span = scale.high - scale.low;
        change.high = cut_short(figure, variant) ? span : change.high;
        change.low = cut_short(figure, against) ? -span : change.low;
        differences.push_back({figure_names[index(figure)], tower, samples.baseline.value(),
                               samples.own.value(), change, beyond_chance(change, changes)});
    }
    return differences;
}

void Tally::report_measures(std::size_t variant, Findings& findings) const {
    for (const auto& [figure, tower, samples] : columns_[variant].measures) {
        const Scale scale = scale_of(figure, variant);
        Estimate estimate = samples.own.on(scale);
        estimate.high = cut_short(figure, variant) ? scale.high : estimate.high;
        switch (figure) {
        case Figure::round: findings.round = estimate; break;
        case Figure::deaths: findings.average_deaths = estimate; break;
        case Figure::minutes: findings.average_time_minutes = estimate; break;
        case Figure::upgrade_spending: findings.upgrade_spending = estimate; break;
        case Figure::lives_left: findings.lives_left = estimate; break;
        case Figure::spending:
            if (batch_.variants[variant].rules.find_tower(tower)) {
                findings.towers.push_back({tower, estimate});
            }
            break;
        case Figure::win_rate: // RoundTally has it, as a share.
        case Figure::loss_rate: break;
        }
    }
}

Findings Tally::findings_of(std::size_t variant) const {
    const Variant& played = batch_.variants[variant];
    const Column& column = columns_[variant];
    std::vector<Standing> order = column.standings;
    std::ranges::sort(order, std::less{});
    Findings findings{.label = played.label,
                      .bot = describe_bot(played),
                      .rules = std::string(played.rules.name()),
                      .fingerprint = played.rules.fingerprint(),
                      .rule_files = played.rule_files,
                      .unfinished = column.unfinished,
                      .worst = order.front().iteration,
                      .median = order[order.size() / 2].iteration,
                      .best = order.back().iteration};
    findings.strategy = text_of(played.bot.strategy.value_or(Source{}));
    report_measures(variant, findings);
    if (variant > 0) {
        findings.differences = differences_of(variant);
        findings.against = batch_.variants[played.baseline].label;
    }
    Explanation explanation{.rules = played.rules, .damage_types = damage_types_of(played)};
    if (column.campaign) {
        column.campaign->report(findings);
        judge_targets(findings, explanation, batch_.each_level, batch_.paired);
    } else {
        column.rounds->report(findings, explanation);
    }
    column.accounts.report(findings, explanation, scale_of(Figure::minutes, variant).parts);
    findings.explanation = std::make_shared<const Explanation>(std::move(explanation));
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
