// The waves mode.
#include "world.hpp"

namespace td::plain {
namespace {

const std::vector<WaveGroup>& groups_of(const World& world, const Wave& wave) {
    return world.book.waves.list[wave.round - 1].groups;
}

bool all_out(const World& world, const Wave& wave) {
    return std::ranges::equal(wave.sent, groups_of(world, wave), {}, {}, &WaveGroup::count);
}

bool more_to_come(const World& world) { return world.round < std::ssize(world.book.waves.list); }

void send_wave(World& world, Wave& wave, double step) {
    const EnemyScale& level = world.book.difficulties[world.difficulty].scale;
    for (std::size_t i = 0; const WaveGroup& group : groups_of(world, wave)) {
        for (int& sent = wave.sent[i++]; sent < group.count; ++sent) {
            const double late = wave.elapsed - (group.delay + sent * group.gap);
            if (!due(-late)) {
                break;
            }
            const EnemyStats stats = stats_of(world, group.kind, level, group.scale, group.boss);
            const double lead = std::min(late, step);
            add_enemy(world, stats, due(lead) ? 0 : lead * stats.speed,
                      {group.boss,
                       group.paths[sent % group.paths.size()],
                       {0, wave.round, product(level, group.scale)}});
        }
    }
    wave.elapsed += step;
}

} // namespace

void pay_income(World& world) {
    for (const Tower& tower : world.towers) {
        if (const double income = world.book.tower_traits[index(tower.state.kind)].income;
            income > 0) {
            world.tally.gold += income;
            world.emit(IncomePaid{tower.state.id, tower.state.cell, income});
        }
    }
}

void begin_wave(World& world, double bonus) {
    Wave wave{++world.round, 0, {}};
    int enemies = 0;
    for (const WaveGroup& group : groups_of(world, wave)) {
        wave.sent.push_back(0);
        enemies += group.count;
    }
    world.waves.push_back(wave);
    world.countdown.reset();
    world.tally.state = State::playing;
    world.tally.gold += bonus;
    world.emit(RoundStarted{world.round, enemies, bonus});
}

Error call_wave(World& world) {
    const WavesSpec& spec = world.book.waves;
    if (!more_to_come(world)) {
        return Error::not_available;
    }
    double skipped = 0;
    if (world.countdown) {
        skipped = *world.countdown;
    } else if (world.tally.state == State::playing && spec.start != WaveStart::called) {
        if (!world.waves.empty() && !all_out(world, world.waves.back())) {
            for (const WaveGroup& group : groups_of(world, world.waves.back())) {
                const double last = group.delay + (group.count - 1) * group.gap;
                skipped = std::max(skipped, last - world.waves.back().elapsed);
            }
        }
        skipped += spec.pause;
    }
    begin_wave(world, spec.early_bonus * skipped);
    return Error::none;
}

void send_waves(World& world, double step) {
    bool latest_out = true;
    for (Wave& wave : world.waves) {
        if (!all_out(world, wave)) {
            send_wave(world, wave, step);
        }
        latest_out = wave.round != world.round || all_out(world, wave);
    }
    if (world.book.waves.start == WaveStart::timer && latest_out && !world.countdown &&
        more_to_come(world)) {
        world.countdown = world.book.waves.pause;
    }
    if (world.countdown) {
        world.countdown = std::max(0.0, *world.countdown - step);
    }
}

void close_waves(World& world) {
    const WavesSpec& spec = world.book.waves;
    if (world.mode != Mode::waves || world.tally.state != State::playing) {
        return;
    }
    std::erase_if(world.waves, [&](const Wave& wave) {
        const auto is_own = [&](const More& more) { return more.lineage.wave == wave.round; };
        if (!all_out(world, wave) || std::ranges::any_of(world.more, is_own)) {
            return false;
        }
        const WaveCleared paid{wave.round, spec.list[wave.round - 1].reward,
                               world.tally.gold * spec.interest};
        world.tally.gold += paid.reward + paid.interest;
        world.emit(paid);
        pay_income(world);
        return true;
    });
    if (world.waves.empty() && world.enemies.empty()) {
        if (!more_to_come(world)) {
            world.end(true);
        } else if (spec.start == WaveStart::cleared && !world.countdown) {
            world.countdown = spec.pause;
        }
    }
}

} // namespace td::plain
