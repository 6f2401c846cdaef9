// Finds the purchase with the most value for its gold, by the game's own prices and previews.
#pragma once

#include "bots/style.hpp"
#include "bots/threats.hpp"
#include "chance.hpp"

namespace td::sim {

struct Purchase {
    Command command{};
    double price = 0;
    double value = 0; // For each gold.
};

// A tower, and what a bot remembers of it.
struct Holding {
    struct Offer {
        double price = 0;
        TowerStats stats{};
        const Cover* cover = nullptr; // Null if the stat cannot be raised.
    };
    TowerView tower{};
    const Cover* cover = nullptr;
    double wear = 0;   // The largest share of its HP that it has lacked of late.
    bool stale = true; // Whether the offers are of an earlier tower.stats.
    std::array<Offer, all_stats.size()> offers{};
};

class Buyer {
public:
    Buyer(const Rules& rules, const Style& style, Chance& chance);

    // Returns whether a tower has come, gone or changed since the last look.
    bool take_stock(const Game& game);
    [[nodiscard]] std::span<const Holding> holdings() const { return holdings_; }

    // With a runner on the field, only what the gold in hand buys.
    std::optional<Purchase> choose(const Game& game, const Threats& threats,
                                   const Leaning& leaning);

private:
    class Round;
    void count_neighbours(const Board& board);
    void ask_offers(const Game& game, Holding& holding);

    Style style_;
    std::shared_ptr<Survey> survey_; // Shared with the copies that look ahead.
    std::vector<double> kind_liking_;
    std::array<double, all_stats.size()> stat_liking_{};
    std::vector<double> plot_liking_;
    std::vector<double> plot_appeal_; // With the neighbours counted in; 0 where a tower stands.
    std::vector<Holding> holdings_;
    bool layout_changed_ = true;
};

} // namespace td::sim
