#include <model/app.hpp>
#include <ui/labels.hpp>

#include <random>

namespace td::play {
namespace {

std::uint64_t fresh_seed() {
    std::random_device device;
    return std::uint64_t{device()} << 32 | device();
}

} // namespace

void Play::advance(double seconds) {
    if (Playback* replay = session->replay(); replay != nullptr && replay->arrive()) {
        session->cues = {};
        session->roster = Roster(session->game());
        session->foes = Foes(session->game());
        session->prices = {};
        app_.art.reset();
    }
    session->cues.advance(static_cast<float>(std::min(seconds, 0.25)));
    session->foes.advance(session->running() ? static_cast<float>(std::min(seconds, 0.25)) : 0);
    session->advance(seconds, [this] { after_step(); });
}

void Play::catch_up() {
    session->advance(0, [this] { after_step(); });
}

void Play::start(const Setup& setup) {
    if (!app_.library.may_leave([this, setup] { start(setup); })) {
        return;
    }
    Setup seeded = setup;
    seeded.seed = fresh_seed();
    if (Result<Game> game = Game::create(app_.rules, seeded)) {
        begin({std::move(*game), Recorder(seeded)});
    } else {
        refuse_start(game.status());
    }
}

void Play::adopt(Game game) {
    Recorder recorder(game);
    begin({std::move(game), std::move(recorder)});
    app_.campaign.settle();
}

void Play::restart() {
    const Game& game = session->game();
    if (const std::optional<BattleView> battle = battle_view(game)) {
        if (!app_.library.may_leave([this] { restart(); })) {
            return;
        }
        const Loadout last = *battle->loadout;
        app_.campaign.fight_again(last);
    } else {
        const bool endless = game.mode() != Mode::waves && app_.rules.offers(Mode::endless);
        start(
            {.mode = endless ? Mode::endless : game.mode(), .difficulty = game.difficulty().name});
    }
}

void Play::command(const Command& command) {
    if (std::string reason = refusal(command); !reason.empty()) {
        app_.dialogs.notify(std::move(reason), true);
    } else if (const Status status = session->apply(command); !status) {
        app_.dialogs.notify(app_.text.of("error", status.error()), true);
    }
}

std::string Play::refusal(const Command& command) const {
    if (session->replay() != nullptr) {
        return app_.text("error.replay");
    }
    const Quote quote = session->game().check(command);
    if (quote.no_effect && quote.error != Error::full_hp) { // The game would take the gold for it.
        return app_.text("error.no_effect");
    }
    if (quote.error == Error::not_enough_gold) {
        return app_.text("error.short_by",
                         {count_label(std::ceil(quote.price - session->game().gold()))});
    }
    return quote ? "" : app_.text.of("error", quote.error);
}

void Play::buy(const Batch& batch) {
    if (std::string reason = refusal(batch); !reason.empty()) {
        app_.dialogs.notify(std::move(reason), true);
        return;
    }
    for (const Command& one : batch.commands) {
        if (const Status status = session->apply(one); !status) {
            app_.dialogs.notify(app_.text.of("error", status.error()), true);
            return;
        }
    }
    if (batch.partial()) {
        app_.dialogs.notify(
            app_.text("batch.done", {exact_label(batch.count), exact_label(batch.wanted)}));
    }
}

std::string Play::refusal(const Batch& batch) const {
    if (batch.count > 0) {
        return refusal(batch.commands.front());
    }
    const Game& game = session->game();
    if (batch.wanted == 0 || session->replay() != nullptr || game.paused() || game.over()) {
        return refusal(batch.example);
    }
    return app_.text("error.short_by",
                     {count_label(std::max(1.0, std::ceil(batch.least - game.gold())))});
}

void Play::tap(const Tap& tap) {
    const Roster none; // A replay shows the marks, but has nothing to rebuild.
    if (const std::optional<Command> wanted = session->selection.tap(
            session->game(), session->replay() != nullptr ? none : session->roster, tap)) {
        command(*wanted);
    }
}

void Play::lay(std::span<const Cell> cells) {
    Selection& selection = session->selection;
    if (selection.pending()) {
        selection.escape();
    }
    for (const Cell cell : cells) {
        if (selection.kind() && app_.arena().board().terrain(cell) == Terrain::plot &&
            !session->game().tower_at(cell)) {
            command(Build{*selection.kind(), cell});
        }
    }
}

void Play::select_all(std::optional<TowerKind> kind) {
    session->selection.select_all(session->game(), kind);
}

void Play::sell() {
    const std::vector<TowerView> towers = session->selection.towers(session->game());
    const auto sell_all = [this, towers] {
        for (const TowerView& tower : towers) {
            command(Sell{tower.cell});
        }
    };
    const bool several = towers.size() > 1;
    if (!several &&
        (towers.empty() || (towers.front().levels == Levels{} &&
                            app_.arena().towers()[index(towers.front().form)].buildable))) {
        sell_all();
        return;
    }
    double invested = 0;
    for (const TowerView& tower : towers) {
        invested += tower.invested;
    }
    const Text& text = app_.text;
    const std::string which =
        several ? text("select.count", {exact_label(static_cast<double>(towers.size()))})
                : text.name("tower", app_.arena().towers()[index(towers.front().form)]);
    app_.dialogs.questions.push_back(
        {several ? text("sell.several.title", {which}) : text("sell.title"),
         text(several ? "sell.several.body" : "sell.body",
              {which, count_label(invested), count_label(refund_for(session->game(), towers))}),
         text("sell.confirm"), sell_all, true});
}

void Play::dismiss(std::optional<Cell> cell) {
    cell ? session->roster.dismiss(*cell) : session->roster.dismiss_all();
    session->selection.follow(session->game(), session->roster);
}

void Play::toggle_pause() {
    if (Playback* replay = session->replay()) {
        replay->playing = !replay->playing;
        if (replay->playing && replay->player().done()) {
            replay->seek(0);
        }
    } else {
        command(session->game().paused() ? Command(Resume{}) : Pause{});
    }
}

void Play::pause() {
    // Before the first round nothing is at stake, and a pause would only forbid building.
    if (session && session->running()) {
        toggle_pause();
    }
}

void Play::watch(LoadedScript script) {
    if (Result<Player> player = Player::create(app_.rules, std::move(script.script)); !player) {
        refuse_start(player.status());
    } else {
        begin(Session(Playback(std::move(*player))));
        app_.dialogs.warn(script.details);
    }
}

void Play::watch_again() {
    if (app_.library.may_leave([this] { watch_again(); })) {
        watch({session->recording()});
    }
}

void Play::seek(double seconds) { session->replay()->seek(seconds); }

void Play::take_over() {
    Roster roster = session->replay()->arrive() ? Roster(session->game()) : session->roster;
    const Player& player = session->replay()->player();
    begin({player.game(), Recorder(player.played())});
    session->roster = std::move(roster);
    pause();
    app_.dialogs.notify(app_.text("replay.taken"));
}

void Play::begin(Session next) {
    end();
    session = std::move(next);
    app_.screen = Screen::game;
}

void Play::after_step() {
    const Game& game = session->game();
    if (Playback* replay = session->replay(); replay != nullptr && replay->player().mismatch() &&
                                              !std::exchange(replay->known_to_differ, true)) {
        app_.dialogs.notify(app_.text("replay.differs"), true);
    }
    app_.art.observe(game);
    session->cues.observe(game, app_.text);
    session->foes.observe(game, app_.settings.hints);
    for (const Event& event : game.events()) {
        const bool ended = std::holds_alternative<GameEnded>(event);
        if (ended || std::holds_alternative<RoundStarted>(event) ||
            std::holds_alternative<StageTransition>(event)) {
            session->keeping.recovery_due = true;
        }
        if (ended) {
            app_.campaign.settle();
            rank();
        }
        if (std::holds_alternative<LevelGained>(event)) {
            session->prices = {};
        }
    }
}

void Play::rank() {
    if (!session || session->replay() != nullptr || !app_.store.is_open()) {
        return;
    }
    const Game& game = session->game();
    if (game.mode() != Mode::endless && game.mode() != Mode::waves) {
        return;
    }
    const Score score{game.round(), game.kills(), game.stars(),
                      game.stars() > 0 ? game.lives() : 0};
    const common::StoredFile file = app_.store.records(game.mode());
    const bool sound = app_.dialogs.check_found(file, file.read(), [this] { rank(); });
    const Status status = app_.store.change_records(game.mode(), [&](Records& records) {
        Standing& standing = session->standing.emplace(Standing{score});
        if (const auto best = records.find(game.difficulty().name); best != records.end()) {
            standing.before = best->second;
        }
        if (standing.is_best()) {
            records[game.difficulty().name] = standing.score;
        }
    });
    // The replay is about to be written too, and one complaint about the disk is enough.
    if (sound && !status && !std::exchange(session->keeping.complained, true)) {
        app_.dialogs.check_written(status);
    }
}

void Play::end() {
    session.reset();
    app_.dialogs.toast.reset();
    app_.close_overlays();
    app_.art.reset();
}

void Play::refuse_start(const Status& status) {
    app_.dialogs.questions.push_back(
        {app_.text("start.failed"),
         app_.text.of("error", status.error()) + app_.text("detail", {status.reason()})});
}

} // namespace td::play
