// The player behind every built-in bot. It is a value, so the expert can send a copy ahead.
#pragma once

#include "bots/buyer.hpp"

namespace td::sim {

class Tactician final : public Bot {
public:
    Tactician(const Rules& rules, const Style& style, std::uint64_t seed);

    Move decide(const Game& game) override;

    void lean(const Leaning& leaning);
    [[nodiscard]] bool alarmed() const { return threats_ && threats_->runner(); }

private:
    void look(const Game& game);
    [[nodiscard]] std::optional<double> find_runner() const;
    [[nodiscard]] std::optional<Command> sell_behind() const;
    std::optional<Command> act(const Game& game);

    Chance chance_;
    Style style_;
    Leaning leaning_;
    Buyer buyer_;
    std::optional<Threats> threats_; // From the first look on.
    std::vector<EnemyView> enemies_;
    std::optional<Purchase> plan_;
    int looks_to_rethink_ = 0;
    double planned_with_ = 0; // Gold.
};

} // namespace td::sim
