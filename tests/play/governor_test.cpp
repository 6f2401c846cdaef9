// The choice of quality and resolution from frame times, on machines of each kind.
#include <host/governor.hpp>

#include <gtest/gtest.h>

#include <cmath>
#include <functional>

namespace td::play {
namespace {

using scene::Quality;

/// Plays for so many seconds on a screen that shows a frame only at whole periods.
int play_on(Governor& governor, double seconds, const std::function<double(Fidelity)>& cost,
            double period = 1.0 / 60) {
    int changes = 0;
    while (seconds > 0) {
        const Fidelity before = governor.fidelity();
        const double taken = std::ceil(cost(before) / period) * period;
        governor.note(taken, true);
        seconds -= taken;
        changes += governor.fidelity() == before ? 0 : 1;
    }
    return changes;
}

/// A GPU that takes so long for the low quality at a dot to the pixel.
auto gpu(double seconds) {
    return [seconds](Fidelity fidelity) {
        return seconds * fidelity.dots * fidelity.dots *
               (fidelity.quality == Quality::high ? 5 : 1);
    };
}

TEST(PlayGovernor, SettlesOnTheBestThatTheMachineKeepsUpWith) {
    const std::pair<double, Fidelity> machines[] = {
        {0.0005, {Quality::high, 2}}, {0.001, {Quality::high, 1.5}}, {0.003, {Quality::low, 2}},
        {0.01, {Quality::low, 1}},    {0.03, {Quality::low, 1}},     {0.5, {Quality::low, 0.5}}};
    for (const auto& [seconds, best] : machines) {
        Governor governor({}, 3);
        play_on(governor, 25, gpu(seconds));
        EXPECT_EQ(governor.fidelity(), best) << seconds;
    }
}

TEST(PlayGovernor, TriesWhatWasTooSlowEverMoreRarely) {
    Governor governor({}, 1);
    play_on(governor, 20, gpu(0.01));
    EXPECT_LE(play_on(governor, 3600, gpu(0.01)), 12);
    play_on(governor, 7200, gpu(0.001));
    EXPECT_EQ(governor.fidelity(), (Fidelity{Quality::high, 1}));
}

TEST(PlayGovernor, KeepsThePlayersQuality) {
    Governor governor(Quality::high, 2);
    play_on(governor, 20, gpu(0.002));
    EXPECT_EQ(governor.fidelity(), (Fidelity{Quality::high, 1}));
}

TEST(PlayGovernor, NeitherAStallNorASlowScreenCountsAgainstTheMachine) {
    Governor governor(Quality::low, 2);
    governor.note(5, true);
    EXPECT_EQ(play_on(governor, 5, gpu(0.001)), 0);
    for (int frame = 0; frame < 30; ++frame) {
        governor.note(1.0 / 30, false);
    }
    EXPECT_EQ(play_on(governor, 5, gpu(0.001), 1.0 / 30), 0);
}

} // namespace
} // namespace td::play
