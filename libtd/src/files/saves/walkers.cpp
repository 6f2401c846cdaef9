#include "files/saves/walkers.hpp"

#include "json/text.hpp"

namespace td {
namespace {

Cell cell_at(Point point) { return {static_cast<int>(point.y), static_cast<int>(point.x)}; }

} // namespace

WalkerCheck::WalkerCheck(Opening& opening, const json::Node& node,
                         std::span<const TowerState> towers)
    : opening_(&opening), grid_(opening.book().ways().grid) {
    const Board& board = opening.book().board;
    for (const TowerState& tower : towers) {
        if (grid_.size() > 0 && board.terrain(tower.cell) == Terrain::plot) {
            grid_.set_open(tower.cell, false);
        }
    }
    for (const PathSpec& path : board.paths()) {
        FlowField& flow = flows_.emplace_back();
        if (!path.maze) {
            continue;
        }
        flow.fill(grid_, grid_.node(cell_at(path.points.back())), path.diagonal);
        if (!flow.reaches(grid_.node(cell_at(path.points.front())))) {
            node.fault("they leave no way through the maze " + json::in_quotes(path.name));
        }
    }
}

bool WalkerCheck::on_a_way(const MazeStep& step, PathId path, double progress) const {
    const Board& board = opening_->book().board;
    if (board.terrain(step.from) == Terrain::off_map ||
        board.terrain(step.to) == Terrain::off_map) {
        return false;
    }
    const int rows = std::abs(step.to.row - step.from.row);
    const int cols = std::abs(step.to.col - step.from.col);
    const bool diagonal = rows == 1 && cols == 1 && board.paths()[index(path)].diagonal;
    const double along = progress - step.begin;
    return (diagonal || rows + cols == 1) && flows_[index(path)].reaches(grid_.node(step.to)) &&
           progress < 1e9 && along > -1e-6 && along < (diagonal ? diagonal_step : 1) + 1e-6;
}

void WalkerCheck::check(const json::Object& object, EnemyState& enemy) {
    const PathId id = enemy.extras ? enemy.extras->path : PathId{};
    const PathSpec& path = opening_->book().board.paths()[index(id)];
    const std::optional<MazeStep> step = enemy.extras ? enemy.extras->step : std::nullopt;
    if (path.maze ? step && on_a_way(*step, id, enemy.progress)
                  : !step && enemy.progress < path.length) {
        return;
    }
    enemy.progress = 0;
    if (enemy.extras) {
        enemy.extras->step.reset();
    }
    if (opening_->foreign()) {
        opening_->warn({WarningKind::path_shortened},
                       path.maze || step
                           ? "the map has changed; enemies that have no way on start again"
                           : "the path is shorter now; enemies beyond its end start again");
    } else if (path.maze) {
        (step ? object.at("step") : object.node())
            .fault(R"(a walker in a maze needs a "step" between two neighbouring cells, which )"
                   "holds its progress and leads on to the exit");
    } else if (step) {
        object.at("step").fault("only a walker in a maze has this");
    } else {
        object.at("progress")
            .fault("must be below the path's length, " + json::number_text(path.length));
    }
}

} // namespace td
