/// @file
/// Where a maze's walkers would go if a tower were built.
#pragma once

#include <td/game.hpp>

#include <optional>
#include <vector>

namespace td::scene {

/// Tries the build on a copy of the game, and keeps the answer while it can hold.
class Detour {
public:
    void consider(const Game& game, const Build& build);

    /// Whether the build would shut an entrance or a walker in.
    [[nodiscard]] bool blocks() const { return blocks_; }
    /// By path, and empty for one that is no maze. There are none if the cell takes no tower.
    [[nodiscard]] const std::vector<std::vector<Point>>& routes() const { return routes_; }

private:
    struct Question {
        Build build{};
        Error answer{};           ///< Of Game::check, which knows where the walkers are.
        std::uint64_t towers = 0; ///< A digest of their cells.
        bool operator==(const Question&) const = default;
    };

    /// A game with the same cells taken, and gold enough for any build.
    [[nodiscard]] const Game& rich_twin(const Game& game, const Question& question);

    std::optional<Question> asked_;
    std::optional<Game> twin_;
    std::uint64_t twin_towers_ = 0;
    bool blocks_ = false;
    std::vector<std::vector<Point>> routes_;
};

} // namespace td::scene
