#include "files/saves/campaign.hpp"

#include "files/saves/table_reader.hpp"

#include <algorithm>

namespace td {
namespace {

// A battle without its boss would never end, and one with two could be won twice.
void check_boss(const json::Node& node, const CampaignState& state, const BattleState& battle,
                const RuleBook& book) {
    const BossKind boss = book.campaign->plan(state.loadout.level).boss;
    std::int64_t bosses = 0;
    for (const Waiting& run : state.spawner.waiting) {
        bosses += is_boss(run.rank) ? std::min<std::int64_t>(run.count, 2) : 0;
    }
    for (const EnemyState& enemy : battle.enemies) {
        bosses += enemy.boss ? 1 : 0;
        if (enemy.boss.has_value() != is_boss(enemy.stats.rank) ||
            (enemy.boss && enemy.boss->kind != boss)) {
            node.fault("the one enemy of a boss's rank must be this level's boss, " +
                       book.bosses[index(boss)].name);
        }
    }
    const State now = battle.tally.state;
    const int sent = state.boss_sent() ? 1 : 0;
    if (bosses > sent || (bosses < sent && now == State::playing)) {
        node.fault(sent == 1 ? "the boss was sent, so there must be one on the field or waiting"
                             : R"(without "next_summon", the boss cannot have been sent)");
    }
    if (now == State::ready && (state.tick > 0 || !battle.enemies.empty())) {
        node.fault("a battle that has not begun has no ticks and no enemies");
    }
}

// Fills in what the file leaves out, and mends what a rebalancing may have outdated.
void fit_to_stage(CampaignState& state, const BattleState& battle, const RuleBook& book) {
    const CampaignSpec& spec = *book.campaign;
    const StageSpec& stage = spec.stage(state.loadout.level, state.loadout.stage);
    const auto fit = [&](int& phase) {
        phase = std::min(phase, static_cast<int>(stage.phases.size()) - 1);
    };
    Spawner& spawner = state.spawner;
    spawner.next_batch = std::min(spawner.next_batch, state.tick + spec.spawner.gap);
    for (Waiting& run : spawner.waiting) {
        fit(run.phase);
        const PathId path = run.path.value_or(run.kind ? book.traits(*run.kind).path : PathId{});
        const PathSpec& way = book.board.paths()[index(path)];
        run.progress = run.progress < way.length && !way.maze ? run.progress : 0;
    }
    state.hurried = std::min(state.hurried, state.tick);
    for (std::size_t i = 0; i < std::min(spawner.origins.size(), battle.enemies.size()); ++i) {
        spawner.origins[i].enemy = battle.enemies[i].id;
        fit(spawner.origins[i].phase);
    }
    if (std::optional<DeathCause>& cause = state.cause) {
        fit(cause->phase);
        cause->mood = stage.phases[cause->phase].mood;
        if (is_boss(cause->rank)) {
            cause->boss = spec.plan(state.loadout.level).boss;
        }
    }
}

CampaignState read_battle_state(const json::Node& node, Opening& opening,
                                const BattleState& battle) {
    json::Object object = node.object();
    CampaignState state;
    read_keys(object, state, opening);
    fit_to_stage(state, battle, opening.book());
    if (const std::size_t count = battle.enemies.size(); state.spawner.origins.size() != count) {
        object.at("enemy_phases")
            .fault("expected " + std::to_string(count) + " entries, found " +
                   std::to_string(state.spawner.origins.size()));
    }
    if (state.cause && battle.tally.state != State::game_over) {
        object.at("cause").fault("only a lost battle has a cause");
    }
    if (node.reading().ok()) {
        check_boss(node, state, battle, opening.book());
    }
    return state;
}

} // namespace

std::optional<CampaignDirector> read_campaign_director(const json::Node& node, Opening& opening,
                                                       const BattleState& battle) {
    const RuleBook& book = opening.book();
    if (!book.campaign) {
        node.fault("these rules have no campaign");
        return std::nullopt;
    }
    CampaignState state = read_battle_state(node, opening, battle);
    if (!node || !node.reading().ok()) {
        return std::nullopt;
    }
    return CampaignDirector(book, std::move(state));
}

} // namespace td
