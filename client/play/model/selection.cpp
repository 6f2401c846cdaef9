#include <model/selection.hpp>

#include <algorithm>
#include <utility>

namespace td::play {

std::vector<TowerKind> buildable_kinds(const Rules& rules) {
    std::vector<TowerKind> kinds;
    for (std::size_t kind = 0; kind < rules.towers().size(); ++kind) {
        if (rules.towers()[kind].buildable) {
            kinds.push_back(static_cast<TowerKind>(kind));
        }
    }
    return kinds;
}

void Selection::pick(TowerKind kind) {
    const bool again = kind_ == kind && !has_details() && !skill_;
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

std::optional<Command> Selection::tap(const Game& game, const Roster& roster, const Tap& tap) {
    const auto& [cell, point, touch, adds] = tap;
    if (skill_ && cell && point) {
        if (!confirms(*cell, touch)) {
            return {};
        }
        const UseSkill command{*skill_, touch ? centre(*cell) : *point};
        skill_.reset();
        return command;
    }
    if (rallying_ && point) {
        const Rally command{towers_.front().cell, *point};
        rallying_ = game.check(command).error == Error::out_of_range; // For another try.
        return command;
    }
    if (const std::optional<TowerView> tower = cell ? game.tower_at(*cell) : std::nullopt) {
        choose(*tower, adds || adding_);
        return {};
    }
    if (!towers_.empty() && (adds || adding_)) { // A near miss must not undo all that work.
        return {};
    }
    const bool builds = cell && kind_ && !has_details();
    if (!builds && cell && roster.fallen_at(*cell) != nullptr) {
        show_fallen(cell);
        return {};
    }
    if (!builds) {
        close_details();
        return {};
    }
    // Where nothing can stand there is nothing to preview, and the refusal should come at once.
    const bool plot = game.arena().board().terrain(*cell) == Terrain::plot;
    if (!confirms(*cell, touch && plot)) {
        return {};
    }
    return Build{*kind_, *cell};
}

void Selection::choose(const TowerView& tower, bool adds) {
    if (!adds || towers_.empty()) {
        close_details();
    }
    if (std::erase_if(towers_, [&](const Member& one) { return one.id == tower.id; }) == 0) {
        towers_.push_back({tower.cell, tower.id});
    }
    adding_ = adding_ && !towers_.empty();
}

void Selection::select_all(const Game& game, std::optional<TowerKind> kind) {
    const std::optional<Cell> last = tower();
    const bool adding = adding_;
    close_details();
    for (const TowerView& one : game.towers()) {
        if (!kind || one.form == kind) {
            towers_.push_back({one.cell, one.id});
        }
    }
    const auto tapped =
        std::ranges::find_if(towers_, [&](const Member& one) { return one.cell == last; });
    if (tapped != towers_.end()) {
        std::rotate(tapped, tapped + 1, towers_.end());
    }
    adding_ = adding && !towers_.empty();
}

void Selection::show_fallen(std::optional<Cell> cell) {
    close_details();
    shows_fallen_ = true;
    fallen_ = cell;
}

void Selection::close_details() {
    towers_.clear();
    fallen_.reset();
    pending_.reset();
    adding_ = false;
    rallying_ = false;
    shows_fallen_ = false;
}

void Selection::escape() {
    if (std::exchange(rallying_, false)) {
        return;
    }
    if (!has_details() && !pending_ && !skill_) {
        kind_.reset();
    }
    close_details();
    skill_.reset();
}

void Selection::follow(const Game& game, const Roster& roster) {
    if (game.over()) {
        *this = {};
        return;
    }
    std::erase_if(towers_, [&](const Member& one) {
        const std::optional<TowerView> tower = game.tower_at(one.cell);
        return !tower || tower->id != one.id;
    });
    adding_ = adding_ && !towers_.empty();
    rallying_ = rallying_ && towers_.size() == 1;
    if (shows_fallen_ &&
        (fallen_ ? roster.fallen_at(*fallen_) == nullptr : roster.fallen().empty())) {
        close_details();
    }
}

std::vector<TowerView> Selection::towers(const Game& game) const {
    std::vector<TowerView> views;
    views.reserve(towers_.size());
    for (const Member& one : towers_) {
        if (const std::optional<TowerView> tower = game.tower_at(one.cell)) {
            views.push_back(*tower);
        }
    }
    return views;
}

scene::Marks Selection::marks(const Game& game, const Roster& roster, std::optional<Cell> cell,
                              std::optional<Point> point) const {
    scene::Marks marks;
    if (towers_.size() > 1 || adding_) {
        for (const Member& one : towers_) {
            marks.group.push_back(one.cell);
        }
    } else {
        marks.selected = tower();
    }
    for (const TowerView& tower : roster.fallen()) {
        marks.fallen.push_back(tower.cell);
        if (tower.cell == fallen_) {
            marks.preview = {tower.form, tower.cell, tower.stats.range, true};
        }
    }
    if (pending_) {
        cell = pending_;
        point = centre(*pending_);
    }
    if (skill_) {
        if (const std::optional<SkillView> skill = skill_view(game, *skill_); skill && point) {
            marks.aim = {*point, skill->radius};
        }
    } else if (rallying_) {
        for (const GuardView& guard : game.guards()) {
            if (guard.tower == towers_.front().id) {
                marks.aim = {point.value_or(guard.post), 0.5};
            }
        }
    } else if (kind_ && cell && !has_details() && !game.tower_at(*cell)) {
        const Build build{*kind_, *cell};
        const std::optional<TowerStats> stats = game.preview(build);
        marks.preview = {*kind_, *cell, stats ? stats->range : 0,
                         static_cast<bool>(game.check(build))};
    }
    return marks;
}

} // namespace td::play
