// Which wave sent an enemy. Waves may overlap, and no event names one.
#pragma once

#include <td/game.hpp>

#include <unordered_map>

namespace td::sim {

class Origins {
public:
    void begin(const Game& game, const RoundStarted& wave);
    void enter(const EnemySpawned& enemy);
    [[nodiscard]] int wave_of(EnemyId enemy) const;

private:
    struct Sender {
        const WaveGroup* group = nullptr;
        int wave = 0;
        double began = 0;
        int sent = 0;
    };

    std::vector<Sender> senders_; // With enemies still to come, in the order in which they send.
    std::unordered_map<EnemyId, int> waves_;
    int latest_ = 1;
};

} // namespace td::sim
