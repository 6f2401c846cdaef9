/// @file
/// The map: which cells can be built on, and where the paths run.
#pragma once

#include <td/types.hpp>

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace td {

/// Walkers in a maze go round a wall, and over what is only unbuildable.
enum class Terrain : std::uint8_t { off_map, path, plot, unbuildable, wall };

struct PathSpec {
    std::string name{};
    /// From the entrance to the exit, after any smoothing. They may lie off the map. In a maze, the
    /// way while no tower stands: Game::route has the present one.
    std::vector<Point> points{};
    double length = 0;
    bool air = false; ///< It blocks no cell.
    bool maze = false;
    bool diagonal = false; ///< Walkers in this maze also step to the cells at the corners.
};

struct MapSpec;
struct Ways;

/// Get one from Rules::board().
class TD_API Board {
public:
    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] int cols() const { return cols_; }
    [[nodiscard]] Terrain terrain(Cell cell) const;
    /// Every cell that a tower can stand on, row by row.
    [[nodiscard]] std::span<const Cell> plots() const { return plots_; }

    /// At least one.
    [[nodiscard]] std::span<const PathSpec> paths() const { return paths_; }
    [[nodiscard]] std::optional<PathId> find_path(std::string_view name) const;
    /// Where an enemy stands after walking this far, held between the entrance and the exit.
    [[nodiscard]] Point position_on(PathId path, double progress) const;
    /// The unit vector that it faces there.
    [[nodiscard]] Point heading_on(PathId path, double progress) const;

    /// @name The first path
    /// @{
    /// The cells that it crosses, from the entrance to the exit.
    [[nodiscard]] std::span<const Cell> path() const { return path_; }
    /// The progress at which an enemy leaves.
    [[nodiscard]] double length() const { return paths_.front().length; }
    [[nodiscard]] Point position(double progress) const;
    [[nodiscard]] Point heading(double progress) const;
    /// @}

private:
    friend struct RuleBook;
    explicit Board(const MapSpec& map);

    int rows_;
    int cols_;
    std::vector<Terrain> terrain_;
    std::vector<Cell> plots_;
    std::vector<Cell> path_;
    std::vector<PathSpec> paths_;
    std::shared_ptr<const Ways> ways_;
};

} // namespace td
