#include "support.hpp"

namespace td::test {
namespace {

constexpr std::string_view fixed_numbers = R"({"edition": 1, "campaign": {
    "lives": 3, "gold": 400, "tower_hp": 4, "spawner": {"interval": 2},
    "pressure": [[1, 1]], "xp_rate": [[1, 0.05], [100, 400]],
    "shards": {"base": 10, "per_level": 1},
    "towers": {"$replace": true, "cannon": {"price": 300, "upgrades": 0.5, "heals": 0.25}},
    "skills": {"zap": {"cooldown": 0, "radius": 100, "damage": 60},
               "smite": {"cooldown": 0, "radius": 100, "damage": 1e9}}}})";

constexpr std::string_view fixed_level = R"({"campaign": {
    "lives": 3, "gold": 400, "hurry": 2, "boss_refund": 0, "pressure": [[1, 1]],
    "xp_rate": [[1, 1e-6]], "spawner": {"interval": 2},
    "skills": {"zap": {"cooldown": 0, "radius": 100, "damage": 60},
               "smite": {"cooldown": 0, "radius": 100, "damage": 1e9}},
    "stages": {"blitz": {"rounds": 1, "boss_delay": 5, "boss_seconds": 50,
                         "ramp": {"start": 1, "per_minute": 0.5}},
               "standard": {"rounds": 2}},
    "parts": {"$replace": true,
      "short": {"seconds": 60, "slots": [1], "phases": [
        {"name": "calm", "start": 0, "mood": "build_up", "difficulty": 1, "spawn_interval": 100,
         "mix": {"swarm": 1}},
        {"name": "rush", "start": 30, "mood": "spike", "difficulty": 2, "mix": {"basic": 1}},
        {"name": "rest", "start": 40, "mood": "recovery", "difficulty": 1, "mix": {"fast": 1}}],
        "triggers": [{"time": 32, "kind": "tank", "density": 2, "spike": true}]},
      "end": {"seconds": 60, "phases": [
        {"name": "boss", "start": 0, "mood": "build_up", "difficulty": 1, "mix": {"basic": 1}}]}},
    "levels": {"$replace": true, "1": {"parts": ["short", "short"], "finale": "end"}}}})";

} // namespace

Result<Rules> try_level(std::string_view conditions, const std::vector<std::string>& patches) {
    std::vector<Source> sources{{"fixed.json", std::string(fixed_level)},
                                {"level.json", R"({"campaign": {"levels": {"1": {"conditions": [)" +
                                                   std::string(conditions) + "]}}}}"}};
    for (const std::string& patch : patches) {
        sources.push_back({"patch.json", patch});
    }
    return load_rules(sources);
}

Rules level_rules(std::string_view conditions, const std::vector<std::string>& patches) {
    return must(try_level(conditions, patches));
}

void must(const Status& status) {
    if (!status) {
        throw std::runtime_error(std::string(status.reason()));
    }
}

Result<Rules> try_rules(const std::vector<std::string>& patches) {
    std::vector<Source> sources{{"fixed.json", std::string(fixed_numbers)}};
    for (const std::string& patch : patches) {
        sources.push_back({"patch.json", patch});
    }
    return load_rules(sources);
}

Rules test_rules(const std::vector<std::string>& patches) { return must(try_rules(patches)); }

std::string blitz_stage(std::string_view stage) {
    std::string patch = R"({"campaign": {"bands": {)";
    for (const char* band : {"early", "middle", "late", "endgame"}) {
        patch += '"' + std::string(band) + R"(": {"blitz": {"$replace": true, )";
        patch += std::string(stage) + "}},";
    }
    return patch + "}}}";
}

std::string duel_stage() {
    return blitz_stage(R"("seconds": 60, "boss_time": 10, "phases": [{"name": "duel", "start": 0,
        "mood": "build_up", "difficulty": 1, "spawn_interval": 1e6, "mix": {"swarm": 1}}])");
}

Game begin_battle(const Rules& rules, const Loadout& loadout, std::uint64_t seed) {
    Game game =
        must(Game::create(rules, {.seed = seed, .mode = Mode::campaign, .loadout = loadout}));
    must(game.apply(NextRound{}));
    return game;
}

Game begin_rich_battle(const Rules& rules, const Loadout& loadout) {
    Game game = must(Game::create(
        rules, {.mode = Mode::campaign, .gold = 1e9, .lives = 100'000, .loadout = loadout}));
    must(game.apply(NextRound{}));
    return game;
}

SkillKind skill_named(const Game& game, std::string_view name) {
    return named<SkillKind>(campaign_rules(game.rules())->skills, name);
}

void cast(Game& game, std::string_view skill, Point at) {
    must(game.apply(UseSkill{skill_named(game, skill), at}));
}

void build(Game& game, std::string_view tower, Cell cell) {
    must(game.apply(Build{named<TowerKind>(game.rules().towers(), tower), cell}));
}

std::vector<Event> run_ticks(Game& game, int ticks) {
    std::vector<Event> events;
    for (int tick = 0; tick < ticks; ++tick) {
        must(game.step(one_tick));
        events.insert(events.end(), game.events().begin(), game.events().end());
    }
    return events;
}

std::vector<Event> smite_to_the_end(Game& game) {
    std::vector<Event> events;
    while (!game.over()) {
        cast(game, "smite");
        const std::vector<Event> more = run_ticks(game, 1);
        events.insert(events.end(), more.begin(), more.end());
    }
    return events;
}

void ListPlayer::act(Game& game) {
    for (; next_purchase_ < last_purchase_; ++next_purchase_) {
        const int tower = next_purchase_ / purchases_per_tower;
        const int purchase = next_purchase_ % purchases_per_tower;
        const Cell cell{std::array{4, 5, 7, 8}[tower / 7 % 4], 3 + tower % 7};
        const Command command = purchase == 0
                                    ? Command(Build{static_cast<TowerKind>(tower % 4), cell})
                                    : Upgrade{cell, purchase % 2 == 0 ? Stat::rate : Stat::damage};
        if (game.apply(command).error() == Error::not_enough_gold) {
            break;
        }
    }
    for (const std::string_view skill : {"meteor", "frost", "repair"}) {
        const UseSkill use{skill_named(game, skill), {6.5, 3.5}};
        if (last_purchase_ > 0 && game.check(use)) {
            must(game.apply(use));
        }
    }
}

} // namespace td::test
