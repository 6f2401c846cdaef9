// Strategy files, and the search for them.
#include "sim_support.hpp"

#include <td/sim/search.hpp>

namespace td::sim::test {
namespace {

// A straight road in row 0, and gold for everything before the one rat comes.
const Rules& meadow() {
    static const Rules rules = changed(R"({"base": "starter",
        "map": {"rows": 4, "cols": 9, "path": [[0, 0], [0, 8]]},
        "towers": {"bow": {"price": 10, "damage": 5, "range": 2.5, "rate": 1,
                           "promotions": {"longbow": 20, "fan": 20}},
                   "longbow": {"buildable": false, "damage": 9, "range": 4, "rate": 1},
                   "fan": {"buildable": false, "damage": 5, "range": 2, "rate": 3},
                   "gun": {"price": 20, "damage": 9, "range": 2, "rate": 1}},
        "economy": {"price_unit": 10}, "difficulties": {"normal": {"lives": 1, "start_gold": 0}},
        "upgrades": {"damage": {"cost": 10, "growth": 2, "per_level": 1.5},
                     "rate": {"cost": 10, "growth": 2, "per_level": 1.5}},
        "enemies": {"rat": {"hp": 1}}, "waves": {"list": [{"groups": [{"enemy": "rat"}]}]}})")
                                   .rules;
    return rules;
}

BotSpec playing(const std::string& strategy) { return {.strategy = Source{"plan.json", strategy}}; }

// Such as "bow 1,4 d2 r0", for each tower in build order.
std::vector<std::string> towers_of(const std::string& strategy, double gold) {
    const Game game =
        must(play(meadow(), {.mode = Mode::waves, .gold = gold}, playing(strategy))).game;
    std::vector<std::string> towers;
    for (const TowerView& tower : game.towers()) {
        towers.push_back(meadow().towers()[index(tower.kind)].name + ' ' +
                         std::to_string(tower.cell.row) + ',' + std::to_string(tower.cell.col) +
                         " d" + std::to_string(tower.levels[index(Stat::damage)]) + " r" +
                         std::to_string(tower.levels[index(Stat::rate)]));
    }
    return towers;
}

using Towers = std::vector<std::string>;

TEST(Strategies, TheOpeningComesFirstAndThenTheMixAtThePlacesInTurn) {
    EXPECT_EQ(towers_of(R"({"opening": [{"do": "build", "tower": "gun", "row": 2, "col": 4},
                                        {"do": "upgrade", "row": 2, "col": 4, "stat": "rate"}],
                            "mix": {"bow": 2, "gun": 1}, "towers": 4,
                            "places": [{"row": 1, "col": 0}, {"row": 3, "col": 8}]})",
                        1000),
              (Towers{"gun 2,4 d0 r1", "bow 1,0 d0 r0", "bow 2,8 d0 r0", "bow 1,1 d0 r0"}));
}

TEST(Strategies, APlaceCanBeForOneKind) {
    EXPECT_EQ(towers_of(R"({"mix": {"bow": 1, "gun": 1}, "towers": 2,
        "places": [{"row": 1, "col": 2, "tower": "gun"}, {"row": 1, "col": 6}]})",
                        1000),
              (Towers{"bow 1,6 d0 r0", "gun 1,2 d0 r0"}));
}

TEST(Strategies, UpgradesGoByTheirWeightsAndTheirShare) {
    // Damage costs 10, 20 and 40, which is 5, 10 and 20 for its weight; rate costs 10 and 20.
    EXPECT_EQ(towers_of(R"({"mix": {"bow": 1}, "towers": 1, "places": [{"row": 1, "col": 4}],
                            "upgrades": {"stats": {"damage": 2, "rate": 0.9}}})",
                        50),
              Towers{"bow 1,4 d2 r1"});
    // Two towers, 10 of 30 on upgrades, and so a third tower.
    EXPECT_EQ(towers_of(R"({"mix": {"bow": 1}, "places": [{"row": 1, "col": 0}],
                            "upgrades": {"after": 2, "share": 0.3, "stats": {"rate": 1}}})",
                        40),
              (Towers{"bow 1,0 d0 r1", "bow 1,1 d0 r0", "bow 2,0 d0 r0"}));
}

TEST(Strategies, PromotionsAreSharedOut) {
    EXPECT_EQ(towers_of(R"({"mix": {"bow": 1}, "towers": 2, "places": [{"row": 1, "col": 0}],
                            "upgrades": {"after": 2, "promotions": ["fan", "longbow"]}})",
                        60),
              (Towers{"fan 1,0 d0 r0", "longbow 1,1 d0 r0"}));
}

TEST(Strategies, AFaultNamesItsPlaceAndCause) {
    for (const auto& [text, place, cause] : std::vector<std::array<std::string, 3>>{
             {"{}", "", "builds nothing"},
             {R"({"mix": {"bwo": 1}})", "mix.bwo", "bow"},
             {R"({"mix": {"fan": 1}})", "mix.fan", "only a promotion"},
             {R"({"mix": {"bow": 1}, "place": []})", "place", "places"},
             {R"({"mix": {"bow": 1}, "places": [{"row": 4, "col": 0}]})", "places[0].row", "3"},
             {R"({"mix": {"bow": 1}, "upgrades": {"stats": {"range": 1}}})", "upgrades.stats.range",
              "no such upgrade"},
             {R"({"mix": {"bow": 1}, "upgrades": {"promotions": ["gun"]}})",
              "upgrades.promotions[0]", "no promotion"},
             {R"({"opening": [{"do": "build", "tower": "bow", "row": 0, "col": 1}]})", "opening[0]",
              "would refuse"},
             {R"({"opening": [{"do": "sell", "row": 1, "col": 1}]})", "opening[0]", "would refuse"},
             {R"({"version": 2})", "version", ""}}) {
        const Status refusal = make_bot(meadow(), playing(text), 1).status();
        ASSERT_EQ(refusal.faults().size(), 1) << text << refusal.reason();
        const Fault& fault = refusal.faults().front();
        EXPECT_TRUE(fault.file == "plan.json" && fault.line == 1 && fault.place == place &&
                    fault.cause.find(cause) != std::string::npos)
            << refusal.reason();
    }
    BotSpec limited = playing(R"({"mix": {"bow": 1}})");
    limited.zone = Zone::exit;
    EXPECT_EQ(make_bot(meadow(), limited, 1).error(), Error::invalid_argument);
}

TEST(Search, FindsTheOnlyTowerThatWinsOnAnyNumberOfThreads) {
    const Variant variant = changed(R"({"base": "starter",
        "map": {"rows": 4, "cols": 9, "path": [[0, 0], [0, 8]]},
        "towers": {"a": {"price": 10, "damage": 1, "range": 2, "rate": 1},
                   "b": {"price": 10, "damage": 50, "range": 2, "rate": 1},
                   "c": {"price": 10, "damage": 1, "range": 3, "rate": 1}},
        "difficulties": {"normal": {"lives": 1, "start_gold": 20}},
        "enemies": {"rat": {"hp": 100}},
        "waves": {"list": [{"groups": [{"enemy": "rat", "count": 6}]}]}})");
    const Batch batch{.mode = Mode::waves, .variants = {variant}, .iterations = 4};
    const Search brief{.shape = Shape::one_kind, .starts = 3, .games = 12};
    const Found found = must(search(batch, brief, {1}));
    EXPECT_NE(found.results.variants[0].strategy.find(R"("mix": {"b":)"), std::string::npos);
    EXPECT_EQ(found.results.variants[0].win_rate.value, 1);
    EXPECT_EQ(to_json(must(search(batch, brief, {3})).results), to_json(found.results));
    EXPECT_EQ(search(batch, brief, {1, [](int, int) { return false; }}).error(), Error::cancelled);
    EXPECT_EQ(search(found.batch).error(), Error::invalid_argument);
}

} // namespace
} // namespace td::sim::test
