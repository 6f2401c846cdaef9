/// @file
/// A small immediate-mode toolkit. A screen describes itself anew for each picture, and input is
/// matched against the last description, so an action never runs in the middle of drawing.
#pragma once

#include <input/input.hpp>
#include <ui/layout.hpp>
#include <ui/painter.hpp>

#include <functional>

namespace td::play {

/// Something that the player can press, or merely point at.
struct Control {
    std::string id{};
    std::function<void()> action{};
    std::string tip{};
    std::string refusal{}; ///< Why it is disabled; empty if it is not.
    Key key = keys::none;
    bool shift = false;
    std::function<void(float share)> slide{}; ///< Makes it a slider.
};

enum class Tone : std::uint8_t { plain, primary, gold, green, danger, ghost };

/// What a button shows.
struct Face {
    std::string label{};
    Icon icon = Icon::none;
    Tone tone = Tone::plain;
    float size = 14;
};

class Ui : public Painter {
public:
    /// A control, or a panel that keeps the pointer from the board, and the part that can be seen.
    struct Placed {
        Rect rect{};
        Control control{};
        float scrolled_out = 0; ///< How much of its height its list hides.
    };
    struct Feel {
        bool hovered = false;
        bool pressed = false;
    };

    using Painter::Painter;

    /// @name Describing a screen
    /// @{
    void begin(const Layout& layout, bool touch);
    /// Whether the player taps, and so has no use for the names of keys.
    [[nodiscard]] bool touch() const { return touch_; }
    /// Glass. `solid` hides what lies under it, for dialogs.
    void panel(Rect rect, bool solid = false, float radius = 14);
    /// A darker hollow in a panel.
    void well(Rect rect, float radius = 10);
    /// Dims all that is described so far, and takes it out of reach.
    void modal(float dimming = 0.62F);
    void meter(Rect rect, double share, Colour ink);
    Feel control(Rect rect, Control control);
    /// A key that works without a button.
    void shortcut(Key key, Control control);
    /// Returns its top surface, which sinks when pressed.
    Rect button(Rect rect, Control control, const Face& face);
    /// A button with a calm surface, to be filled by the caller. Returns that surface.
    Rect card(Rect rect, Control control, Colour accent, bool chosen);
    /// An icon and a text side by side. Returns the width that they took.
    float tagged(Rect rect, Icon icon, Colour ink, std::string_view words, Type style);
    /// Clips and shifts what `content` draws; it cuts what it uses off the top of its rectangle.
    void scroll(const std::string& id, Rect rect, const std::function<void(Rect&)>& content);
    /// No tooltip will cover this panel: they stand beside it, or above it.
    void keep_clear(Rect panel) { clear_ = panel; }
    /// Adds the tooltip of the control that is pointed at, clear of the finger if one holds it.
    void finish(bool with_tooltip, std::optional<Vec> finger = {});
    /// @}

    /// @name Input, in points
    /// @{
    [[nodiscard]] std::span<const Placed> placed() const { return placed_; }
    [[nodiscard]] const Placed* at(Vec point) const;
    [[nodiscard]] const Placed* find(std::string_view id) const;
    [[nodiscard]] const Placed* bound_to(Key key, bool shift) const;
    [[nodiscard]] bool in_list(Vec point) const;
    /// Moves the list at that point; false if there is none, or if it can go no further.
    bool scroll_at(Vec point, float distance);
    /// Moves the keyboard's focus, and scrolls it into view.
    void focus_next(bool backwards);
    /// Whether a list has changed in height, so that the screen must be described once more.
    [[nodiscard]] bool unsettled() const { return unsettled_; }

    std::string hovered;
    std::string pressed;
    std::string focused;
    std::string explained; ///< The control whose tooltip is on show.
    /// @}

private:
    struct List {
        Rect rect{};
        float offset = 0;
        float height = 0;
        bool shown = false;
    };
    void label(Rect top, const Face& face, Colour ink);
    void tooltip(const Placed& owner, std::optional<Vec> finger);
    [[nodiscard]] Rect by_control(Rect box, Rect owner) const;
    [[nodiscard]] Rect by_finger(Rect box, Rect owner, Vec finger) const;

    Rect window_{};
    Rect safe_{};
    bool large_ = false;
    bool touch_ = false;
    std::vector<Placed> placed_;
    std::map<std::string, List> lists_;
    Rect clear_{};
    Rect focus_rect_{};
    bool follow_focus_ = false;
    bool unsettled_ = false;
};

/// A key as its cap shows it.
[[nodiscard]] std::string key_label(Key key, bool shift = false);

} // namespace td::play
