// Games with many towers, and with fallen ones.
#pragma once

#include "play/driver.hpp"

namespace td::play {

/// Starts a game with `count` towers, of each kind in turn, and `spare` gold left over.
inline std::span<const Cell> start_crowded(Driver& player, std::size_t count, double spare,
                                           Setup setup = {}) {
    const std::span<const Cell> plots = player.app.rules.board().plots().first(count);
    const auto build = [&](std::size_t which) {
        return Build{static_cast<TowerKind>(which % player.app.rules.towers().size()),
                     plots[which]};
    };
    const Game empty = *Game::create(player.app.rules, setup);
    setup.gold = spare;
    for (std::size_t which = 0; which < count; ++which) {
        *setup.gold += empty.check(build(which)).price;
    }
    player.start(setup);
    for (std::size_t which = 0; which < count; ++which) {
        player.app.play.command(build(which));
    }
    player.redraw();
    return plots;
}

/// Calls rounds until so many marks are on the board.
inline void lose_towers(Driver& player, std::size_t count) {
    const Session& session = *player.app.play.session;
    player.wait_until([&] {
        if (player.game().queued() == 0) {
            player.app.play.command(NextRound{});
        }
        return session.roster.fallen().size() >= count;
    });
}

/// Scrolls the details until the whole of a control is in sight, as a finger would.
inline void scroll_to(Driver& player, const std::string& id) {
    const Vec middle = player.client.layout().details.middle() * player.client.ui.scale();
    player.client.handle(WheelInput{middle, 1000});
    for (int turn = 0; turn < 200 && player.placed(id).rect.h < 30; ++turn) {
        player.client.handle(WheelInput{middle, -0.5F});
    }
}

} // namespace td::play
