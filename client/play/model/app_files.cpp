// What the App reads and writes, and what it tells the player when that fails.
#include <model/app.hpp>

#include <common/paths.hpp>

namespace td::play {

std::string App::unwritten(const Status& status) const {
    return text("file.unwritten.body") + text("detail", {status.reason()});
}

bool App::check_written(const Status& status) {
    if (status.error() == Error::newer_version) {
        questions.push_back(
            {text("file.newer"), text("file.newer.body") + text("detail", {status.reason()})});
    } else if (!status) {
        questions.push_back({text("file.unwritten"), unwritten(status)});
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
        const Error error = found.status.error();
        question.body = text(error == Error::io             ? "file.left.unread"
                             : error == Error::unknown_kind ? "file.left.foreign"
                                                            : "file.left.damaged");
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
        question.body += text("detail", {found.status.reason().substr(0, 1000)});
    }
    questions.push_back(std::move(question));
    return false;
}

void App::warn(std::span<const Warning> warnings) {
    std::string body;
    for (const Warning& warning : warnings) {
        body += (body.empty() ? "" : "\n") + text.warning(warning);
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
                 store_.list(Store::Pile::recovery), store_.list(Store::Pile::replays),
                 store_.relative()};
    }
}

void App::inherit() {
    std::string places;
    for (const std::string& path : shelf.relative->paths) {
        places += "\n" + path;
    }
    questions.push_back({text("inherit"), text("inherit.body", {shelf.relative->name, places}),
                         text("inherit.confirm"), [this] {
                             check_written(store_.copy_from_relative());
                             stock_shelf();
                         }});
}

Status App::keep_session(bool with_replay) {
    if (!session || !session->touched() || launch_.folder.empty()) {
        return {};
    }
    const Game& game = session->game();
    Keeping& keeping = session->keeping;
    // Leaving passes here more than once, and an ended game was kept as it ended.
    const auto current = [&](const KeptFile& kept) {
        std::error_code code;
        return kept.revision == session->revision() && std::filesystem::exists(kept.file, code);
    };
    const auto keep = [&](Store::Pile pile, std::string_view json, KeptFile& kept) {
        Status status = store_.keep(pile, game, json, kept.file);
        kept.revision = status ? session->revision() : kept.revision;
        return status;
    };
    Status status;
    if (!game.over() && !current(keeping.recovery)) {
        status = keep(Store::Pile::recovery, td::save(game), keeping.recovery);
    } else if (game.over() && !session->payment.can_retry) {
        // An unpaid battle keeps its file, so that it can still be fought to its end.
        std::error_code ignored;
        std::filesystem::remove(keeping.recovery.file, ignored);
    }
    if (status && with_replay && !current(keeping.replay)) {
        keeping.replay_age = 0;
        const Result<std::string> script = save_script(rules, session->recording());
        status = script ? keep(Store::Pile::replays, *script, keeping.replay) : script.status();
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
    warn(loaded.details);
    return true;
}

void App::load(Mode mode) {
    open_save(store_.slot(mode), [this, mode] { load(mode); });
}

void App::resume(const Shelved& unfinished) {
    const auto retry = [this, unfinished] { resume(unfinished); };
    // A file that the player has renamed is theirs to keep.
    if (open_save(store_.save_at(unfinished.file), retry) && unfinished.summary) {
        session->keeping.recovery.file = unfinished.file;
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
        warn(script.details);
    } else {
        refuse_start(player.status());
    }
}

} // namespace td::play
