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

} // namespace

Director read_director_keys(json::Object& root, Mode mode, Opening& opening,
                            const BattleState& battle) {
    if (mode == Mode::campaign) {
        auto director = read_campaign_director(root.need("battle"), opening, battle);
        return director ? Director(std::move(*director)) : Director();
    }
    if (mode == Mode::endless) {
        return read_endless_director(root, opening);
    }
    HostedDirector hosted;
    read_keys(root, hosted, opening);
    return hosted;
}

} // namespace td
