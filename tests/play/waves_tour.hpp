// Visits every screen of a built-in game, whatever its kinds and numbers are.
#pragma once

#include "play/tour.hpp"

namespace td::play {

/// Puts each kind on a plot, spread over the board, and returns their cells.
inline std::vector<Cell> build_every_kind(Driver& player) {
    const Rules& rules = player.app.rules;
    const std::span<const Cell> plots = rules.board().plots();
    const std::size_t stride = std::max<std::size_t>(1, plots.size() / rules.towers().size());
    std::vector<Cell> cells;
    for (std::size_t kind = 0; kind < std::min(rules.towers().size(), plots.size()); ++kind) {
        cells.push_back(plots[kind * stride]);
        for (const auto& [command, price] :
             way_to(player.game(), {static_cast<TowerKind>(kind), cells.back()})) {
            static_cast<void>(player.app.play.session->apply(command));
        }
    }
    return cells;
}

inline void tour_towers(Driver& player, const Visit& visit) {
    const Rules& rules = player.app.rules;
    for (const TowerKind kind : buildable_kinds(rules)) {
        player.selection().pick(kind);
        player.redraw();
        visit("pick-" + rules.towers()[index(kind)].name);
    }
    player.key(keys::escape);
    for (const Cell cell : build_every_kind(player)) {
        const TowerSpec& spec = rules.towers()[index(player.game().tower_at(cell).value().kind)];
        player.app.play.tap({cell, centre(cell)});
        player.redraw();
        visit("tower-" + spec.name);
        if (spec.guards > 0) {
            player.click("rally");
            visit("rally-" + spec.name);
            player.key(keys::escape);
        }
        player.key(keys::escape);
    }
}

inline void tour_game(Driver& player, const BuiltInGame& game, const Visit& visit) {
    App& app = player.app;
    const auto waves = static_cast<int>(game.rules.waves().size());
    const auto finish = [&] {
        app.play.session->set_speed(game.rules.speeds().back());
        player.wait_until([&] { return app.play.session->result_due(); });
        player.wait(1.5);
    };
    player.click("game." + game.name);
    visit("page");
    player.click("waves." + game.rules.default_difficulty().name);
    visit("ready");
    player.key('N');
    player.wait_until([&] { return !player.game().enemies().empty(); });
    player.wait(0.5);
    visit("met");
    player.key(keys::f1);
    visit("help");
    player.key(keys::escape);

    player.start({.mode = Mode::waves, .round = waves, .lives = 1});
    player.key('N');
    finish();
    visit("defeat");

    for (int wave = 1; wave <= waves; ++wave) {
        player.start({.mode = Mode::waves, .round = wave});
        for (const Foe& foe : app.play.session->foes.coming()) {
            if (!app.play.session->foes.has_met(foe)) {
                app.play.session->foes.toggle_card(foe);
                player.redraw();
                visit("foe-" + game.rules.enemies()[index(foe.kind)].name);
            }
        }
    }

    player.start({.mode = Mode::waves, .round = waves - 1, .gold = 98'765, .lives = 9'999});
    tour_towers(player, visit);
    player.key('N');
    player.wait(3);
    visit("wave");
    player.key('N');
    player.wait(4);
    player.key(' ');
    player.key(keys::f5);
    visit("finale");
    player.key(' ');
    app.play.session->set_speed(game.rules.speeds().back());
    while (player.game().boss()) {
        player.wait(2);
        visit("boss");
    }
    finish();
    visit("victory");
    player.click("to_start");
    visit("page-saved");
    player.click("library");
    visit("library");
    player.click("replay.0");
    player.wait(5);
    visit("replay");
    app.go_to(Screen::start);
    player.redraw();
    player.click("games");
    visit("home");
}

inline void tour_games(Driver& player, const Visit& visit) {
    for (const BuiltInGame& game : built_in_games()) {
        tour_game(player, game,
                  [&](const std::string& screen) { visit(game.name + " " + screen); });
    }
}

} // namespace td::play
