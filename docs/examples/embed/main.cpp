#include <td/td.hpp>

#include <iostream>

int main() {
    const td::Rules rules = td::standard_rules();
    td::Result<td::Game> game = td::Game::create(rules, {.seed = 7});
    if (!game) {
        std::cerr << game.reason() << '\n';
        return 1;
    }

    const td::Command opening[] = {td::Build{*rules.find_tower("cannon"), {1, 10}},
                                   td::NextRound{}};
    for (const td::Command& command : opening) {
        if (const td::Status done = game->apply(command); !done) {
            std::cerr << done.reason() << '\n';
        }
    }

    // Your frame loop: step, then draw game->towers() and game->enemies(), and animate the events.
    while (game->round() < 3 && game->step(1.0 / 60)) {
        for (const td::Event& event : game->events()) {
            if (const auto* kill = std::get_if<td::EnemyKilled>(&event)) {
                std::cout << "+" << kill->gold << " gold at x = " << kill->at.x << '\n';
            }
        }
    }
    std::cout << game->kills() << " kills, " << game->lives() << " lives left\n";
}
