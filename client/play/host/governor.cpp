#include <host/governor.hpp>

#include <algorithm>
#include <numeric>
#include <utility>

namespace td::play {
namespace {

using scene::Quality;

constexpr std::size_t sample_frames = 30;

double median_of(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() / 2];
}

} // namespace

Governor::Governor(std::optional<Quality> only, double density) {
    // Past two dots to a pixel the scene looks no sharper, and takes far more memory.
    const double most = std::min(density, 2.0);
    for (const double dots : {0.5, 0.75, 1.0, 1.5}) {
        if (dots < most) {
            ladder_.push_back({only.value_or(Quality::low), dots});
        }
    }
    rung_ = ladder_.size();
    ladder_.push_back({only.value_or(Quality::low), most});
    if (!only) {
        if (most > 1.5) {
            ladder_.push_back({Quality::high, 1.5});
        }
        ladder_.push_back({Quality::high, most});
    }
    retry_at_.resize(ladder_.size());
}

void Governor::note(double seconds, bool drawn) {
    clock_ += seconds;
    if (!drawn) {
        idle_.push_back(seconds);
        if (idle_.size() == sample_frames) { // A phone that saves power shows 30 frames a second.
            screen_period_ = std::clamp(median_of(std::exchange(idle_, {})), 1.0 / 60, 1.0 / 30);
        }
        return;
    }
    drawn_.push_back(seconds);
    // Very slow frames are judged sooner, but never on one or two stalls alone.
    if (drawn_.size() == sample_frames ||
        (drawn_.size() >= 5 && std::accumulate(drawn_.begin(), drawn_.end(), 0.0) > 1)) {
        judge();
        drawn_.clear();
    }
}

void Governor::judge() {
    const double usual = median_of(drawn_) / screen_period_;
    const double mean = std::accumulate(drawn_.begin(), drawn_.end(), 0.0) /
                        static_cast<double>(drawn_.size()) / screen_period_;
    // Blur is worse than half the frame rate, so less than a dot to a pixel is a last resort.
    const bool blurs = rung_ > 0 && ladder_[rung_ - 1].dots < 1;
    if (rung_ > 0 && usual > (blurs ? 2.6 : 1.3)) {
        retry_at_[rung_--] = clock_ + patience_;
        patience_ *= 2;
    } else if (mean < 1.1 && rung_ + 1 < ladder_.size() && clock_ >= retry_at_[rung_ + 1]) {
        ++rung_;
    }
}

} // namespace td::play
