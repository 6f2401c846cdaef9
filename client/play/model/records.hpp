/// @file
/// The player's best games of one mode, one for each difficulty.
#pragma once

#include <td/game.hpp>

#include <map>
#include <tuple>

namespace td::play {

struct Score {
    int round = 0;
    std::int64_t kills = 0; ///< Settles a tie.
    int stars = 0;          ///< Of a victory, which beats any defeat.
    int lives = 0;          ///< That a victory left.

    bool operator==(const Score&) const = default;
    auto operator<=>(const Score& other) const {
        return std::tie(stars, lives, round, kills) <=>
               std::tie(other.stars, other.lives, other.round, other.kills);
    }
};

/// By the difficulty's name.
using Records = std::map<std::string, Score>;

/// How a finished game compares with those before it.
struct Standing {
    Score score{};
    std::optional<Score> before{}; ///< The best until then.

    [[nodiscard]] bool is_best() const { return !before || score > *before; }
};

[[nodiscard]] std::string save_records(const Records& records);
[[nodiscard]] Result<Records> load_records(std::string_view json,
                                           std::string_view name = "records");

} // namespace td::play
