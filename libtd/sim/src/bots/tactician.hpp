// The player behind every built-in bot. It is a value, so a copy can be sent ahead.
#pragma once

#include "bots/builder.hpp"
#include "bots/rescue.hpp"
#include "bots/style.hpp"

namespace td::sim {

class Tactician {
public:
    Tactician(const Game& game, std::shared_ptr<const Book> book, const Style& style,
              std::uint64_t seed);

    Move decide(const Game& game);

    void lean(const Leaning& leaning) { leaning_ = leaning; }
    [[nodiscard]] bool alarmed() const { return scene_.runner.has_value(); }

private:
    void look(const Game& game);
    [[nodiscard]] std::optional<Command> take_aim(const Game& game) const;
    [[nodiscard]] bool is_calm(const Game& game) const;
    [[nodiscard]] bool calls_wave(const Game& game) const;
    std::optional<Command> act(const Game& game);

    Chance chance_;
    Style style_;
    Leaning leaning_;
    Builder builder_;
    std::optional<Rescue> rescue_;
    Scene scene_;
    std::pair<std::size_t, TowerId> layout_; // How many towers, and the newest.
};

} // namespace td::sim
