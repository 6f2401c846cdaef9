#include <model/selection.hpp>

namespace td::play {

void Selection::pick(TowerKind kind) {
    const bool again = kind_ == kind && !tower_ && !skill_;
    *this = {};
    if (!again) {
        kind_ = kind;
    }
}

void Selection::pick(SkillKind skill) {
    skill_ = skill_ == skill ? std::nullopt : std::optional(skill);
    pending_.reset();
}

bool Selection::confirms(Cell cell, bool touch) {
    const bool confirmed = !touch || pending_ == cell;
    pending_ = confirmed ? std::nullopt : std::optional(cell);
    return confirmed;
}

std::optional<Command> Selection::tap(const Game& game, std::optional<Cell> cell,
                                      std::optional<Point> point, bool touch) {
    if (skill_ && cell && point) {
        if (!confirms(*cell, touch)) {
            return {};
        }
        const UseSkill command{*skill_, touch ? centre(*cell) : *point};
        skill_.reset();
        return command;
    }
    if (const std::optional<TowerView> tower = cell ? game.tower_at(*cell) : std::nullopt) {
        tower_ = cell;
        tower_id_ = tower->id;
        pending_.reset();
        return {};
    }
    if (tower_ || !cell || !kind_) {
        tower_.reset();
        pending_.reset();
        return {};
    }
    // Where nothing can stand there is nothing to preview, and the refusal should come at once.
    const bool plot = game.rules().board().terrain(*cell) == Terrain::plot;
    if (!confirms(*cell, touch && plot)) {
        return {};
    }
    return Build{*kind_, *cell};
}

void Selection::escape() {
    if (!tower_ && !pending_ && !skill_) {
        kind_.reset();
    }
    tower_.reset();
    pending_.reset();
    skill_.reset();
}

void Selection::follow(const Game& game) {
    if (game.over()) {
        *this = {};
    } else if (tower_) {
        if (const auto tower = game.tower_at(*tower_); !tower || tower->id != tower_id_) {
            tower_.reset();
        }
    }
}

scene::Marks Selection::marks(const Game& game, std::optional<Cell> cell,
                              std::optional<Point> point) const {
    scene::Marks marks{.selected = tower_};
    if (pending_) {
        cell = pending_;
        point = centre(*pending_);
    }
    if (skill_) {
        if (const std::optional<SkillView> skill = skill_view(game, *skill_); skill && point) {
            marks.aim = {*point, skill->radius};
        }
    } else if (kind_ && cell && !tower_ && !game.tower_at(*cell)) {
        const Build build{*kind_, *cell};
        const std::optional<TowerStats> stats = game.preview(build);
        marks.preview = {*kind_, *cell, stats ? stats->range : 0,
                         static_cast<bool>(game.check(build))};
    }
    return marks;
}

} // namespace td::play
