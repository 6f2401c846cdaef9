// The figures of docs/campaign.md in the shipped rules, and what the reader refuses.
#include "support.hpp"

#include <set>

namespace td::test {
namespace {

TEST(CampaignRules, TheShippedFilesHaveNoFault) {
    EXPECT_TRUE(must(load_rules(standard_rule_files())).offers(Mode::campaign));
}

TEST(CampaignRules, XpCurve) {
    const Rules rules = standard_rules();
    // round(100 * 1.15^L), worked out in exact fractions.
    const std::vector<double> expected{
        115,      132,      152,      175,      201,      231,      266,      306,      352,
        405,      465,      535,      615,      708,      814,      936,      1076,     1238,
        1423,     1637,     1882,     2164,     2489,     2863,     3292,     3786,     4354,
        5007,     5758,     6621,     7614,     8757,     10070,    11580,    13318,    15315,
        17612,    20254,    23292,    26786,    30804,    35425,    40739,    46850,    53877,
        61958,    71252,    81940,    94231,    108366,   124621,   143314,   164811,   189532,
        217962,   250657,   288255,   331493,   381217,   438400,   504160,   579784,   666751,
        766764,   881779,   1014046,  1166152,  1341075,  1542237,  1773572,  2039608,  2345549,
        2697381,  3101989,  3567287,  4102380,  4717737,  5425397,  6239207,  7175088,  8251351,
        9489054,  10912412, 12549274, 14431665, 16596414, 19085877, 21948758, 25241072, 29027233,
        33381317, 38388515, 44146792, 50768811, 58384133, 67141753, 77213016, 88794968, 102114213,
        117431345};
    ASSERT_EQ(campaign_rules(rules)->max_level, 100);
    for (int level = 1; level <= 100; ++level) {
        EXPECT_EQ(must(plan_level(rules, level)).xp_to_next, expected[level - 1]) << level;
    }
    EXPECT_EQ(plan_level(rules, 0).error(), Error::invalid_argument);
    EXPECT_EQ(plan_level(rules, 101).reason(), "level 101 is not from 1 to 100");
}

TEST(CampaignRules, MonsterTable) {
    const Rules rules = standard_rules();
    EXPECT_EQ(must(monster(rules, 1)), (MonsterStats{70, 8, 4, 15, 8}));
    EXPECT_EQ(must(monster(rules, 50, Rank::boss)), (MonsterStats{15'500, 310, 204, 3'900, 1'550}));
    EXPECT_EQ(must(monster(rules, 100, Rank::final_boss)),
              (MonsterStats{81'000, 763, 505, 25'500, 9'150}));
    EXPECT_EQ(monster(rules, 1, Rank{9}).error(), Error::unknown_kind);

    // The whole table in integers, where no half can be rounded the wrong way.
    constexpr std::array<std::array<int, 5>, 5> tenths{{{10, 10, 10, 10, 10},
                                                        {20, 13, 12, 20, 20},
                                                        {50, 15, 15, 50, 50},
                                                        {100, 20, 20, 150, 100},
                                                        {200, 25, 25, 500, 300}}};
    for (int level = 1; level <= 100; ++level) {
        const std::array base{50 + level * 20 + (2 * level * level + 5) / 10, 5 + level * 3,
                              2 + level * 2, 10 + level * 5, 5 + level * 3};
        for (const Rank rank : all_ranks) {
            const MonsterStats found = must(monster(rules, level, rank));
            const std::array stats{found.hp, found.atk, found.def, found.exp, found.gold};
            for (std::size_t i = 0; i < stats.size(); ++i) {
                const int expected = (base[i] * tenths[index(rank)][i] + 5) / 10;
                EXPECT_EQ(stats[i], expected) << level << ' ' << name(rank) << ' ' << i;
            }
        }
    }
}

TEST(CampaignRules, BandsHaveTheirTargetsAndTimelinesOfTheirOwn) {
    const Rules rules = standard_rules();
    const std::vector<std::array<double, 6>> expected{{1, 20, 1, 2, 0.01, 0.03},
                                                      {21, 50, 3, 5, 0.03, 0.05},
                                                      {51, 80, 5, 8, 0.05, 0.1},
                                                      {81, 100, 3, 5, 0.1, 0.2}};
    std::vector<std::array<double, 6>> found;
    std::set<std::vector<double>> timelines;
    for (const BandSpec& band : campaign_rules(rules)->bands) {
        found.push_back({1.0 * band.first_level, 1.0 * band.last_level, band.hours.low,
                         band.hours.high, band.deaths.low, band.deaths.high});
        EXPECT_EQ(band.stages[index(StageLength::standard)].seconds, 15 * 60);
        EXPECT_EQ(band.stages[index(StageLength::blitz)].seconds, 8 * 60);
        for (const StageSpec& stage : band.stages) {
            std::vector<double> spikes;
            for (const PhaseSpec& phase : stage.phases) {
                if (phase.mood == Mood::spike) {
                    spikes.push_back(phase.start);
                }
            }
            EXPECT_GE(spikes.size(), 2U) << band.name;
            timelines.insert(spikes);
        }
    }
    EXPECT_EQ(found, expected);
    EXPECT_EQ(timelines.size(), 8U);
}

TEST(CampaignRules, NamedBossesEndTheirLevels) {
    const Rules rules = standard_rules();
    std::vector<std::string> found;
    for (int level = 1; level <= 100; ++level) {
        const LevelPlan plan = must(plan_level(rules, level));
        EXPECT_EQ(plan.boss_rank, level == 100 ? Rank::final_boss : Rank::boss);
        const Look& look = rules.bosses()[index(plan.boss)].look;
        if (plan.gate) {
            found.push_back(std::to_string(level) + ' ' + look.label);
        } else {
            EXPECT_EQ(look.model, "boss");
        }
    }
    EXPECT_EQ(found, (std::vector<std::string>{"20 Syntax Error Dragon", "40 Memory Leak Hydra",
                                               "60 Buffer Overflow Titan", "80 Kernel Panic Archon",
                                               "100 Glitch God"}));
}

TEST(CampaignRules, CurvesAreGeometricBetweenKnotsAndFlatOutside) {
    const Rules rules = test_rules({R"({"campaign": {"pressure": [[10, 1], [30, 16]]}})"});
    for (const auto& [level, pressure] :
         {std::pair{1, 1.0}, {10, 1}, {15, 2}, {20, 4}, {30, 16}, {99, 16}}) {
        EXPECT_DOUBLE_EQ(must(plan_level(rules, level)).pressure, pressure) << level;
    }
}

TEST(CampaignRules, RulesWithoutACampaignRefuseEverythingOfIt) {
    const Rules rules = test_rules({R"({"campaign": null})"});
    EXPECT_EQ(campaign_rules(rules), nullptr);
    EXPECT_EQ(monster(rules, 1).error(), Error::not_available);
    EXPECT_EQ(usual_profile(rules, 1).error(), Error::not_available);
    EXPECT_EQ(settle(rules, {}, {.level = 1}).error(), Error::not_available);
    EXPECT_EQ(load_profile(rules, R"({"level": 1})").error(), Error::not_available);
    EXPECT_EQ(Game::create(rules, {.mode = Mode::campaign}).error(), Error::not_available);
}

TEST(CampaignRules, ANewTowerKindKeepsItsOwnPrice) {
    const Rules rules = test_rules({R"({"towers": {"laser":
        {"price": 70, "damage": 1, "range": 2, "rate": 9, "max_hp": 50, "regen": 1}}})"});
    const Game game = begin_battle(rules, {.level = 9});
    EXPECT_EQ(game.check(Build{*rules.find_tower("laser"), {1, 1}}).price, 70 * 4);
}

// The one fault of a patch, as "line place: cause".
std::string fault_in(const std::string& patch) {
    const Result<Rules> rules = try_rules({patch});
    const std::span<const Fault> faults = rules.status().faults();
    if (faults.size() != 1 || faults[0].file != "patch.json") {
        return "not one fault in the patch: " + std::string(rules.reason());
    }
    return std::to_string(faults[0].line) + ' ' + faults[0].place + ": " + faults[0].cause;
}

// A sound stage, an entry a line, with one piece of its text replaced.
std::string fault_in_stage(std::string_view sound, std::string_view broken) {
    std::string stage = R"({"campaign": {"bands": {"late": {"blitz": {
        "seconds": 200, "boss_time": 150, "phases": [
        {"name": "a", "start": 0, "mood": "build_up", "difficulty": 1, "mix": {"basic": 1}},
        {"name": "b", "start": 60, "mood": "spike", "difficulty": 2, "mix": {"fast": 1}},
        {"name": "c", "start": 90, "mood": "recovery", "difficulty": 1, "mix": {"tank": 1}}],
        "triggers": [{"time": 70, "kind": "swarm", "density": 9, "spike": true},
        {"time": 120, "kind": "regen", "rank": "elite", "density": 2}]}}}}})";
    EXPECT_TRUE(try_rules({stage}));
    std::string fault = fault_in(stage.replace(stage.find(sound), sound.size(), broken));
    constexpr std::string_view prefix = "campaign.bands.late.blitz.";
    return fault.find(prefix) == 2 ? fault.erase(2, prefix.size()) : fault;
}

void expect_start(const std::string& text, std::string_view start) {
    EXPECT_EQ(text.substr(0, start.size()), start) << text;
}

TEST(CampaignFaults, OfAStageNameTheirFileAndPlace) {
    const std::vector<std::array<std::string_view, 3>> cases{
        {"swarm", "swram", R"(6 triggers[0].kind: unknown enemy "swram")"},
        {"fast", "fats", R"(4 phases[1].mix.fats: unknown key "fats")"},
        {R"("fast": 1)", R"("fast": 0)", "4 phases[1].mix: needs an enemy kind"},
        {"90", "50", "5 phases[2]: phases are out of order"},
        {"90", "60.001", "5 phases[2]: phases are out of order"},
        {R"("start": 0)", R"("start": 5)", "3 phases[0]: the first phase must start at 0"},
        {"90", "250", "5 phases[2]: 250 s is past the end"},
        {"120", "201", "7 triggers[1]: 201 s is past the end of a stage of 200 s"},
        {"120", "65", "7 triggers[1]: triggers are out of order"},
        {"70", "95", "6 triggers[0]: it is flagged as a spike, but 95 s lies in c"},
        {"recovery", "build_up", "4 phases[1]: a recovery must follow a spike"},
        {"60", "20", "4 phases[1]: the EXP boost needs 30 s before a spike"},
        {"150", "80", "2 boss_time: the boss enters in the last phase"},
        {"150", "200", "2 boss_time: 200 s is past the end"},
        {"elite", "boss", R"(7 triggers[1].rank: unknown rank of a wave "boss")"},
        {R"("density": 2)", R"("density": 0)", "7 triggers[1].density: expected a whole number"}};
    for (const auto& [sound, broken, fault] : cases) {
        expect_start(fault_in_stage(sound, broken), fault);
    }
}

TEST(CampaignFaults, OfBossesAndRewardsNameTheirFileAndPlace) {
    const auto boss = [](const std::string& keys) {
        return fault_in(R"({"bosses": {"imp": {)" + keys + "}}}");
    };
    const std::string phases = R"("kind": "fast", "phases": {"a": {"below": 1}, "b": )";
    expect_start(boss(R"("kind": "imp", "phases": {"a": {"below": 1}})"),
                 "1 bosses.imp.kind: unknown enemy");
    expect_start(boss(R"("kind": "fast", "phases": {"a": {"below": 0.5}})"),
                 "1 bosses.imp.phases.a.below: the first phase begins at full HP");
    expect_start(boss(phases + R"({"below": 0.4}, "c": {"below": 0.6}})"),
                 "1 bosses.imp.phases.c.below: phases are out of order");
    expect_start(boss(phases + R"({"below": 0.4, "teleport": 1}})"),
                 "1 bosses.imp.phases.b.teleport: unknown key");
    expect_start(boss(phases + R"({"below": 0.4, "chain": 2}})"),
                 R"(1 bosses.imp.phases.b: missing key "chain_range")");

    const std::vector<std::array<std::string, 2>> cases{
        {R"("boss": "wardn")", "boss: unknown boss"},
        {R"("gates": {"warden": {"level": 101}})", "gates.warden.level: expected a whole number"},
        {R"("bands": {"late": {"levels": [55, 80]}})", "bands.late: its levels begin at 55"},
        {R"("xp_rate": [[5, 1], [2, 1]])", "xp_rate[1]: knots are out of order"},
        {R"("perks": {"masonry": {"bonus": {"hp": 1}}})", "perks.masonry.bonus.hp: unknown key"},
        {R"("equipment": {"shrapnel": {"tower": "x"}})",
         "equipment.shrapnel.tower: unknown tower"}};
    for (const auto& [keys, fault] : cases) {
        expect_start(fault_in(R"({"campaign": {)" + keys + "}}"), "1 campaign." + fault);
    }
}

TEST(CampaignFaults, NoBossCanBeMadeToStandStillForEver) {
    expect_start(fault_in(R"({"bosses": {"warden": {"speed": 1e-8}}})"),
                 "1 bosses.warden: its speed in phase march");
    expect_start(fault_in(R"({"campaign": {"skills": {"frost": {"slow": {"factor": 0}}}}})"),
                 "1 campaign.skills.frost.slow: its factor must be at least 0.05");
    expect_start(fault_in(R"({"campaign": {"equipment": {"tar_rounds": {"bonus": {"slow": 1}}}}})"),
                 "1 campaign.equipment.tar_rounds.bonus.slow: expected a number");
}

} // namespace
} // namespace td::test
