// Which folder each rule set keeps its games in.
#include "play/fixture.hpp"

#include <common/paths.hpp>
#include <json/text.hpp>

#include <set>

namespace td::play {
namespace {

namespace fs = std::filesystem;

struct PlayHomes : testing::Test {
    const std::string slot = "glidev.defense3d.save.v1.json";
    Folder data;
    Folder mods;

    static std::string priced(int price, const std::string& name = "") {
        return "{" + (name.empty() ? "" : R"("name": ")" + name + "\", ") +
               R"("towers": {"basic": {"price": )" + std::to_string(price) + "}}}";
    }
    /// As `--rules` with each of these would.
    Launch launch(const std::vector<std::string>& places) const {
        std::vector<Source> sources;
        std::vector<fs::path> paths;
        for (const std::string& place : places) {
            paths.push_back(mods.path / place);
            std::ranges::move(*read_rule_folder(paths.back()), std::back_inserter(sources));
        }
        return {.rules = *load_rules(sources), .folder = data.path, .rule_paths = paths};
    }
    Launch mod(const std::string& place, const std::string& json) const {
        mods.write(place + "/rules.json", json);
        return launch({place});
    }
    static void save_gold(const Launch& launch, double gold) {
        Copy player(launch);
        player.start({.gold = gold});
        player.key(keys::f5);
        EXPECT_TRUE(player.app.dialogs.questions.empty());
    }
    /// 0 if the start screen offers no save.
    static double saved_gold(const Launch& launch) {
        Copy player(launch);
        if (!player.shows("continue")) {
            return 0;
        }
        player.click("continue");
        return player.game().gold();
    }
    /// Leaves a save in a folder that has no owner's note.
    void plant(const std::string& folder, const Launch& launch, double gold) const {
        const Game game = *Game::create(launch.rules, {.gold = gold});
        ASSERT_TRUE(common::write_file(data.path / common::to_path(folder) / slot, save(game)));
    }
};

TEST_F(PlayHomes, DifferentRuleSetsNeverShareASlot) {
    mods.write("one/mod.json", priced(20));
    mods.write("two/mod.json", priced(21));
    mods.write("extra/rules.json", R"({"speeds": [1, 2]})");
    const std::string long_name(70, 'x');
    const std::vector<Launch> sets{launch({}),
                                   mod("empty", R"({"name": ""})"),
                                   mod("a/rules", priced(1)),
                                   mod("b/rules", priced(2)),
                                   mod("c", priced(3, "my mod")),
                                   mod("d", priced(3, "my/mod")),
                                   mod("e", priced(3, "My_Mod")),
                                   mod("f", priced(4, "my mod")),
                                   mod("g", priced(5, long_name + "1")),
                                   mod("h", priced(5, long_name + "2")),
                                   mod("i", priced(6, "standard")),
                                   mod("j", priced(7, "rules")),
                                   launch({"one/mod.json"}),
                                   launch({"two/mod.json"}),
                                   launch({"one", "extra"}),
                                   launch({"two", "extra"})};
    for (std::size_t which = 0; which < sets.size(); ++which) {
        EXPECT_EQ(saved_gold(sets[which]), 0) << which;
        save_gold(sets[which], 100 + static_cast<double>(which));
    }
    for (std::size_t which = 0; which < sets.size(); ++which) {
        EXPECT_EQ(saved_gold(sets[which]), 100 + which);
    }
    std::set<std::string> names;
    for (const fs::directory_entry& entry : fs::directory_iterator(data.path)) {
        EXPECT_TRUE(names.insert(json::folded(common::to_text(entry.path().filename()))).second);
    }
}

TEST_F(PlayHomes, EditedOrMovedRulesKeepTheirSlot) {
    for (const std::string name : {"", "meadow"}) {
        save_gold(mod("old" + name, priced(1, name)), 111);
        EXPECT_EQ(saved_gold(mod("old" + name, priced(2, name))), 111);
        fs::rename(mods.path / ("old" + name), mods.path / ("new" + name));
        save_gold(launch({"new" + name}), 222);
        EXPECT_EQ(saved_gold(mod("new" + name, priced(3, name))), 222);
    }
    EXPECT_EQ(load(launch({"newmeadow"}).rules, data.read("rules-meadow/" + slot))->game.gold(),
              222);
}

TEST_F(PlayHomes, ACopyOfARuleSetStartsWithItsGamesAndGoesItsOwnWay) {
    save_gold(mod("a", priced(1)), 111);
    EXPECT_EQ(saved_gold(mod("b", priced(1))), 111);
    save_gold(mod("b", priced(2)), 222);
    EXPECT_EQ(saved_gold(launch({"a"})), 111);
}

TEST_F(PlayHomes, ANewVersionElsewhereOffersToBringTheOldGames) {
    save_gold(mod("v1", priced(1, "meadow")), 111);
    Copy player(mod("v2", priced(2, "meadow")));
    player.click("inherit");
    player.click("yes");
    EXPECT_FALSE(player.shows("inherit"));
    EXPECT_EQ(saved_gold(launch({"v2"})), 111);
    save_gold(launch({"v2"}), 222);
    EXPECT_EQ(saved_gold(launch({"v1"})), 111);
}

TEST_F(PlayHomes, AnUnownedFolderGoesToTheRulesThatFilledIt) {
    const Launch first = mod("a/rules", priced(1));
    const Launch second = mod("b/rules", priced(2));
    plant("rules-rules", first, 111);
    // It may as well be an edit of the first, so it finds the save. But it writes elsewhere.
    EXPECT_EQ(saved_gold(second), 111);
    save_gold(second, 222);
    EXPECT_EQ(saved_gold(first), 111);
    save_gold(first, 333);
    EXPECT_EQ(load(first.rules, data.read("rules-rules/" + slot))->game.gold(), 333);
    EXPECT_EQ(saved_gold(second), 222);
}

TEST_F(PlayHomes, GamesInASharedFolderGoByTheNameInThem) {
    plant("rules-a_b", mod("x", R"({"name": "a b"})"), 111);
    EXPECT_EQ(saved_gold(mod("y", R"({"name": "a_b"})")), 0);
    EXPECT_EQ(saved_gold(launch({"x"})), 111);

    plant("", mod("z", R"({"name": ""})"), 222);
    const std::string before = data.read(slot);
    EXPECT_EQ(saved_gold(launch({"z"})), 222);
    save_gold(launch({"z"}), 333);
    EXPECT_EQ(data.read(slot), before);
}

TEST_F(PlayHomes, ControlsInANameReachNoFileName) {
    const Launch odd = mod("odd", R"({"name": "가\u009b\u202e\u2066\u0007나"})");
    Copy player(odd);
    player.start();
    player.key(keys::f5);
    EXPECT_TRUE(fs::exists(data.path / u8"rules-가____나" / slot));

    const Launch older = mod("older", R"({"name": "a\u200fb"})");
    plant("rules-a\xe2\x80\x8f"
          "b",
          older, 111);
    EXPECT_EQ(saved_gold(older), 111);
    EXPECT_TRUE(fs::exists(data.path / "rules-a_b" / slot));
}

TEST_F(PlayHomes, AFolderThatCouldNotBeHadAtFirstIsClaimedLater) {
    fs::create_directories(data.path / "rules.lock");
    Copy player(mod("a", priced(1)));
    player.start({.gold = 111});
    player.key(keys::f5);
    EXPECT_EQ(player.app.dialogs.questions.at(0).title, "Could not save");
    player.click("yes");
    fs::remove(data.path / "rules.lock");
    player.key(keys::f5);
    EXPECT_EQ(saved_gold(launch({"a"})), 111);
}

} // namespace
} // namespace td::play
