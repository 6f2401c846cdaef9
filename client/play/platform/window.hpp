/// @file
/// The window, its OpenGL context and its input. SFML stays behind this header.
#pragma once

#include <input/input.hpp>
#include <paint/canvas.hpp>

#include <chrono>
#include <memory>
#include <string>

namespace td::play {

struct Size {
    int width = 1280;
    int height = 720;
    bool operator==(const Size&) const = default;
};

class Window {
public:
    /// A hidden window draws into a picture of exactly this size, whatever the desktop's.
    /// Throws std::runtime_error if there is no display, or no OpenGL on it.
    Window(Size size, bool hidden);
    ~Window();

    [[nodiscard]] Size size() const;
    /// Replaces the OpenGL context: destroy what was made in the old one first.
    void set_full_screen(bool on);
    /// From now on, show() may wait for the screen.
    void enable_vertical_sync();
    void set_icon(const Bitmap& picture);
    /// What has happened since the last call.
    std::vector<Input> poll();

    /// Takes over the parts of the user interface that changed.
    void upload(const Canvas& canvas, std::span<const Box> changed);
    /// Binds the frame for OpenGL calls.
    void begin_frame();
    /// Lays the user interface over what they drew.
    void overlay(const Canvas& canvas);
    void show();
    /// Writes a hidden window's last frame as the file's extension asks. False if it cannot.
    [[nodiscard]] bool save_picture(const std::string& file) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// Sleeps to within a millisecond, where on Windows the standard library waits for a 15.6 ms tick.
void sleep_for(std::chrono::nanoseconds time);

} // namespace td::play
