/// @file
/// The player's best endless games, one for each difficulty.
#pragma once

#include <td/game.hpp>

#include <map>

namespace td::play {

struct Score {
    int round = 0;
    std::int64_t kills = 0; ///< Settles a tie.
    auto operator<=>(const Score&) const = default;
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
