/// @file
/// td-play without its window: input goes in, and strokes and marks come out.
#pragma once

#include <input/fling.hpp>
#include <input/gestures.hpp>
#include <model/app.hpp>
#include <model/wall_row.hpp>
#include <ui/display.hpp>
#include <ui/layout.hpp>
#include <ui/ui.hpp>

#include <utility>

namespace td::play {

class Client {
public:
    Client(const Launch& launch, Art& art, Font font) : app(launch, art), ui(std::move(font)) {}

    void show_on(const Display& display);
    void resize(Vec pixels) { show_on({pixels}); }
    void handle(const Input& input);
    void advance(double seconds);
    /// Describes the screen anew if anything calls for it.
    void refresh();
    /// Whether the strokes may have changed since this was last asked.
    bool take_strokes_changed() { return std::exchange(described_, false); }
    /// Makes the next refresh() describe the screen: for after a direct change to the App.
    void invalidate() { stale_ = true; }

    /// Describes a game's panels unseen, so that their glyphs and icons are ready when the player
    /// first opens them. It does nothing during a game.
    void rehearse();

    [[nodiscard]] scene::Marks marks() const;
    [[nodiscard]] Layout layout() const;
    [[nodiscard]] Vec size() const { return display_.size; }

    App app;
    Ui ui;
    int presses = 0; ///< The keys and buttons that were pressed and let go so far.

private:
    /// A pointer that is down on a panel.
    struct Grip {
        enum class Use : std::uint8_t { press, ask, slide, scroll, nothing };
        Vec from{}; ///< In points.
        Use use = Use::press;
        double held = 0;
    };

    void compose();
    void on(const KeyInput& input);
    void on(const PointerInput& input);
    void on(const WheelInput& input);
    void on(FocusLost input);
    void on(CloseAsked input);
    void on_panels(const Gesture& gesture);
    void drag_grip(const Gesture& gesture);
    /// What a pointer does as time passes: a long press, and the glide of a list.
    void advance_pointer(double seconds);
    /// Ends the gesture in progress, so that it does nothing more.
    void drop_gesture();
    void on_board(const Gesture& gesture, bool touch, bool shift);
    /// Lays a row of walls, if one is picked. True if the gesture was used for that.
    bool lay_walls(const Gesture& gesture);
    void activate(const Ui::Placed* placed);
    void hover();
    [[nodiscard]] bool touch() const { return finger_ || app.settings.touch; }
    [[nodiscard]] Vec points(Vec pixels) const { return pixels * (1 / ui.scale()); }

    Display display_;
    Gestures gestures_;
    std::optional<Vec> pointer_;
    bool finger_ = false; ///< The last pointer was one.
    std::optional<Grip> grip_;
    std::optional<WallRow> walls_;
    scene::View composed_view_;
    Fling fling_;
    Vec flung_at_{};        ///< A point of the list that glides.
    Key held_ = keys::none; ///< A camera key, which repeats.
    double repeat_in_ = 0;
    double hover_time_ = 0;
    double since_refresh_ = 0;
    bool stale_ = true;
    bool described_ = false;
};

/// What is on the screen, as JSON, for programs that drive the window.
[[nodiscard]] std::string inspect(const Client& client);

} // namespace td::play
