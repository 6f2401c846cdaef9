#include <scene/effects/detour.hpp>

#include <utility>

namespace td::scene {
namespace {

void afford(Game& sandbox, const Build& build) {
    static_cast<void>(sandbox.apply(Grant{.gold = sandbox.check(build).price}));
}

} // namespace

const Game& Detour::rich_twin(const Game& game, const Question& question) {
    if (std::exchange(twin_towers_, question.towers) != question.towers || !twin_) {
        twin_ = game.sandbox();
        for (const TowerView& tower : game.towers()) {
            const Build stand_in{question.build.kind, tower.cell};
            afford(*twin_, stand_in);
            static_cast<void>(twin_->apply(stand_in));
        }
    }
    afford(*twin_, question.build);
    return *twin_;
}

void Detour::consider(const Game& game, const Build& build) {
    Question question{build, game.check(build).error};
    for (const TowerView& tower : game.towers()) {
        const auto place = static_cast<std::uint64_t>(tower.cell.row) << 16 | tower.cell.col;
        question.towers = (question.towers + place + 1) * 0x9e3779b97f4a7c15;
    }
    if (std::exchange(asked_, question) == question) {
        return;
    }
    routes_.clear();
    Game trial = game;
    static_cast<void>(trial.apply(Resume{}));
    const Error error = trial.check(build).error;
    blocks_ = error == Error::blocks_path;
    // A player who is still saving up wants to see the way too.
    if (error == Error::not_enough_gold) {
        trial = rich_twin(game, question);
    }
    if (!trial.apply(build)) {
        return;
    }
    for (const PathSpec& path : game.arena().board().paths()) {
        const auto id = static_cast<PathId>(routes_.size());
        routes_.push_back(path.maze ? trial.route(id) : std::vector<Point>{});
    }
}

} // namespace td::scene
