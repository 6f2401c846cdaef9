#include <model/session.hpp>

namespace td::play {

Session::Session(Game game, Recorder recorder)
    : roster(game), foes(game), live_(Live{std::move(game), std::move(recorder)}) {}

Session::Session(Playback replay)
    : roster(replay.player().game()), foes(replay.player().game()), replay_(std::move(replay)) {}

std::vector<double> Session::speeds() const {
    const std::span<const double> offered = game().rules().speeds();
    std::vector<double> speeds(offered.begin(), offered.end());
    if (replay_) {
        speeds.insert(speeds.begin(), {offered.front() / 4, offered.front() / 2});
    }
    return speeds;
}

Status Session::apply(const Command& command) {
    if (replay_) {
        return Error::not_available;
    }
    Status status = live_->recorder.apply(live_->game, command);
    if (status) {
        ++revision_;
        events_wait_ = true;
        touched_ = touched_ || !std::holds_alternative<Pause>(command);
        roster.follow(game(), command);
        selection.follow(game(), roster);
    }
    return status;
}

void Session::advance(double seconds, const std::function<void()>& after_step) {
    const double dt = std::round(std::clamp(seconds, 0.0, game().rules().max_dt()) * 1e6) / 1e6;
    linger_ = game().over() ? linger_ - seconds : 1.2;
    const auto stepped = [&] {
        roster.observe(game());
        after_step();
    };
    if (replay_) {
        replay_->advance(dt, speed_, stepped);
    } else {
        // A game that stands still is stepped only to hear of a command or a new speed.
        const bool still = game().paused() || game().over() || dt == 0;
        if ((!still || events_wait_ || speed() != game().speed()) &&
            live_->recorder.step(live_->game, still ? 0 : dt, speed())) {
            ++revision_;
            events_wait_ = false;
            stepped();
        }
    }
    selection.follow(game(), roster);
}

bool Session::running() const {
    return replay_ ? replay_->playing : game().state() == State::playing && !game().paused();
}

} // namespace td::play
