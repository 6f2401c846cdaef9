#include "files/campaign_save.hpp"

#include "files/campaign_rules.hpp"
#include "files/campaign_values.hpp"

#include <algorithm>

namespace td {
namespace {

// Far past any battle, and still exact in JavaScript.
constexpr std::int64_t most_ticks = std::int64_t{1} << 50;
constexpr std::size_t most_runs = 100'000;

void write_spawner(json::Writer& out, const RuleBook& book, const Spawner& spawner) {
    out.field("random", json::hex_text(spawner.random.state));
    out.field("next_batch", spawner.next_batch).key("waiting").array();
    for (const Waiting& run : spawner.waiting) {
        out.object();
        if (run.kind) {
            out.field("kind", book.enemies[index(*run.kind)].name);
        }
        out.field("rank", name(run.rank)).field("phase", run.phase).field("count", run.count).end();
    }
    out.end().key("enemy_phases").array();
    for (const Origin& origin : spawner.origins) {
        out.value(origin.phase);
    }
    out.end();
}

// Reads what depends on the battle's level and stage.
class BattleReader {
public:
    BattleReader(const RuleBook& book, const Loadout& loadout, const BattleState& battle)
        : book_(&book), battle_(&battle), plan_(&book.campaign->plan(loadout.level)),
          stage_(&book.campaign->stage(loadout.level, loadout.stage)) {}

    [[nodiscard]] Spawner read_spawner(json::Object& object, std::int64_t tick) const {
        Spawner spawner{.random = {object.need("random").bits()}};
        spawner.next_batch = std::min(object.need("next_batch").integer64(0, most_ticks),
                                      tick + book_->campaign->spawner.gap);
        for (const json::Node& run : object.need("waiting").items(0, most_runs)) {
            spawner.waiting.push_back(read_run(run));
        }
        const std::vector<EnemyState>& enemies = battle_->enemies;
        for (const json::Node& phase :
             object.need("enemy_phases").items(enemies.size(), enemies.size())) {
            spawner.origins.push_back({enemies[spawner.origins.size()].id, read_phase(phase)});
        }
        return spawner;
    }

    [[nodiscard]] std::optional<DeathCause> read_cause(const json::Node& node) const {
        json::Object object = node.object();
        if (!object) {
            return std::nullopt;
        }
        if (battle_->tally.state != State::game_over) {
            node.fault("only a lost battle has a cause");
        }
        const Rank rank = object.need("rank").one_of(all_ranks, "rank");
        const int phase = read_phase(object.need("phase"));
        return DeathCause{read_kind(object.need("kind")).value_or(EnemyKind{}), rank,
                          is_boss(rank) ? std::optional(plan_->boss) : std::nullopt, phase,
                          stage_->phases[phase].mood};
    }

    // A battle without its boss would never end, and one with two could be won twice.
    void check_boss(const json::Node& node, const CampaignState& state) const {
        std::int64_t bosses = 0;
        for (const Waiting& run : state.spawner.waiting) {
            bosses += is_boss(run.rank) ? std::min<std::int64_t>(run.count, 2) : 0;
        }
        for (const EnemyState& enemy : battle_->enemies) {
            bosses += enemy.boss ? 1 : 0;
            if (enemy.boss.has_value() != is_boss(enemy.stats.rank) ||
                (enemy.boss && enemy.boss->kind != plan_->boss)) {
                node.fault("the one enemy of a boss's rank must be this level's boss, " +
                           book_->bosses[index(plan_->boss)].name);
            }
        }
        const State now = battle_->tally.state;
        const int sent = state.boss_sent() ? 1 : 0;
        if (bosses > sent || (bosses < sent && now == State::playing)) {
            node.fault(sent == 1 ? "the boss was sent, so there must be one on the field or waiting"
                                 : R"(without "next_summon", the boss cannot have been sent)");
        }
        if (now == State::ready && (state.tick > 0 || !battle_->enemies.empty())) {
            node.fault("a battle that has not begun has no ticks and no enemies");
        }
    }

private:
    // A rebalancing may have left the stage with fewer phases than it was saved with.
    [[nodiscard]] int read_phase(const json::Node& node) const {
        return std::min(node.integer(0, most_cues), static_cast<int>(stage_->phases.size()) - 1);
    }

    [[nodiscard]] std::optional<EnemyKind> read_kind(const json::Node& node) const {
        return node.kind<EnemyKind>(book_->enemies, "enemy");
    }

    [[nodiscard]] Waiting read_run(const json::Node& node) const {
        json::Object run = node.object();
        const Rank rank = run.need("rank").one_of(all_ranks, "rank");
        return {.kind = read_kind(rank == Rank::normal ? run.find("kind") : run.need("kind")),
                .rank = rank,
                .phase = read_phase(run.need("phase")),
                .count = run.need("count").integer64(1, most_ticks)};
    }

    const RuleBook* book_;
    const BattleState* battle_;
    const LevelPlan* plan_;
    const StageSpec* stage_;
};

CampaignState read_battle_state(const json::Node& node, Opening& opening,
                                const BattleState& battle) {
    const RuleBook& book = opening.book();
    const CampaignSpec& spec = *book.campaign;
    json::Object object = node.object();
    CampaignState state{.loadout = read_loadout(object.need("loadout"), opening),
                        .battle = object.need("id").bits(),
                        .tick = object.need("tick").integer64(0, most_ticks),
                        .earned = object.need("xp_earned").number(json::non_negative)};
    json::Object skills = object.find("skills_ready").object();
    for (const SkillSpec& skill : spec.skills) {
        state.skills_ready.push_back(skills.find(skill.name).integer64(0, most_ticks));
    }
    if (const json::Node summon = object.find("next_summon")) {
        state.next_summon = summon.integer64(0, most_ticks);
    }
    const BattleReader reader(book, state.loadout, battle);
    state.spawner = reader.read_spawner(object, state.tick);
    state.cause = reader.read_cause(object.find("cause"));
    if (node.reading().ok()) {
        reader.check_boss(node, state);
    }
    return state;
}

} // namespace

void write_director(json::Writer& out, const RuleBook& book, const CampaignDirector& director) {
    const CampaignState& state = director.state();
    out.object(json::Layout::lines);
    write_loadout(out.key("loadout"), state.loadout, *book.campaign);
    out.field("id", json::hex_text(state.battle)).field("tick", state.tick);
    out.field("xp_earned", state.earned).key("skills_ready").object();
    for (std::size_t skill = 0; skill < state.skills_ready.size(); ++skill) {
        out.field(book.campaign->skills[skill].name, state.skills_ready[skill]);
    }
    out.end();
    if (state.next_summon) {
        out.field("next_summon", *state.next_summon);
    }
    write_spawner(out, book, state.spawner);
    if (const std::optional<DeathCause>& cause = state.cause) {
        out.key("cause").object().field("kind", book.enemies[index(cause->kind)].name);
        out.field("rank", name(cause->rank)).field("phase", cause->phase).end();
    }
    out.end();
}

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
