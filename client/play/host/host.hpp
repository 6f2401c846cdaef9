/// @file
/// Joins the client to a window and a scene, and runs them.
#pragma once

#include <app/client.hpp>
#include <platform/window.hpp>

namespace td::play {

class Host final : public Art {
public:
    /// Throws std::runtime_error if the display, OpenGL or the font will not do.
    Host(const Launch& launch, Size size, bool hidden);

    /// Plays until the player quits. Unless `mirror` is empty, that file follows inspect().
    void run(const std::filesystem::path& mirror);
    /// Shows a script's last state as a game in progress, with its last shots still in the air.
    void show_end(Player player);
    /// Moves everything on by real seconds.
    void advance(double seconds);
    /// Brings the panels up to date, and returns whether they changed.
    bool paint_panels();
    void draw(bool with_panels = true);

    const Bitmap* portrait(Subject subject, int pixels) override;
    void observe(const Game& game) override { scene_->observe(game); }
    void animate(double seconds) override { scene_->advance(seconds); }
    void reset() override { scene_->reset(); }

    [[nodiscard]] Window& window() { return window_; }
    [[nodiscard]] Client& client() { return client_; }
    [[nodiscard]] const scene::Graphics& graphics() const { return graphics_; }
    [[nodiscard]] scene::Quality quality() const;

private:
    void apply_settings();
    [[nodiscard]] bool picture_is_stale() const;

    Window window_;
    scene::Graphics graphics_;
    Client client_;
    std::optional<scene::Scene> scene_;
    std::map<std::pair<Subject, int>, Bitmap> portraits_;
    Canvas canvas_;
    Settings applied_;
    scene::View drawn_view_;
    scene::Marks drawn_marks_;
    double since_drawn_ = 0;
};

/// Prints the frame times of a siege and of an early round.
void run_benchmark(Host& host);

} // namespace td::play
