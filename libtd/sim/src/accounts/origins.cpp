#include "accounts/origins.hpp"

#include <algorithm>
#include <limits>

namespace td::sim {

void Origins::begin(const Game& game, const RoundStarted& wave) {
    latest_ = wave.round;
    for (const WaveGroup& group :
         game.rules().waves()[static_cast<std::size_t>(wave.round) - 1].groups) {
        senders_.push_back({&group, wave.round, game.time()});
    }
}

void Origins::enter(const EnemySpawned& enemy) {
    if (enemy.parent != EnemyId{}) {
        waves_[enemy.enemy] = wave_of(enemy.parent);
        return;
    }
    constexpr double never = std::numeric_limits<double>::infinity();
    const auto due = [&enemy](const Sender& sender) {
        const WaveGroup& group = *sender.group;
        const PathId path = group.paths[static_cast<std::size_t>(sender.sent) % group.paths.size()];
        return group.kind == enemy.kind && path == enemy.path
                   ? sender.began + group.delay + sender.sent * group.gap
                   : never;
    };
    const auto first = std::ranges::min_element(senders_, {}, due);
    if (first == senders_.end() || due(*first) == never) { // A host's.
        waves_[enemy.enemy] = latest_;
        return;
    }
    waves_[enemy.enemy] = first->wave;
    if (++first->sent == first->group->count) {
        senders_.erase(first);
    }
}

int Origins::wave_of(EnemyId enemy) const {
    const auto found = waves_.find(enemy);
    return found == waves_.end() ? latest_ : found->second;
}

} // namespace td::sim
