// The ways to spend a sum on a defence. Geometry picks the plots; what is gained is for a trial.
#pragma once

#include "study/book.hpp"
#include "study/roads.hpp"

#include <map>

namespace td::sim {

// The limits of a BotSpec.
struct Limits {
    std::optional<TowerKind> only{};
    Zone zone = Zone::anywhere;
    bool upgrades = true;
    [[nodiscard]] bool may_build(const Rules& rules, TowerKind kind) const {
        return rules.towers()[index(kind)].buildable && only.value_or(kind) == kind;
    }
    bool operator==(const Limits&) const = default;
};

Result<Limits> limits_of(const Rules& rules, const BotSpec& spec);

struct Offer {
    enum class How : std::uint8_t {
        in_the_open,  // Build where most of the road is in reach,
        in_company,   // where the other towers' fire is,
        among_towers, // where the towers are,
        aside,        // or where a tower is least in the way.
        instead,      // Build in place of the towers that do least.
        promote,
        upgrade,
        barrier // Of a maze, which is the mason's to build.
    };
    How how{};
    TowerKind kind{};
    Stat stat{};
    auto operator<=>(const Offer&) const = default;
};

// What the last trials showed of a defence.
struct Lessons {
    std::vector<double> traffic{};     // By path: its share of the harm.
    std::map<TowerId, double> worth{}; // Each tower's share of the damage.
    bool towers_hurt = false;
};

class Market {
public:
    // Open plots are sought about `focus` of the way along the paths, from any portal.
    Market(const Game& game, const Limits& limits, std::span<const Cell> plots, double focus);

    // Must be called whenever the defence has changed.
    void survey(const Game& board, Lessons lessons);
    [[nodiscard]] std::vector<Offer> offers(bool simple) const;
    // Buys about `budget` of it, and at least one purchase if any is possible.
    void take(const Offer& offer, double budget, Draft& draft) const;
    // The kinds that a new tower passes through to become this one; empty if none can.
    [[nodiscard]] std::span<const TowerKind> line_to(TowerKind kind) const {
        return lines_[index(kind)];
    }

private:
    [[nodiscard]] std::vector<Cell> sites(const Offer& offer, const Game& board) const;
    [[nodiscard]] double worth_of(const TowerView& tower) const;
    void build(const Offer& offer, double limit, Draft& draft) const;
    void replace(const Offer& offer, double limit, Draft& draft) const;
    void promote(const Offer& offer, double limit, Draft& draft) const;
    void upgrade(const Offer& offer, double limit, Draft& draft) const;

    Rules rules_;
    Limits limits_;
    std::vector<Cell> plots_;
    double focus_;
    double portal_;
    std::vector<std::vector<TowerKind>> lines_;
    Roads roads_;
    std::vector<double> fire_;
    std::vector<TowerView> towers_;
    Lessons lessons_;
};

} // namespace td::sim
