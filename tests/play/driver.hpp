// Works a Client as a player would: through pointer and key input alone.
#pragma once

#include <app/client.hpp>

#include <stdexcept>

namespace td::play {

class Driver {
public:
    explicit Driver(Client& driven) : client(driven), app(driven.app) {}

    void pointer(PointerInput::Phase phase, Vec at, int finger = -1) {
        client.handle(PointerInput{phase, at, finger});
    }
    void click_at(Vec at, int finger = -1) {
        pointer(PointerInput::Phase::move, at, finger);
        pointer(PointerInput::Phase::down, at, finger);
        pointer(PointerInput::Phase::up, at, finger);
        client.refresh();
    }
    /// Throws unless the control is on the screen, with nothing over it.
    void click(const std::string& id) {
        const Vec middle = placed(id).rect.middle();
        if (client.ui.at(middle) != &placed(id)) {
            throw std::runtime_error(id + " is out of reach");
        }
        click_at(middle * client.ui.scale());
    }
    void tap(Cell cell, int finger = -1) { click_at(pixel_of(cell), finger); }
    void key(Key key, bool shift = false) {
        client.handle(KeyInput{key, true, shift});
        client.handle(KeyInput{key, false, shift});
        client.refresh();
    }
    void key(char letter, bool shift = false) { key(Key{letter}, shift); }

    void wait(double seconds) {
        for (int frame = 0; frame * 0.05 < seconds; ++frame) {
            client.advance(0.05);
        }
        redraw();
    }
    template <class Done>
    void wait_until(Done done) {
        for (int frame = 0; !done(); ++frame) {
            if (frame > 100'000) {
                throw std::runtime_error("it never happened");
            }
            client.advance(0.05);
        }
        redraw();
    }
    void redraw() {
        client.invalidate();
        client.refresh();
    }

    void start(const Setup& setup = {}) {
        app.play.start(setup);
        redraw();
    }
    /// Builds the first kind, and leaves nothing picked.
    void build(Cell cell, char kind = '1') {
        key(kind);
        tap(cell);
        key(keys::escape);
    }

    [[nodiscard]] bool shows(const std::string& id) {
        client.refresh();
        return client.ui.find(id) != nullptr;
    }
    /// Whether any line of text on the screen has these words.
    [[nodiscard]] bool reads(std::string_view words) {
        client.refresh();
        return std::ranges::any_of(client.ui.lines(), [&](const std::string& line) {
            return line.find(words) != line.npos;
        });
    }
    [[nodiscard]] const Ui::Placed& placed(const std::string& id) {
        if (!shows(id)) {
            throw std::runtime_error(id + " is not on the screen");
        }
        return *client.ui.find(id);
    }
    [[nodiscard]] Vec pixel_of(Cell cell) {
        client.refresh();
        const scene::Pixel pixel = app.rig.camera.project(centre(cell));
        return {pixel.x, pixel.y};
    }
    [[nodiscard]] const Game& game() const { return app.play.session->game(); }
    [[nodiscard]] Selection& selection() const { return app.play.session->selection; }

    Client& client;
    App& app;
};

} // namespace td::play
