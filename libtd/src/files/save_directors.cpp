// What each mode adds to a save.
#include "files/campaign_save.hpp"
#include "files/rule_values.hpp"
#include "files/save.hpp"

#include <td/limits.hpp>

#include <algorithm>

namespace td {
namespace {

void write_keys(json::Writer& out, const RuleBook& book, const HostedDirector& director) {
    out.field("difficulty", book.difficulties[director.difficulty].name);
    out.field("round", director.round);
}

void write_keys(json::Writer& out, const RuleBook& book, const EndlessDirector& director) {
    write_keys(out, book, HostedDirector{director.difficulty, director.round});
    out.field("random", json::hex_text(director.random.state));
    out.field("timer", director.timer).field("interval", director.interval);
    out.key("roster").array(json::Layout::lines);
    for (const EnemyStats& stats : director.roster) {
        write_enemy_stats(out.object(), book, stats);
        out.end();
    }
    out.end().key("queue").array();
    for (std::size_t left = director.queue.size(); left > 0; --left) {
        out.value(director.queue[left - 1]);
    }
    out.end();
}

void write_keys(json::Writer& out, const RuleBook& book, const CampaignDirector& director) {
    write_director(out.key("battle"), book, director);
}

HostedDirector read_hosted(json::Object& root, Opening& opening) {
    return {.difficulty = opening.read_difficulty(root.need("difficulty")),
            .round = root.need("round").integer(0, limits::round)};
}

// An entry that nobody waits for any more does not count as a use of its kind.
EnemyStats read_roster_entry(const json::Node& node, bool awaited, const Opening& opening) {
    json::Object entry = node.object();
    const json::Node kind = entry.find("kind");
    if (!awaited && opening.foreign() && kind.is<std::string>() &&
        !opening.rules().find_enemy(kind.text())) {
        entry.ignore_rest();
        return {.max_hp = 1, .speed = 1};
    }
    return read_enemy_stats(entry, opening.book());
}

EndlessDirector read_endless_director(json::Object& root, Opening& opening) {
    const auto [difficulty, round] = read_hosted(root, opening);
    EndlessDirector director{.difficulty = difficulty,
                             .round = round,
                             .random = {root.need("random").bits()},
                             .timer = root.need("timer").number(duration),
                             .interval = root.need("interval").number(duration)};
    const std::vector<json::Node> roster = root.need("roster").items(0, limits::kinds);
    std::vector<bool> awaited(limits::kinds);
    for (const json::Node& waiting : root.need("queue").items(0, limits::round_enemies)) {
        const int position = waiting.integer(0, limits::kinds - 1);
        if (static_cast<std::size_t>(position) >= roster.size()) {
            waiting.fault("the roster has no entry " + std::to_string(position));
        }
        awaited[position] = true;
        director.queue.push_back(static_cast<std::uint16_t>(position));
    }
    std::ranges::reverse(director.queue);
    for (const json::Node& entry : roster) {
        director.roster.push_back(
            read_roster_entry(entry, awaited[director.roster.size()], opening));
    }
    return director;
}

} // namespace

void write_director_keys(json::Writer& out, const RuleBook& book, const Director& director) {
    std::visit([&](const auto& mode) { write_keys(out, book, mode); }, director);
}

Director read_director_keys(json::Object& root, Mode mode, Opening& opening,
                            const BattleState& battle) {
    if (mode == Mode::campaign) {
        auto director = read_campaign_director(root.need("battle"), opening, battle);
        return director ? Director(std::move(*director)) : Director();
    }
    if (mode == Mode::endless) {
        return read_endless_director(root, opening);
    }
    return read_hosted(root, opening);
}

} // namespace td
