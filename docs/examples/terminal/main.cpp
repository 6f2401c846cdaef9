// Orchard: a terminal game with its own map, towers, enemies, waves, spell and way to win.
// The numbers are in rules/; libtd's hosted mode leaves all the rest to this file.
#include <td/td.hpp>

#include <cctype>
#include <iostream>
#include <sstream>

namespace {

struct Wave {
    std::string_view enemy;
    int count;
    double toughness;
};

constexpr Wave waves[] = {
    {"mouse", 8, 1}, {"crow", 8, 1}, {"boar", 3, 1}, {"mouse", 20, 2}, {"boar", 6, 1.5}};
constexpr int frames_per_second = 30;
constexpr double harvest = 40;
constexpr double hail_price = 25;

constexpr std::string_view help = "slingshot ROW COL   40 gold: quick and cheap\n"
                                  "owl ROW COL         90 gold: strikes the strongest\n"
                                  "honeypot ROW COL    50 gold: slows all around its target\n"
                                  "upgrade ROW COL     more damage\n"
                                  "sell ROW COL\n"
                                  "hail ROW COL        25 gold: hurts all within two cells\n"
                                  "go                  let ten seconds pass\n"
                                  "quit\n";

void draw(const td::Game& game) {
    const td::Rules& rules = game.rules();
    const td::Board& board = rules.board();
    std::vector<std::string> rows(board.rows(), std::string(board.cols(), '~'));
    for (const td::Cell cell : board.plots()) {
        rows[cell.row][cell.col] = '.';
    }
    for (const td::Cell cell : board.path()) {
        rows[cell.row][cell.col] = ' ';
    }
    for (const td::TowerView& tower : game.towers()) {
        const char initial = rules.towers()[td::index(tower.kind)].name[0];
        rows[tower.cell.row][tower.cell.col] = static_cast<char>(std::toupper(initial));
    }
    for (const td::EnemyView& enemy : game.enemies()) {
        rows[static_cast<int>(enemy.position.y)][static_cast<int>(enemy.position.x)] =
            rules.enemies()[td::index(enemy.kind)].name[0];
    }
    std::cout << "\n  0 1 2 3 4 5 6 7 8 9 10 11\n";
    for (std::size_t row = 0; row < rows.size(); ++row) {
        std::cout << row;
        for (const char square : rows[row]) {
            std::cout << ' ' << square;
        }
        std::cout << '\n';
    }
    std::cout << "Wave " << game.round() << " of " << std::size(waves) << ", " << game.lives()
              << " apples, " << game.gold() << " gold\n";
}

bool order(td::Game& game, const td::Command& command) {
    const td::Status done = game.apply(command);
    if (!done) {
        std::cout << "No: " << done.reason() << ".\n";
    }
    return static_cast<bool>(done);
}

// Sends a wave's enemies a second apart, and stops the clock when the wave is over.
class Director {
public:
    void run_ten_seconds(td::Game& game) {
        if (waiting_ == 0 && game.enemies().empty() && order(game, td::NextRound{})) {
            waiting_ = waves[game.round() - 1].count;
        }
        for (int second = 0; second < 10 && !game.over(); ++second) {
            if (waiting_ == 0 && game.enemies().empty()) {
                break;
            }
            run_a_second(game, waves[game.round() - 1]);
        }
        if (waiting_ == 0 && game.enemies().empty() && !game.over()) {
            const bool was_last = game.round() == std::ssize(waves);
            order(game, was_last ? td::Command(td::EndGame{true}) : td::Grant{.gold = harvest});
        }
    }

private:
    void run_a_second(td::Game& game, const Wave& wave) {
        if (waiting_ > 0) {
            --waiting_;
            order(game, td::Spawn{*game.rules().find_enemy(wave.enemy), {.hp = wave.toughness}});
        }
        for (int frame = 0; frame < frames_per_second && game.step(1.0 / frames_per_second);
             ++frame) {
            for (const td::Event& event : game.events()) {
                if (std::holds_alternative<td::EnemyLeaked>(event)) {
                    std::cout << "A " << wave.enemy << " stole an apple!\n";
                }
            }
        }
    }

    int waiting_ = 0;
};

void cast_hail(td::Game& game, td::Cell cell) {
    const td::DamageArea hail{.at = td::centre(cell), .radius = 2, .damage = 60};
    // Charge only for a spell that will work.
    if (!game.check(hail) || order(game, td::Grant{.gold = -hail_price})) {
        order(game, hail);
    }
}

void obey(td::Game& game, std::string_view verb, td::Cell cell) {
    if (const std::optional<td::TowerKind> kind = game.rules().find_tower(verb)) {
        order(game, td::Build{*kind, cell});
    } else if (verb == "upgrade") {
        order(game, td::Upgrade{cell, td::Stat::damage});
    } else if (verb == "sell") {
        order(game, td::Sell{cell});
    } else if (verb == "hail") {
        cast_hail(game, cell);
    } else {
        std::cout << help;
    }
}

void play(td::Game& game) {
    Director director;
    std::cout << "Keep the animals from the apples.\n" << help;
    draw(game);
    for (std::string line; !game.over() && std::getline(std::cin, line) && line != "quit";) {
        std::istringstream words(line);
        std::string verb;
        td::Cell cell;
        if (words >> verb >> cell.row >> cell.col) {
            obey(game, verb, cell);
        } else if (verb == "go") {
            director.run_ten_seconds(game);
        } else {
            std::cout << help;
        }
        draw(game);
    }
    if (game.over()) {
        std::cout << (game.state() == td::State::won ? "The orchard is safe.\n"
                                                     : "The apples are gone.\n");
    }
}

} // namespace

int main(int argc, char** argv) {
    const td::Result<td::Rules> rules = td::load_rules(argc > 1 ? argv[1] : ORCHARD_RULES);
    td::Result<td::Game> game =
        rules ? td::Game::create(*rules, {.mode = td::Mode::hosted}) : rules.status();
    if (!game) {
        std::cerr << game.reason() << '\n';
        return 1;
    }
    play(*game);
}
