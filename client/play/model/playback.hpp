/// @file
/// Plays a script in real time.
#pragma once

#include <td/script.hpp>

#include <functional>

namespace td::play {

class Playback {
public:
    explicit Playback(Player player);

    /// Plays the frames that fall due in this many real seconds: at that game speed, whatever the
    /// recorded one was, or else at the recorded pace.
    void advance(double seconds, std::optional<double> speed,
                 const std::function<void()>& after_frame);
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
    double owed_ = 0; ///< Real seconds that no frame has filled yet.
    std::optional<double> wanted_;
};

} // namespace td::play
