#include "base/float_mode.hpp"

#include <td/script.hpp>

#include <cmath>

namespace td {
namespace {

constexpr int checkpoint_frames = 600;

std::optional<std::uint32_t> as_micros(double dt) {
    const double micros = std::round(dt * 1e6);
    if (micros > UINT32_MAX || micros / 1e6 != dt) {
        return std::nullopt;
    }
    return static_cast<std::uint32_t>(micros);
}

void record_frame(std::vector<Entry>& entries, double dt, double speed) {
    Step* last = entries.empty() ? nullptr : std::get_if<Step>(&entries.back());
    const bool continues = last != nullptr && !last->ticks && last->speed == speed;
    const std::optional<std::uint32_t> micros = as_micros(dt);
    if (micros && continues && !last->micros.empty()) {
        last->micros.push_back(*micros);
    } else if (micros) {
        entries.emplace_back(Step{.speed = speed, .micros = {*micros}});
    } else if (continues && last->micros.empty() && last->dt == dt) {
        ++last->frames;
    } else {
        entries.emplace_back(Step{.dt = dt, .speed = speed});
    }
}

} // namespace

Recorder::Recorder(const Setup& setup) : script_{.setup = setup} {}

Recorder::Recorder(Script so_far) : script_(std::move(so_far)) {}

Recorder::Recorder(const Game& game) : script_{.save = game} {
    if (!game.paused() && script_.save->apply(Pause{})) {
        script_.entries.emplace_back(Resume{});
    }
}

Status Recorder::apply(Game& game, const Command& command) {
    Status status = game.apply(command);
    if (status) {
        script_.entries.emplace_back(command);
    }
    return status;
}

Status Recorder::step(Game& game, double dt, double speed) {
    const StandardFloatMode float_mode;
    const bool changes_game = (!game.paused() && !game.over()) || speed != game.speed();
    Status status = game.step(dt, speed);
    if (status && changes_game) {
        record_frame(script_.entries, dt, speed);
        count_frame(game);
    }
    return status;
}

void Recorder::tick(Game& game) {
    const bool changes_game = !game.paused() && !game.over();
    game.tick();
    if (!changes_game) {
        return;
    }
    std::vector<Entry>& entries = script_.entries;
    if (Step* last = entries.empty() ? nullptr : std::get_if<Step>(&entries.back());
        last != nullptr && last->ticks) {
        ++last->frames;
    } else {
        entries.emplace_back(Step{.ticks = true});
    }
    count_frame(game);
}

void Recorder::count_frame(const Game& game) {
    if (++frames_since_checkpoint_ == checkpoint_frames) {
        script_.entries.emplace_back(Checkpoint{game.hash()});
        frames_since_checkpoint_ = 0;
    }
}

Script Recorder::script(const Game& game) const {
    Script closed = script_;
    if (closed.entries.empty() || !std::holds_alternative<Checkpoint>(closed.entries.back())) {
        closed.entries.emplace_back(Checkpoint{game.hash()});
    }
    return closed;
}

} // namespace td
