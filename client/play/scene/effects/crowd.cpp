#include <scene/effects/crowd.hpp>

namespace td::scene {

bool Crowd::shows(EnemyId id) const { return std::binary_search(shown_.begin(), shown_.end(), id); }

bool Crowd::admit(const Member& member, double room) {
    const auto stretch = [&](double along) {
        return std::uint64_t{member.group} << 32 | static_cast<std::uint32_t>(std::max(along, 0.0));
    };
    for (auto key = stretch(member.at.x - room); key <= stretch(member.at.x + room); ++key) {
        const auto [first, end] = taken_.equal_range(key);
        if (std::any_of(first, end, [&](const auto& other) {
                return glm::distance(other.second, member.at) < room;
            })) {
            return false;
        }
    }
    taken_.emplace(stretch(member.at.x), member.at);
    return true;
}

void Crowd::choose(std::span<const Member> members) {
    std::vector<EnemyId> chosen;
    taken_.clear();
    for (const bool veterans : {true, false}) {
        for (const Member& member : members) {
            if (shows(member.id) == veterans && admit(member, member.room * (veterans ? 0.7 : 1))) {
                chosen.push_back(member.id);
            }
        }
    }
    std::sort(chosen.begin(), chosen.end());
    shown_ = std::move(chosen);
}

} // namespace td::scene
