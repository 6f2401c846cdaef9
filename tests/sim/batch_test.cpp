#include "batch/statistics.hpp"
#include "chance.hpp"
#include "sim_support.hpp"

#include <td/sim/tune.hpp>

#include <algorithm>
#include <sstream>

namespace td::sim::test {
namespace {

Batch short_career() {
    return {.variants = {changed(R"({"edition": 1, "campaign": {"pressure": [[1, 2.53]]}})")},
            .iterations = 9,
            .start_level = 19,
            .end_level = 21};
}

// With conditions, specialisations and deaths.
Batch own_levels() { return at_level(13, 9, {pressed(13, 1.2)}); }

Batch short_endless() {
    return {.mode = Mode::endless,
            .variants = {{.bot = {BotKind::novice}, .speed = 8}},
            .iterations = 9,
            .max_rounds = 10};
}

TEST(Statistics, MatchTheTextbook) {
    Mean mean;
    for (const double sample : {2, 4, 4, 4, 5, 5, 7, 9}) {
        mean.add(sample);
    }
    EXPECT_DOUBLE_EQ(mean.estimate().value, 5);
    EXPECT_NEAR(mean.estimate().high, 5 + 2.3646 * 2.13809 / 2.82843, 1e-4);
    EXPECT_NEAR(share_of(81, 263).low, 0.2553, 1e-4);
    EXPECT_NEAR(share_of(81, 263).high, 0.3662, 1e-4);
    EXPECT_NEAR(share_of(0, 20).high, 0.1611, 1e-4);
}

TEST(Statistics, IntervalsHoldTheTruthNineteenTimesInTwenty) {
    Chance chance(1);
    const auto holds = [](const Estimate& estimate, double truth) {
        return estimate.low <= truth && truth <= estimate.high ? 1 : 0;
    };
    int means = 0;
    for (int trial = 0; trial < 4000; ++trial) {
        Mean mean;
        for (int sample = 0; sample < 25; ++sample) {
            mean.add(chance.around_one(0.5));
        }
        means += holds(mean.estimate(), 1);
    }
    EXPECT_NEAR(means, 3800, 50);
}

TEST(Batches, GiveTheSameResultsOnAnyNumberOfThreads) {
    for (const Batch& batch : {short_career(), own_levels(), short_endless()}) {
        const std::string alone = to_json(must(run(batch, {1})));
        EXPECT_EQ(to_json(must(run(batch, {2}))), alone);
        EXPECT_EQ(to_json(must(run(batch, {7}))), alone);
    }
}

TEST(Batches, AddUpTheBattlesThatReplayGives) {
    const Batch batch = short_career();
    double battles = 0;
    double deaths = 0;
    double seconds = 0;
    for (int iteration = 0; iteration < batch.iterations; ++iteration) {
        const std::vector<Played> games = must(replay(batch, 0, iteration));
        EXPECT_EQ(games.front().record.level, 19);
        EXPECT_GT(battle_view(games.back().game)->level, 21);
        for (const Played& game : games) {
            ++battles;
            deaths += outcome(game.game)->won ? 0 : 1;
            seconds += outcome(game.game)->seconds;
        }
    }
    const Findings found = must(simulate(19, 21, 9, batch)).variants[0];
    ASSERT_GT(deaths, 0);
    EXPECT_EQ(found.battles, battles);
    EXPECT_NEAR(found.average_deaths.value, deaths / 9, 1e-9);
    EXPECT_NEAR(found.average_time_minutes.value, seconds / 60 / 9, 1e-9);
    EXPECT_NEAR(found.survival_rate.value, 1 - deaths / battles, 1e-9);
    EXPECT_EQ(found.bands[0].battles + found.bands[1].battles, battles);
    EXPECT_TRUE(std::ranges::is_sorted(found.death_causes, std::greater{}, &CauseResult::deaths));
    for (const CauseResult& cause : found.death_causes) {
        deaths -= static_cast<double>(cause.deaths);
    }
    EXPECT_EQ(deaths, 0);
}

TEST(Batches, PairTheirVariantsSeedBySeed) {
    Batch batch = short_endless();
    batch.variants.push_back(batch.variants[0]);
    const Results results = must(run(batch));
    ASSERT_EQ(results.variants[1].differences.size(), 8);
    EXPECT_GT(margin(results.variants[0].average_time_minutes), 0);
    for (const Difference& difference : results.variants[1].differences) {
        EXPECT_EQ(difference.change.value, 0) << difference.measure;
        EXPECT_LT(difference.change.low, 0) << difference.measure;
        EXPECT_EQ(difference.change.high, -difference.change.low) << difference.measure;
        EXPECT_FALSE(difference.significant) << difference.measure;
    }
}

TEST(Batches, ACommanderWhoCannotWinGivesUp) {
    const Findings found =
        must(simulate(1, 5, 2, {.variants = {{.bot = {BotKind::idle}}}})).variants[0];
    EXPECT_EQ(found.unfinished, 2);
    EXPECT_EQ(found.average_deaths.value, 50);
    EXPECT_EQ(found.average_deaths.high, unbounded);
    EXPECT_EQ(found.bands[0].hours.high, unbounded);
    EXPECT_FALSE(found.misses.empty());
}

TEST(Batches, TakeAHostsBotAndSurviveItsExceptions) {
    Batch batch = at_level(1, 3);
    batch.variants[0].own_bot = [](std::uint64_t seed) {
        return must(make_bot(standard_rules(), {BotKind::idle}, seed));
    };
    EXPECT_EQ(must(run(batch)).variants[0].survival_rate.value, 0);
    batch.variants[0].own_bot = [](std::uint64_t) -> std::unique_ptr<Bot> {
        throw std::runtime_error("no bot today");
    };
    EXPECT_NE(run(batch, {2}).reason().find("no bot today"), std::string::npos);
}

TEST(Batches, CanBeCancelled) {
    int calls = 0;
    const auto progress = [&calls](int done, int /*total*/) { return ++calls == done && done < 3; };
    EXPECT_EQ(run(at_level(1, 1'000'000), {2, progress}).error(), Error::cancelled);
    EXPECT_EQ(calls, 3);
}

TEST(Batches, RefuseWhatCannotBePlayed) {
    EXPECT_FALSE(simulate(0, 5, 1));
    EXPECT_FALSE(simulate(5, 4, 1));
    EXPECT_FALSE(simulate(1, 101, 1));
    EXPECT_FALSE(simulate(1, 2, 0));
    EXPECT_FALSE(run({.variants = {changed(R"({"campaign": null})")}}));
    EXPECT_FALSE(run({.mode = Mode::endless, .variants = {{.difficulty = "nightmare"}}}));
    EXPECT_FALSE(replay(short_career(), 1, 0));
    Batch without_files = short_career();
    without_files.variants[0].rule_files.clear();
    std::ostringstream out;
    EXPECT_FALSE(run_shard(without_files, {1, 2}, out));
}

TEST(Tuning, BringsSpoiltCurvesBackToTheTargets) {
    // One short band, so that a few hundred battles are enough.
    const std::vector<Source> files{{"test.json", R"({"edition": 1, "campaign": {
        "bands": {"early": {"levels": [1, 8], "hours": [0.8, 1.2], "deaths": [0.15, 0.45]},
                  "middle": null, "late": null, "endgame": null},
        "gates": {"$replace": true}, "perks": {"$replace": true}, "skills": {"$replace": true},
        "equipment": {"$replace": true}, "pressure": [[1, 1.2], [8, 1.2]], "xp_rate": [[1, 0.1], [8, 0.1]]}})"}};
    const auto misses = [](const std::vector<Source>& sources) {
        return must(simulate(1, 8, 15, {.variants = {{.rules = must(load_rules(sources))}}}))
            .variants[0]
            .misses;
    };
    EXPECT_EQ(misses(files).size(), 2);
    const Tuned tuned = must(tune({.rule_files = files, .rounds = 6, .battles = 90}));
    EXPECT_EQ(misses({files[0], tuned.file}), std::vector<std::string>{});
}

} // namespace
} // namespace td::sim::test
