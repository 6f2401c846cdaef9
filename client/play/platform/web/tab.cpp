#include <platform/web/opened_rules.hpp>
#include <platform/web/tab.hpp>

#include <common/paths.hpp>
#include <json/writer.hpp>

#include <emscripten/bind.h>

namespace td::play {

Tab::Tab(const emscripten::val& page) : page_(page), storage_(page["files"]), surface_(page) {
    start(read_opened_rules(storage_), find_game(page["game"].as<std::string>()));
}

Font Tab::font() const {
    const emscripten::val fonts = page_["fonts"];
    return {fonts[0].as<std::string>(), fonts[1].isUndefined() ? "" : fonts[1].as<std::string>()};
}

void Tab::start(const std::vector<Source>& rule_files, const BuiltInGame* game) {
    const Result<Rules> rules = load_rules(rule_files);
    Launch launch{.rules = rules ? *rules : standard_rules(),
                  .folder = "td",
                  .system_language = page_["systemLanguage"].as<std::string>(),
                  .language = page_["language"].as<std::string>(),
                  .quality = page_["quality"].as<std::string>(),
                  .touch = page_["touch"].as<bool>(),
                  .storage = &storage_,
                  .courier = this};
    launch.fingers = page_["fingers"].as<bool>();
    launch.can_quit = false;
    launch.game = game;
    // A browser does not tell a file's folder, so only their contents keep two rules.json apart.
    if (rules && !rule_files.empty()) {
        launch.rule_paths = {common::to_path(json::hex_text(rules->fingerprint())) /
                             common::to_path(rule_files.back().name)};
    }
    const int presses = host_ ? host_->client().presses : 0;
    host_.reset();
    surface_.drop_panels();
    host_ = std::make_unique<Host>(launch, surface_, font());
    host_->client().presses = presses;
    governor_.reset();
    frames_drawn_ = 0;
    if (!rules) {
        const Text& text = app().text;
        app().dialogs.questions.push_back(
            {text("file.unreadable"),
             text("files.faulty") + text("detail", {rules.reason().substr(0, 1000)})});
        static_cast<void>(write_opened_rules(storage_, {}));
    }
}

// Not in play_by(), which the App that this replaces calls, but before the next input reaches it.
void Tab::change_rules() {
    if (!next_rules_ || context_lost_) {
        return;
    }
    const std::vector<Source> files = *std::exchange(next_rules_, std::nullopt);
    const Status remembered = write_opened_rules(storage_, files);
    start(files);
    app().dialogs.notify(app().text("files.rules", {app().rules.name()}));
    app().dialogs.check_written(remembered);
}

void Tab::govern(double seconds) {
    const std::pair wanted{app().settings.quality, surface_.display().density};
    if (std::exchange(governed_, wanted) != wanted || !governor_) {
        governor_.emplace(wanted.first == "auto" ? std::nullopt : std::optional(host_->quality()),
                          wanted.second);
    } else if (pace_ && !host_->drafted()) {
        governor_->note(seconds, drew_);
    }
    host_->set_fidelity(governor_->fidelity());
}

void Tab::frame(double milliseconds) {
    if (context_lost_) {
        return;
    }
    change_rules();
    govern((milliseconds - std::exchange(last_frame_, milliseconds)) / 1000);
    const Pace::Clock::time_point now(std::chrono::duration_cast<Pace::Clock::duration>(
        std::chrono::duration<double, std::milli>(milliseconds)));
    if (!pace_) {
        pace_.emplace(now);
    }
    drew_ = pace_->nearly_due(now) && host_->frame(*pace_, now);
    // Soon after the start screen shows, while the player still looks at it.
    if (drew_ && ++frames_drawn_ == 2) {
        host_->client().rehearse();
    }
}

void Tab::handle(const Input& input) {
    if (!context_lost_) {
        host_->client().handle(input);
        host_->apply_settings(); // A browser grants the full screen only during an input.
        change_rules();
    }
}

bool Tab::keep() {
    app().play.pause();
    host_->client().invalidate();
    pace_.reset();
    const bool at_stake = app().play.session && app().play.session->touched();
    const Status kept = app().library.keep_session(true);
    if (at_stake && !std::exchange(app().play.session->keeping.complained, !kept)) {
        app().dialogs.check_written(kept);
    }
    return !at_stake || (kept && storage_.lasts());
}

void Tab::take_files(std::vector<Source> files) {
    app().transfer.take(std::move(files));
    host_->client().invalidate();
    change_rules();
}

void Tab::deliver(const Source& file) {
    const emscripten::val bytes(emscripten::typed_memory_view(file.text.size(), file.text.data()));
    page_.call<void>("download", file.name, bytes);
}

void Tab::report_unwritten(const std::string& cause) {
    app().dialogs.check_written({Error::io, cause});
    host_->client().invalidate();
}

void Tab::note_full_screen(bool on) {
    if (app().settings.full_screen != on) {
        app().change_settings([on](Settings& settings) { settings.full_screen = on; });
        host_->client().invalidate();
    }
}

// What was made while it was lost is no good either, so both ways drop everything.
void Tab::set_context_lost(bool lost) {
    if (lost) {
        keep();
    }
    context_lost_ = lost;
    host_->drop_scene();
    surface_.drop_panels();
}

bool Tab::lacks_letters() const { return host_->client().ui.font().fell_short(); }

void Tab::take_fonts() {
    host_->client().ui.set_font(font());
    host_->client().invalidate();
    surface_.drop_panels();
}

std::string Tab::inspect() const {
    if (!context_lost_) {
        host_->client().show_on(surface_.display());
        host_->client().refresh();
    }
    json::Writer graphics;
    graphics.object().field("quality", host_->quality() == scene::Quality::low ? "low" : "high");
    graphics.field("resolution", host_->resolution().drawn).field("lost", context_lost_).end();
    return play::inspect(host_->client()).insert(1, "\"graphics\":" + graphics.take() + ",");
}

} // namespace td::play
