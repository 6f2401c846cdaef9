#include <model/playback.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace td::play {
namespace {

struct Moment {
    std::int64_t frame = 0;
    double seconds = 0;
};

/// The first moment of a script that is not before `seconds`, or else its end.
Moment moment_at(const Player& player, double seconds) {
    Moment now;
    const auto pass = [&](double dt, std::int64_t frames) {
        const double each = std::min(dt, player.game().rules().max_dt());
        const double needed =
            now.seconds >= seconds ? 0 : std::ceil((seconds - now.seconds) / each);
        const double taken = std::min(static_cast<double>(frames), needed);
        now = {now.frame + static_cast<std::int64_t>(taken), now.seconds + taken * each};
    };
    for (const Entry& entry : player.script().entries) {
        if (const auto* step = std::get_if<Step>(&entry)) {
            pass(step->ticks ? player.game().rules().tick_seconds() : step->dt,
                 step->micros.empty() ? step->frames : 0);
            for (const std::uint32_t micros : step->micros) {
                pass(micros / 1e6, 1);
            }
        }
    }
    return now;
}

} // namespace

Playback::Playback(Player player)
    : player_(std::move(player)),
      length_(moment_at(player_, std::numeric_limits<double>::infinity()).seconds) {}

void Playback::advance(double seconds, std::optional<double> speed,
                       const std::function<void()>& after_frame) {
    if (!playing) {
        return;
    }
    owed_ += seconds;
    // A machine that cannot keep up plays slower, and still answers the player.
    for (int budget = 500; budget > 0 && owed_ > 1e-9; --budget) {
        const double before = player_.seconds();
        if (!player_.play_frame()) {
            playing = false;
            break;
        }
        owed_ -= (player_.seconds() - before) * (speed ? player_.game().speed() / *speed : 1);
        after_frame();
    }
    owed_ = std::min(owed_, 0.0);
}

bool Playback::arrive() {
    if (!wanted_) {
        return false;
    }
    const double wanted = *std::exchange(wanted_, std::nullopt);
    player_.seek(wanted >= length_ ? player_.frames() + 1 : moment_at(player_, wanted).frame);
    owed_ = 0;
    return true;
}

double Playback::position() const {
    return std::clamp(wanted_.value_or(player_.seconds()), 0.0, length_);
}

} // namespace td::play
