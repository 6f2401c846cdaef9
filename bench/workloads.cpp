#include "workloads.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace td::bench {
namespace {

bool calls_round(const Entry& entry) {
    return std::get_if<NextRound>(std::get_if<Command>(&entry)) != nullptr;
}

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
