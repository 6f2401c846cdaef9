/// @file
/// The window, its OpenGL context and its input. SFML stays behind this header.
#pragma once

#include <host/surface.hpp>
#include <input/input.hpp>

#include <chrono>
#include <memory>
#include <string>

namespace td::play {

struct Size {
    int width = 1280;
    int height = 720;
    bool operator==(const Size&) const = default;
};

class Window final : public Surface {
public:
    /// A hidden window draws into a picture of exactly this size, whatever the desktop's.
    /// Throws std::runtime_error if there is no display, or no OpenGL on it.
    Window(Size size, bool hidden);
    ~Window() override;

    [[nodiscard]] Size size() const;
    /// From now on, end_frame() may wait for the screen.
    void enable_vertical_sync();
    /// What has happened since the last call.
    std::vector<Input> poll();

    [[nodiscard]] Display display() const override;
    void set_full_screen(bool on, const std::function<void()>& before_losing_context) override;
    [[nodiscard]] bool takes_textures() const override { return false; }
    void set_icon(const std::function<const Bitmap&(int pixels)>& picture) override;
    bool set_panels(std::span<const Stroke> strokes) override;
    void begin_frame() override;
    void draw_panels() override;
    void end_frame() override;

    /// Writes a hidden window's last frame as the file's extension asks. False if it cannot.
    [[nodiscard]] bool save_picture(const std::string& file) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// Sleeps to within a millisecond, where on Windows the standard library waits for a 15.6 ms tick.
void sleep_for(std::chrono::nanoseconds time);

} // namespace td::play
