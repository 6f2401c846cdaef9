// What the App reads and writes, and what it tells the player when that fails.
#include <model/app.hpp>

#include <common/paths.hpp>

namespace td::play {

bool App::check_written(const Status& status) {
    if (status.error() == Error::newer_version) {
        questions.push_back({text("file.newer"), text("file.newer.body", {status.reason()})});
    } else if (!status) {
        questions.push_back(
            {text("file.unwritten"), text("file.unwritten.body", {status.reason()})});
    }
    return static_cast<bool>(status);
}

bool App::check_found(const common::StoredFile& file, const common::StoredFile::Found& found,
                      const std::function<void()>& retry) {
    if (found.status && !found.backup) {
        return true;
    }
    if (found.status.error() == Error::newer_version) {
        return check_written(found.status);
    }
    Question question{text("file.unreadable")};
    if (found.status) {
        question.body = text("file.gone", {common::to_text(file.path().filename())});
    } else if (found.set_aside.empty()) {
        question.body = text("file.left");
    } else {
        question.body = text("file.set_aside", {common::to_text(found.set_aside.filename())});
    }
    if (found.backup) {
        question.body += " " + text("file.backup");
        question.confirm = text("file.use_backup");
        question.action = [this, file, backup = found.backup->text, retry] {
            if (check_written(file.write(backup))) {
                retry();
            }
        };
    }
    if (!found.status) {
        question.body += "\n\n" + std::string(found.status.reason().substr(0, 1000));
    }
    questions.push_back(std::move(question));
    return false;
}

void App::warn(std::span<const std::string> warnings) {
    std::string body;
    for (const std::string& warning : warnings) {
        body += (body.empty() ? "" : "\n") + warning;
    }
    if (!body.empty()) {
        questions.push_back({text("file.warning"), body});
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
        launch_.folder.empty() ? common::StoredFile::Found{} : store_.settings().read();
    Settings chosen = found.file ? *load_settings(found.file->text, found.file->name) : Settings{};
    chosen.language = launch_.language.empty() ? chosen.language : launch_.language;
    chosen.quality = launch_.quality.empty() ? chosen.quality : launch_.quality;
    chosen.touch = chosen.touch || launch_.touch;
    use_settings(chosen);
    check_found(store_.settings(), found, [this] { read_settings(); });
}

void App::change_settings(const std::function<void(Settings&)>& change) {
    Settings chosen = settings;
    change(chosen);
    use_settings(chosen);
    // Only this change is stored: not the command line's choices, nor over another copy's.
    check_written(
        store_.settings().update([&](const std::optional<Source>& now) -> Result<std::string> {
            Settings stored = now ? *load_settings(now->text, now->name) : Settings{};
            change(stored);
            return save_settings(stored);
        }));
}

void App::stock_shelf() {
    if (!launch_.folder.empty()) {
        shelf = {store_.peek(Mode::endless), store_.peek(Mode::campaign),
                 store_.list(Store::Pile::recovery), store_.list(Store::Pile::replays)};
    }
}

Status App::keep_session(bool with_replay) {
    if (!session || !session->touched() || launch_.folder.empty()) {
        return {};
    }
    const Game& game = session->game();
    Keeping& keeping = session->keeping;
    Status status;
    if (!game.over()) {
        status = store_.keep(Store::Pile::recovery, game, td::save(game), keeping.recovery);
    } else if (!session->payment.can_retry) { // An unpaid battle can still be fought to its end.
        std::error_code ignored;
        std::filesystem::remove(keeping.recovery, ignored);
    }
    if (status && with_replay) {
        keeping.replay_age = 0;
        const Result<std::string> script = save_script(rules, session->recording());
        status = script ? store_.keep(Store::Pile::replays, game, *script, keeping.replay)
                        : script.status();
    }
    return status;
}

void App::save() { write_slot(false); }

void App::write_slot(bool anyway) {
    session->advance(0, [this] { after_step(); }); // Tells the game a speed that was just chosen.
    const Status status =
        session->game().over() ? Error::game_over : store_.write_slot(session->game(), anyway);
    if (status.error() == Error::game_over) {
        notify(text.of("error", Error::game_over), true);
    } else if (status.error() == Error::occupied) {
        questions.push_back({text("save.conflict"), text("save.conflict.body"),
                             text("save.overwrite"), [this] { write_slot(true); }, true});
    } else if (check_written(status)) {
        notify(text("save.done"));
    }
}

bool App::open_save(const common::StoredFile& file, const std::function<void()>& retry) {
    if (!may_leave(retry)) {
        return false;
    }
    const common::StoredFile::Found found = file.read();
    stock_shelf();
    if (!check_found(file, found, retry)) {
        return false;
    }
    if (!found.file) {
        notify(text("load.none"), true);
        return false;
    }
    Loaded loaded = *td::load(rules, found.file->text, found.file->name);
    adopt(std::move(loaded.game));
    notify(text("load.done"));
    warn(loaded.warnings);
    return true;
}

void App::load(Mode mode) {
    open_save(store_.slot(mode), [this, mode] { load(mode); });
}

void App::resume(const Shelved& unfinished) {
    const auto retry = [this, unfinished] { resume(unfinished); };
    // A file that the player has renamed is theirs to keep.
    if (open_save(store_.save_at(unfinished.file), retry) && unfinished.summary) {
        session->keeping.recovery = unfinished.file;
    }
}

void App::open_replay(const Shelved& replay) {
    if (!may_leave([this, replay] { open_replay(replay); })) {
        return;
    }
    const Result<Source> file = read_file(replay.file);
    Result<LoadedScript> script = file ? load_script(rules, file->text, file->name) : file.status();
    if (script) {
        watch(std::move(*script));
    } else {
        check_found(store_.save_at(replay.file), {.status = script.status()}, {});
    }
}

void App::watch(LoadedScript script) {
    if (Result<Player> player = Player::create(rules, std::move(script.script))) {
        begin(Session(Playback(std::move(*player))));
        warn(script.warnings);
    } else {
        questions.push_back({text("start.failed"), std::string(player.reason())});
    }
}

} // namespace td::play
