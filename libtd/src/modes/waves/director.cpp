#include "modes/waves/director.hpp"

#include "combat/building.hpp"
#include "rules/rounds.hpp"

namespace td {
namespace {

double time_of(const WaveGroup& group, int enemy) { return group.delay + enemy * group.gap; }

void send_due(Battle& battle, OpenWave& wave, const DifficultySpec& difficulty, double step) {
    const std::vector<WaveGroup>& groups = battle.book->waves.list[wave.round - 1].groups;
    for (std::size_t i = 0; i < groups.size(); ++i) {
        const WaveGroup& group = groups[i];
        for (int& sent = wave.sent[i];
             sent < group.count && is_due(time_of(group, sent) - wave.elapsed) &&
             std::cmp_less(battle.enemy_count, limits::enemies);
             ++sent) {
            const EnemyStats stats =
                enemy_stats(*battle.book, group.kind, difficulty, group.scale, group.boss);
            // One that was due between two passes enters as far along as it would have walked.
            const double late = std::min(wave.elapsed - time_of(group, sent), step);
            battle.spawn(stats, is_due(late) ? 0 : late * stats.speed,
                         {group.boss,
                          group.paths[static_cast<std::size_t>(sent) % group.paths.size()],
                          {.wave = wave.round, .scale = times(difficulty.scale, group.scale)}});
            --wave.waiting;
            ++wave.alive;
        }
    }
    wave.elapsed += step;
}

// The least time that there would be until the next wave, if nobody called it.
double seconds_skipped(const WavesDirector& director, const Battle& battle) {
    const WavesSpec& spec = battle.book->waves;
    if (director.countdown || battle.tally.state == State::ready ||
        spec.start == WaveStart::called) {
        return director.countdown.value_or(0);
    }
    double until_out = 0;
    if (!director.open.empty() && director.open.back().waiting > 0) {
        const OpenWave& latest = director.open.back();
        for (const WaveGroup& group : spec.list[latest.round - 1].groups) {
            until_out = std::max(until_out, time_of(group, group.count - 1) - latest.elapsed);
        }
    }
    return until_out + spec.pause;
}

void begin_wave(WavesDirector& director, Battle& battle, double bonus) {
    const std::vector<WaveGroup>& groups = battle.book->waves.list[director.round++].groups;
    OpenWave& wave = director.open.emplace_back(
        OpenWave{.round = director.round, .sent = std::vector<int>(groups.size())});
    for (const WaveGroup& group : groups) {
        wave.waiting += group.count;
    }
    director.countdown.reset();
    battle.tally.state = State::playing;
    battle.earn(bonus);
    battle.log.emit(RoundStarted{wave.round, wave.waiting, bonus});
}

void pay_reward(Battle& battle, const OpenWave& wave) {
    const WavesSpec& spec = battle.book->waves;
    const double reward = spec.list[wave.round - 1].reward;
    const double interest = held_finite(battle.tally.gold * spec.interest);
    battle.earn(reward + interest);
    battle.log.emit(WaveCleared{wave.round, reward, interest});
    pay_income(battle);
}

} // namespace

OpenWave* WavesDirector::find(int wave) {
    const auto found = std::ranges::lower_bound(open, wave, {}, &OpenWave::round);
    return found != open.end() && found->round == wave ? &*found : nullptr;
}

int WavesDirector::queued() const {
    int total = 0;
    for (const OpenWave& wave : open) {
        total += wave.waiting;
    }
    return total;
}

void WavesDirector::spawn(Battle& battle, double step) {
    if (battle.tally.state != State::playing) {
        return;
    }
    const WavesSpec& spec = battle.book->waves;
    for (OpenWave& wave : open) {
        if (wave.waiting > 0) {
            send_due(battle, wave, battle.book->difficulties[difficulty], step);
        }
    }
    if (spec.start == WaveStart::timer && !countdown && round < std::ssize(spec.list)) {
        if (const OpenWave* latest = find(round); latest == nullptr || latest->waiting == 0) {
            countdown = spec.pause;
        }
    }
    if (countdown) {
        countdown = counted_down(*countdown, step);
    }
}

// A host that clears the field ends the wave, but the next only begins after a pass.
void WavesDirector::follow_host(Battle& battle) {
    const auto count = [this](int wave, int change) {
        if (OpenWave* own = find(wave)) {
            own->alive += change;
        }
    };
    for (const Newcomer& enemy : battle.newcomers) {
        count(enemy.wave, 1);
    }
    for (const Scratch<Departure>* gone : {&battle.leaked, &battle.killed, &battle.removed}) {
        for (const Departure& enemy : *gone) {
            count(enemy.wave, -1);
        }
    }
    if (battle.tally.state != State::playing) {
        return;
    }
    const auto cleared = [](const OpenWave& wave) { return wave.waiting == 0 && wave.alive == 0; };
    for (const OpenWave& wave : open) {
        if (cleared(wave)) {
            pay_reward(battle, wave);
        }
    }
    std::erase_if(open, cleared);
    if (!open.empty() || battle.enemy_count > 0) {
        return;
    }
    const WavesSpec& spec = battle.book->waves;
    if (round == std::ssize(spec.list)) {
        battle.end(true);
    } else if (spec.start == WaveStart::cleared && !countdown) {
        countdown = spec.pause;
    }
}

void WavesDirector::conclude(Battle& battle) {
    follow_host(battle);
    if (countdown && is_due(*countdown) && !battle.over()) {
        begin_wave(*this, battle, 0);
    }
}

Quote WavesDirector::quote(const Battle& battle, const NextRound& /*next*/) const {
    const WavesSpec& spec = battle.book->waves;
    if (round == std::ssize(spec.list)) {
        return {Error::not_available};
    }
    return {.refund = spec.early_bonus * seconds_skipped(*this, battle)};
}

void WavesDirector::carry_out(Battle& battle, const NextRound& next) {
    begin_wave(*this, battle, quote(battle, next).refund);
}

} // namespace td
