/// @file
/// What every screen is drawn with, and the pieces that several of them share.
#pragma once

#include <model/app.hpp>
#include <scene/looks.hpp>
#include <ui/labels.hpp>
#include <ui/layout.hpp>
#include <ui/ui.hpp>

namespace td::play {

/// An action outlives its frame: it may capture the App by reference, and all else by value.
struct Frame {
    Ui& ui;
    App& app;
    const Text& text;
    const Layout& layout;

    [[nodiscard]] Session& session() const { return *app.play.session; }
    [[nodiscard]] const Game& game() const { return app.play.session->game(); }
    [[nodiscard]] bool tight() const { return layout.portrait || layout.compact; }
    /// A text, in its wording for taps if the player taps and it has one.
    [[nodiscard]] std::string says(const std::string& key) const;
    /// One of the buttons that share a well. For fingers they leave none of it bare.
    [[nodiscard]] Rect segment(Rect well, std::size_t which, std::size_t count) const;

    /// A control that calls an action of the App, or of one of its parts.
    template <class Part, class... Parameters, class... Values>
    [[nodiscard]] Control calls(std::string id, void (Part::*action)(Parameters...),
                                const Values&... values) const {
        Part& part =
            std::get<Part&>(std::tie(app, app.play, app.library, app.campaign, app.transfer));
        return {std::move(id), [&part, action, values...] { (part.*action)(values...); }};
    }
    /// A control that sends a command, and is disabled while it would be refused.
    [[nodiscard]] Control sends(std::string id, const Command& command, std::string tip,
                                Key key = keys::none) const;
    [[nodiscard]] Control opens(std::string id, Overlay overlay, Key key = keys::none) const;

    /// A model's picture, as large as the rectangle is high.
    void portrait(Rect rect, Subject subject, Colour tint = colour::white) const;
    /// A model's picture on a lit plinth.
    void showcase(Rect rect, Subject subject, Colour accent) const;
    /// An icon on a tile of its colour.
    void emblem(Rect rect, Icon icon, Colour ink) const;
    /// A small rounded label at the left or right of a rectangle, which it cuts off.
    void chip(Rect& from, Align side, std::string_view words, Colour ink,
              Icon icon = Icon::none) const;
    /// Three stars in a row, of which so many are lit.
    void stars(Rect rect, int earned, float size) const;
    /// A key's name in the top left corner, unless the player taps.
    void key_cap(Rect corner, Key key) const;
    /// Where a point of the map appears, `lift` cells above the ground.
    [[nodiscard]] Vec place_of(Point point, float lift = 0) const;
    /// A caption over a value.
    void figure(Rect rect, std::string_view caption, std::string_view value, Colour ink) const;
    /// A small heading with a rule after it.
    void section(Rect rect, std::string_view words) const;
    /// Dims the screen, and returns the inside of a panel in its middle, no larger than it.
    [[nodiscard]] Rect dialog(float width, float height) const;
    /// A dialog with a title and a button that leaves it. Returns the rest of its inside.
    [[nodiscard]] Rect sheet(float width, float height, std::string_view title,
                             Control leave) const;
    /// Cuts a row for each `columns` items off `rest`, and draws the items.
    static void grid(Rect& rest, std::size_t count, std::size_t columns, float height,
                     const std::function<void(std::size_t, Rect)>& item);
};

/// A button that is made in one place and laid out in another.
struct Item {
    Control control;
    Face face;
};

/// The last button of the start screen's footer and of the menu, if there is one.
[[nodiscard]] std::optional<Item> last_item(const Frame& frame);
[[nodiscard]] Control with(Control control, Key key, std::string tip = {});
[[nodiscard]] Icon icon_of(Stat stat);
[[nodiscard]] Icon icon_of(const SkillSpec& skill);
[[nodiscard]] Colour colour_of(Stat stat);
[[nodiscard]] Colour accent_of(const Rules& rules, TowerKind kind);
/// "Normal · Round 12", or "Level 7 · Blitz".
[[nodiscard]] std::string describe(const Frame& frame, const Shelved& entry);

} // namespace td::play
