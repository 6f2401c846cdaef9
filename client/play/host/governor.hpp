/// @file
/// Picks the scene's quality and resolution from the frame times, where nothing else tells what
/// the machine can do.
#pragma once

#include <scene/scene.hpp>

#include <vector>

namespace td::play {

struct Fidelity {
    scene::Quality quality = scene::Quality::low;
    double dots = 1; ///< Across a window pixel, if the screen has that many.
    bool operator==(const Fidelity&) const = default;
};

class Governor {
public:
    /// Without `only`, it chooses the quality too. `density` is the screen's dots to a pixel.
    Governor(std::optional<scene::Quality> only, double density);

    /// Takes the time from one of the screen's frames to the next, and whether it was drawn anew.
    void note(double seconds, bool drawn);
    [[nodiscard]] Fidelity fidelity() const { return ladder_[rung_]; }

private:
    void judge();

    std::vector<Fidelity> ladder_; ///< From the cheapest.
    std::size_t rung_ = 0;
    std::vector<double> retry_at_; ///< When each rung, having been too slow, may be tried again.
    std::vector<double> drawn_;
    std::vector<double> idle_;
    double screen_period_ = 1.0 / 60;
    double patience_ = 30;
    double clock_ = 0;
};

} // namespace td::play
