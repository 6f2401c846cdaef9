/// @file
/// Where the island is seen from, and what lies under the pointer. Needs no window.
#pragma once

#include <td/game.hpp>

#include <array>
#include <optional>
#include <vector>

namespace td::scene {

/// A place in the window, or a move across it: pixels from the top left.
struct Pixel {
    float x = 0;
    float y = 0;
    bool operator==(const Pixel&) const = default;
};

/// A rectangle of the window, in pixels from the top left.
struct Area {
    float left = 0;
    float top = 0;
    float width = 0;
    float height = 0;
    bool operator==(const Area&) const = default;
};

/// `overhead` is parallel too, but faces the board square on, and as steeply as fingers need.
enum class Projection : std::uint8_t { isometric, perspective, overhead };

/// What a renderer needs of a camera. The board's centre is the world's origin, and y points up.
struct View {
    int width = 1;
    int height = 1;
    std::array<float, 16> world_to_clip{}; ///< Column by column.
    std::array<float, 3> right{};
    std::array<float, 3> up{};
    std::array<float, 3> back{}; ///< From the board towards the viewer.
    float pixels_per_cell = 1;   ///< At the point that the camera looks at.
    bool operator==(const View&) const = default;
};

class Camera {
public:
    static constexpr float min_zoom = 0.6F;
    static constexpr float max_zoom = 2.2F;    ///< More on a map larger than the standard one.
    static constexpr float min_elevation = 26; ///< Degrees above the horizon.
    static constexpr float max_elevation = 86;
    static constexpr float finger_spacing = 24; ///< Pixels between cells that `overhead` aims for.

    explicit Camera(Rules rules, Projection projection = Projection::isometric);

    /// Fits the board, at zoom 1, to the part of the window that the panels leave free.
    void fit(int window_width, int window_height, Area free);
    /// Also returns to that projection's starting view.
    void set_projection(Projection projection);
    /// Undoes every orbit, pan and zoom.
    void reset();

    void orbit(Pixel drag);
    /// The ground follows the pointer, until the board's edge reaches the middle of the view.
    void pan(Pixel drag);
    /// Multiplies the zoom; above 1 moves closer.
    void zoom_by(float factor);
    /// Zooms, and keeps the ground that is seen at that pixel there.
    void zoom_at(Pixel pixel, float factor);

    [[nodiscard]] Projection projection() const { return projection_; }
    [[nodiscard]] float zoom() const { return zoom_; }
    [[nodiscard]] float elevation() const; ///< In degrees.
    [[nodiscard]] float azimuth() const;   ///< In degrees.
    [[nodiscard]] const View& view() const { return view_; }

    /// Where the portals and the crystals appear.
    [[nodiscard]] std::vector<Area> landmarks() const;
    /// Where a point of the map appears, `lift` cells above the ground there.
    [[nodiscard]] Pixel project(Point point, float lift = 0) const;
    /// The cell whose ground is seen at a pixel, as if there were no towers.
    [[nodiscard]] std::optional<Cell> pick_cell(Pixel pixel) const;
    /// The cell of the tower that is seen at a pixel, or else that of the ground. Where that is
    /// no plot, a tower whose middle is within `slack` pixels counts as well.
    [[nodiscard]] std::optional<Cell> pick_cell(Pixel pixel, const Game& game,
                                                float slack = 0) const;
    /// The point of the map that is seen at a pixel, for aiming a skill.
    [[nodiscard]] std::optional<Point> pick_point(Pixel pixel) const;

private:
    [[nodiscard]] float start_azimuth() const;
    [[nodiscard]] float overhead_elevation() const;
    /// Chooses the starting view for the projection and the free area.
    void frame();
    void refresh();

    Rules rules_;
    Projection projection_;
    Area free_{0, 0, 1280, 720};
    float turn_ = 0; ///< Degrees from the starting azimuth, which depends on the free area.
    float start_elevation_ = 0;
    std::optional<float> elevation_; ///< Once the player has tilted the view.
    float zoom_ = 1;
    Point target_{}; ///< Cells from the board's centre.
    View view_{.width = 1280, .height = 720};
};

} // namespace td::scene
