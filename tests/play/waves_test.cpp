// Playing a game of waves.
#include "play/fixture.hpp"

namespace td::play {
namespace {

struct PlayWaves : testing::Test {
    void begin(const std::string& difficulty = "normal") { player.click("waves." + difficulty); }
    /// One such tower wins the game.
    void build_longbow() {
        player.build({2, 5});
        player.tap({2, 5});
        player.click("promote.longbow");
        player.key(keys::escape);
    }
    void play_out() {
        player.key('N');
        player.click("speed.8");
        player.wait_until([&] { return player.app.play.session->result_due(); });
    }
    void drag(Vec from, Vec to, int finger = -1) {
        player.pointer(PointerInput::Phase::down, from, finger);
        player.pointer(PointerInput::Phase::move, to, finger);
        player.pointer(PointerInput::Phase::up, to, finger);
        player.redraw();
    }
    std::string kind_at(Cell cell) {
        return player.app.rules.towers()[index(player.game().tower_at(cell).value().kind)].name;
    }

    Folder folder;
    Copy player{folder, rules_in("brook")};
};

TEST_F(PlayWaves, TheRulesOwnWordsAreShownPlainlyAndTranslatedWhereTheyCanBe) {
    EXPECT_TRUE(player.reads("The Brook"));
    EXPECT_TRUE(player.reads("3 WAVES"));
    player.app.change_settings([](Settings& settings) { settings.language = "ko"; });
    player.redraw();
    EXPECT_TRUE(player.reads("개울"));
    EXPECT_TRUE(player.reads("Hold the {0} ford."));
    begin();
    EXPECT_TRUE(player.reads("빠른 화살입니다."));
}

TEST_F(PlayWaves, TheComingWaveHasTheNumbersThatItsEnemiesWillHave) {
    begin("hard");
    EXPECT_TRUE(player.reads("0/3"));
    EXPECT_TRUE(player.placed("next.rat").control.tip.starts_with("Rat ×3\nSmall and quick."));
    EXPECT_EQ(player.app.play.session->foes.coming().front().paths.size(), 2U);
    player.key('N');
    player.wait(0.1);
    EXPECT_EQ(player.placed("next.crow").control.tip,
              "Crow ×1\nFlies over it all.\nHP 90\nSpeed 2\nLives -2\nFlying\nArmour 3\nShield 12");
    player.click("next.crow");
    EXPECT_TRUE(player.reads("Flies over it all."));
    player.click("next.crow");
    EXPECT_FALSE(player.reads("Flies over it all."));
}

TEST_F(PlayWaves, AnEarlyCallPaysWhatItsButtonShows) {
    begin();
    build_longbow();
    player.key('N');
    player.wait_until([&] { return player.game().next_wave_in().value_or(99) < 7.9; });
    EXPECT_TRUE(player.reads("0:08"));
    EXPECT_TRUE(player.reads("+15"));
    const double gold = player.game().gold();
    player.click("next_round");
    EXPECT_EQ(std::floor(player.game().gold() - gold), 15);
    player.key('N');
    EXPECT_TRUE(player.reads("Last wave"));
    EXPECT_FALSE(player.shows("next_round"));
}

TEST_F(PlayWaves, EachEnemyGetsOneCardWhichLeavesByItselfAndStopsNothing) {
    begin();
    player.key('N');
    player.wait(0.5);
    EXPECT_TRUE(player.reads("Small and quick."));
    player.build({2, 5});
    EXPECT_EQ(player.game().towers().size(), 1U);
    player.wait(Foes::Card::lifetime);
    EXPECT_FALSE(player.shows("foe.close"));
    player.key('N');
    player.wait(0.5);
    EXPECT_TRUE(player.reads("Flies over it all."));
    player.click("foe.close");
    EXPECT_FALSE(player.shows("foe.close")) << "this wave's rat is no news";
}

TEST_F(PlayWaves, APromotionTellsWhatChangesAndIsBoughtForOneTowerOrSeveral) {
    begin();
    player.build({2, 2});
    player.build({2, 6});
    player.tap({2, 2});
    for (const char* words :
         {"Longbow", "Reaches the whole field.", "6 → 200", "2.5 → 9", "+Anti-air"}) {
        EXPECT_TRUE(player.reads(words)) << words;
    }
    EXPECT_FALSE(player.reads("1.5 → 1.5"));
    EXPECT_EQ(player.placed("promote.volley").control.refusal, "You need 380 more gold");
    player.key('K');
    player.key('O');
    EXPECT_EQ(kind_at({2, 2}), "longbow");
    EXPECT_EQ(kind_at({2, 6}), "longbow");
    EXPECT_EQ(player.game().gold(), 0);
    player.tap({2, 2});
    player.key(keys::remove);
    EXPECT_TRUE(player.shows("yes")) << "selling it asks first";
}

TEST_F(PlayWaves, DetailsLeaveOutWhatMeansNothingForTheKind) {
    begin();
    player.build({2, 2}, '4');
    player.tap({2, 2});
    EXPECT_TRUE(player.reads("Earns gold"));
    EXPECT_TRUE(player.reads("+17"));
    EXPECT_FALSE(player.reads("1 / 1"));
    for (const char* id : {"targeting", "heal", "rally", "tower.dealt", "upgrade.damage+1"}) {
        EXPECT_FALSE(player.shows(id)) << id;
    }
}

TEST_F(PlayWaves, GuardsAreSentWithinTheirTowersRange) {
    begin();
    player.build({1, 3}, '3');
    player.tap({1, 3});
    EXPECT_NE(player.placed("tower.facts").control.tip.find("HP of a guard: 75"),
              std::string::npos);
    player.key('R');
    player.tap({0, 9});
    EXPECT_TRUE(player.reads(player.app.text("error.out_of_range")));
    EXPECT_TRUE(player.client.marks().aim);
    player.tap({0, 5});
    EXPECT_NEAR(player.game().guards().begin()->post.x, 5.5, 0.2);
    EXPECT_FALSE(player.client.marks().aim);
    EXPECT_EQ(player.selection().tower(), (Cell{1, 3}));
}

TEST_F(PlayWaves, ADragLaysAStraightRowOfWallsAndWordsWarnOfTheOneThatWouldCloseTheMaze) {
    for (const int finger : {-1, 0}) {
        player.start({.mode = Mode::waves});
        player.key('2');
        const scene::View view = player.app.rig.camera.view();
        drag(player.pixel_of({6, 4}), player.pixel_of({1, 5}), finger);
        EXPECT_EQ(player.app.rig.camera.view(), view);
        ASSERT_EQ(player.game().towers().size(), 6U);
        for (const TowerView& wall : player.game().towers()) {
            EXPECT_EQ(wall.cell.col, 4);
        }
        drag(player.pixel_of({3, 7}), player.pixel_of({3, 9}), finger);
        drag(player.pixel_of({5, 7}), player.pixel_of({5, 9}), finger);
        const std::string warning = player.app.text("error.blocks_path");
        EXPECT_FALSE(player.reads(warning));
        player.app.play.tap({Cell{4, 8}, centre({4, 8}), true});
        player.redraw();
        EXPECT_TRUE(player.reads(warning));
        EXPECT_FALSE(player.app.dialogs.toast) << "nothing was tried yet";
    }
}

TEST_F(PlayWaves, WithAnyOtherKindADragTurnsTheCamera) {
    begin();
    player.key('1');
    const float azimuth = player.app.rig.camera.azimuth();
    drag(player.pixel_of({6, 4}), player.pixel_of({1, 4}));
    EXPECT_NE(player.app.rig.camera.azimuth(), azimuth);
    EXPECT_TRUE(player.game().towers().empty());
}

TEST_F(PlayWaves, APauseAllowsBuildingAndSaysSo) {
    begin();
    player.key('N');
    player.key(' ');
    EXPECT_TRUE(player.reads(player.app.text("paused.builds")));
    build_longbow();
    EXPECT_EQ(kind_at({2, 5}), "longbow");
}

TEST_F(PlayWaves, ABossHasABarThatCountsItsPhases) {
    player.start({.mode = Mode::waves, .round = 3});
    EXPECT_TRUE(player.shows("next.boss.king"));
    build_longbow();
    player.key('N');
    player.wait_until([&] { return player.game().boss().has_value(); });
    EXPECT_TRUE(player.reads("Phase 1/2"));
    EXPECT_EQ(player.app.play.session->foes.card()->foe.boss, BossKind{});
    player.wait_until([&] { return player.game().boss().value().phase == 1; });
    EXPECT_TRUE(player.reads("Phase 2/2"));
    EXPECT_EQ(player.app.play.session->cues.banners.back().note, "It speeds up");
}

TEST_F(PlayWaves, AVictoryBeatsADefeatAndIsKeptForItsDifficulty) {
    begin("hard");
    play_out();
    EXPECT_TRUE(player.reads("Defeat"));
    EXPECT_TRUE(player.reads("Wave 1 · Kills 0"));
    player.click("restart");
    build_longbow();
    play_out();
    EXPECT_TRUE(player.reads("Victory"));
    EXPECT_TRUE(player.reads("New personal best!"));
    player.click("restart");
    play_out();
    EXPECT_TRUE(player.reads("Stars 3 · Lives 2"));
    const Copy later(folder, rules_in("brook"));
    EXPECT_EQ(later.app.library.shelf.wave_records, (Records{{"hard", {3, 6, 3, 2}}}));
}

TEST_F(PlayWaves, AReplayPlaysAndCanBeTakenOver) {
    begin();
    build_longbow();
    play_out();
    const std::uint64_t end = player.game().hash();
    player.click("watch");
    player.wait_until([&] { return !player.app.play.session->running(); });
    EXPECT_EQ(player.game().hash(), end);
    player.app.play.seek(1);
    player.wait(0.1);
    EXPECT_TRUE(player.shows("next.crow"));
    player.click("take_over");
    player.build({5, 2});
    EXPECT_EQ(player.game().towers().size(), 2U);
}

TEST(PlayPromotions, AFallenTowerIsRebuiltAsWhatItHadBecome) {
    const Rules rules = rules_in("free-paths");
    Game game = *Game::create(rules, {.gold = 1000});
    const TowerView fallen{.kind = *rules.find_tower("rapid"),
                           .cell = {5, 2},
                           .levels = {0, 0, 0, 2},
                           .form = *rules.find_tower("rapid")};
    PriceList prices;
    const Batch batch = plan_rebuilding(game, prices, {&fallen, 1});
    for (const Command& command : batch.commands) {
        EXPECT_TRUE(game.apply(command));
    }
    EXPECT_EQ(game.tower_at({5, 2}).value().kind, fallen.kind);
    EXPECT_EQ(game.tower_at({5, 2}).value().levels, fallen.levels);
    EXPECT_EQ(game.gold(), 1000 - batch.price);
}

} // namespace
} // namespace td::play
