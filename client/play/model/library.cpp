#include <model/app.hpp>

namespace td::play {

void Library::keep_if_due(double seconds) {
    Keeping& keeping = app_.play.session->keeping;
    keeping.replay_age += seconds;
    if (std::exchange(keeping.recovery_due, false)) {
        const Status kept =
            keep_session(keeping.replay_age > 120 || app_.play.session->game().over());
        if (!std::exchange(keeping.complained, !kept)) {
            app_.dialogs.check_written(kept);
        }
    }
}

void Library::save() { write_slot(false); }

void Library::load(Mode mode) {
    open_save(app_.store.slot(mode), [this, mode] { load(mode); });
}

void Library::resume(const Shelved& unfinished) {
    const auto retry = [this, unfinished] { resume(unfinished); };
    // A file that the player has renamed is theirs to keep.
    if (open_save(app_.store.save_at(unfinished.file), retry) && unfinished.summary) {
        app_.play.session->keeping.recovery.file = unfinished.file;
    }
}

void Library::open_replay(const Shelved& replay) {
    if (!may_leave([this, replay] { open_replay(replay); })) {
        return;
    }
    const Result<Source> file = app_.store.storage().read(replay.file);
    Result<LoadedScript> script =
        file ? load_script(app_.rules, file->text, file->name) : file.status();
    if (script) {
        app_.play.watch(std::move(*script));
    } else {
        app_.dialogs.check_found(app_.store.save_at(replay.file), {.status = script.status()}, {});
    }
}

void Library::inherit() {
    std::string places;
    for (const std::string& path : shelf.relative->paths) {
        places += "\n" + path;
    }
    app_.dialogs.questions.push_back(
        {app_.text("inherit"), app_.text("inherit.body", {shelf.relative->name, places}),
         app_.text("inherit.confirm"), [this] {
             app_.dialogs.check_written(app_.store.copy_from_relative());
             stock_shelf();
         }});
}

Status Library::keep_session(bool with_replay) {
    if (!app_.play.session || !app_.play.session->touched() || !app_.store.is_open()) {
        return {};
    }
    const Game& game = app_.play.session->game();
    Keeping& keeping = app_.play.session->keeping;
    // Leaving passes here more than once, and an ended game was kept as it ended.
    const auto current = [&](const KeptFile& kept) {
        return kept.revision == app_.play.session->revision() &&
               app_.store.storage().exists(kept.file);
    };
    const auto keep = [&](Store::Pile pile, std::string_view json, KeptFile& kept) {
        Status status = app_.store.keep(pile, game, json, kept.file);
        kept.revision = status ? app_.play.session->revision() : kept.revision;
        return status;
    };
    Status status;
    if (!game.over() && !current(keeping.recovery)) {
        status = keep(Store::Pile::recovery, td::save(game), keeping.recovery);
    } else if (game.over() && !app_.play.session->payment.can_retry) {
        // An unpaid battle keeps its file, so that it can still be fought to its end.
        if (!keeping.recovery.file.empty()) {
            app_.store.storage().remove(keeping.recovery.file);
        }
    }
    if (status && with_replay && !current(keeping.replay)) {
        keeping.replay_age = 0;
        const Result<std::string> script = save_script(app_.rules, app_.play.session->recording());
        status = script ? keep(Store::Pile::replays, *script, keeping.replay) : script.status();
    }
    return status;
}

bool Library::may_leave(const std::function<void()>& again) {
    const Status kept = keep_session(true);
    if (leaving_anyway_ || (kept && !(app_.play.session && app_.play.session->payment.can_retry))) {
        return true;
    }
    const auto leave = [this, again] {
        leaving_anyway_ = true;
        again();
        leaving_anyway_ = false;
    };
    app_.dialogs.questions.push_back(
        {app_.text("file.unwritten"),
         kept ? app_.play.session->payment.problem : app_.dialogs.unwritten(kept),
         app_.text("leave.anyway"), leave, true});
    return false;
}

void Library::stock_shelf() {
    Store& store = app_.store;
    if (!store.is_open()) {
        return;
    }
    shelf = {store.peek(Mode::endless),
             store.peek(Mode::campaign),
             store.list(Store::Pile::recovery),
             store.list(Store::Pile::replays),
             store.relative(),
             store.peek(Mode::waves),
             store.peek_wave_records()};
    for (const BuiltInGame& game : built_in_games()) {
        const Store theirs(store.storage(), app_.launch().folder, game);
        for (const auto& [difficulty, score] : theirs.peek_wave_records()) {
            shelf.stars[game.name] = std::max(shelf.stars[game.name], score.stars);
        }
    }
}

void Library::write_slot(bool anyway) {
    app_.play.catch_up();
    const Status status = app_.play.session->game().over()
                              ? Error::game_over
                              : app_.store.write_slot(app_.play.session->game(), anyway);
    if (status.error() == Error::game_over) {
        app_.dialogs.notify(app_.text.of("error", Error::game_over), true);
    } else if (status.error() == Error::occupied) {
        app_.dialogs.questions.push_back(
            {app_.text("save.conflict"), app_.text("save.conflict.body"),
             app_.text("save.overwrite"), [this] { write_slot(true); }, true});
    } else if (app_.dialogs.check_written(status)) {
        const bool lasts = app_.store.storage().lasts();
        app_.dialogs.notify(app_.text(lasts ? "save.done" : "save.fleeting"), !lasts);
    }
}

bool Library::open_save(const common::StoredFile& file, const std::function<void()>& retry) {
    if (!may_leave(retry)) {
        return false;
    }
    const common::StoredFile::Found found = file.read();
    stock_shelf();
    if (!app_.dialogs.check_found(file, found, retry)) {
        return false;
    }
    if (!found.file) {
        app_.dialogs.notify(app_.text("load.none"), true);
        return false;
    }
    Loaded loaded = *td::load(app_.rules, found.file->text, found.file->name);
    app_.play.adopt(std::move(loaded.game));
    app_.dialogs.notify(app_.text("load.done"));
    app_.dialogs.warn(loaded.details);
    return true;
}

} // namespace td::play
