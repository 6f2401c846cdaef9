// What each mode adds to a save.
#include "files/saves/campaign.hpp"
#include "files/saves/save.hpp"

namespace td {
namespace {

EndlessDirector read_endless_director(json::Object& root, Opening& opening) {
    EndlessDirector director;
    read_keys(root, director, opening);
    if (!root.node().reading().ok()) {
        return director;
    }
    const std::vector<json::Node> roster = root.at("roster").items();
    std::vector<bool> awaited(roster.size());
    root.at("queue").each_item([&](const json::Node& waiting) {
        const auto position = static_cast<std::size_t>(waiting.number());
        if (position >= roster.size()) {
            waiting.fault("the roster has no entry " + std::to_string(position));
        } else if (!awaited[position]) {
            // The first reading lets an unknown kind pass, in case nobody waits for it.
            awaited[position] = true;
            read(roster[position], director.roster[position], shape::Plain{}, opening);
        }
    });
    return director;
}

// Works out who waits and who lives. Other rules may have other waves, which it is then held to.
bool fit_to_rules(OpenWave& wave, const WaveSpec& spec) {
    bool fitted = wave.sent.size() == spec.groups.size();
    wave.sent.resize(spec.groups.size());
    for (std::size_t i = 0; i < spec.groups.size(); ++i) {
        fitted = fitted && wave.sent[i] <= spec.groups[i].count;
        wave.sent[i] = std::min(wave.sent[i], spec.groups[i].count);
        wave.waiting += spec.groups[i].count - wave.sent[i];
    }
    return fitted;
}

WavesDirector read_waves_director(json::Object& root, Opening& opening, BattleState& battle) {
    WavesDirector director;
    read_keys(root, director, opening);
    const std::vector<WaveSpec>& list = opening.book().waves.list;
    const auto last = static_cast<int>(list.size());
    const int saved_round = director.round;
    director.round = read_attainment(root.at("round"), 0, last, opening);
    for (int before = 0; const OpenWave& wave : director.open) {
        if (wave.round > saved_round || wave.round <= std::exchange(before, wave.round)) {
            root.at("open_waves").fault("their rounds must rise, and must not pass \"round\"");
            return director;
        }
    }
    std::erase_if(director.open, [&](const OpenWave& wave) { return wave.round > last; });
    for (OpenWave& wave : director.open) {
        if (!fit_to_rules(wave, list[wave.round - 1])) {
            opening.misfit(root.at("open_waves"),
                           "wave " + std::to_string(wave.round) + " has other groups");
        }
    }
    for (EnemyState& enemy : battle.enemies) {
        const int round = enemy.extras ? enemy.extras->lineage.wave : 0;
        if (OpenWave* wave = director.find(round)) {
            ++wave->alive;
        } else if (round != 0 && round <= saved_round && opening.foreign()) {
            enemy.extras->lineage.wave = 0; // These rules have no such wave.
        } else if (round != 0) {
            root.at("enemies").fault("wave " + std::to_string(round) +
                                     " is not among the open ones");
            break;
        }
    }
    const bool ready = battle.tally.state == State::ready;
    if (director.countdown && (ready || director.round == last)) {
        opening.misfit(root.at("countdown"), "no wave is coming by itself");
        director.countdown.reset();
    }
    if (ready && !director.open.empty()) {
        root.at("open_waves").fault("a game that has not begun has none");
    }
    if (ready && director.round == last) {
        opening.misfit(root.at("round"), "a game that has not begun must have a wave to come");
        --director.round;
    }
    return director;
}

} // namespace

Director read_director_keys(json::Object& root, Mode mode, Opening& opening, BattleState& battle) {
    if (mode == Mode::campaign) {
        auto director = read_campaign_director(root.need("battle"), opening, battle);
        return director ? Director(std::move(*director)) : Director();
    }
    if (mode == Mode::endless) {
        return read_endless_director(root, opening);
    }
    if (mode == Mode::waves) {
        return read_waves_director(root, opening, battle);
    }
    HostedDirector hosted;
    if (root.has("commander") && !opening.book().campaign) {
        root.at("commander").fault("these rules have no campaign");
        root.ignore_rest();
        return hosted;
    }
    read_keys(root, hosted, opening);
    return hosted;
}

} // namespace td
