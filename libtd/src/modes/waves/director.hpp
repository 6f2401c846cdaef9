// The director of waves mode: it plays the rules' list of waves, and calls the game won after it.
#pragma once

#include "modes/director.hpp"

#include <vector>

namespace td {

// A wave that has begun, and has not paid its reward yet.
struct OpenWave {
    int round = 0;
    double elapsed = 0;      // It stops once all have entered.
    std::vector<int> sent{}; // By group.
    int waiting = 0;
    int alive = 0; // With their children.
    bool operator==(const OpenWave&) const = default;
};

struct WavesDirector {
    static constexpr Mode mode = Mode::waves;

    std::size_t difficulty = 0;
    int round = 0;
    std::vector<OpenWave> open{};      // In order.
    std::optional<double> countdown{}; // To the next wave.

    void spawn(Battle& battle, double step);
    void conclude(Battle& battle);
    void follow_host(Battle& battle);

    [[nodiscard]] Quote quote(const Battle& battle, const NextRound& next) const;
    void carry_out(Battle& battle, const NextRound& next);

    // Null unless it is open.
    OpenWave* find(int wave);
    [[nodiscard]] const WavesDirector& state() const { return *this; }
    [[nodiscard]] int queued() const;
    static void reseed(std::uint64_t /*seed*/) {}
    bool operator==(const WavesDirector&) const = default;
};

} // namespace td
