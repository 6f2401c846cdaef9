// Quick seeded runs of the sync test and the fuzz targets. check-files.sh runs many more.
#include "fuzz/targets.hpp"
#include "support.hpp"

#include <cstdlib>
#include <set>

namespace td::files_test {
namespace {

std::uint64_t times_effort(std::uint64_t count) {
    const char* effort = std::getenv("TD_EFFORT");
    return count * (effort ? std::strtoull(effort, nullptr, 10) : 1);
}

void expect_sync(const Rules& rules, Mode mode) {
    std::int64_t kills = 0;
    for (std::uint64_t seed = 0; seed < times_effort(4); ++seed) {
        SCOPED_TRACE(seed);
        kills += fuzz::play_in_sync(rules, mode, fuzz::random_bytes(seed, 1500)).kills();
    }
    EXPECT_GT(kills, 0);
}

TEST(Sync, Endless) { expect_sync(standard(), Mode::endless); }
TEST(Sync, Campaign) { expect_sync(standard(), Mode::campaign); }
TEST(Sync, Hosted) { expect_sync(standard(), Mode::hosted); }
TEST(Sync, OtherRules) {
    expect_sync(*load_rules(std::vector{fuzz::meadow_rules()}), Mode::endless);
}

TEST(Sync, EveryMechanic) {
    for (const Source& source : {fuzz::harbour_rules(), fuzz::warren_rules()}) {
        SCOPED_TRACE(source.name);
        const Result<Rules> rules = load_rules(std::span(&source, 1));
        ASSERT_TRUE(rules) << rules.reason();
        expect_sync(*rules, Mode::waves);
        expect_sync(*rules, Mode::hosted);
    }
}

// A command that is always refused is hardly fuzzed.
TEST(FuzzedCommands, OfEveryTypeAreAccepted) {
    const std::string bytes = fuzz::random_bytes(1, 100'000);
    fuzz::Choices choices(bytes);
    std::set<std::size_t> accepted;
    const Source restful{"restful.json",
                         R"({"campaign": {"parts": {"rest": {"seconds": 9, "phases": [
        {"name": "rest", "start": 0, "mood": "recovery", "difficulty": 1, "mix": {"fast": 1}}]}},
        "levels": {"100": {"parts": ["rest"]}}}})"};
    for (const Source& source : {fuzz::warren_rules(), fuzz::spiced_rules(), restful}) {
        const Rules rules = *load_rules(std::span(&source, 1));
        const td::Setup setup{.mode = rules.offers(Mode::waves) ? Mode::hosted : Mode::campaign,
                              .gold = 1e6,
                              .lives = 1000,
                              .loadout = {.level = 100}};
        Game game = *Game::create(rules, setup);
        for (int turn = 0; turn < 5000; ++turn) {
            const Command command = fuzz::choose_command(game, choices);
            if (game.apply(command)) {
                accepted.insert(command.index());
            }
            game.tick();
            if (game.over()) {
                game = *Game::create(rules, setup);
            }
        }
    }
    EXPECT_EQ(accepted.size(), std::variant_size_v<Command>) << testing::PrintToString(accepted);
}

// Random play seldom lasts until a boss, so these battles are given the lives for it.
TEST(Sync, EveryNamedBoss) {
    for (const BossGate& gate : campaign_rules(standard())->gates) {
        Game game = *Game::create(standard(), {.mode = Mode::campaign,
                                               .gold = 1e9,
                                               .lives = 100'000,
                                               .loadout = {.level = gate.level}});
        ASSERT_TRUE(game.apply(NextRound{}));
        while (!game.boss()) {
            ASSERT_TRUE(game.step(0.1, 8) && !game.over());
        }
        for (const Cell cell : standard().board().plots().first(40)) {
            ASSERT_TRUE(game.apply(Build{TowerKind(cell.col % 4), cell}));
        }
        for (Game twin = game; !game.over();) {
            twin = fuzz::reloaded(twin);
            ASSERT_TRUE(game.step(0.1, 8) && twin.step(0.1, 8));
            ASSERT_EQ(twin, game);
        }
        EXPECT_EQ(outcome(fuzz::reloaded(game)), outcome(game));
    }
}

class Fuzz : public testing::TestWithParam<std::size_t> {};

TEST_P(Fuzz, SeedsAreAcceptedAndMutationsBreakNothing) {
    const fuzz::Target& target = fuzz::targets()[GetParam()];
    for (const std::string& seed : target.seeds()) {
        EXPECT_TRUE(target.run(seed)) << seed;
        for (std::uint64_t i = 0; i < times_effort(6); ++i) {
            std::string input = fuzz::mutate_json(seed, seed.size() + i);
            if (input.empty()) {
                input = fuzz::random_bytes(i, 100).append(seed);
            }
            ASSERT_NO_THROW(target.run(input)) << input;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Targets, Fuzz, testing::Range<std::size_t>(0, fuzz::targets().size()),
                         [](const auto& test) {
                             return std::string(fuzz::targets()[test.param].name);
                         });

} // namespace
} // namespace td::files_test
