// A Game as a value, and its running figures.
#include "game/game_state.hpp"

namespace td {
namespace {

std::vector<TowerTuning> tuning_of(const RuleBook& book, const Director& director) {
    return std::visit(
        [&](const auto& mode) {
            if constexpr (requires { mode.tuning(book); }) {
                return mode.tuning(book);
            } else {
                return std::vector<TowerTuning>{};
            }
        },
        director);
}

} // namespace

GameState::GameState(Rules game_rules, Rules game_arena, const Snapshot& from)
    : rules(std::move(game_rules)), arena(std::move(game_arena)), clock(from.clock),
      director(from.director),
      battle(RuleBook::of(arena), from.battle, tuning_of(RuleBook::of(arena), director)) {
    std::visit(
        [this](const auto& mode) {
            if constexpr (requires { mode.room(*battle.book); }) {
                const Room room = mode.room(*battle.book);
                battle.reserve(room.enemies);
                battle.bears_children = room.bears_children;
                battle.stores.small_field = std::max(battle.stores.small_field, room.enemies);
                battle.log.events.reserve(room.events);
                published.reserve(room.events);
            }
        },
        director);
    choose_store(battle);
}

Game::Game(std::unique_ptr<GameState> state) : state_(std::move(state)) {}
Game::Game(const Game& other) : state_(std::make_unique<GameState>(*other.state_)) {}
Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

Game& Game::operator=(const Game& other) {
    if (!state_) {
        state_ = std::make_unique<GameState>(*other.state_);
    } else if (this != &other) {
        *state_ = *other.state_; // Reuses this game's memory.
    }
    return *this;
}

Game Game::fork(std::uint64_t seed) const {
    Game copy = *this;
    std::visit([seed](auto& director) { director.reseed(seed); }, copy.state_->director);
    if (Random& chance = copy.state_->battle.tally.chance; chance != Random{}) {
        chance = combat_chance(seed);
    }
    return copy;
}

Game Game::sandbox() const {
    HostedDirector director{
        .difficulty = static_cast<std::size_t>(&difficulty() - rules().difficulties().data())};
    if (const std::optional<BattleView> battle = battle_view(*this)) {
        director.commander = Loadout{.level = battle->loadout->level,
                                     .stage = battle->loadout->stage,
                                     .commander_level = battle->level,
                                     .perks = battle->loadout->perks,
                                     .equipment = battle->loadout->equipment};
    } else if (const auto* hosted = std::get_if<HostedDirector>(&state_->director)) {
        director.commander = hosted->commander;
    }
    // Its rolls must tell nothing of this game's.
    const bool rolls = state_->battle.tally.chance != Random{};
    const Tally tally{.gold = gold(),
                      .lives = std::max(lives(), 1),
                      .chance = rolls ? combat_chance(0) : Random{}};
    return restore(rules(), arena(),
                   {.clock = {.pacing = Pacing::frame, .speed = speed()},
                    .battle = {.tally = tally},
                    .director = std::move(director)});
}

const Rules& Game::rules() const { return state_->rules; }
const Rules& Game::arena() const { return state_->arena; }
Pacing Game::pacing() const { return state_->clock.pacing; }
bool Game::paused() const { return state_->clock.paused; }
double Game::speed() const { return state_->clock.speed; }
State Game::state() const { return state_->battle.tally.state; }
bool Game::over() const { return state_->battle.over(); }
double Game::time() const { return state_->battle.tally.time; }
double Game::gold() const { return state_->battle.tally.gold; }
int Game::lives() const { return state_->battle.tally.lives; }
std::int64_t Game::kills() const { return state_->battle.tally.kills; }
double Game::owed() const { return std::max(0.0, state_->clock.owed); }
EnemyId Game::next_enemy() const { return EnemyId{state_->battle.tally.next_id}; }
const std::string& Game::note() const { return state_->battle.note; }

std::optional<double> Game::next_wave_in() const {
    const auto* waves = std::get_if<WavesDirector>(&state_->director);
    return waves != nullptr ? waves->countdown : std::nullopt;
}

int Game::stars() const {
    if (const std::optional<Outcome> end = outcome(*this)) {
        return end->stars;
    }
    return state() == State::won && mode() == Mode::waves
               ? state_->battle.book->stars_for(lives(), difficulty().lives)
               : 0;
}

Mode Game::mode() const {
    return std::visit([](const auto& director) { return director.mode; }, state_->director);
}

const DifficultySpec& Game::difficulty() const {
    return std::visit(
        [this](const auto& director) -> const DifficultySpec& {
            if constexpr (requires { director.difficulty; }) {
                return rules().difficulties()[director.difficulty];
            } else {
                return rules().default_difficulty();
            }
        },
        state_->director);
}

int Game::round() const {
    return std::visit(
        [](const auto& director) {
            if constexpr (requires { director.round; }) {
                return director.round;
            } else {
                return 0;
            }
        },
        state_->director);
}

int Game::queued() const {
    return std::visit([](const auto& director) { return director.queued(); }, state_->director);
}

} // namespace td
