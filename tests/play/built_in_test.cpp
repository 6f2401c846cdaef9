// Going from game to game, and what each of them keeps.
#include "play/fixture.hpp"

#include <common/games.hpp>

namespace td::play {
namespace {

/// Starts the game whose page is on show, and saves it with one tower.
void save_one_tower(Driver& player) {
    player.click("waves.easy");
    player.app.play.command(
        Build{buildable_kinds(player.app.rules).front(), player.app.rules.board().plots().front()});
    player.key(keys::f5);
    player.app.go_to(Screen::start);
    player.redraw();
}

TEST(PlayBuiltIn, EachIsOfferedAfterTheModesAndHasItsOwnGames) {
    const Folder folder;
    Copy player(folder);
    ASSERT_FALSE(built_in_games().empty());
    for (const BuiltInGame& game : built_in_games()) {
        EXPECT_TRUE(player.reads(game.rules.look().label));
        EXPECT_GT(&player.placed("game." + game.name), &player.placed("campaign"));
        player.click("game." + game.name);
        EXPECT_EQ(player.app.shown().rules().fingerprint(), game.rules.fingerprint());
        EXPECT_FALSE(player.shows("continue.waves") || player.shows("recover") ||
                     player.shows("campaign"));
        save_one_tower(player);
        EXPECT_TRUE(player.shows("continue.waves") && player.shows("recover"));
        EXPECT_TRUE(player.reads("Easy · Wave 0"));
        EXPECT_EQ(player.app.library.shelf.replays.size(), 1U);
        player.key(keys::escape);
        EXPECT_TRUE(player.app.standard);
        EXPECT_FALSE(player.shows("continue.waves") || player.shows("recover"));
    }
    player.click("start.normal");
    player.build({4, 4});
    EXPECT_EQ(player.game().towers().size(), 1U);
}

TEST(PlayBuiltIn, ItsGamesAndStarsOutlastARetuning) {
    const Folder folder;
    const BuiltInGame& now = built_in_games().front();
    std::vector<Source> files = *common::game_files(now.name);
    files.push_back({"earlier.json", R"({"difficulties": {"easy": {"start_gold": 4321}}})"});
    const BuiltInGame earlier{now.name, *load_rules(files)};
    Copy before(Launch{.rules = standard_rules(), .folder = folder.path, .game = &earlier});
    save_one_tower(before);
    ASSERT_TRUE(before.app.store.change_records(Mode::waves, [](Records& records) {
        records = {{"easy", {20, 1, 2, 9}}, {"hard", {20, 1, 1, 1}}};
    }));

    Copy after(folder);
    EXPECT_EQ(after.app.library.shelf.stars, (std::map<std::string, int>{{now.name, 2}}));
    after.click("game." + now.name);
    after.click("continue.waves");
    EXPECT_GT(after.game().gold(), 4000);
    EXPECT_EQ(after.game().towers().size(), 1U);
}

TEST(PlayBuiltIn, AnOpenedFileLeadsToTheGameThatItNames) {
    const Folder folder;
    Copy player(folder);
    const BuiltInGame& game = built_in_games().back();
    const std::string script = *save_script(game.rules, {{.mode = Mode::waves}});
    std::string faulty = script;
    faulty.replace(faulty.find("\"waves\""), 7, "\"wives\"");
    player.app.transfer.take({{"faulty.json", faulty}});
    EXPECT_EQ(player.app.built_in, nullptr);
    player.app.answer(true);

    player.app.transfer.take({{"replay.json", script}});
    EXPECT_EQ(player.app.built_in, &game);
    EXPECT_EQ(player.game().mode(), Mode::waves);
    EXPECT_EQ(player.app.store.list(Store::Pile::replays).size(), 1U);

    player.app.transfer.take({{"save.json", save(*Game::create(standard_rules()))}});
    EXPECT_TRUE(player.app.standard);
    EXPECT_EQ(player.game().mode(), Mode::endless);
    EXPECT_TRUE(player.app.dialogs.questions.empty());
}

TEST(PlayBuiltIn, RulesWithRoundsAndWavesKeepASlotForEach) {
    const Folder folder;
    Copy player(folder, rules_from(R"({"waves": {"list": [{"groups": [{"enemy": "basic"}]}]}})"));
    save_one_tower(player);
    player.click("start.easy");
    player.key(keys::f5);
    for (const auto& [id, mode] :
         {std::pair{"continue", Mode::endless}, {"continue.waves", Mode::waves}}) {
        player.app.go_to(Screen::start);
        player.redraw();
        player.click(id);
        player.app.play.restart();
        EXPECT_EQ(player.game().mode(), mode);
    }
}

} // namespace
} // namespace td::play
