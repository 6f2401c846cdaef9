// What the screens say, and that it is true.
#include "play/fixture.hpp"

namespace td::play {
namespace {

TEST(PlayWording, AStrangerUnderAStandardNameHasItsOwnWords) {
    Copy player(Launch{rules_from(R"({
        "base": "none",
        "map": {"rows": 5, "cols": 8, "path": [[1, 0], [1, 6]]},
        "towers": {
          "cannon": {"price": 20, "damage": 2, "range": 2, "rate": 1, "max_hp": 40},
          "basic": {"price": 9, "damage": 2, "range": 2, "rate": 1, "max_hp": 40, "label": "Frost",
                    "slow": {"factor": 0.5, "seconds": 2}}},
        "enemies": {"basic": {}},
        "difficulties": {"normal": {"lives": 20, "start_gold": 100}},
        "rounds": [{"basic": 3}]})"),
                       "", "ko"});
    EXPECT_TRUE(player.reads("normal"));
    EXPECT_EQ(player.placed("start.normal").control.tip, "");
    player.click("start.normal");
    for (const char* words : {"cannon", "단일 대상 공격", "Frost", "맞은 적을 둔화"}) {
        EXPECT_TRUE(player.reads(words)) << words;
    }
    EXPECT_FALSE(player.reads(player.app.text("tower.cannon.about")));
    EXPECT_EQ(player.placed("next.basic").control.tip, "basic: 체력 34, 골드 7");
}

TEST(PlayWording, AnOverlayKeepsTheStandardWordsOnlyWhileTheyHold) {
    const Text text("en");
    const Rules rules = rules_from(R"({
        "towers": {"cannon": {"splash": 0}, "basic": {"price": 900}, "rapid": {"label": "Warden"},
                   "sniper": {"price": 170, "colour": "#112233"}},
        "enemies": {"fast": {"speed": 0.5}},
        "difficulties": {"easy": {"hp": 3}},
        "bosses": {"memory_leak_hydra": {"phases": {"leak": {"heal": 0}}},
                   "syntax_error_dragon": {"hp": 9}, "warden": {"label": "Glitch God"}},
        "campaign": {"skills": {"meteor": {"damage": 0, "repair": 0.5}},
                     "perks": {"masonry": {"label": "Bounty"}}}})");
    const std::span<const TowerSpec> towers = rules.towers();
    EXPECT_EQ(text.name("tower", towers[3]), "Cannon tower");
    EXPECT_EQ(text.about(rules, towers[3]), "Hits one enemy");
    EXPECT_EQ(text.about(rules, towers[0]), "Hits one enemy");
    EXPECT_EQ(text.name("tower", towers[1]), "Warden");
    EXPECT_EQ(text.about(rules, towers[2]), "Heavy shots from afar");
    EXPECT_EQ(text.about(rules.enemies()[1], {}), "");
    EXPECT_EQ(text.about(rules.enemies()[3], {.regen = 0}), "");
    EXPECT_EQ(text.about(rules.difficulties()[0]), "");
    EXPECT_EQ(text.name("boss", rules.bosses()[0]), "Glitch God");
    EXPECT_EQ(text.about(rules, rules.bosses()[1]), text("boss.syntax_error_dragon.about"));
    EXPECT_EQ(text.about(rules, rules.bosses()[2]), "");
    EXPECT_EQ(text.about(rules, rules.bosses()[2], 2), "");
    EXPECT_EQ(text.about(campaign_rules(rules)->skills[0]), "Heals every tower in an area.");
    EXPECT_EQ(text.name("perk", campaign_rules(rules)->perks[3]), "Bounty");
}

TEST(PlayWording, EveryStandardKindHasItsDescription) {
    const Text text("ko");
    const Rules rules = standard_rules();
    for (const TowerSpec& spec : rules.towers()) {
        EXPECT_EQ(text.about(rules, spec), text("tower." + spec.name + ".about"));
    }
    const RoundPlan plan = *rules.plan_round(30);
    ASSERT_EQ(plan.groups.size(), rules.enemies().size());
    for (const RoundGroup& group : plan.groups) {
        const EnemySpec& spec = rules.enemies()[index(group.stats.kind)];
        EXPECT_EQ(text.about(spec, group.stats), text("enemy." + spec.name + ".about"));
    }
    for (const DifficultySpec& spec : rules.difficulties()) {
        EXPECT_EQ(text.about(spec), text("difficulty." + spec.name + ".about"));
    }
    for (const BossSpec& spec : rules.bosses()) {
        EXPECT_EQ(text.about(rules, spec, 0), text("phase." + spec.phases[0].name + ".about"));
    }
}

TEST(PlayWording, ControlsInALabelAreNotDrawn) {
    Font font = load_font();
    for (const char32_t control : {0x1b, 0x7f, 0x9b, 0x202e, 0x2066, 0xfeff}) {
        const Glyph& glyph = font.glyph(control, 20, false);
        EXPECT_TRUE(glyph.bitmap.bytes.empty() && glyph.advance == 0) << std::hex << int(control);
    }
    EXPECT_EQ(font.width("a\nb", 20, false), font.width("a b", 20, false));
}

TEST(PlayWording, HostedOnlyRulesSayWhyThereIsNothingToStart) {
    Copy player(Launch{rules_from(R"({"rounds": null, "campaign": null})")});
    EXPECT_TRUE(player.reads("These rules have no rounds"));
    EXPECT_TRUE(player.client.ui.clipped().empty());
    player.start({.mode = Mode::hosted});
    player.key('M');
    player.click("restart");
    EXPECT_FALSE(player.app.halted());
}

TEST(PlayWording, TheControlsOfferNoPinchAndCountTheTowers) {
    Copy player(Launch{rules_from(R"({"campaign": null, "towers": {"rapid": null}})")});
    player.key(keys::f1);
    EXPECT_FALSE(player.reads("pinch"));
    EXPECT_TRUE(player.reads("1 - 3"));
}

TEST(PlayWording, ALockedPerkNamesItsLevelAsALevel) {
    const Folder folder;
    Copy player(folder);
    player.click("campaign");
    player.click("tab.perks");
    const int level = campaign_rules(player.app.rules)->perks.back().level;
    ASSERT_GT(level, 1);
    EXPECT_TRUE(player.reads("Level " + std::to_string(level)));
}

TEST(PlayWording, ARestIsNotCalledQuietWhileTheFieldIsFull) {
    Copy player(Launch{standard_rules()});
    player.start({.mode = Mode::campaign, .gold = 1e9, .lives = 9999});
    player.key('N');
    player.click("speed.8");
    player.wait_until([&] { return battle_view(player.game())->mood == Mood::recovery; });
    ASSERT_GT(player.game().enemies().size(), 10U);
    EXPECT_FALSE(player.shows("hint.hurry"));
    EXPECT_TRUE(player.shows("hint.clearing"));
    player.click("speed.1");
    for (const Cell cell : player.app.rules.board().plots()) {
        player.app.play.command(Build{TowerKind{2}, cell});
    }
    player.wait_until([&] { return player.game().enemies().size() < 3; });
    EXPECT_TRUE(player.shows("hint.hurry"));
}

TEST(PlayWording, AGateBattleShowsNoGemsAndSaysWhy) {
    for (const int level : {19, 20}) {
        Copy player(Launch{standard_rules()});
        player.start({.mode = Mode::campaign, .gold = 1e9, .loadout = {.level = level}});
        for (int col = 0; col < 12; ++col) {
            player.app.play.command(Build{TowerKind{3}, {1, col}});
        }
        player.key('N');
        player.wait_until([&] { return player.game().kills() > 0; });
        const bool gate = level == 20;
        EXPECT_EQ(player.app.play.session->cues.gems.empty(), gate);
        EXPECT_EQ(player.reads("No XP: boss first"), gate);
        player.app.play.command(EndGame{});
        player.wait(2);
        EXPECT_EQ(player.reads("No XP until the level 20 boss falls"), gate);
    }
}

TEST(PlayWording, KoreanUsesTheGenresWords) {
    const Folder folder;
    Copy player(Launch{rules_in("short-battle"), folder.path, "ko"});
    player.click("campaign");
    player.click("tab.perks");
    EXPECT_TRUE(player.reads("추가 라이프"));
    player.click("tab.battle");
    player.click("fight");
    player.build({1, 1}, '2');
    player.key('N');
    EXPECT_TRUE(player.reads("전개"));
    player.wait_until([&] { return player.app.play.session->result_due(); });
    EXPECT_TRUE(player.reads("한 번 더"));

    Copy standard(Launch{standard_rules(), "", "ko"});
    standard.start({.mode = Mode::campaign, .lives = 9999});
    standard.key('N');
    standard.wait_until([&] { return battle_view(standard.game())->boost; });
    EXPECT_TRUE(standard.reads("경험치 2배"));
}

TEST(PlayWording, ASavesWarningsAreInThePlayersLanguage) {
    const Folder folder;
    Game game =
        *Game::create(rules_from(R"({"speeds": [3], "map": {"path": [[0, 0], [0, 5]]}})"), {});
    ASSERT_TRUE(game.apply(Build{TowerKind{}, {3, 4}}));
    folder.write("glidev.defense3d.save.v1.json", save(game));
    Copy player(Launch{standard_rules(), folder.path, "ko"});
    player.click("continue");
    EXPECT_EQ(player.app.dialogs.questions.at(0).body,
              "\"custom\" 규칙으로 만든 파일을 \"standard\" 규칙으로 열었습니다.\n"
              "저장된 배속을 쓸 수 없어 4배속으로 진행합니다.\n"
              "3행 4열에는 타워를 세울 수 없어 철거하고 50 골드를 돌려드렸습니다.");
}

TEST(PlayWording, AProfilesWarningsAreInThePlayersLanguage) {
    const Folder folder;
    const Rules rules = standard_rules();
    folder.write("rules-custom/profile.json",
                 *save_profile(rules_from(R"({"speeds": [1]})"), *usual_profile(rules, 70)));
    Copy player(Launch{rules_from(R"({"campaign": {"perks": {"masonry": null,
                                      "sharpened_shot": {"costs": [1]}}}})"),
                       folder.path, "ko"});
    player.click("campaign");
    const std::string body = player.app.dialogs.questions.at(0).body;
    EXPECT_NE(body.find("이 규칙에 없는 \"석공술\" 항목은 제외했습니다."), body.npos) << body;
    EXPECT_NE(body.find("예리한 탄환: 이 규칙의 상한"), body.npos) << body;
}

TEST(PlayWording, AFileThatDoesNotFitIsExplainedInKoreanFirst) {
    const Folder folder;
    Game other = *Game::create(rules_in("odd"), {});
    ASSERT_TRUE(other.apply(Build{TowerKind{4}, {4, 4}}));
    folder.write("glidev.defense3d.save.v1.json", save(other));
    Copy player(Launch{standard_rules(), folder.path, "ko"});
    player.click("continue");
    EXPECT_TRUE(player.app.dialogs.questions.at(0).body.starts_with("다른 규칙으로 만든 파일"));
    player.click("yes");
    player.start({.difficulty = "no such"});
    EXPECT_TRUE(
        player.app.dialogs.questions.at(0).body.starts_with(player.app.text("error.unknown_kind")));
}

} // namespace
} // namespace td::play
