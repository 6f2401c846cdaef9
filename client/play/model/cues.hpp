/// @file
/// The passing effects of the HUD: announcements, and gems on their way to the XP bar.
#pragma once

#include <model/text.hpp>
#include <paint/icons.hpp>

#include <td/game.hpp>

namespace td::play {

struct Banner {
    static constexpr float lifetime = 2.6F;
    std::string title{};
    std::string note{};
    Icon icon = Icon::none;
    Colour ink{};
    float age = 0;
};

struct FlyingGem {
    static constexpr float lifetime = 0.9F;
    Point from{};
    float age = 0;  ///< Negative while it waits for those before it.
    float sway = 0; ///< From -1 to 1: to which side its flight bends.
};

struct Cues {
    /// Reads the events of the game's last step.
    void observe(const Game& game, const Text& text);
    void advance(float seconds);
    [[nodiscard]] bool animating() const { return !banners.empty() || !gems.empty() || hurt > 0; }

    std::vector<Banner> banners; ///< The first is on show.
    std::vector<FlyingGem> gems;
    float hurt = 0;    ///< Falls from 1 after a life is lost.
    bool lull = false; ///< A battle rests, and few enemies are left.

private:
    void announce_fall(const Game& game, const Text& text, TowerKind kind);

    int falls_ = 0; ///< The towers that the alert on show stands for.
};

} // namespace td::play
