// Selecting many towers, and buying for all of them at once.
#include "play/crowd.hpp"
#include "play/fixture.hpp"

#include <scene/effects/effects.hpp>
#include <ui/labels.hpp>

#include <numeric>

namespace td::play {
namespace {

struct PlayBatches : testing::Test {
    Copy player{Launch{standard_rules()}};

    void shift_click(Cell cell) {
        for (const auto phase : {PointerInput::Phase::down, PointerInput::Phase::up}) {
            player.client.handle(
                PointerInput{.phase = phase, .at = player.pixel_of(cell), .shift = true});
        }
    }
    void touch(const std::string& id) {
        scroll_to(player, id);
        player.click_at(player.placed(id).rect.middle() * player.client.ui.scale(), 0);
    }
    /// Two basic towers and a rapid one, far enough apart to be tapped.
    void build_three() {
        player.start({.gold = 1e6});
        player.build({4, 4});
        player.build({7, 7});
        player.build({10, 3}, '2');
    }
    std::size_t selected() { return player.selection().towers(player.game()).size(); }
    int levels_of(Stat stat) {
        int sum = 0;
        for (const TowerView& tower : player.game().towers()) {
            sum += tower.levels[index(stat)];
        }
        return sum;
    }
};

TEST_F(PlayBatches, ShiftAddsAndRemovesAndEveryMemberIsMarked) {
    build_three();
    player.tap({4, 4});
    shift_click({7, 7});
    shift_click({10, 3});
    shift_click({4, 8});
    EXPECT_EQ(player.client.marks().group, (std::vector<Cell>{{4, 4}, {7, 7}, {10, 3}}));
    EXPECT_TRUE(player.reads("3 towers"));
    shift_click({7, 7});
    EXPECT_NE(inspect(player.client).find(R"("selection":[[4,4],[10,3]])"), std::string::npos);
    player.app.play.command(Sell{{10, 3}});
    EXPECT_EQ(player.client.marks().selected, (Cell{4, 4}));
    player.tap({7, 7});
    EXPECT_EQ(selected(), 1U);
}

TEST_F(PlayBatches, AFingerSelectsSeveralAKindOrAll) {
    build_three();
    player.tap({4, 4}, 0);
    touch("select.add");
    player.tap({10, 3}, 0);
    EXPECT_EQ(selected(), 2U);
    player.tap({10, 3}, 0);
    touch("select.kind");
    EXPECT_TRUE(player.reads("Basic tower ×2"));
    touch("select.all");
    EXPECT_EQ(selected(), 3U);
    touch("details.close");
    player.tap({4, 4}, 0);
    player.tap({7, 7}, 0);
    EXPECT_EQ(selected(), 1U);
}

TEST_F(PlayBatches, EveryStatOf120TowersRisesInNineInputsOrInTwo) {
    const std::span<const Cell> plots = start_crowded(player, 120, 1e9);
    const int before = player.client.presses;
    player.tap(plots.back());
    player.click("select.all");
    for (const Stat stat : all_stats) {
        player.click("upgrade." + std::string(name(stat)) + "+1");
    }
    EXPECT_EQ(player.client.presses - before, 9);
    for (const TowerView& tower : player.game().towers()) {
        ASSERT_EQ(tower.levels, (Levels{1, 1, 1, 1, 1, 1, 1}));
    }
    player.key(keys::escape);
    player.key('K', true);
    player.key('U');
    for (const Stat stat : all_stats) {
        EXPECT_EQ(levels_of(stat), 240) << name(stat);
    }
}

TEST_F(PlayBatches, ShortGoldGoesToTheCheapestAndTheButtonSaysSo) {
    // Damage costs 23, 45, 81 and 108 for the four kinds.
    const std::span<const Cell> plots = start_crowded(player, 8, 100);
    player.key('K', true);
    EXPECT_TRUE(player.reads("+1 ×3"));
    EXPECT_TRUE(player.placed("upgrade.damage+1")
                    .control.tip.ends_with("Your gold covers 3 of 8, for 91. All would cost 514"));
    player.key('A');
    EXPECT_EQ(player.game().gold(), 9);
    EXPECT_EQ(player.game().tower_at(plots[4])->levels[index(Stat::damage)], 1);
    EXPECT_EQ(player.app.dialogs.toast->words, "Your gold covered 3 of 8");
    EXPECT_EQ(player.placed("upgrade.damage+1").control.refusal, "You need 33 more gold");
    player.key(' ');
    EXPECT_EQ(player.placed("upgrade.damage.max").control.refusal, "Not while the game is paused");
}

TEST_F(PlayBatches, WhatWouldChangeNothingIsLeftOut) {
    const std::span<const Cell> plots = start_crowded(player, 2, 1e12);
    player.app.play.command(Upgrade{plots[0], Stat::armor, 15});
    player.key('K', true);
    player.key('X');
    EXPECT_EQ(levels_of(Stat::armor), 16);
    player.click("upgrade.armor.max");
    EXPECT_EQ(levels_of(Stat::armor), 30);
    EXPECT_EQ(player.placed("upgrade.armor.max").control.refusal, "That would change nothing");
}

/// Buy-max, written literally.
void buy_cheapest_levels(Game& game) {
    for (;;) {
        std::optional<Upgrade> cheapest;
        for (const Stat stat : all_stats) {
            for (const TowerView& tower : game.towers()) {
                const Upgrade one{tower.cell, stat};
                const Quote quote = game.check(one);
                if (quote && !quote.no_effect &&
                    (!cheapest || quote.price < game.check(*cheapest).price)) {
                    cheapest = one;
                }
            }
        }
        if (!cheapest || !game.apply(*cheapest)) {
            return;
        }
    }
}

TEST_F(PlayBatches, MaxSpendsAsBuyingTheCheapestLevelOverAndOverWould) {
    for (const double gold : {700.0, 5'000.0, 123'456.0, 2e7}) {
        const std::span<const Cell> plots = start_crowded(player, 9, gold);
        player.app.play.command(Upgrade{plots[4], Stat::damage, 3});
        Game plain = player.game();
        buy_cheapest_levels(plain);
        int levels = -3;
        for (const TowerView& tower : plain.towers()) {
            levels += std::accumulate(tower.levels.begin(), tower.levels.end(), 0);
        }
        player.key('K', true);
        EXPECT_TRUE(player.reads("Max +" + std::to_string(levels))) << gold;
        EXPECT_TRUE(player.reads(short_label(player.game().gold() - plain.gold()))) << gold;
        player.key('I');
        EXPECT_EQ(player.game().gold(), plain.gold());
    }
}

TEST(PlayMax, NeverEndsOnALevelThatRoundingSwallows) {
    for (int rise = 0; rise < 15; ++rise) {
        const double gold = 60 * std::pow(1.3, rise);
        Copy player(Launch{rules_from(R"({"towers": {"basic": {"damage": 1}}})")});
        const Cell cell = start_crowded(player, 1, std::floor(gold)).front();
        Game plain = player.game();
        PriceList prices;
        while (plain.apply(with_an_effect(plain, prices, *plain.tower_at(cell), Stat::damage, 1))) {
        }
        player.key('K', true);
        player.click("upgrade.damage.max");
        EXPECT_EQ(player.game().tower_at(cell)->levels, plain.tower_at(cell)->levels) << gold;
    }
}

TEST_F(PlayBatches, MaxWithHugeGoldFloodsNeitherTheRecordingNorTheEffects) {
    start_crowded(player, 120, 1e40);
    const Session& session = *player.app.play.session;
    player.wait(0.1);
    const std::size_t entries = session.recording().entries.size();
    player.key('K', true);
    player.key('I');
    EXPECT_GT(levels_of(Stat::damage), 120 * 100);
    EXPECT_LT(player.game().gold(), 1e38);
    EXPECT_EQ(session.recording().entries.size() - entries, 120 * all_stats.size());

    player.client.advance(0.01);
    scene::Effects effects(player.app.rules);
    effects.observe(player.game());
    EXPECT_GT(effects.particles().size(), 0U);
    EXPECT_LT(effects.particles().size(), scene::Effects::max_particles * 2 / 3);
    Player again = *Player::create(player.app.rules, session.recording());
    again.play_to_end();
    EXPECT_TRUE(again.game() == player.game());
}

TEST_F(PlayBatches, HealingTakesOnlyTheHurtAndChargesWhatItShows) {
    start_crowded(player, 60, 1e6, {.round = 20, .lives = 999});
    player.key('K', true);
    EXPECT_EQ(player.placed("heal").control.refusal, "The tower is at full HP");
    player.key('N');
    int hurt = 0;
    double price = 0;
    player.wait_until([&] {
        hurt = 0;
        price = 0;
        for (const TowerView& tower : player.game().towers()) {
            if (const Quote quote = player.game().check(Heal{tower.cell})) {
                ++hurt;
                price += quote.price;
            }
        }
        return hurt > 1;
    });
    EXPECT_TRUE(player.reads("Heal " + std::to_string(hurt) + " hurt"));
    EXPECT_TRUE(player.placed("heal").control.tip.ends_with(exact_label(price) + " gold"));
    const double gold = player.game().gold();
    player.key('H');
    EXPECT_EQ(player.game().gold(), gold - price);
}

TEST_F(PlayBatches, SellingSeveralAsksFirst) {
    start_crowded(player, 4, 0);
    player.key('K', true);
    EXPECT_TRUE(player.reads("Sell +285"));
    player.click("sell");
    EXPECT_TRUE(player.reads("Sell 4 towers?"));
    player.click("no");
    EXPECT_EQ(selected(), 4U);
    player.key(keys::remove);
    player.click("yes");
    EXPECT_EQ(player.game().gold(), 285);
    EXPECT_FALSE(player.shows("sell"));
    player.wait(0.2);
    EXPECT_TRUE(player.client.marks().fallen.empty());
}

TEST_F(PlayBatches, MixedTargetsFirstAgreeAndThenChangeTogether) {
    const std::span<const Cell> plots = start_crowded(player, 2, 0, {.mode = Mode::campaign});
    player.app.play.command(SetTargeting{plots[1], Targeting::nearest});
    player.key('K', true);
    player.key('G');
    EXPECT_EQ(player.game().tower_at(plots[0])->targeting, Targeting::nearest);
    player.key('G');
    EXPECT_EQ(player.game().tower_at(plots[0])->targeting, Targeting::strongest);
    EXPECT_EQ(player.game().tower_at(plots[1])->targeting, Targeting::strongest);
}

} // namespace
} // namespace td::play
