/// @file
/// The map: which cells can be built on, and where the path runs.
#pragma once

#include <td/types.hpp>

#include <memory>
#include <span>
#include <vector>

namespace td {

enum class Terrain : std::uint8_t { off_map, path, plot, unbuildable };

class Route;

/// Get one from Rules::board().
class TD_API Board {
public:
    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] int cols() const { return cols_; }
    [[nodiscard]] Terrain terrain(Cell cell) const;
    /// Every cell that a tower can stand on, row by row.
    [[nodiscard]] std::span<const Cell> plots() const { return plots_; }

    /// The cells that enemies walk through, from the entrance to the exit.
    [[nodiscard]] std::span<const Cell> path() const { return path_; }
    /// The progress at which an enemy leaves: one less than the path's cells.
    [[nodiscard]] double length() const { return static_cast<double>(path_.size() - 1); }
    /// Where an enemy stands after walking this far, held between the entrance and the exit.
    [[nodiscard]] Point position(double progress) const;
    /// The unit vector that it faces there.
    [[nodiscard]] Point heading(double progress) const;

private:
    friend struct RuleBook;
    Board(int rows, int cols, std::span<const Cell> corners, std::span<const Cell> unbuildable);

    int rows_;
    int cols_;
    std::vector<Terrain> terrain_;
    std::vector<Cell> plots_;
    std::vector<Cell> path_;
    std::shared_ptr<const Route> route_;
};

} // namespace td
