#include <model/app.hpp>

namespace td::play {
namespace {

/// A few towers beside the path, so that the island behind the menus looks lived in.
Game make_backdrop(const Rules& rules) {
    Game game = *Game::create(rules, {.mode = Mode::hosted, .gold = 1e15});
    const std::span<const Cell> plots = rules.board().plots();
    const std::size_t stride = plots.size() / 9 + 2;
    const std::vector<TowerKind> kinds = buildable_kinds(rules);
    for (std::size_t built = 0; !kinds.empty() && 3 + built * stride < plots.size(); ++built) {
        const Cell cell = plots[3 + built * stride];
        static_cast<void>(game.apply(Build{kinds[built % kinds.size()], cell}));
        static_cast<void>(game.apply(Upgrade{cell, Stat::damage, static_cast<int>(1 + built * 3)}));
    }
    for (int frame = 0; frame < 80; ++frame) { // Until they are no longer shielded as new.
        static_cast<void>(game.step(rules.max_dt(), rules.speeds().front()));
    }
    return game;
}

bool are_standard(const Rules& rules) {
    return rules.fingerprint() == standard_rules().fingerprint();
}

Store store_for(const Launch& launch, const BuiltInGame* game) {
    return game != nullptr ? Store(*launch.storage, launch.folder, *game)
                           : Store(*launch.storage, launch.folder, launch.rules, launch.rule_paths);
}

} // namespace

App::App(const Launch& launch, Art& scenery)
    : built_in(launch.game), rules(built_in != nullptr ? built_in->rules : launch.rules),
      standard(are_standard(rules)), art(scenery),
      text(launch.language.empty() ? launch.system_language : launch.language), rig(rules),
      store(store_for(launch, built_in)), dialogs(text, launch.courier != nullptr),
      transfer(*this, launch.courier), launch_(launch), backdrop_(make_backdrop(rules)) {
    read_settings();
    library.stock_shelf();
    if (!store.storage().lasts()) {
        dialogs.questions.push_back({text("storage.blocked"), text("storage.blocked.body")});
    }
}

void App::advance(double seconds) {
    const auto elapsed = static_cast<float>(std::min(seconds, 0.25));
    art.animate(elapsed);
    rig.advance(elapsed, settings.reduced_motion);
    dialogs.advance(elapsed);
    if (play.session && !halted()) {
        play.advance(seconds);
        library.keep_if_due(seconds);
    }
}

void App::close_overlays() {
    overlay = Overlay::none;
    over_menu_ = false;
}

bool App::animating() const {
    return (dialogs.toast && dialogs.toast->age > Toast::lifetime - 0.4F) ||
           (play.session && !halted() &&
            (play.session->cues.animating() || play.session->celebrating()));
}

void App::answer(bool confirmed) {
    const Question question = std::move(dialogs.questions.front());
    dialogs.questions.erase(dialogs.questions.begin());
    quit_refused_ = false;
    if (confirmed && question.action) {
        question.action();
    }
}

void App::open(Overlay next) {
    const bool back_to_menu = next == Overlay::none && over_menu_;
    over_menu_ = next != Overlay::none && overlay == Overlay::menu;
    overlay = back_to_menu ? Overlay::menu : next;
}

void App::go_to(Screen next) {
    if (!library.may_leave([this, next] { go_to(next); })) {
        return;
    }
    play.end();
    rig.reset();
    screen = next;
    library.stock_shelf();
}

void App::go_to_game(const BuiltInGame* next) {
    if (library.may_leave([this, next] { go_to_game(next); })) {
        use_game(next);
        go_to(Screen::start);
    }
}

void App::use_game(const BuiltInGame* next) {
    if (next == built_in) {
        return;
    }
    play.end();
    screen = Screen::start;
    built_in = next;
    rules = rules_of(next);
    standard = are_standard(rules);
    rig = Rig(rules);
    store = store_for(launch_, next);
    backdrop_ = make_backdrop(rules);
    campaign.camp = {};
    library.stock_shelf();
}

void App::quit() {
    const Status kept = library.keep_session(true);
    quitting = static_cast<bool>(kept) || quit_refused_;
    if (!quitting) {
        // Asking to close once more closes, so that a full disk cannot trap the player.
        quit_refused_ = true;
        dialogs.questions.insert(dialogs.questions.begin(),
                                 {text("file.unwritten"), dialogs.unwritten(kept),
                                  text("quit.anyway"), [this] { quitting = true; }, true});
    }
}

void App::use_settings(const Settings& chosen) {
    settings = chosen;
    const std::string& language =
        settings.language == "auto" ? launch_.system_language : settings.language;
    if (!language.starts_with(text.language())) {
        text = Text(language);
    }
}

void App::read_settings() {
    const common::StoredFile::Found found =
        !store.is_open() ? common::StoredFile::Found{} : store.settings().read();
    Settings chosen = found.file ? *load_settings(found.file->text, found.file->name) : Settings{};
    chosen.language = launch_.language.empty() ? chosen.language : launch_.language;
    chosen.quality = launch_.quality.empty() ? chosen.quality : launch_.quality;
    chosen.touch = chosen.touch || launch_.touch;
    use_settings(chosen);
    dialogs.check_found(store.settings(), found, [this] { read_settings(); });
}

void App::change_settings(const std::function<void(Settings&)>& change) {
    Settings chosen = settings;
    change(chosen);
    use_settings(chosen);
    // Only this change is stored: not the command line's choices, nor over another copy's.
    dialogs.check_written(
        store.settings().update([&](const std::optional<Source>& now) -> Result<std::string> {
            Settings stored = now ? *load_settings(now->text, now->name) : Settings{};
            change(stored);
            return save_settings(stored);
        }));
}

} // namespace td::play
