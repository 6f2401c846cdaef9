/// @file
/// The enemies of a game of waves, as the player is told of them.
#pragma once

#include <model/art.hpp>

#include <set>

namespace td::play {

/// A kind of enemy, with the numbers that it has in one wave.
struct Foe {
    EnemyKind kind{};
    std::optional<BossKind> boss{};
    int count = 0;
    double hp = 0;
    double speed = 0;
    double shield = 0;
    std::set<PathId> paths{};

    [[nodiscard]] Subject subject() const { return boss ? Subject{*boss} : Subject{kind}; }
};

class Foes {
public:
    /// What a card tells of.
    struct Card {
        static constexpr float lifetime = 8;
        Foe foe{};
        bool asked = false; ///< The player has opened it, and it did not come by itself.
        float age = 0;
    };

    /// Those of earlier waves, and those on the field, count as met.
    explicit Foes(const Game& game);

    /// Call it after each step. With `tell`, each enemy that is new gets a card.
    void observe(const Game& game, bool tell);
    /// Real seconds, while the game runs.
    void advance(float seconds);

    /// The next wave's, in the order of its groups; none after the last.
    [[nodiscard]] std::span<const Foe> coming() const { return coming_; }
    [[nodiscard]] bool has_met(const Foe& foe) const { return met_.contains(foe.subject()); }

    /// The one on show; null if there is none.
    [[nodiscard]] const Card* card() const { return cards_.empty() ? nullptr : &cards_.front(); }
    /// Shows that one's card, or closes it if it is on show.
    void toggle_card(const Foe& foe);
    void close_card();

private:
    void look_ahead(const Game& game);

    int round_ = -1; ///< For which `coming_` holds.
    std::vector<Foe> coming_;
    std::set<Subject> met_;
    std::vector<Card> cards_;
};

} // namespace td::play
