#include <scene/effects/detour.hpp>

#include <cmath>
#include <utility>

namespace td::scene {

void Detour::consider(const Game& game, const Build& build) {
    const Quote quote = game.check(build);
    Question question{build, quote.error};
    for (const TowerView& tower : game.towers()) {
        const auto place = static_cast<std::uint64_t>(tower.cell.row) << 16 | tower.cell.col;
        question.towers = (question.towers + place + 1) * 0x9e3779b97f4a7c15;
    }
    question.half_second =
        quote || quote.error == Error::blocks_path ? 0 : std::floor(game.time() * 2);
    if (std::exchange(asked_, question) == question) {
        return;
    }
    routes_.clear();
    blocks_ = quote.error == Error::blocks_path;
    if (blocks_) {
        return;
    }
    // A player who is still saving up wants to see the way too.
    Game trial = game;
    static_cast<void>(trial.apply(Resume{}));
    static_cast<void>(trial.apply(Grant{.gold = quote.price}));
    const Error error = trial.check(build).error;
    blocks_ = error == Error::blocks_path;
    if (!trial.apply(build)) {
        return;
    }
    for (const PathSpec& path : game.rules().board().paths()) {
        const auto id = static_cast<PathId>(routes_.size());
        routes_.push_back(path.maze ? trial.route(id) : std::vector<Point>{});
    }
}

} // namespace td::scene
