// The App's life, and what it does with the game in progress.
#include <model/app.hpp>
#include <ui/labels.hpp>

#include <random>

namespace td::play {
namespace {

/// A few towers beside the path, so that the island behind the menus looks lived in.
Game make_backdrop(const Rules& rules) {
    Game game = *Game::create(rules, {.mode = Mode::hosted, .gold = 1e15});
    const std::span<const Cell> plots = rules.board().plots();
    const std::size_t stride = plots.size() / 9 + 2;
    for (std::size_t built = 0; 3 + built * stride < plots.size(); ++built) {
        const Cell cell = plots[3 + built * stride];
        static_cast<void>(
            game.apply(Build{static_cast<TowerKind>(built % rules.towers().size()), cell}));
        static_cast<void>(game.apply(Upgrade{cell, Stat::damage, static_cast<int>(1 + built * 3)}));
    }
    for (int frame = 0; frame < 80; ++frame) { // Until they are no longer shielded as new.
        static_cast<void>(game.step(rules.max_dt(), rules.speeds().front()));
    }
    return game;
}

std::uint64_t fresh_seed() {
    std::random_device device;
    return std::uint64_t{device()} << 32 | device();
}

} // namespace

App::App(const Launch& launch, Art& scenery)
    : rules(launch.rules), standard(rules.fingerprint() == standard_rules().fingerprint()),
      art(scenery), text(launch.language.empty() ? launch.system_language : launch.language),
      rig(rules), launch_(launch), store_(launch.folder, rules, launch.rule_paths),
      backdrop_(make_backdrop(rules)) {
    read_settings();
    stock_shelf();
}

void App::advance(double seconds) {
    const auto elapsed = static_cast<float>(std::min(seconds, 0.25));
    art.animate(elapsed);
    rig.advance(elapsed, settings.reduced_motion);
    if (toast) {
        toast->age += elapsed;
        if (toast->age >= Toast::lifetime) {
            toast.reset();
        }
    }
    if (!session || halted()) {
        return;
    }
    if (Playback* replay = session->replay(); replay != nullptr && replay->arrive()) {
        session->cues = {};
        art.reset();
    }
    session->cues.advance(elapsed);
    session->advance(seconds, [this] { after_step(); });

    Keeping& keeping = session->keeping;
    keeping.replay_age += seconds;
    if (std::exchange(keeping.recovery_due, false)) {
        const Status kept = keep_session(keeping.replay_age > 120 || session->game().over());
        if (!std::exchange(keeping.complained, !kept)) {
            check_written(kept);
        }
    }
}

void App::after_step() {
    const Game& game = session->game();
    if (Playback* replay = session->replay(); replay != nullptr && replay->player().mismatch() &&
                                              !std::exchange(replay->known_to_differ, true)) {
        notify(text("replay.differs"), true);
    }
    art.observe(game);
    session->cues.observe(game, text);
    for (const Event& event : game.events()) {
        const bool ended = std::holds_alternative<GameEnded>(event);
        if (ended || std::holds_alternative<RoundStarted>(event) ||
            std::holds_alternative<StageTransition>(event)) {
            session->keeping.recovery_due = true;
        }
        if (ended) {
            settle_battle();
        }
    }
}

bool App::animating() const {
    return (toast && toast->age > Toast::lifetime - 0.4F) ||
           (session && !halted() && session->cues.animating());
}

void App::notify(std::string words, bool bad) { toast = Toast{std::move(words), bad}; }

void App::answer(bool confirmed) {
    const Question question = std::move(questions.front());
    questions.erase(questions.begin());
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

void App::refuse_start(const Status& status) {
    questions.push_back({text("start.failed"),
                         text.of("error", status.error()) + text("detail", {status.reason()})});
}

void App::begin(Session next) {
    end_session();
    session = std::move(next);
    screen = Screen::game;
}

bool App::may_leave(const std::function<void()>& again) {
    const Status kept = keep_session(true);
    if (leaving_anyway_ || (kept && !(session && session->payment.can_retry))) {
        return true;
    }
    const auto leave = [this, again] {
        leaving_anyway_ = true;
        again();
        leaving_anyway_ = false;
    };
    questions.push_back({text("file.unwritten"), kept ? session->payment.problem : unwritten(kept),
                         text("leave.anyway"), leave, true});
    return false;
}

void App::end_session() {
    session.reset();
    toast.reset();
    overlay = Overlay::none;
    over_menu_ = false;
    art.reset();
}

void App::go_to(Screen next) {
    if (!may_leave([this, next] { go_to(next); })) {
        return;
    }
    end_session();
    rig.reset();
    screen = next;
    stock_shelf();
}

void App::quit() {
    const Status kept = keep_session(true);
    quitting = static_cast<bool>(kept) || quit_refused_;
    if (!quitting) {
        // Asking to close once more closes, so that a full disk cannot trap the player.
        quit_refused_ = true;
        questions.insert(questions.begin(),
                         {text("file.unwritten"), unwritten(kept), text("quit.anyway"),
                          [this] { quitting = true; }, true});
    }
}

void App::start(const Setup& setup) {
    if (!may_leave([this, setup] { start(setup); })) {
        return;
    }
    Setup seeded = setup;
    seeded.seed = fresh_seed();
    if (Result<Game> game = Game::create(rules, seeded)) {
        begin({std::move(*game), Recorder(seeded)});
    } else {
        refuse_start(game.status());
    }
}

void App::adopt(Game game) {
    Recorder recorder(game);
    begin({std::move(game), std::move(recorder)});
    settle_battle();
}

void App::restart() {
    const Game& game = session->game();
    if (const std::optional<BattleView> battle = battle_view(game)) {
        if (!may_leave([this] { restart(); })) {
            return;
        }
        const Loadout last = *battle->loadout;
        open_campaign();
        if (screen == Screen::campaign) {
            camp.level = std::min(last.level, camp.profile.level);
            camp.stage = last.stage;
            start_battle();
        }
    } else {
        start({.mode = rules.offers(Mode::endless) ? Mode::endless : game.mode(),
               .difficulty = game.difficulty().name});
    }
}

std::string App::refusal(const Command& command) const {
    if (session->replay() != nullptr) {
        return text("error.replay");
    }
    const Quote quote = session->game().check(command);
    if (quote.no_effect && quote.error != Error::full_hp) { // The game would take the gold for it.
        return text("error.no_effect");
    }
    if (quote.error == Error::not_enough_gold) {
        return text("error.short_by",
                    {count_label(std::ceil(quote.price - session->game().gold()))});
    }
    return quote ? "" : text.of("error", quote.error);
}

void App::command(const Command& command) {
    if (std::string reason = refusal(command); !reason.empty()) {
        notify(std::move(reason), true);
    } else if (const Status status = session->apply(command); !status) {
        notify(text.of("error", status.error()), true);
    }
}

void App::sell(Cell cell) {
    const TowerView tower = *session->game().tower_at(cell);
    if (tower.levels == Levels{}) {
        command(Sell{cell});
        return;
    }
    questions.push_back({text("sell.title"),
                         text("sell.body", {text.name("tower", rules.towers()[index(tower.kind)]),
                                            count_label(tower.invested),
                                            count_label(session->game().check(Sell{cell}).refund)}),
                         text("sell.confirm"), [this, cell] { command(Sell{cell}); }, true});
}

void App::toggle_pause() {
    if (Playback* replay = session->replay()) {
        replay->playing = !replay->playing;
        if (replay->playing && replay->player().done()) {
            replay->seek(0);
        }
    } else {
        command(session->game().paused() ? Command(Resume{}) : Pause{});
    }
}

void App::pause() {
    // Before the first round nothing is at stake, and a pause would only forbid building.
    if (session && session->running()) {
        toggle_pause();
    }
}

void App::seek(double seconds) { session->replay()->seek(seconds); }

void App::take_over() {
    session->replay()->arrive();
    const Player& player = session->replay()->player();
    begin({player.game(), Recorder(player.played())});
    pause();
    notify(text("replay.taken"));
}

} // namespace td::play
