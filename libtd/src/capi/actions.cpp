#include "capi/boundary.hpp"

#include <ranges>

namespace td::capi {
namespace {

const Actions& actions_of(const td_game& game) {
    return game.actions ? *game.actions : game.actions.emplace(game.view());
}

struct ActionWriter {
    td_command& to;

    void set(td_command_type type, Cell cell = {}) const {
        to.type = type;
        to.row = cell.row;
        to.col = cell.col;
    }

    void operator()(const NextRound& /*call*/) const { set(TD_COMMAND_NEXT_ROUND); }
    void operator()(const Hurry& /*hurry*/) const { set(TD_COMMAND_HURRY); }
    void operator()(const Heal& heal) const { set(TD_COMMAND_HEAL, heal.cell); }
    void operator()(const Sell& sell) const { set(TD_COMMAND_SELL, sell.cell); }
    void operator()(const Build& build) const {
        set(TD_COMMAND_BUILD, build.cell);
        to.kind = number(build.kind);
    }
    void operator()(const Upgrade& upgrade) const {
        set(TD_COMMAND_UPGRADE, upgrade.cell);
        to.stat = number(upgrade.stat);
        to.levels = upgrade.levels;
    }
    void operator()(const Promote& promote) const {
        set(TD_COMMAND_PROMOTE, promote.cell);
        to.kind = number(promote.kind);
    }
    void operator()(const SetTargeting& aim) const {
        set(TD_COMMAND_SET_TARGETING, aim.cell);
        to.targeting = number(aim.targeting);
    }
    void operator()(const UseSkill& use) const {
        set(TD_COMMAND_USE_SKILL);
        to.kind = number(use.skill);
        to.x = use.at.x;
        to.y = use.at.y;
    }
    void operator()(const auto& /*no action*/) const {}
};

} // namespace
} // namespace td::capi

using namespace td::capi;

td_status td_game_get_actions(const td_game* game, td_command* commands, size_t size,
                              size_t capacity, size_t* count) {
    return call({game}, nullptr, [&] {
        const td::Actions& actions = actions_of(*game);
        const OutArray out{commands, size, capacity, count};
        return out.fill(std::views::iota(std::size_t{0}, actions.size()), [&](std::size_t action) {
            td_command flat{};
            std::visit(ActionWriter{flat}, *actions.command(action));
            return flat;
        });
    });
}

td_status td_game_get_legal(const td_game* game, uint8_t* legal, size_t capacity, size_t* count) {
    return call({game}, nullptr, [&]() -> Answer {
        const td::Actions& actions = actions_of(*game);
        const Answer room = OutArray{legal, 1, capacity, count}.claim(actions.size());
        return room ? actions.legal(game->view(), {legal, actions.size()}) : room;
    });
}
