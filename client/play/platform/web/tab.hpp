/// @file
/// td-play in a browser's tab. page/main.js makes one, and calls it with all that happens.
#pragma once

#include <host/host.hpp>
#include <platform/web/browser_storage.hpp>
#include <platform/web/canvas_surface.hpp>

namespace td::play {

class Tab final : public Courier {
public:
    /// `page` is the Page of page/td.d.ts.
    explicit Tab(const emscripten::val& page);

    /// With each of the screen's frames.
    void frame(double milliseconds);
    void handle(const Input& input);
    void show_on(const Display& display) { surface_.set_display(display); }

    /// Pauses and stores the game, since the tab may not come back. False if any of it would be
    /// lost.
    bool keep();
    void take_files(std::vector<Source> files);
    /// Tells the player of a write that failed after it had seemed to succeed.
    void report_unwritten(const std::string& cause);
    void note_full_screen(bool on);
    void set_context_lost(bool lost);
    [[nodiscard]] bool lacks_letters() const;
    void take_fonts();

    [[nodiscard]] std::string inspect() const;

    void deliver(const Source& file) override;
    void fetch() override { page_.call<void>("chooseFiles"); }
    void play_by(std::vector<Source> rule_files) override { next_rules_ = std::move(rule_files); }

private:
    [[nodiscard]] App& app() const { return host_->client().app; }
    [[nodiscard]] Font font() const;
    void start(const std::vector<Source>& rule_files, const BuiltInGame* game = nullptr);
    void change_rules();
    void govern(double seconds);

    emscripten::val page_;
    BrowserStorage storage_;
    CanvasSurface surface_;
    std::unique_ptr<Host> host_;
    std::optional<std::vector<Source>> next_rules_;
    std::optional<Pace> pace_; ///< Empty while no frames come.
    std::optional<Governor> governor_;
    std::pair<std::string, float> governed_; ///< The quality and the density that it was made for.
    double last_frame_ = 0;
    std::int64_t frames_drawn_ = 0;
    bool drew_ = false;
    bool context_lost_ = false;
};

} // namespace td::play
