#include <td/td.hpp>

#include <gtest/gtest.h>

#include <random>
#include <set>

namespace td {
namespace {

Rules built_in_rules(const char* game) {
    return *load_rules(std::filesystem::path(TD_SOURCE_DIR) / "data/games" / game);
}

// Plays legal actions at random, and gives the sorts of command that were ever legal.
std::set<std::size_t> expect_true_masks(const Rules& rules, const td::Setup& setup) {
    Game game = *Game::create(rules, setup);
    const Actions actions(game);
    std::vector<std::uint8_t> mask(actions.size(), 7);
    std::set<std::size_t> sorts;
    std::mt19937 chance(static_cast<unsigned>(setup.seed));
    for (int turn = 0; turn < 120; ++turn) {
        (void)game.apply(turn % 10 == 9 ? Command(Pause{}) : Command(Resume{}));
        EXPECT_TRUE(actions.legal(game, mask));
        std::vector<Command> legal;
        for (std::size_t action = 0; action < mask.size(); ++action) {
            const Command command = *actions.command(action);
            if (mask[action] != (game.check(command) ? 1 : 0)) {
                ADD_FAILURE() << "action " << action << " in turn " << turn;
                return sorts;
            }
            if (mask[action] == 1) {
                sorts.insert(command.index());
            }
            if (mask[action] == 1 && !std::holds_alternative<SetTargeting>(command)) {
                legal.push_back(command);
            }
        }
        if (!legal.empty()) {
            EXPECT_TRUE(game.apply(legal[turn == 10 ? 0 : chance() % legal.size()]));
        }
        for (int tick = 0; tick < 150; ++tick) {
            game.tick();
        }
    }
    return sorts;
}

template <class... Orders>
std::set<std::size_t> sorts_of() {
    return {Command(Orders{}).index()...};
}

TEST(Actions, TheMaskIsWhatCheckAcceptsInEndlessMode) {
    EXPECT_EQ(expect_true_masks(standard_rules(), {.seed = 1, .gold = 3000, .lives = 5000}),
              (sorts_of<NextRound, Build, Upgrade, Heal, Sell, SetTargeting>()));
    expect_true_masks(standard_rules(), {.seed = 2, .lives = 1});
}

TEST(Actions, TheMaskIsWhatCheckAcceptsAmongRubbleAndSkills) {
    const td::Setup battle{
        .seed = 3, .mode = Mode::campaign, .gold = 20000, .lives = 5000, .loadout = {.level = 19}};
    EXPECT_EQ(expect_true_masks(standard_rules(), battle),
              (sorts_of<NextRound, Hurry, Build, Upgrade, Heal, Sell, SetTargeting, Promote,
                        UseSkill>()));
}

TEST(Actions, TheMaskIsWhatCheckAcceptsInWavesAndMazes) {
    for (const char* game : {"fords", "jellies", "rimefield"}) {
        const td::Setup setup{.seed = 4, .mode = Mode::waves, .gold = 3000, .lives = 5000};
        EXPECT_TRUE(
            expect_true_masks(built_in_rules(game), setup).contains(Command(Promote{}).index()));
    }
}

TEST(Actions, APlotThatWouldCloseAMazeIsNotLegal) {
    Game game = *Game::create(built_in_rules("rimefield"), {.mode = Mode::waves, .gold = 1e6});
    for (const Cell plot : game.rules().board().plots()) {
        (void)game.apply(Build{TowerKind{0}, plot});
    }
    ASSERT_LT(game.towers().size(), game.rules().board().plots().size());
    const Actions actions(game);
    std::vector<std::uint8_t> mask(actions.size());
    ASSERT_TRUE(actions.legal(game, mask));
    for (std::size_t action = 0; action < mask.size(); ++action) {
        EXPECT_EQ(mask[action] == 1, static_cast<bool>(game.check(*actions.command(action))));
    }
}

TEST(Actions, AnUpgradeIsLegalFromItsRoundedPriceOn) {
    const Rules rules = standard_rules();
    const Upgrade upgrade{.cell = rules.board().plots().front(), .stat = Stat::damage};
    const auto after = [&](int bought, double gold) {
        Game game = *Game::create(rules, {.gold = gold});
        EXPECT_TRUE(game.apply(Build{TowerKind{0}, upgrade.cell}));
        for (int level = 0; level < bought; ++level) {
            EXPECT_TRUE(game.apply(upgrade));
        }
        return game;
    };
    const Actions actions(after(0, 1e6));
    std::size_t action = 0;
    while (actions.command(action).value() != Command(upgrade)) {
        ++action;
    }
    std::vector<std::uint8_t> mask(actions.size());
    for (int bought = 0; bought < 12; ++bought) {
        const double enough = 1e6 - after(bought + 1, 1e6).gold();
        for (const double gold : {enough - 1, enough}) {
            ASSERT_TRUE(actions.legal(after(bought, gold), mask));
            EXPECT_EQ(mask[action] == 1, gold == enough) << "after " << bought;
        }
    }
}

TEST(Actions, EveryLevelHasTheSameNumbers) {
    const auto at_level = [](int level) {
        return *Game::create(standard_rules(),
                             {.mode = Mode::campaign, .loadout = {.level = level}});
    };
    const Actions first(at_level(1));
    const Actions last(at_level(100));
    const Rules rules = standard_rules();
    const Board& board = rules.board();
    ASSERT_EQ(first.size(), 2 + 120 * (4 + 7 + 2 + 8 + 5) + 3 * board.rows() * board.cols());
    for (std::size_t action = 0; action <= first.size(); ++action) {
        ASSERT_EQ(first.command(action), last.command(action));
    }
    EXPECT_EQ(first.command(first.size()), std::nullopt);
    std::vector<std::uint8_t> mask(first.size());
    EXPECT_TRUE(first.legal(at_level(60), mask));
}

TEST(Actions, RefuseAnotherGameAndAMaskOfAnotherSize) {
    const Game game = *Game::create(standard_rules());
    const Actions actions(game);
    std::vector<std::uint8_t> mask(actions.size());
    EXPECT_EQ(actions.legal(game, std::span(mask).first(5)).reason(),
              "the mask must have 2161 entries, not 5");
    EXPECT_FALSE(actions.legal(*Game::create(standard_rules(), {.mode = Mode::campaign}), mask));
    EXPECT_FALSE(
        actions.legal(*Game::create(built_in_rules("fords"), {.mode = Mode::waves}), mask));
}

} // namespace
} // namespace td
