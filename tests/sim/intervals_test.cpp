// Made-up games, whose true figures are known, go through the tally that real ones do.
#include "batch/tally.hpp"
#include "chance.hpp"
#include "sim_support.hpp"

#include <cmath>

namespace td::sim::test {
namespace {

using Figures = std::map<std::string, Estimate>;

// Both variants draw the same numbers, and the second is a little unluckier with them.
struct Dice {
    Chance chance;
    double luck = 1;

    double unit() { return chance.around_one(1) / 2; }
    bool befalls(double odds) { return unit() * luck < odds; }
};
using World = std::function<Career(Dice&)>;

// The second kind is seldom bought, and then takes most of the gold.
GameRecord with_spending(Dice& dice) {
    const double rare = dice.befalls(0.03) ? 0.8 : 0;
    const double usual = (1 - rare) * (0.3 + 0.1 * dice.unit());
    GameRecord game{.spending = {usual, rare, 1 - rare - usual, 0}, .upgrade_spending = usual / 2};
    game.spent = game.spending;
    return game;
}

Career one_game(GameRecord game, int period, double lives_lost, Dice& dice) {
    game.seconds = 20.0 * game.round + dice.unit();
    game.damage = {game.spent[0] / (0.2 + dice.unit()), game.spent[1] * dice.unit(), 0, 0};
    game.leaks = {lives_lost, dice.befalls(0.02) ? 1.0 : 0.0, 0, 0, 0, 0};
    Career career{.games = {game}, .accounts = {.games = 1}};
    career.accounts.enemies[0] = {lives_lost, lives_lost};
    career.accounts.periods[period].lives = lives_lost;
    return career;
}

// Most games last about 100 rounds, and a few are lost early.
World endless_world(double early, int cap) {
    return [=](Dice& dice) {
        GameRecord game = with_spending(dice);
        const bool lost_early = dice.befalls(early);
        const int round = static_cast<int>((lost_early ? 5 : 95) + 10 * dice.unit());
        game.round = std::min(round, cap);
        Career career = one_game(game, 0, round < cap ? 1000 : 0, dice);
        career.unfinished = round >= cap;
        return career;
    };
}

World waves_world(double losses) {
    return [=](Dice& dice) {
        GameRecord game = with_spending(dice);
        game.won = !dice.befalls(losses);
        const int leaked = dice.befalls(0.1) ? 3 : 0;
        game.round = game.won ? 3 : 1;
        game.lives = game.won ? 1000 - leaked : 0;
        return one_game(game, game.round - 1, 1000 - game.lives, dice);
    };
}

// A fifth of the commanders lose three times as often as the others, and all try until they win.
World campaign_world(double losses) {
    return [=](Dice& dice) {
        const double own = losses * (dice.unit() < 0.2 ? 3 : 1);
        Career career;
        for (int level = 19; level <= 21;) {
            GameRecord& battle = career.games.emplace_back(with_spending(dice));
            battle.level = level;
            battle.won = !dice.befalls(own);
            battle.seconds = (battle.won ? 230 : 100) + 20 * dice.unit();
            const bool spike = dice.befalls(0.7);
            if (!battle.won) {
                battle.cause = {.mood = spike ? Mood::spike : Mood::build_up};
                career.accounts.enemies[0].leaks += 3;
                career.accounts.enemies[0].lives += 3;
            }
            const bool won_without = battle.won && !dice.befalls(losses);
            career.trials.push_back(
                {0, {battle.won, battle.won ? 0.2 : 0.6}, {won_without, won_without ? 0.2 : 0.6}});
            ++career.accounts.games;
            level += battle.won ? 1 : 0;
        }
        return career;
    };
}

Batch two_variants(Mode mode) {
    static const Variant with_waves =
        changed(R"({"waves": {"list": [{"groups": [{"enemy": "basic"}]},
        {"groups": [{"enemy": "basic"}]}, {"groups": [{"enemy": "basic"}]}]}})");
    const Variant variant{.rules = with_waves.rules};
    return {.mode = mode, .variants = {variant, variant}, .start_level = 19, .end_level = 21};
}

Results imagined(const Batch& batch, const World& world, int iterations, std::uint64_t seed,
                 double luck = 0.7) {
    Tally tally(batch);
    for (int i = 0; i < iterations && !tally.meets_target_error(); ++i) {
        Dice first{Chance(derive(seed, static_cast<std::uint64_t>(i)))};
        Dice second{first.chance, luck};
        tally.add({world(first), world(second)});
    }
    return tally.results();
}

Figures figures_of(const Results& results) {
    const Findings& found = results.variants[0];
    Figures figures{{"round", found.round},
                    {"minutes", found.average_time_minutes},
                    {"upgrades", found.upgrade_spending},
                    {"deaths", found.average_deaths},
                    {"survival", found.survival_rate},
                    {"spikes", found.spike_deaths},
                    {"wins", found.win_rate},
                    {"lives", found.lives_left}};
    for (const TowerResult& tower : found.towers) {
        figures["spending on " + tower.name] = tower.spending;
        figures["damage by " + tower.name] = tower.damage_per_gold;
    }
    for (const LeakResult& kind : std::span(found.leaks).first(2)) {
        figures["leaks of " + kind.enemy] = kind.leaks;
        figures["lives to " + kind.enemy] = kind.lives;
    }
    for (const WaveResult& wave : found.waves) {
        figures["wave " + std::to_string(wave.wave)] = wave.lives;
    }
    for (const BandResult& band : found.bands) {
        figures["lost in " + band.name] = band.death_rate;
        figures["hours in " + band.name] = band.hours;
    }
    for (const LevelResult& level : found.levels) {
        figures["lost at " + std::to_string(level.level)] = level.death_rate;
        figures["time at " + std::to_string(level.level)] = level.minutes;
    }
    for (const auto& [item, worth] : found.explanation->worth) {
        figures["worth in wins"] = worth.won.change;
        figures["worth in tension"] = worth.front.change;
    }
    for (const Difference& difference : results.variants[1].differences) {
        figures[difference.measure + ' ' + difference.tower + " change"] = difference.change;
    }
    return figures;
}

Figures truth_of(const Batch& batch, const World& world) {
    return figures_of(imagined(batch, world, 5000, 0));
}

void expect_covered(const Batch& batch, const World& world, const Figures& truth, int iterations) {
    constexpr int runs = 200;
    std::map<std::string, int> misses;
    for (int seed = 1; seed <= runs; ++seed) {
        for (const auto& [what, figure] : figures_of(imagined(batch, world, iterations, seed))) {
            const auto known = truth.find(what);
            const double value = known == truth.end() ? 0 : known->second.value;
            misses[what] += figure.low <= value && value <= figure.high ? 0 : 1;
        }
    }
    ASSERT_GT(misses.size(), 20U);
    for (const auto& [what, count] : misses) {
        EXPECT_LE(count, runs / 10) << what << " after " << iterations;
    }
}

void expect_honest(Mode mode, const World& world) {
    const Batch batch = two_variants(mode);
    const Figures truth = truth_of(batch, world);
    for (const int iterations : {4, 40}) {
        expect_covered(batch, world, truth, iterations);
    }
}

TEST(Intervals, CoverEndlessGamesWithRareEarlyLosses) {
    expect_honest(Mode::endless, endless_world(0.02, 300));
}

TEST(Intervals, CoverWhatStoppedGamesWouldHaveReached) {
    const Batch batch = two_variants(Mode::endless);
    const Figures unstopped = truth_of(batch, endless_world(0.02, 300));
    for (const int cap : {30, 100}) {
        Figures truth = truth_of(batch, endless_world(0.02, cap));
        for (const char* what : {"round", "minutes", "round  change", "minutes  change"}) {
            truth.at(what) = unstopped.at(what);
        }
        expect_covered(batch, endless_world(0.02, cap), truth, 30);
    }
}

TEST(Intervals, CoverWavesThatAreSeldomLost) { expect_honest(Mode::waves, waves_world(0.02)); }
TEST(Intervals, CoverWavesThatAreOftenLost) { expect_honest(Mode::waves, waves_world(0.4)); }
TEST(Intervals, CoverAnEasyCampaign) { expect_honest(Mode::campaign, campaign_world(0.005)); }
TEST(Intervals, CoverAHardCampaign) { expect_honest(Mode::campaign, campaign_world(0.2)); }

TEST(Intervals, CoverWhenATargetErrorStopsTheRun) {
    Batch batch = two_variants(Mode::endless);
    const Figures truth = truth_of(batch, endless_world(0.05, 300));
    batch.target_error = 12;
    expect_covered(batch, endless_world(0.05, 300), truth, 1000);
}

TEST(Intervals, OfAShareCoverAtEveryTrueValue) {
    for (const int trials : {1, 2, 3, 5, 8, 13, 20, 50, 200}) {
        for (int step = 1; step < 400; ++step) {
            const double truth = step * step / 160'000.0; // Finest where hits are rare.
            double odds = std::pow(1 - truth, trials);
            double missed = 0;
            for (int hits = 0; hits <= trials; ++hits) {
                const Estimate share = share_of(hits, trials);
                missed += share.low <= truth && truth <= share.high ? 0 : odds;
                odds *= truth / (1 - truth) * (trials - hits) / (hits + 1);
            }
            ASSERT_LT(missed, 0.1) << truth << " of " << trials;
        }
    }
}

TEST(Intervals, AreNoWiderThanTheTextbooksOnceNothingRareCanMatter) {
    Chance chance(1);
    Mean mean;
    for (int sample = 0; sample < 2000; ++sample) {
        mean.add(chance.around_one(1) / 2);
    }
    EXPECT_LT(margin(mean.on({.high = 1})), 1.05 * margin(mean.estimate()));
}

TEST(Intervals, AreOpenWhereNothingBoundsThem) {
    const Findings stopped =
        imagined(two_variants(Mode::endless), endless_world(0, 30), 50, 1).variants[1];
    EXPECT_EQ(stopped.round.high, unbounded);
    EXPECT_LT(stopped.round.low, 29);
    EXPECT_EQ(stopped.rounds.at(0).unfinished, 50);
    EXPECT_EQ(stopped.differences[0].change.low, -unbounded);
    EXPECT_GT(stopped.leaks[0].leaks.high, 50);
    const Results deathless = imagined(two_variants(Mode::campaign), campaign_world(0), 50, 1);
    EXPECT_EQ(deathless.variants[0].average_deaths.high, unbounded);
}

TEST(Intervals, ATargetErrorWaitsForVariation) {
    Batch batch = two_variants(Mode::waves);
    batch.target_error = 0.2;
    EXPECT_EQ(imagined(batch, waves_world(0), 2000, 1).iterations, 1000);
    EXPECT_LT(imagined(batch, waves_world(0.5), 2000, 1).iterations, 40);
    batch.paired = true;
    EXPECT_EQ(imagined(batch, waves_world(0.5), 2000, 1, 1).iterations, 1000);
    EXPECT_LT(imagined(batch, waves_world(0.5), 2000, 1).iterations, 100);
}

TEST(Intervals, ChanceAloneSeldomFlagsAnyDifference) {
    const Batch batch = two_variants(Mode::waves);
    const World world = waves_world(0.4);
    int flagged = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Tally tally(batch);
        Dice dice{Chance(seed)};
        for (int i = 0; i < 100; ++i) {
            tally.add({world(dice), world(dice)});
        }
        flagged +=
            std::ranges::any_of(tally.results().variants[1].differences, &Difference::significant);
    }
    EXPECT_LE(flagged, 5);
    EXPECT_TRUE(imagined(batch, world, 300, 1).variants[1].differences[0].significant);
}

} // namespace
} // namespace td::sim::test
