// Game::check and Game::apply: each command goes to the clock, the battle or the director.
#include "combat/commands.hpp"
#include "base/float_mode.hpp"
#include "combat/arguments.hpp"
#include "game/game_state.hpp"
#include "modes/host.hpp"

namespace td {
namespace {

template <class Order>
constexpr bool sets_pause = std::is_same_v<Order, Pause> || std::is_same_v<Order, Resume>;

template <class Order>
concept TowerOrder = requires(const Battle& battle, const Order& order) { quote(battle, order); };

template <class Order, class Handler>
concept OrderOf = requires(const Handler& handler, const Battle& battle, const Order& order) {
    handler.quote(battle, order);
};

template <class ModeDirector>
Host host_of(const Game& game, const ModeDirector& director) {
    if constexpr (requires { director.commander; }) {
        return {game.difficulty(), director.commander ? director.commander->level : 0};
    } else {
        return {game.difficulty()};
    }
}

template <class Order, class ModeDirector>
Quote quote_in_mode(const Game& game, const ModeDirector& director, const Order& order) {
    const Battle& battle = GameState::of(game).battle;
    if constexpr (OrderOf<Order, ModeDirector>) {
        return director.quote(battle, order);
    } else if constexpr (OrderOf<Order, Host>) {
        bool allowed = director.mode == Mode::hosted || battle.book->host_commands;
        if constexpr (requires { director.bars(battle, order); }) {
            allowed = allowed && !director.bars(battle, order);
        }
        return allowed ? host_of(game, director).quote(battle, order) : Quote{Error::not_available};
    } else {
        return {Error::not_available};
    }
}

template <class Order>
Quote quote_order(const Game& game, const Order& order) {
    const GameState& state = GameState::of(game);
    if constexpr (sets_pause<Order>) {
        return {};
    } else if constexpr (std::is_same_v<Order, SetNote>) {
        if (order.text.size() > limits::note_bytes) {
            return {Error::limit_reached};
        }
        return {bad_argument(order) ? Error::invalid_argument : Error::none};
    } else if constexpr (TowerOrder<Order>) {
        return quote(state.battle, order);
    } else {
        return std::visit(
            [&](const auto& director) { return quote_in_mode(game, director, order); },
            state.director);
    }
}

template <class Order, class ModeDirector>
void carry_out_in_mode(Game& game, ModeDirector& director, const Order& order) {
    Battle& battle = GameState::of(game).battle;
    if constexpr (OrderOf<Order, ModeDirector>) {
        director.carry_out(battle, order);
    } else if constexpr (OrderOf<Order, Host>) {
        battle.forget_changes();
        host_of(game, director).carry_out(battle, order);
        if constexpr (requires { director.follow_host(battle); }) {
            director.follow_host(battle);
        }
    }
}

template <class Order>
void carry_out_order(Game& game, const Order& order, const Quote& accepted) {
    GameState& state = GameState::of(game);
    if constexpr (sets_pause<Order>) {
        state.clock.paused = std::is_same_v<Order, Pause>;
    } else if constexpr (std::is_same_v<Order, SetNote>) {
        state.battle.note = order.text;
    } else if constexpr (TowerOrder<Order>) {
        carry_out(state.battle, order, accepted);
    } else {
        std::visit([&](auto& director) { carry_out_in_mode(game, director, order); },
                   state.director);
    }
}

template <class Order>
bool allowed_while_paused(const RuleBook& book) {
    return sets_pause<Order> || std::is_same_v<Order, Sell> ||
           (TowerOrder<Order> && book.combat.build_while_paused);
}

// For a command that was refused with Error::invalid_argument.
template <class Order>
Status name_bad_argument(const Game& game, const Order& order) {
    std::optional<BadArgument> bad;
    if constexpr (std::is_same_v<Order, Spawn>) {
        bad = bad_argument(order, GameState::of(game).battle, game.difficulty());
    } else if constexpr (requires { bad_argument(order); }) {
        bad = bad_argument(order);
    }
    return {Error::invalid_argument, std::vector<Fault>{{.place = std::string(bad->member),
                                                         .cause = std::string(bad->cause)}}};
}

} // namespace

Quote Game::check(const Command& command) const {
    const StandardFloatMode float_mode;
    return std::visit(
        [this]<class Order>(const Order& order) {
            Quote answer = quote_order(*this, order);
            if constexpr (std::is_same_v<Order, SetNote>) {
                return answer;
            }
            if (over()) {
                answer.error = Error::game_over;
            } else if (paused() && !allowed_while_paused<Order>(*state_->battle.book)) {
                answer.error = Error::paused;
            }
            return answer;
        },
        command);
}

Status Game::apply(const Command& command) {
    const StandardFloatMode float_mode;
    const Quote answer = check(command);
    if (answer) {
        std::visit([&](const auto& order) { carry_out_order(*this, order, answer); }, command);
        choose_store(state_->battle); // Here it may allocate, where a step should not.
    } else if (answer.error == Error::invalid_argument) {
        return std::visit([&](const auto& order) { return name_bad_argument(*this, order); },
                          command);
    }
    return answer.error;
}

std::optional<TowerStats> Game::preview(const Build& build) const {
    const StandardFloatMode float_mode;
    return td::preview(state_->battle, build);
}

std::optional<TowerStats> Game::preview(const Upgrade& upgrade) const {
    const StandardFloatMode float_mode;
    return td::preview(state_->battle, upgrade);
}

std::optional<TowerStats> Game::preview_promotion(const Promote& promote) const {
    const StandardFloatMode float_mode;
    return td::preview(state_->battle, promote);
}

} // namespace td
