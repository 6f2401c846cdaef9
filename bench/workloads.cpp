#include "workloads.hpp"

#include <td/sim/play.hpp>

#include <algorithm>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace td::bench {
namespace {

bool calls_round(const Entry& entry) { return entry == Entry(Command(NextRound{})); }

} // namespace

const Rules& rules() {
    static const Rules standard = standard_rules();
    return standard;
}

Script workload(const std::string& name) {
    const std::string path = TD_WORKLOADS "/" + name + ".json";
    const std::ifstream file(path);
    if (!file) {
        throw std::runtime_error(path + ": cannot be opened");
    }
    std::ostringstream text;
    text << file.rdbuf();
    return required(load_script(rules(), text.str(), path)).script;
}

Script siege_at_1x() {
    Script script = workload("siege");
    int rounds = 0;
    const auto fifth_round = std::ranges::find_if(
        script.entries, [&](const Entry& entry) { return calls_round(entry) && ++rounds == 5; });
    script.entries.erase(fifth_round, script.entries.end());
    for (Entry& entry : script.entries) {
        if (auto* step = std::get_if<Step>(&entry)) {
            *step = {.dt = step->dt, .frames = step->frames * static_cast<int>(step->speed)};
        }
    }
    return script;
}

Script campaign_battle() {
    const Setup setup = required(sim::usual_battle(rules(), 40, StageLength::blitz, 1));
    const Script recorded =
        *required(sim::play(rules(), setup, sim::BotSpec{}, {.script = true})).script;

    // One entry for all the frames between two commands, so that the clock is seldom read.
    Script script{.setup = setup};
    Player player = required(Player::create(rules(), recorded));
    std::int64_t frames = 0;
    while (const Entry* entry = player.play_entry()) {
        const bool commands = std::holds_alternative<Command>(*entry);
        if ((commands || player.done()) && player.frame() > frames) {
            script.entries.emplace_back(Step{.dt = 1.0 / 60, .frames = player.frame() - frames});
            frames = player.frame();
        }
        if (commands) {
            script.entries.push_back(*entry);
        }
    }
    return script;
}

Game new_game(const Script& script, const Rules& by) {
    Game game = required(Game::create(by, script.setup));
    game.set_events(false);
    return game;
}

Game siege_board() {
    Script script = workload("siege");
    script.entries.erase(std::ranges::find_if(script.entries, calls_round), script.entries.end());
    Game game = new_game(script);
    play(game, script);
    return game;
}

std::int64_t frames_in(const Script& script) {
    std::int64_t frames = 0;
    for (const Entry& entry : script.entries) {
        const auto* step = std::get_if<Step>(&entry);
        frames += step != nullptr ? step->frames : 0;
    }
    return frames;
}

} // namespace td::bench
