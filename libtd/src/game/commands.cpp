// Game::check and Game::apply: each command goes to the clock, the battle or the director.
#include "combat/commands.hpp"
#include "base/float_mode.hpp"
#include "combat/arguments.hpp"
#include "game/game_state.hpp"

namespace td {
namespace {

template <class Order>
constexpr bool sets_pause = std::is_same_v<Order, Pause> || std::is_same_v<Order, Resume>;

template <class Order>
concept TowerOrder = requires(const Battle& battle, const Order& order) { quote(battle, order); };

template <class Order, class ModeDirector>
concept OrderOf = requires(const ModeDirector& director, const Battle& battle, const Order& order) {
    director.quote(battle, order);
};

template <class Order>
Quote quote_order(const GameState& game, const Order& order) {
    if constexpr (sets_pause<Order>) {
        return {};
    } else if constexpr (TowerOrder<Order>) {
        return quote(game.battle, order);
    } else {
        return std::visit(
            [&]<class ModeDirector>(const ModeDirector& director) {
                if constexpr (OrderOf<Order, ModeDirector>) {
                    return director.quote(game.battle, order);
                } else {
                    return Quote{Error::not_available};
                }
            },
            game.director);
    }
}

template <class Order>
void carry_out_order(GameState& game, const Order& order, const Quote& accepted) {
    if constexpr (sets_pause<Order>) {
        game.clock.paused = std::is_same_v<Order, Pause>;
    } else if constexpr (TowerOrder<Order>) {
        carry_out(game.battle, order, accepted);
    } else {
        std::visit(
            [&]<class ModeDirector>(ModeDirector& director) {
                if constexpr (OrderOf<Order, ModeDirector>) {
                    director.carry_out(game.battle, order);
                }
            },
            game.director);
    }
}

// For a command that was refused with Error::invalid_argument.
template <class Order>
Status name_bad_argument(const Game& game, const Order& order) {
    std::optional<BadArgument> bad;
    if constexpr (std::is_same_v<Order, Spawn>) {
        bad = bad_argument(order, RuleBook::of(game.rules()), game.difficulty());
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
            Quote answer = quote_order(*state_, order);
            if (over()) {
                answer.error = Error::game_over;
            } else if (paused() && !sets_pause<Order> && !std::is_same_v<Order, Sell>) {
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
        std::visit([&](const auto& order) { carry_out_order(*state_, order, answer); }, command);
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

} // namespace td
