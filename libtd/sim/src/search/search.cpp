// What comes before and after a search's climbs.
#include "batch/iteration.hpp"
#include "search/climb.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace td::sim {
namespace {

std::vector<std::string> exploits_in(const Results& results) {
    std::vector<std::string> exploits;
    for (const BandResult& band : results.variants[0].bands) {
        if (band.death_rate.high < band.death_target.low) {
            exploits.push_back(fmt::format(
                "{}: a simple strategy loses {:.1f}% of its battles, under the target of {:g}%",
                band.name, 100 * band.death_rate.value, 100 * band.death_target.low));
        }
    }
    for (const Difference& figure : results.variants[1].differences) {
        const bool decides = results.mode != Mode::campaign &&
                             figure.measure == (results.mode == Mode::waves ? "win_rate" : "round");
        if (decides && figure.significant && figure.value < figure.baseline) {
            exploits.push_back(
                fmt::format("a simple strategy beats the bot in {}: {:.4g} to {:.4g}",
                            figure.measure, figure.baseline, figure.value));
        }
    }
    return exploits;
}

} // namespace

std::string_view name(Shape shape) {
    switch (shape) {
    case Shape::any: return "any";
    case Shape::one_kind: return "one-kind";
    case Shape::one_spot: return "one-spot";
    }
    return "";
}

Status check_search(const Batch& batch, const Search& options) {
    constexpr int most = 1'000'000;
    if (Status sound = check_batch(batch); !sound) {
        return sound;
    }
    if (options.starts < 1 || options.starts > most || options.games < 0 || options.games > most) {
        return {Error::invalid_argument,
                "a search needs 1 to 1000000 starts, each of at most as many games"};
    }
    const Variant& variant = batch.variants.front();
    if (variant.own_bot || variant.bot.strategy || variant.bot.kind == BotKind::idle) {
        return {Error::invalid_argument,
                "a search needs a built-in bot that plays, and makes up its own strategies"};
    }
    if (std::ranges::none_of(variant.rules.towers(), &TowerSpec::buildable)) {
        return {Error::not_available, "the rules have no tower to build"};
    }
    return {};
}

Result<Found> confirm(Batch batch, std::span<const Find> finds, const Execution& execution) {
    Variant bot = batch.variants.front();
    bot.bot = {bot.bot.kind};
    bot.label = name(bot.bot.kind);
    bot.baseline = 0;
    Variant found = bot;
    found.label = "found";
    found.bot.strategy =
        Source{"found", std::ranges::max_element(finds, {}, &Find::merit)->strategy};
    batch.variants = {std::move(found), std::move(bot)};
    Result<Results> results = run(batch, execution);
    if (!results) {
        return results.status();
    }
    results->variants[0].misses = exploits_in(*results);
    results->searched = true;
    return Found{std::move(batch), *std::move(results)};
}

Result<Found> search(const Batch& batch, const Search& options, const Execution& execution) {
    if (Status sound = check_search(batch, options); !sound) {
        return sound;
    }
    const Result<std::vector<Find>> finds = climb_all(batch, options, 0, options.starts, execution);
    return finds ? confirm(batch, *finds, execution) : finds.status();
}

} // namespace td::sim
