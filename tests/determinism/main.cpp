// Prints the golden games' lines. With --threads, four threads play them at once on one rule set.
#include "games.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <thread>

namespace {

// Copies of a game share its caches of geometry, which each must be able to rebuild by itself.
std::uint64_t play_a_copy(td::Game game) {
    const td::Cell cell = game.rules().board().plots().back();
    bool accepted = game.step(0.1, 8) && game.apply(td::Build{td::TowerKind{}, cell});
    for (int frame = 0; frame < 100; ++frame) {
        accepted = accepted && game.step(0.1, 8);
    }
    return accepted ? game.hash() : 0;
}

std::string play_on_threads(const td::Rules& rules) {
    td::Game shared = *td::Game::create(rules, {.round = 30});
    if (!shared.apply(td::Build{td::TowerKind{}, {1, 1}}) || !shared.apply(td::NextRound{}) ||
        !shared.step(0.1, 8)) {
        return "the shared game did not start\n";
    }
    std::array<std::pair<std::uint64_t, std::string>, 4> results;
    std::vector<std::thread> threads;
    threads.reserve(results.size());
    for (auto& result : results) {
        threads.emplace_back([&] { result = {play_a_copy(shared), golden::play_all(rules)}; });
    }
    for (std::thread& thread : threads) {
        thread.join();
    }
    const bool agree = std::equal(results.begin() + 1, results.end(), results.begin());
    return agree && results[0].first != 0 ? results[0].second : "the threads disagree\n";
}

} // namespace

int main(int argc, char** argv) {
    const td::Rules rules = td::standard_rules();
    const bool threaded = argc > 1 && std::string_view(argv[1]) == "--threads";
    std::fputs((threaded ? play_on_threads(rules) : golden::play_all(rules)).c_str(), stdout);
}
