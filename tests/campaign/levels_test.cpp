// How levels are put together, and what the shipped hundred are like.
#include "reference/heap.hpp"
#include "support.hpp"

#include <td/script.hpp>

#include <algorithm>
#include <set>
#include <sstream>

namespace td::test {
namespace {

TEST(Parts, FollowEachOtherUnderTheRamp) {
    const StageSpec stage = must(stage_of(level_rules(), 7, StageLength::blitz));
    std::vector<std::pair<double, double>> phases;
    phases.reserve(stage.phases.size());
    for (const PhaseSpec& phase : stage.phases) {
        phases.emplace_back(phase.start, std::round(phase.difficulty * 100));
    }
    const std::vector<std::pair<double, double>> expected{
        {0, 100}, {30, 250}, {40, 133}, {60, 150}, {90, 350}, {100, 183}, {120, 200}};
    EXPECT_EQ(phases, expected);
    ASSERT_EQ(stage.triggers.size(), 2U);
    EXPECT_EQ(stage.triggers[1].time, 92);
    EXPECT_EQ(stage.boss_time, 125);
    EXPECT_EQ(stage.seconds, 175);
    EXPECT_EQ(must(stage_of(level_rules(), 7, StageLength::standard)).phases.back().start, 240);
}

TEST(Parts, GiveTheirSlotsToTheConditionsInTurn) {
    const Rules rules = level_rules(R"("rockfall", "hidden", "portal")");
    std::vector<std::string> senders;
    for (const TriggerSpec& wave : must(stage_of(rules, 1, StageLength::standard)).triggers) {
        if (wave.condition) {
            senders.push_back(campaign_rules(rules)->conditions[index(*wave.condition)].name);
        }
    }
    EXPECT_EQ(senders, (std::vector<std::string>{"hidden", "portal", "hidden", "portal"}));
}

TEST(Parts, FaultsNameTheirPlace) {
    for (const auto& [patch, fault] : std::vector<std::pair<std::string, std::string>>{
             {R"("levels": {"1": {"parts": ["shrot"]}})", R"(parts[0]: unknown part "shrot")"},
             {R"("levels": {"1": {"conditions": ["hiden"]}})", R"(unknown condition "hiden")"},
             {R"("levels": {"1": {"conditions": ["hidden", "hidden"]}})", "[1]: it is there twice"},
             {R"("levels": {"one": {"parts": [], "finale": "end"}})",
              "one: the key must be a level"},
             {R"("levels": {"1": null, "2": {"parts": [], "finale": "end"}})",
              "level 1 is missing"},
             {R"("parts": {"short": {"slots": [60]}})", "slots[0]: 60 s is past the end"},
             {R"("parts": {"short": {"seconds": 35}})", "phases[2]: 40 s is past the end"},
             {R"("stages": null)", "stages"},
             {R"("bands": {"late": {"blitz": {}}})", "late.blitz: campaign.levels gives each"},
             {R"("conditions": {"portal": {"portal": 87}})", "portal: the first path is only 87"},
             {R"("conditions": {"flyers": {"portal": 5}})", "not by both"},
             {R"("conditions": {"hidden": {"waves": null}})", "waves"},
             {R"("conditions": {"hidden": {"enemies": {"speed": 1e-9}}})", "stand still"},
             {R"("conditions": {"ruins": {"rubble": [{"from": [0, 0], "to": [16, 0]}]}})",
              "rubble[0].to: row 16, column 0 is outside the map"},
             {R"("specialisations": {"sniper": {"tower": "basic", "price": 1}})",
              "sniper: a tower has the same name"},
             {R"("hits": {"snipr": ["flying"]})", "snipr"}}) {
        const Result<Rules> rules = try_level("", {R"({"campaign": {)" + patch + "}}"});
        ASSERT_FALSE(rules) << patch;
        EXPECT_NE(rules.reason().find(fault), std::string::npos) << rules.reason();
    }
}

// All that comes before that second, but for how strong it is.
std::string opening_of(const Rules& rules, int level, double seconds) {
    const StageSpec stage = must(stage_of(rules, level, StageLength::blitz));
    std::ostringstream out;
    for (const PhaseSpec& phase : stage.phases) {
        for (std::size_t kind = 0; phase.start < seconds && kind < phase.mix.size(); ++kind) {
            out << phase.start << ' ' << phase.mix[kind] << ' ';
        }
    }
    for (const TriggerSpec& wave : stage.triggers) {
        if (wave.time < seconds) {
            out << wave.time << ' ' << index(wave.form) << ' ' << wave.density << ' ';
        }
    }
    return out.str();
}

TEST(ShippedLevels, DifferInTheirFirstThreeMinutesAndFromTheirNeighboursInTheFirstOne) {
    const Rules rules = standard_rules();
    std::set<std::string> openings;
    for (int level = 1; level <= 100; ++level) {
        openings.insert(opening_of(rules, level, 180));
        EXPECT_TRUE(level == 1 || opening_of(rules, level, 60) != opening_of(rules, level - 1, 60))
            << level;
    }
    EXPECT_EQ(openings.size(), 100U);
}

TEST(ShippedLevels, BringEachSortOfTroubleAloneAtFirst) {
    const Rules rules = standard_rules();
    const CampaignRules& campaign = *campaign_rules(rules);
    std::set<std::string> sorts;
    std::set<ConditionKind> met;
    for (int level = 1; level <= 100; ++level) {
        const StageSpec stage = must(stage_of(rules, level, StageLength::blitz));
        for (const ConditionKind kind : stage.conditions) {
            met.insert(kind);
            const std::string& sort = campaign.conditions[index(kind)].look.model;
            EXPECT_TRUE(!sorts.insert(sort).second || stage.conditions.size() == 1) << level;
        }
    }
    EXPECT_EQ(met.size(), campaign.conditions.size());
    EXPECT_LE(std::ranges::min(campaign.skills, {}, &SkillSpec::level).level, 5);
}

// Every kind of tower, spread over the island, and specialised where that is on sale.
void fortify(Game& game) {
    const std::span<const Cell> plots = game.arena().board().plots();
    for (std::size_t i = 0; i < plots.size(); i += 4) {
        const auto kind = static_cast<TowerKind>(i / 4 % 4);
        must(game.apply(Build{kind, plots[i]}));
        must(game.apply(Upgrade{plots[i], Stat::damage, 3}));
        const std::vector<Promotion>& offers = game.arena().towers()[index(kind)].promotions;
        if (const std::size_t choice = i / 16 % 3; choice < offers.size()) {
            must(game.apply(Promote{plots[i], offers[choice].kind}));
        }
    }
}

// What a host needs that knows only `rules` and the views.
void expect_a_true_picture(const Rules& rules, const Game& game) {
    const auto is_known = [&]<class Happening>(const Happening& event) {
        if constexpr (requires { EnemyKind(event.kind), event.enemy, event.rank; }) {
            return index(event.kind) < rules.enemies().size();
        } else if constexpr (std::is_same_v<Happening, TowerFired> ||
                             std::is_same_v<Happening, TowerDestroyed>) {
            return index(event.kind) < rules.towers().size();
        }
        return true;
    };
    for (const Event& event : game.events()) {
        ASSERT_TRUE(std::visit(is_known, event)) << event.index();
    }
    for (const TowerView& tower : game.towers()) {
        ASSERT_LT(index(tower.kind), rules.towers().size());
    }
    for (const EnemyView& enemy : game.enemies()) {
        ASSERT_LT(index(enemy.kind), rules.enemies().size());
        const Cell under{static_cast<int>(enemy.position.y), static_cast<int>(enemy.position.x)};
        ASSERT_NE(rules.board().terrain(under), Terrain::off_map);
        ASSERT_TRUE(enemy.path != PathId{} ||
                    enemy.position == rules.board().position(enemy.progress));
    }
}

class ShippedLevel : public testing::TestWithParam<int> {};

TEST_P(ShippedLevel, KeepsTheSpawnersLimitsAllocatesNothingAndShowsATruePicture) {
    const Rules rules = standard_rules();
    Game game = begin_rich_battle(rules, {.level = GetParam()});
    EXPECT_EQ(game.rules().fingerprint(), rules.fingerprint());
    fortify(game);
    game.tick();
    for (int last_batch = -3, tick = 0; !game.over(); ++tick) {
        const HeapWatch heap;
        game.tick();
        ASSERT_EQ(heap.allocations(), 0U) << "at tick " << tick;
        const auto batch = std::ranges::count_if(game.events(), [](const Event& event) {
            return std::holds_alternative<EnemySpawned>(event);
        });
        ASSERT_LE(batch, 6);
        ASSERT_TRUE(batch == 0 || tick - std::exchange(last_batch, tick) >= 3);
        ASSERT_LE(game.enemies().size(), 30U);
        if (batch > 0 || tick % 50 == 0) {
            ASSERT_NO_FATAL_FAILURE(expect_a_true_picture(rules, game));
        }
    }
}

TEST_P(ShippedLevel, GoesOnFromASaveAndPlaysBackFromARecording) {
    const Rules rules = standard_rules();
    Game game = begin_rich_battle(rules, {.level = GetParam()});
    fortify(game);
    Recorder recorder(game);
    for (int turn = 0; turn < 14 && !game.over(); ++turn) {
        const Loaded loaded = must(load(rules, save(game)));
        EXPECT_TRUE(loaded.warnings.empty());
        Game twin = loaded.game;
        must(twin.apply(Resume{}));
        static_cast<void>(recorder.apply(game, Hurry{}));
        static_cast<void>(twin.apply(Hurry{}));
        for (int frame = 0; frame < 31; ++frame) {
            must(recorder.step(game, 0.1, 8));
            must(twin.step(0.1, 8));
        }
        ASSERT_EQ(twin.hash(), game.hash()) << "at " << game.time();
    }
    const std::string text = must(save_script(rules, recorder.script(game)));
    Player player = must(Player::create(rules, must(load_script(rules, text)).script));
    player.play_to_end();
    EXPECT_TRUE(player.refusals().empty());
    EXPECT_EQ(player.game().hash(), game.hash());
}

INSTANTIATE_TEST_SUITE_P(Some, ShippedLevel, testing::Values(1, 13, 25, 33, 44, 50, 64, 100));

TEST(Levels, BattlesOfOneLevelShareTheirArena) {
    const Rules rules = standard_rules();
    const auto battle = [&](int level) {
        return *Game::create(rules, {.mode = Mode::campaign, .loadout = {.level = level}});
    };
    const Game first = battle(8);
    EXPECT_EQ(&battle(8).arena().board(), &first.arena().board());
    EXPECT_NE(battle(9).arena().fingerprint(), first.arena().fingerprint());
}

} // namespace
} // namespace td::test
