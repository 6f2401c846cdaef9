/// @file
/// Draws actors as pictures of their models. A picture is made when a model is first seen from a
/// direction, so a crowd costs two triangles a head, yet has smooth edges and full detail.
#pragma once

#include <scene/gl/studio.hpp>

namespace td::scene {

class Sprites {
public:
    explicit Sprites(Studio& studio);

    /// Paints the pictures that these actors lack; changes the target. While the camera is
    /// `moving`, those made for a view that is nearly the same will do.
    void prepare(std::span<const Actor> actors, const View& view, const Lens& lens, bool moving);
    /// Draws the prepared actors, the furthest first.
    void draw();
    /// Whether some picture was a stand-in, to be painted in a later frame.
    [[nodiscard]] bool behind() const { return budget_ < 0; }

private:
    struct Angle {
        double azimuth = 0;
        double elevation = 0;
        double scale = 0; ///< Pixels to a cell.
        bool operator==(const Angle&) const = default;
    };
    struct Sprite {
        Vec2 low{}; ///< In cells from the model's foot.
        Vec2 high{};
        Size corner{}; ///< In the atlas.
        Size size{};
        Angle angle{}; ///< The camera's, when it was painted.
    };
    struct Placed {
        const Actor* actor = nullptr;
        const Sprite* sprite = nullptr;
        Vec3 back{};
        double nearness = 0;
    };

    void forget();
    [[nodiscard]] bool suits(const Sprite& sprite) const;
    [[nodiscard]] const Sprite* stand_in(std::uint64_t pose, int heading) const;
    [[nodiscard]] bool place(std::span<const Actor> actors, const Lens& lens);
    [[nodiscard]] const Sprite* find(const Actor& actor, Vec3 back, const Lens& lens);
    [[nodiscard]] std::optional<Sprite> paint(const Actor& sitter, double elevation);
    [[nodiscard]] std::optional<Size> allocate(Size size);
    void add_quad(const Placed& placed, const Lens& lens);

    Studio& studio_;
    Program program_ = sprite_program();
    Target scratch_;
    Target atlas_;
    Angle angle_{};
    double density_ = 1; ///< Texels to a cell.
    bool moving_ = false;
    int budget_ = 0; ///< Pictures that this frame may still paint where a stand-in would do.
    Size cursor_{};
    int shelf_height_ = 0;
    std::unordered_map<std::uint64_t, Sprite> sprites_;
    std::vector<Placed> placed_;
    Canvas quads_;
};

} // namespace td::scene
