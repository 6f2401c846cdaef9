/// @file
/// Keeps a dense crowd readable.
#pragma once

#include <scene/math.hpp>

#include <td/types.hpp>

#include <span>
#include <unordered_map>
#include <vector>

namespace td::scene {

/// Picks, among things that would mostly cover one another, those to show. What was shown in one
/// frame is preferred in the next, so that the choice does not flicker.
class Crowd {
public:
    struct Member {
        EnemyId id{};
        std::uint32_t group = 0; ///< Only members of one group hide each other.
        Vec2 at{};               ///< Along the road, and across it.
        double room = 0;         ///< The distance that it needs from others; at most 1.
    };

    void choose(std::span<const Member> members);
    [[nodiscard]] bool shows(EnemyId id) const;

private:
    [[nodiscard]] bool admit(const Member& member, double room);

    std::vector<EnemyId> shown_; ///< Sorted.
    std::unordered_multimap<std::uint64_t, Vec2> taken_;
};

} // namespace td::scene
