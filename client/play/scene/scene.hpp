/// @file
/// Draws a game: the island, its towers and enemies, and what happens to them.
/// Everything here needs a current OpenGL context with 24 depth bits, destruction included.
#pragma once

#include <scene/camera.hpp>

#include <td/game.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace td::scene {

enum class Quality : std::uint8_t {
    low, ///< Keeps what stands still as a picture: for machines without a GPU.
    high ///< Draws everything each frame, with moving shadows and smoothed edges.
};

/// What the current OpenGL context can do.
struct Graphics {
    std::string renderer{}; ///< The driver's name and version.
    std::string problem{};  ///< Why a Scene cannot be made; empty if it can.
    bool software = false;  ///< Choose Quality::low.
};

[[nodiscard]] Graphics inspect_graphics();

/// RGBA bytes, top row first, alpha not multiplied in.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba{};
    /// In place of the bytes, after Scene::never_wait: an OpenGL texture, bottom
    /// row first, alpha multiplied in.
    std::shared_ptr<const unsigned> texture{};
};

/// Dots across one of the camera's pixels.
struct Resolution {
    double drawn = 1;
    double shown = 1; ///< In the framebuffer, to which the picture is stretched.
    bool operator==(const Resolution&) const = default;
};

/// What the player is pointing at.
struct Marks {
    /// A translucent tower with its range.
    struct Preview {
        TowerKind kind{};
        Cell cell{};
        double range = 0;
        bool allowed = true; ///< Red if not.
        bool operator==(const Preview&) const = default;
    };
    /// The area that a skill would strike.
    struct Aim {
        Point at{};
        double radius = 0;
        bool operator==(const Aim&) const = default;
    };

    std::optional<Preview> preview{};
    std::optional<Cell> selected{}; ///< The tower there shows its range.
    std::optional<Aim> aim{};
    std::vector<Cell> group{};  ///< Towers that are selected together.
    std::vector<Cell> fallen{}; ///< Where towers stood.
    bool operator==(const Marks&) const = default;
};

class Scene {
public:
    /// Throws std::runtime_error if the driver lacks something; inspect_graphics() tells first.
    Scene(const Rules& rules, Quality quality);
    Scene(Scene&& other) noexcept;
    Scene& operator=(Scene&& other) noexcept;
    ~Scene();

    void set_quality(Quality quality);
    /// That of the last frame. High gives way to low while too many models are in sight.
    [[nodiscard]] Quality drawn_quality() const;
    /// For a browser, whose thread must not wait for the GPU: thumbnails stay textures, and the
    /// first picture is a draft.
    void never_wait();
    void set_resolution(Resolution resolution);
    /// Does without shaking, bouncing, drifting and flying debris.
    void set_reduced_motion(bool reduced);

    /// Turns the game's events into effects. Call it once after each Game::step.
    void observe(const Game& game);
    /// Moves the effects on by real seconds. Call it once a frame, also while paused.
    void advance(double seconds);
    /// Forgets every effect: for a new game, a load or a seek.
    void reset();
    /// Shakes the picture, from 0 to 1. Events that call for it do so by themselves.
    void shake(double strength);

    /// Fills the bound framebuffer, of the size given to Camera::fit times Resolution::shown.
    /// Leaves no program, buffer, attribute array, depth test or scissor behind; SFML still needs
    /// its resetGLStates().
    void draw(const Game& game, const Camera& camera, const Marks& marks = {});
    /// Whether an effect is still playing. Fireflies and the like do not count: while this is
    /// false and the game stands still, a few frames a second are enough.
    [[nodiscard]] bool animating() const;
    /// Whether the picture is still being improved, which makes a frame cost more than it will.
    [[nodiscard]] bool drafted() const;

    /// @name Square pictures of the real models, on a clear background
    /// @{
    [[nodiscard]] Image thumbnail(TowerKind kind, int size, int tier = 0);
    [[nodiscard]] Image thumbnail(EnemyKind kind, int size, Rank rank = Rank::normal);
    [[nodiscard]] Image thumbnail(BossKind kind, int size);
    /// @}

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace td::scene
