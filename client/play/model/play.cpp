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
        app_.art.reset();
    }
    session->cues.advance(static_cast<float>(std::min(seconds, 0.25)));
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
        start({.mode = app_.rules.offers(Mode::endless) ? Mode::endless : game.mode(),
               .difficulty = game.difficulty().name});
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

void Play::sell(Cell cell) {
    const TowerView tower = *session->game().tower_at(cell);
    if (tower.levels == Levels{}) {
        command(Sell{cell});
        return;
    }
    app_.dialogs.questions.push_back(
        {app_.text("sell.title"),
         app_.text("sell.body", {app_.text.name("tower", app_.rules.towers()[index(tower.kind)]),
                                 count_label(tower.invested),
                                 count_label(session->game().check(Sell{cell}).refund)}),
         app_.text("sell.confirm"), [this, cell] { command(Sell{cell}); }, true});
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
    if (Result<Player> player = Player::create(app_.rules, std::move(script.script))) {
        begin(Session(Playback(std::move(*player))));
        app_.dialogs.warn(script.details);
    } else {
        refuse_start(player.status());
    }
}

void Play::seek(double seconds) { session->replay()->seek(seconds); }

void Play::take_over() {
    session->replay()->arrive();
    const Player& player = session->replay()->player();
    begin({player.game(), Recorder(player.played())});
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
    for (const Event& event : game.events()) {
        const bool ended = std::holds_alternative<GameEnded>(event);
        if (ended || std::holds_alternative<RoundStarted>(event) ||
            std::holds_alternative<StageTransition>(event)) {
            session->keeping.recovery_due = true;
        }
        if (ended) {
            app_.campaign.settle();
        }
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
