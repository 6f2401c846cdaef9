#include <td/td.hpp>

#include <iostream>

int main(int argc, char** argv) {
    const td::Result<td::Rules> rules = td::load_rules(argc > 1 ? argv[1] : "rules");
    td::Result<td::Game> game =
        rules ? td::Game::create(*rules, {.mode = td::Mode::waves}) : rules.status();
    if (!game) {
        std::cerr << game.reason() << '\n';
        return 2;
    }

    // The player's plan. Each command waits until it can be paid for.
    const td::Command plan[] = {td::Build{*rules->find_tower("bow"), {3, 4}},
                                td::Build{*rules->find_tower("bow"), {3, 6}},
                                td::Build{*rules->find_tower("frost"), {2, 6}},
                                td::NextRound{},
                                td::Promote{{3, 4}, *rules->find_tower("storm")},
                                td::Promote{{3, 6}, *rules->find_tower("storm")}};
    for (std::size_t done = 0; !game->over() && game->time() < 600; game->tick()) {
        done += done < std::size(plan) && game->apply(plan[done]) ? 1 : 0;
    }
    std::cout << td::name(game->state()) << " with " << game->lives() << " lives, hash " << std::hex
              << game->hash() << '\n';
    return game->state() == td::State::won ? 0 : 1;
}
