#include <model/app.hpp>
#include <ui/labels.hpp>

#include <common/paths.hpp>
#include <json/reader.hpp>

namespace td::play {
namespace {

enum class FileKind : std::uint8_t { save, replay, profile, rules };

/// By its keys, since a file's name is the player's to choose.
FileKind kind_of(const Source& file) {
    json::Reading reading;
    const json::Object root = reading.open(file.name, file.text).object();
    if (root.has("script")) {
        return FileKind::replay;
    }
    if (root.has("next_id")) {
        return FileKind::save;
    }
    return root.has("level") ? FileKind::profile : FileKind::rules;
}

} // namespace

void Transfer::open() {
    const Store& store = app_.store;
    stock = {{}, store.list(Store::Pile::recovery), store.list(Store::Pile::replays)};
    for (const auto& entry : store.storage().list(store.profile().path().parent_path())) {
        const bool internal =
            entry.path == store.settings().path() || entry.path == store.records().path() ||
            entry.path == store.records(Mode::waves).path() ||
            entry.path.filename() == owner_file || entry.path.extension() == ".bak";
        if (!entry.is_folder && !internal) {
            stock.files.push_back(entry.path);
        }
    }
    std::ranges::sort(stock.files);
    app_.open(Overlay::files);
}

void Transfer::export_game() {
    app_.play.catch_up();
    const Game& game = app_.play.session->game();
    courier_->deliver(
        {common::to_text(app_.store.slot(game.mode()).path().filename()), save(game)});
}

void Transfer::export_recording() {
    const Session& session = *app_.play.session;
    const Result<std::string> text = save_script(
        app_.rules, session.replay() ? session.replay()->player().script() : session.recording());
    text ? courier_->deliver({"replay.json", *text}) : refuse(text.status());
}

void Transfer::export_file(const std::filesystem::path& file) {
    const Result<Source> stored = app_.store.storage().read(file);
    stored ? courier_->deliver({common::to_text(file.filename()), stored->text})
           : refuse(stored.status());
}

void Transfer::refuse(const Status& status) {
    const Text& text = app_.text;
    const Error error = status.error();
    const char* cause = error == Error::newer_version  ? "file.newer.body"
                        : error == Error::unknown_kind ? "files.foreign"
                        : error == Error::io           ? "file.left.unread"
                                                       : "files.faulty";
    app_.dialogs.questions.push_back(
        {text("file.unreadable"), text(cause) + text("detail", {status.reason().substr(0, 1000)})});
}

void Transfer::take(std::vector<Source> files) {
    if (files.empty()) {
        return;
    }
    switch (files.size() == 1 ? kind_of(files.front()) : FileKind::rules) {
    case FileKind::save: take_save(files.front()); return;
    case FileKind::replay: take_replay(files.front()); return;
    case FileKind::profile: take_profile(files.front()); return;
    case FileKind::rules: break;
    }
    // As in a rule folder.
    std::erase_if(files, [](const Source& file) { return file.name.ends_with(".schema.json"); });
    std::ranges::sort(files, {}, &Source::name);
    play_by(files);
}

void Transfer::play_by(const std::vector<Source>& rule_files) {
    if (const Result<Rules> rules = load_rules(rule_files); !rules) {
        refuse(rules.status());
    } else if (app_.library.may_leave([this, rule_files] { play_by(rule_files); })) {
        courier_->play_by(rule_files);
    }
}

const BuiltInGame* Transfer::game_for(const Source& file) const {
    const std::optional<std::string> named = rules_named_in(file);
    if (named == app_.rules.name()) {
        return app_.built_in;
    }
    // The player's own version of a built-in game may bear its name.
    return named == app_.launch().rules.name() ? nullptr : game_of(file);
}

void Transfer::take_save(const Source& file) {
    const BuiltInGame* game = game_for(file);
    Result<Loaded> loaded = load(app_.rules_of(game), file.text, file.name);
    if (!loaded) {
        refuse(loaded.status());
    } else if (app_.library.may_leave([this, file] { take_save(file); })) {
        app_.use_game(game);
        // It joins the unfinished games, and leaves the slot to the player.
        std::filesystem::path kept;
        const Status status = loaded->game.over() ? Status()
                                                  : app_.store.keep(Store::Pile::recovery,
                                                                    loaded->game, file.text, kept);
        app_.play.adopt(std::move(loaded->game));
        app_.play.session->keeping.recovery.file = kept;
        app_.dialogs.notify(app_.text("load.done"));
        app_.dialogs.warn(loaded->details);
        app_.dialogs.check_written(status);
    }
}

void Transfer::take_replay(const Source& file) {
    const BuiltInGame* game = game_for(file);
    Result<LoadedScript> script = load_script(app_.rules_of(game), file.text, file.name);
    if (!script) {
        refuse(script.status());
    } else if (app_.library.may_leave([this, file] { take_replay(file); })) {
        app_.use_game(game);
        const Result<Player> start =
            Player::create(app_.rules, {script->script.setup, script->script.save});
        app_.play.watch(std::move(*script));
        if (std::filesystem::path kept; start) {
            app_.dialogs.check_written(
                app_.store.keep(Store::Pile::replays, start->game(), file.text, kept));
        }
    }
}

void Transfer::take_profile(const Source& file) {
    const Result<LoadedProfile> loaded = load_profile(app_.rules_of(nullptr), file.text, file.name);
    if (!loaded) {
        refuse(loaded.status());
        return;
    }
    if (app_.built_in != nullptr && !app_.library.may_leave([this, file] { take_profile(file); })) {
        return;
    }
    app_.use_game(nullptr); // No built-in game has a commander.
    const auto replace = [this, text = file.text] {
        if (app_.dialogs.check_written(app_.store.replace_profile(text))) {
            app_.campaign.open();
        }
    };
    if (!app_.store.storage().exists(app_.store.profile().path())) {
        replace();
        return;
    }
    const Text& text = app_.text;
    app_.dialogs.questions.push_back(
        {text("files.replace"), text("files.replace.body", {exact_label(loaded->profile.level)}),
         text("save.overwrite"), replace, true});
}

} // namespace td::play
