/// @file
/// Read-only pictures of what is on the field. A view is a copy: it stays valid, and goes stale.
#pragma once

#include <td/types.hpp>

#include <array>
#include <cstddef>
#include <iterator>
#include <span>

namespace td {

struct TowerView {
    TowerId id{};
    TowerKind kind{};
    Cell cell{};
    double hp = 0;
    TowerStats stats{};
    Levels levels{};
    int heals = 0; ///< Bought so far.
    int tier = 0;  ///< A position in Rules::tiers().
    Targeting targeting{};
    double invested = 0;     ///< Gold spent on building, upgrades and heals.
    double cooldown = 0;     ///< Seconds until it can shoot.
    double invulnerable = 0; ///< Seconds left.
    double stunned = 0;      ///< Seconds left.
    double damage_dealt = 0; ///< Nominal: overkill and defence are not taken off.
    std::int64_t kills = 0;
    EnemyId target{};   ///< That it stays on, if its kind has `keep_target`; otherwise 0.
    double boosted = 0; ///< Seconds left of a host's Boost.
    TowerKind form{};   ///< A position in Game::arena()'s towers: `kind`, or its specialisation.
};

struct EnemyView {
    EnemyId id{};
    EnemyKind kind{};
    Rank rank{};
    bool slowed = false;
    bool boss = false; ///< Game::boss() tells more.
    double hp = 0;
    double max_hp = 0;
    double speed = 0;    ///< Cells a second, as it moves now.
    double progress = 0; ///< Cells walked from the entrance.
    Point position{};
    Point heading{};            ///< A unit vector.
    double distance_left = 0;   ///< To its exit.
    double shield = 0;          ///< Damage that it will absorb before it loses HP.
    std::uint64_t statuses = 0; ///< Bit `index(kind)` for each that it has. See Game::statuses.
    std::uint64_t tag = 0;
    PathId path{};     ///< This and the statuses are Game::arena()'s.
    bool held = false; ///< By a guard.
    EnemyKind form{};  ///< A position in the arena's enemies: `kind`, or that under a condition.
};

struct StatusView {
    StatusKind kind{};
    int stacks = 0;
    double seconds = 0; ///< Left.
    TowerId tower{};    ///< That laid it last; 0 for an aura or a host.
};

struct ProjectileView {
    ProjectileId id{};
    TowerId tower{};
    TowerKind kind{}; ///< Of the tower, as it fired.
    Point from{};
    Point position{};
    Point to{};       ///< Where it is bound: its target, its burst, or the end of its flight.
    double speed = 0; ///< Cells a second.
    EnemyId target{}; ///< 0 for a straight one.
};

struct ZoneView {
    ZoneId id{};
    TowerId tower{};
    TowerKind kind{};
    bool trap = false;
    Point position{};
    double radius = 0;
    double seconds = 0; ///< Left.
};

struct GuardView {
    TowerId tower{};
    int guard = 0; ///< Its place among the tower's, from 0.
    Point post{};
    double hp = 0; ///< 0 while it is fallen.
    double max_hp = 0;
    double respawn = 0; ///< Seconds until a fallen one returns.
    EnemyId enemy{};    ///< That it holds, or 0.
};

struct BossView {
    EnemyView enemy{};
    BossKind kind{};
    int phase = 0; ///< A position in BossSpec::phases.
    bool enraged = false;
    double shield = 0; ///< Damage that it will absorb before it loses HP.
};

class Game;

/// A game's towers, enemies and so on, for a range-for. Views are built a few at a time as the loop
/// goes, so do not step the game or apply a command inside it.
template <class View>
class ViewRange {
public:
    class Iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = View;
        using difference_type = std::ptrdiff_t;
        using pointer = const View*;
        using reference = const View&;

        Iterator() {} // NOLINT(modernize-use-equals-default): that would be deleted.
        const View& operator*() const { return batch_[position_ % batch_size]; }
        const View* operator->() const { return &**this; }
        bool operator==(const Iterator& other) const { return position_ == other.position_; }
        Iterator& operator++() {
            if (++position_ % batch_size == 0) {
                read(*game_, position_, batch_);
            }
            return *this;
        }
        Iterator operator++(int) {
            Iterator before = *this;
            ++*this;
            return before;
        }

    private:
        friend ViewRange;
        static constexpr std::size_t batch_size = 32;
        const Game* game_ = nullptr;
        std::size_t position_ = 0;
        union { // Left unset, since clearing a batch costs more than reading a few views.
            std::array<View, batch_size> batch_;
        };
    };

    [[nodiscard]] Iterator begin() const {
        Iterator first;
        first.game_ = game_;
        read(*game_, 0, first.batch_);
        return first;
    }
    [[nodiscard]] Iterator end() const {
        Iterator last;
        last.position_ = size_;
        return last;
    }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }

private:
    friend Game;
    ViewRange(const Game& game, std::size_t size) : game_(&game), size_(size) {}
    /// Fills `into` with the views from position `first` on, as far as there are any.
    static void read(const Game& game, std::size_t first, std::span<View> into);
    const Game* game_;
    std::size_t size_;
};

template <>
TD_API void ViewRange<TowerView>::read(const Game&, std::size_t, std::span<TowerView>);
template <>
TD_API void ViewRange<EnemyView>::read(const Game&, std::size_t, std::span<EnemyView>);
template <>
TD_API void ViewRange<ProjectileView>::read(const Game&, std::size_t, std::span<ProjectileView>);
template <>
TD_API void ViewRange<ZoneView>::read(const Game&, std::size_t, std::span<ZoneView>);
template <>
TD_API void ViewRange<GuardView>::read(const Game&, std::size_t, std::span<GuardView>);

} // namespace td
