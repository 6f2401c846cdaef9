// Version 1 of what an agent sees, as docs/python.md gives it. Another meaning needs another
// version.
#pragma once

#include <td/game.hpp>

#include <span>

namespace td::python {

inline constexpr std::size_t game_features = 11;
inline constexpr std::size_t tower_features = 4;
inline constexpr std::size_t enemy_features = 3;

struct Observation {
    std::span<float> game;
    std::span<float> towers;  // By plot.
    std::span<float> enemies; // By cell.
};

// Made from an episode's first state.
class Observer {
public:
    explicit Observer(const Game& first);

    [[nodiscard]] double first_lives() const { return first_lives_; }
    void observe(const Game& game, const Observation& into) const;

private:
    void observe_towers(const Game& game, std::span<float> into) const;
    // Returns the share of its way that the furthest has walked.
    double observe_enemies(const Game& game, std::span<float> into) const;

    int rows_;
    int cols_;
    double first_lives_;
    double least_price_;
    double rounds_; // That count as the whole game.
    double level_ = 0;
    std::vector<std::uint16_t> plot_by_cell_;
    std::vector<std::size_t> rubble_; // Plots.
};

} // namespace td::python
