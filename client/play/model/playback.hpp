/// @file
/// Plays a script at the pace at which it was recorded.
#pragma once

#include <td/script.hpp>

#include <functional>

namespace td::play {

class Playback {
public:
    explicit Playback(Player player);

    /// Plays the frames that fall due in this many seconds of the recording.
    void advance(double seconds, const std::function<void()>& after_frame);
    /// Takes effect with the next arrive(), so that a drag along the bar seeks once a frame.
    void seek(double seconds) { wanted_ = seconds; }
    /// True if it jumped.
    bool arrive();

    [[nodiscard]] const Player& player() const { return player_; }
    /// In seconds of the recording.
    [[nodiscard]] double position() const;
    [[nodiscard]] double length() const { return length_; }

    bool playing = true;
    bool known_to_differ = false; ///< The player was told that a checkpoint was missed.

private:
    Player player_;
    double length_ = 0;
    double clock_ = 0;
    std::optional<double> wanted_;
};

} // namespace td::play
