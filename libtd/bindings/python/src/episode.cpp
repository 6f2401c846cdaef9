#include "episode.hpp"

#include <random>

namespace td::python {
namespace {

constexpr double kill_reward = 0.01;
constexpr std::size_t next_round = 1;

// Only onto an empty field, as the bots do. Otherwise an agent that explores would skip endless
// rounds, or send all waves at once.
bool may_call(const Game& game) { return game.queued() == 0 && game.enemies().empty(); }

// The standard fixes this generator's numbers, so they are the same everywhere.
std::uint64_t drawn_from(std::uint64_t seed, unsigned draw) {
    std::mt19937_64 chance(seed);
    chance.discard(draw);
    return chance();
}

Setup setup_for(const Task& task, std::uint64_t seed) {
    Setup setup = task.setups[drawn_from(seed, 1) % task.setups.size()];
    setup.seed = seed;
    return setup;
}

// A game that is lost has lost all its lives, however it ended.
double worth_of(const Game& game, double first_lives) {
    const double lives = game.state() == State::game_over ? 0 : game.lives();
    return lives / first_lives + (game.state() == State::won ? 1 : 0);
}

} // namespace

Episode::Episode(const Task& task, std::uint64_t seed)
    : setup_(setup_for(task, seed)), game_(*Game::create(task.rules, setup_)), observer_(game_) {
    game_.set_events(false);
}

Episode Episode::next(const Task& task) const { return {task, drawn_from(setup_.seed, 0)}; }

bool Episode::play(const Task& task, std::size_t action) {
    const bool accepted = action == 0 || ((action != next_round || may_call(game_)) &&
                                          game_.apply(*task.actions.command(action - 1)));
    for (int tick = 0; tick < task.ticks; ++tick) {
        game_.tick();
    }
    ++steps_;
    return accepted;
}

Transition Episode::step(const Task& task, std::size_t action) {
    const std::int64_t kills = game_.kills();
    const double worth = worth_of(game_, observer_.first_lives());
    const bool accepted = play(task, action);
    if (accepted && action != 0) {
        deeds_.push_back({steps_ - 1, action - 1});
    }
    return {kill_reward * static_cast<double>(game_.kills() - kills) +
                (worth_of(game_, observer_.first_lives()) - worth),
            !accepted};
}

void Episode::mask(const Task& task, std::span<std::uint8_t> into) const {
    into[0] = 1;
    (void)task.actions.legal(game_, into.subspan(1));
    into[next_round] = may_call(game_) ? into[next_round] : 0;
}

Script Episode::script(const Task& task) const {
    Game game = *Game::create(task.rules, setup_);
    game.set_events(false);
    Recorder recorder(setup_);
    auto deed = deeds_.begin();
    for (std::int64_t step = 0; step < steps_; ++step) {
        if (deed != deeds_.end() && deed->step == step) {
            (void)recorder.apply(game, *task.actions.command(deed++->action));
        }
        for (int tick = 0; tick < task.ticks; ++tick) {
            recorder.tick(game);
        }
    }
    return recorder.script(game);
}

} // namespace td::python
