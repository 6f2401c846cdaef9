#include "files/scripts/entries.hpp"
#include "files/scripts/start.hpp"

#include <td/limits.hpp>

#include <algorithm>

namespace td {
namespace {

double dt_of(const Step& step, std::int64_t frame) {
    return step.micros.empty() ? step.dt : step.micros[frame] / 1e6;
}

} // namespace

struct Player::Playback {
    // All that playing a script changes, so that a copy of it is a place to seek from.
    struct Moment {
        Game game;
        std::size_t entry = 0;   // The next to play.
        std::int64_t within = 0; // Frames of that entry played already.
        std::int64_t frame = 0;
        double seconds = 0;
        std::size_t refusals = 0;
        std::size_t checkpoints_met = 0;
        std::optional<Mismatch> mismatch{};
    };
    static constexpr std::int64_t most_bookmarks = 64;

    Script script;
    std::int64_t frames = 0;
    Moment now;
    std::vector<Moment> bookmarks{}; // Evenly spaced, from the start.
    std::vector<Refusal> refusals{}; // Up to the furthest moment ever reached.
    bool events = true;

    [[nodiscard]] bool done() const { return now.entry == script.entries.size(); }

    void note(const Status& status) {
        if (!status && now.refusals++ == refusals.size()) {
            refusals.push_back({now.entry, status.error()});
        }
    }

    void check(const Checkpoint& checkpoint) {
        if (now.mismatch) {
            return;
        }
        if (const std::uint64_t hash = now.game.hash(); hash == checkpoint.hash) {
            ++now.checkpoints_met;
        } else {
            now.mismatch = {now.entry, now.frame, checkpoint.hash, hash};
        }
    }

    void play_frames(const Step& step, std::int64_t count) {
        const double max_dt = RuleBook::of(now.game.rules()).combat.max_dt;
        while (count > 0) {
            const double dt =
                step.ticks ? now.game.rules().tick_seconds() : dt_of(step, now.within);
            const bool still = now.game.paused() || now.game.over();
            Status status;
            if (step.ticks) {
                now.game.tick();
            } else {
                status = now.game.step(dt, step.speed);
            }
            if (now.within == 0) {
                note(status);
            }
            // Once a frame has changed nothing, the same frame again never will.
            const std::int64_t played = step.micros.empty() && (still || !status) ? count : 1;
            now.seconds += status ? std::min(dt, max_dt) * static_cast<double>(played) : 0;
            now.within += played;
            now.frame += played;
            count -= played;
        }
    }

    // Plays the next entry, but no more than `most` of its frames.
    void play(std::int64_t most) {
        const Entry& entry = script.entries[now.entry];
        if (const auto* command = std::get_if<Command>(&entry)) {
            note(now.game.apply(*command));
        } else if (const auto* checkpoint = std::get_if<Checkpoint>(&entry)) {
            check(*checkpoint);
        } else if (const auto* step = std::get_if<Step>(&entry)) {
            play_frames(*step, std::min(most, frames_in(entry) - now.within));
        }
        if (now.within == frames_in(entry)) {
            ++now.entry;
            now.within = 0;
        }
    }

    void play_until(std::int64_t frame) {
        while (!done() && now.frame < frame) {
            play(frame - now.frame);
        }
    }

    void seek(std::int64_t frame) {
        const std::int64_t spacing = std::max<std::int64_t>(600, frames / most_bookmarks);
        const auto next_mark = [&] { return spacing * std::ssize(bookmarks); };
        const Moment& nearest = bookmarks[std::min(frame, next_mark() - 1) / spacing];
        // Going back to the last bookmark also lays those that plain playing went past.
        if (now.frame >= std::min(frame, next_mark()) || now.frame < nearest.frame) {
            now = nearest;
        }
        now.game.set_events(false);
        while (next_mark() <= std::min(frame, frames)) {
            play_until(next_mark());
            bookmarks.push_back(now);
        }
        play_until(frame);
        now.game.set_events(events);
    }
};

Result<Player> Player::create(const Rules& rules, Script script) {
    std::int64_t frames = 0;
    for (const Entry& entry : script.entries) {
        if (frames_in(entry) > limits::script_frames - frames) {
            return Status(Error::limit_reached, "a script can have at most " +
                                                    std::to_string(limits::script_frames) +
                                                    " frames");
        }
        frames += frames_in(entry);
    }
    Result<Game> game = first_game(rules, script);
    if (!game) {
        return game.status();
    }
    if (script.save) {
        static_cast<void>(game->apply(Pause{})); // A finished game refuses, and needs none.
    }
    game->set_events(true);
    const Playback::Moment start{std::move(*game)};
    return Player(std::make_unique<Playback>(Playback{std::move(script), frames, start, {start}}));
}

Player::Player(std::unique_ptr<Playback> playback) : playback_(std::move(playback)) {}
Player::Player(Player&& other) noexcept = default;
Player& Player::operator=(Player&& other) noexcept = default;
Player::~Player() = default;

const Entry* Player::play_entry() {
    if (done()) {
        return nullptr;
    }
    const Entry* entry = &script().entries[playback_->now.entry];
    playback_->play(limits::script_frames);
    return entry;
}

bool Player::play_frame() {
    const std::int64_t next = frame() + 1;
    playback_->play_until(next);
    return frame() == next;
}

void Player::play_to_end() { playback_->play_until(frames() + 1); }

void Player::seek(std::int64_t frame) {
    playback_->seek(std::clamp<std::int64_t>(frame, 0, frames() + 1));
}

void Player::set_events(bool on) {
    playback_->events = on;
    playback_->now.game.set_events(on);
}

Script Player::played() const {
    const Playback::Moment& now = playback_->now;
    Script part = script();
    part.entries.resize(now.entry + (now.within > 0 ? 1 : 0));
    if (now.within > 0) {
        auto& step = *std::get_if<Step>(&part.entries.back());
        if (step.micros.empty()) {
            step.frames = now.within;
        } else {
            step.micros.resize(now.within);
        }
    }
    if (now.mismatch) {
        const auto first = part.entries.begin() + static_cast<std::ptrdiff_t>(now.mismatch->entry);
        const auto is_checkpoint = [](const Entry& entry) {
            return std::holds_alternative<Checkpoint>(entry);
        };
        part.entries.erase(std::remove_if(first, part.entries.end(), is_checkpoint),
                           part.entries.end());
    }
    return part;
}

const Game& Player::game() const { return playback_->now.game; }
const Script& Player::script() const { return playback_->script; }
bool Player::done() const { return playback_->done(); }
std::int64_t Player::frame() const { return playback_->now.frame; }
std::int64_t Player::frames() const { return playback_->frames; }
double Player::seconds() const { return playback_->now.seconds; }
std::size_t Player::checkpoints_met() const { return playback_->now.checkpoints_met; }
std::optional<Mismatch> Player::mismatch() const { return playback_->now.mismatch; }

std::span<const Refusal> Player::refusals() const {
    return std::span(playback_->refusals).first(playback_->now.refusals);
}

} // namespace td
