// Visits every screen, in states that fill it.
#pragma once

#include "play/crowd.hpp"

#include <common/disk.hpp>

namespace td::play {

using Visit = std::function<void(const std::string& name)>;

inline void tour_crowd(Driver& player, const Visit& visit) {
    App& app = player.app;
    start_crowded(player, 120, 4'321, {.round = 90, .lives = 30});
    player.key('K', true);
    visit("several");
    player.key(keys::remove);
    visit("sell-several");
    player.click("no");
    player.key(keys::escape);
    lose_towers(player, 4);
    visit("fallen");
    player.click("fallen");
    visit("fallen-list");
    player.selection().show_fallen(app.play.session->roster.fallen().front().cell);
    player.redraw();
    visit("fallen-tower");
    player.click("speed.8");
    player.wait_until([&] { return app.play.session->result_due(); });
    visit("best");
}

inline void tour_endless(Driver& player, const Visit& visit) {
    App& app = player.app;
    visit("start");
    player.click("start.normal");
    player.key('2');
    visit("ready");

    player.start({.round = 50, .gold = 987'654'321, .lives = 3});
    for (int col = 2; col < 6; ++col) {
        app.play.command(Build{static_cast<TowerKind>(col % 4), {1, col}});
    }
    for (const Stat stat : all_stats) {
        app.play.command(
            Upgrade{{1, 3}, stat, stat == Stat::range || stat == Stat::splash ? 1 : 12});
    }
    player.key('N');
    player.wait(3);
    player.tap({1, 3});
    visit("details");
    player.key(keys::remove);
    visit("question");
    player.click("no");
    player.key(keys::escape);
    player.key(' ');
    player.key(keys::f5);
    visit("paused");
    player.click("menu");
    visit("menu");
    player.click("settings");
    visit("settings");
    player.key(keys::escape);
    player.key(keys::f1);
    visit("help");
    player.key(keys::escape);

    player.start({.difficulty = "hard", .round = 12, .lives = 1});
    player.key('N');
    player.click("speed.8");
    player.wait_until([&] { return app.play.session->result_due(); });
    visit("over");
    player.click("to_start");
    visit("start-saved");
    player.click("library");
    visit("library");
    player.click("replay.1");
    player.wait(2.9);
    visit("replay");
    tour_crowd(player, visit);
    app.go_to(Screen::start);
    player.redraw();
}

inline void tour_campaign(Driver& player, const std::filesystem::path& folder, const Visit& visit) {
    App& app = player.app;
    player.click("campaign");
    visit("campaign-new");
    player.click("fight");
    player.key('N');
    player.click("speed.8");
    player.wait_until([&] { return app.play.session->result_due(); });
    visit("defeat");

    Profile veteran = *usual_profile(app.rules, 60);
    veteran.shards += 400;
    static_cast<void>(
        common::write_file(folder / "profile.json", *save_profile(app.rules, veteran)));
    player.click("campaign");
    visit("campaign");
    app.campaign.camp.profile.hall_of_fame = {{StageLength::blitz, 471, 3, 131, 9, 61'000},
                                              {StageLength::standard, 902, 1, 130, 9, 60'000}};
    for (const std::string tab : {"perks", "equipment", "fame"}) {
        player.click("tab." + tab);
        visit(tab);
    }

    // Level 60 is a gate, which pays no gems.
    for (const int level : {59, 60}) {
        player.start({.mode = Mode::campaign,
                      .gold = 1e9,
                      .lives = 500,
                      .loadout = *loadout_for(app.rules, *usual_profile(app.rules, level), level,
                                              StageLength::blitz)});
        for (const int row : {4, 7, 10}) {
            for (int col = 1; col < 12; ++col) {
                app.play.command(Build{static_cast<TowerKind>(col % 4), {row, col}});
            }
        }
        player.key('N');
        player.click("speed.8");
        player.wait_until([&] {
            return battle_view(player.game())->boost &&
                   (level == 60 || !app.play.session->cues.gems.empty());
        });
        player.click("speed.1");
        player.wait(0.4);
        visit("battle");
    }
    player.click("speed.8");
    player.wait_until([&] { return player.game().boss().has_value(); });
    player.click("speed.1");
    player.wait(1);
    app.play.command(UseSkill{SkillKind{}, {0.5, 0.5}});
    player.wait(0.2);
    visit("boss");
    for (const Cell cell : app.rules.board().plots()) {
        static_cast<void>(app.play.session->apply(Build{TowerKind{2}, cell}));
        static_cast<void>(app.play.session->apply(Upgrade{cell, Stat::damage, 8}));
    }
    player.click("speed.8");
    player.wait_until([&] { return app.play.session->result_due(); });
    visit("victory");
}

} // namespace td::play
