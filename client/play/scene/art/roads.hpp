/// @file
/// Where the roads of open country run, for whatever is laid on them or keeps off them.
#pragma once

#include <scene/layout.hpp>

#include <unordered_map>

namespace td::scene {

inline constexpr double road_half_width = 0.44;

/// Points on the ground that can be searched by place. Heights are ignored.
class Spots {
public:
    struct Nearest {
        double distance = 0; ///< The reach, if there is none within it.
        Vec3 at{};
    };

    void add(Vec3 at);
    [[nodiscard]] std::vector<Vec3> within(Vec3 at, double reach) const;
    [[nodiscard]] Nearest nearest(Vec3 at, double reach) const;

private:
    template <class Visitor>
    void visit(Vec3 at, double reach, Visitor&& visitor) const;

    std::unordered_map<std::int64_t, std::vector<Vec2>> squares_;
};

/// The middle lines of the paths on the ground, from portal to core. Of a maze, only the two ends.
struct Roads {
    Roads() = default;
    Roads(const Board& board, const Gates& gates);

    double step = 0.09; ///< Between a line's points; more where there is a great deal of road.
    std::vector<std::vector<Vec3>> lines{};
    Spots middles{};
    Spots lanes{}; ///< Under the air lanes.
};

} // namespace td::scene
