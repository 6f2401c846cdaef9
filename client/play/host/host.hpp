/// @file
/// Joins the client to a platform's surface and a scene.
#pragma once

#include <app/client.hpp>
#include <host/governor.hpp>
#include <host/pace.hpp>
#include <host/surface.hpp>

namespace td::play {

class Host final : public Art {
public:
    /// Throws std::runtime_error if OpenGL will not do.
    Host(const Launch& launch, Surface& surface, Font font);

    /// Plays the game's frames that are due, and draws if the picture has changed. True if it drew.
    bool frame(Pace& pace, Pace::Clock::time_point now);
    /// Takes over what the player has changed in the settings.
    void apply_settings();
    /// In place of the choice by the driver's name, at the screen's own resolution.
    void set_fidelity(Fidelity fidelity);
    /// Lets go of all that was made in the OpenGL context. The next frame makes it anew.
    void drop_scene();

    /// Shows a script's last state as a game in progress, with its last shots still in the air.
    void show_end(Player player);
    /// Moves everything on by real seconds.
    void advance(double seconds);
    /// Brings the panels up to date, and returns whether they changed.
    bool paint_panels();
    void draw(bool with_panels = true);

    const Bitmap* portrait(Subject subject, int pixels) override;
    void observe(const Game& game) override { scene().observe(game); }
    void animate(double seconds) override { scene().advance(seconds); }
    void reset() override { scene().reset(); }

    [[nodiscard]] Client& client() { return client_; }
    [[nodiscard]] const scene::Graphics& graphics() const { return graphics_; }
    [[nodiscard]] scene::Quality quality() const;
    [[nodiscard]] scene::Resolution resolution() const;
    [[nodiscard]] bool drafted() const { return scene_ && scene_->drafted(); }

private:
    scene::Scene& scene();
    [[nodiscard]] bool picture_is_stale() const;

    Surface& surface_;
    scene::Graphics graphics_;
    Client client_;
    std::optional<scene::Scene> scene_;
    std::uint64_t scene_rules_ = 0; ///< The fingerprint of those that it was made for.
    /// By the rules' fingerprint too: a canvas knows a bitmap by its address, so none is dropped.
    std::map<std::tuple<std::uint64_t, Subject, int>, Bitmap> portraits_;
    std::optional<Fidelity> fidelity_;
    bool full_screen_ = false;
    scene::View drawn_view_;
    scene::Marks drawn_marks_;
    scene::Resolution drawn_resolution_;
    double since_drawn_ = 0;
};

} // namespace td::play
