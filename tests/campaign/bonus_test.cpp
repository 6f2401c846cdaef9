// How perks and equipment meet a tower's own numbers.
#include "campaign/support.hpp"

namespace td::test {
namespace {

Slow slow_under_tar(const std::string& own) {
    const Rules rules = test_rules({R"({"towers": {"basic": {"slow": )" + own + "}}}"});
    const auto tar = named<EquipmentKind>(campaign_rules(rules)->equipment, "tar_rounds");
    const Game game = begin_rich_battle(rules, {.level = 55, .equipment = {tar}});
    return game.preview(Build{*rules.find_tower("basic")})->slow;
}

TEST(Bonuses, ATowerKeepsTheStrongerSlow) {
    EXPECT_EQ(slow_under_tar(R"({"factor": 0.3, "seconds": 5})"), (Slow{0.3, 5}));
    EXPECT_EQ(slow_under_tar(R"({"factor": 0.8, "seconds": 5})"), (Slow{0.8, 5}));
    EXPECT_EQ(slow_under_tar(R"({"factor": 0.9, "seconds": 5})"), (Slow{0.8, 1}));
    EXPECT_EQ(slow_under_tar(R"({"factor": 0.3, "seconds": 0})"), (Slow{0.8, 1}));
}

TEST(Bonuses, ARefundPerkPaysItsShareAsWritten) {
    const Rules rules = test_rules({R"({"economy": {"refund_share": 0.7}, "campaign": {
        "towers": {"basic": {"price": 100}},
        "perks": {"salvage": {"level": 1, "bonus": {"refund": 0.1}}}}})"});
    const auto salvage = named<PerkKind>(campaign_rules(rules)->perks, "salvage");
    for (const int rank : {0, 1, 2}) {
        Loadout loadout{.perks = std::vector<int>(index(salvage) + 1)};
        loadout.perks.back() = rank;
        Game game = begin_rich_battle(rules, loadout);
        build(game, "basic", {1, 1});
        EXPECT_EQ(game.check(Sell{{1, 1}}).refund, 70 + 10 * rank);
    }
}

} // namespace
} // namespace td::test
