// The scripts that the benchmarks play, and the one way in which all of them are played.
#pragma once

#include "measure.hpp"

#include <td/script.hpp>

#include <stdexcept>

namespace td::bench {

const Rules& rules();

struct Workload {
    Script script;
    Rules rules = bench::rules();
    bool times_commands = false;
};

// bench/workloads/<name>.json. Throws if it cannot be read.
Script workload(const std::string& name);
// Siege's first four rounds, over the same game time at 1x.
Script siege_at_1x();

// variations.cpp: siege and flood under other people's rules.
Rules rules_with(std::string overlay, std::string another = "{}");
Workload with_slowing_cannons(const std::string& name);
Workload siege_aiming_at(Targeting targeting);
Workload siege_with_many_kinds();
// Hosted, with each enemy's speed varied by up to 5%.
Workload siege_with_own_speeds();
// 256x256, with 1,200 towers and one more in each frame.
Workload large_map(double attack_range);

// mechanics.cpp. 32x24 with three free paths and flyers, and 150 towers of every priority, with
// homing shots, splash, slows, burns and chains, against a stream of about that many with splitters
// in it.
Workload mixed(int enemies);
// 64x64, with about 1,000 walkers and a build each second.
Workload maze();

// A game set up for the script, with events off.
Game new_game(const Script& script, const Rules& by = rules());
// Siege's towers on the board, before its first round.
Game siege_board();

std::int64_t frames_in(const Script& script);

// Plays the script and returns the seconds spent in its steps and in `after_step`, not in commands.
template <class AnyGame, class AfterStep>
double play(AnyGame& game, const Script& script, AfterStep after_step) {
    double seconds = 0;
    for (const Entry& entry : script.entries) {
        if (const auto* command = std::get_if<Command>(&entry)) {
            static_cast<void>(game.apply(*command));
        } else if (const auto* step = std::get_if<Step>(&entry)) {
            seconds += timed([&] {
                for (std::int64_t frame = 0; frame < step->frames; ++frame) {
                    static_cast<void>(game.step(step->dt, step->speed));
                    after_step();
                }
            });
        }
    }
    return seconds;
}

template <class AnyGame>
double play(AnyGame& game, const Script& script) {
    return play(game, script, [] {});
}

// The same, or with its commands too if the workload says so.
template <class AnyGame>
double play_piece(AnyGame& game, const Script& script, const Workload& workload) {
    double steps = 0;
    const double all = timed([&] { steps = play(game, script); });
    return workload.times_commands ? all : steps;
}

template <class T>
T required(Result<T> result) {
    if (!result) {
        throw std::runtime_error(std::string(result.reason()));
    }
    return *std::move(result);
}

} // namespace td::bench
