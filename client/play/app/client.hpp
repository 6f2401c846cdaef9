/// @file
/// td-play without its window: input goes in, and strokes and marks come out.
#pragma once

#include <input/gestures.hpp>
#include <model/app.hpp>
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

    [[nodiscard]] scene::Marks marks() const;
    [[nodiscard]] Layout layout() const;
    [[nodiscard]] Vec size() const { return display_.size; }
    /// The keys and buttons that were pressed and let go so far.
    [[nodiscard]] int presses() const { return presses_; }

    App app;
    Ui ui;

private:
    void compose();
    void on(const KeyInput& input);
    void on(const PointerInput& input);
    void on(const WheelInput& input);
    void on(FocusLost input);
    void on(CloseAsked input);
    void on_panels(const Gesture& gesture);
    void on_board(const Gesture& gesture, bool touch);
    void activate(const Ui::Placed* placed);
    void hover();
    [[nodiscard]] Vec points(Vec pixels) const { return pixels * (1 / ui.scale()); }

    Display display_;
    Gestures gestures_;
    std::optional<Vec> pointer_;
    bool finger_ = false;        ///< The last pointer was one.
    std::optional<Vec> grabbed_; ///< Where a pointer that is down met a panel, in points.
    Key held_ = keys::none;      ///< A camera key, which repeats.
    double repeat_in_ = 0;
    double hover_time_ = 0;
    double since_refresh_ = 0;
    int presses_ = 0;
    bool stale_ = true;
    bool described_ = false;
};

/// What is on the screen, as JSON, for programs that drive the window.
[[nodiscard]] std::string inspect(const Client& client);

} // namespace td::play
