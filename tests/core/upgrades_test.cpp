// Upgrades and refunds on numbers that the standard rules do not have.
#include "core/support.hpp"

namespace td::test {
namespace {

constexpr Cell site{1, 1};

Game with_tower(const Rules& rules, TowerKind kind = basic) {
    Game game = start({.mode = Mode::hosted, .gold = 1e300}, rules);
    must(game, Build{kind, site});
    return game;
}

double after_a_level(Stat stat, double TowerStats::* member, double base) {
    Game game =
        with_tower(rules_with([&](RuleData& data) { data.towers[0].stats.*member = base; }));
    must(game, Upgrade{site, stat});
    return game.tower_at(site)->stats.*member;
}

TEST(Upgrades, ABaseFinerThanTheRoundingIsNotRounded) {
    EXPECT_EQ(after_a_level(Stat::damage, &TowerStats::damage, 0.25), 0.3125);
    EXPECT_DOUBLE_EQ(after_a_level(Stat::damage, &TowerStats::damage, 1.1), 1.375);
    EXPECT_DOUBLE_EQ(after_a_level(Stat::rate, &TowerStats::rate, 0.115), 0.14375);
    EXPECT_DOUBLE_EQ(after_a_level(Stat::rate, &TowerStats::rate, 0.05), 0.0625);
    EXPECT_DOUBLE_EQ(after_a_level(Stat::max_hp, &TowerStats::max_hp, 1.1), 1.375);
    EXPECT_DOUBLE_EQ(after_a_level(Stat::splash, &TowerStats::splash, 0.804), 1.004);
}

TEST(Upgrades, ABaseInWholeStepsIsRounded) {
    EXPECT_EQ(after_a_level(Stat::damage, &TowerStats::damage, 2), 3);
    EXPECT_EQ(after_a_level(Stat::rate, &TowerStats::rate, 0.3), 0.4);
    EXPECT_EQ(after_a_level(Stat::max_hp, &TowerStats::max_hp, 9), 11);
    EXPECT_EQ(after_a_level(Stat::splash, &TowerStats::splash, 1.15), 1.35);
}

TEST(Upgrades, NoLevelLowersAStat) {
    constexpr std::array members{&TowerStats::max_hp, &TowerStats::regen, &TowerStats::damage,
                                 &TowerStats::range,  &TowerStats::rate,  &TowerStats::splash};
    for (const double gain : {0.0, 0.001, 0.03, 0.25}) {
        for (const double base : {0.054, 0.115, 0.25, 0.3, 0.49, 1.0, 1.1, 1.49, 2.0, 10.4}) {
            Game game = with_tower(rules_with([&](RuleData& data) {
                for (const auto member : members) {
                    data.towers[0].stats.*member = base;
                }
                for (const Stat stat : {Stat::max_hp, Stat::regen, Stat::damage, Stat::rate}) {
                    data.economy.upgrades[index(stat)]->per_level = 1 + gain;
                }
                data.economy.upgrades[index(Stat::splash)]->per_level = gain;
            }));
            for (std::size_t bought = 0; bought < 12 * all_stats.size(); ++bought) {
                const TowerStats before = game.tower_at(site)->stats;
                must(game, Upgrade{site, all_stats[bought % all_stats.size()]});
                const TowerStats after = game.tower_at(site)->stats;
                ASSERT_TRUE(std::ranges::all_of(
                    members, [&](auto member) { return after.*member >= before.*member; }))
                    << "base " << base << ", gain " << gain << ", purchase " << bought;
            }
        }
    }
}

TEST(Upgrades, CheckTellsOfOneThatChangesNothingAndApplyStillSellsIt) {
    Game game = with_tower(standard());
    must(game, Upgrade{site, Stat::armor, 14});
    EXPECT_FALSE(game.check(Upgrade{site, Stat::armor}).no_effect);
    must(game, Upgrade{site, Stat::armor});
    const Quote sixteenth = game.check(Upgrade{site, Stat::armor});
    EXPECT_TRUE(sixteenth.no_effect);
    EXPECT_EQ(sixteenth.error, Error::none);
    const double invested = game.tower_at(site)->invested;
    must(game, Upgrade{site, Stat::armor});
    EXPECT_EQ(game.tower_at(site)->invested, invested + sixteenth.price);
}

TEST(Upgrades, NothingGrowsFromZeroAndRoundingCanSwallowALevel) {
    Game game = with_tower(rules_with([](RuleData& data) {
        data.towers[0].stats.regen = 0;
        data.towers[0].stats.damage = 1;
        data.economy.heal->share = 0;
    }));
    must(game, Grant{-game.gold()});
    EXPECT_TRUE(game.check(Upgrade{site, Stat::regen, 5}).no_effect);
    EXPECT_TRUE(game.check(Upgrade{site, Stat::damage}).no_effect);
    EXPECT_FALSE(game.check(Upgrade{site, Stat::damage, 2}).no_effect);
    EXPECT_TRUE(game.check(Heal{site}).no_effect);
    EXPECT_FALSE(with_tower(standard()).check(Heal{site}).no_effect);
}

TEST(Refunds, AreTheShareAsWrittenRoundedDown) {
    for (int percent = 0; percent <= 100; ++percent) {
        const Rules rules = rules_with([&](RuleData& data) {
            data.economy.refund_share = percent / 100.0;
            data.towers[index(rapid)].price = 2'300;
        });
        for (const TowerKind kind : {basic, rapid, sniper, cannon}) {
            const int whole_gold =
                static_cast<int>(rules.towers()[index(kind)].price) * percent / 100;
            EXPECT_EQ(with_tower(rules, kind).check(Sell{site}).refund, whole_gold) << percent;
        }
    }
}

TEST(Refunds, HalfOfAHugeOddSumIsStillRoundedDown) {
    const Rules rules = rules_with([](RuleData& data) { data.towers[0].price = 0x1p53 - 1; });
    EXPECT_EQ(with_tower(rules).check(Sell{site}).refund, 0x1p52 - 1);
}

} // namespace
} // namespace td::test
