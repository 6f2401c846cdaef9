#include "base/names.hpp"
#include "base/numbers.hpp"
#include "files/rules/payloads.hpp"
#include "files/rules/sections.hpp"
#include "files/rules/values.hpp"
#include "json/writer.hpp"

#include <td/limits.hpp>

#include <algorithm>

namespace td {
namespace {

constexpr json::Range walking_speed{.min = limits::min_enemy_speed, .max = 1e6};

EnemyBase read_enemy_base(const json::Node& node) {
    json::Object base = node.object();
    json::Object defaults = base.find("defaults", "For the keys that a kind leaves out.").object();
    return {.hp = base.need("hp", "HP.").number(factor, 1),
            .attack = base.need("attack", "Damage to a tower.").number(amount),
            .speed = base.need("speed", "Cells a second.").number(walking_speed, 1),
            .regen = base.need("regen", "HP a second.").number(amount),
            .gold = base.need("gold", "Paid for a kill.").number(amount),
            .min_gold = base.need("min_gold", "The least that a kill pays.").number(amount),
            .defaults = read_scale(defaults)};
}

DifficultySpec read_difficulty(const json::Node& node) {
    json::Object difficulty = node.object();
    return {.name = std::string(node.key()),
            .lives = difficulty.need("lives", "At the start.").integer(1, limits::lives),
            .gold = difficulty.need("start_gold", "Gold at the start.").number(json::non_negative),
            .scale = read_scale(difficulty),
            .growth =
                difficulty
                    .find("growth", "Rows of the round table that one round advances. 1 if absent.")
                    .number({.min = 0, .max = 1e6}, 1),
            .count = difficulty.find("count", "Multiplies the table's counts. 1 if absent.")
                         .number({.min = 0.001, .max = 1e6}, 1),
            .look = read_look(difficulty)};
}

// An enemy must be alive when it spawns, and must reach the exit in the end.
void check_enemy(const json::Node& node, const EnemyScale& scale, const RuleData& data) {
    for (const DifficultySpec& difficulty : data.difficulties) {
        const double speed = data.enemy_base.speed * scale.speed * difficulty.scale.speed;
        if (data.combat.conventions.round_stats &&
            round_half_up(data.enemy_base.hp * scale.hp * difficulty.scale.hp) < 1) {
            node.fault("its HP rounds to 0 on " + difficulty.name +
                       "; \"hp\" multiplies enemy_base.hp");
            return;
        }
        if (speed < walking_speed.min || speed > walking_speed.max) {
            node.fault("its speed on " + difficulty.name + " is " + json::number_text(speed) +
                       " cells a second, outside 0.001 to 1000000");
            return;
        }
    }
}

RoundsSpec read_endless(const json::Node& node) {
    json::Object endless = node.object();
    return {
        .overflow_growth =
            endless
                .need("overflow_growth", "Multiplies all counts for each row past the table's end.")
                .number({.min = 1, .max = 1000}, 1),
        .max_overflow = endless.need("max_overflow", "The most rows past the end that count.")
                            .number({.min = 0, .max = limits::round}),
        .soft_count = endless.need("soft_count", "Past this many enemies, growth goes into HP too.")
                          .number({.min = 1, .max = 1e9}),
        .max_count = endless.need("max_count", "The most enemies in a round.")
                         .integer(1, limits::round_enemies),
        .spawn_period =
            endless.need("spawn_period", "Seconds from a round's first enemy to its last.")
                .number(duration),
        .lone_interval =
            endless.need("lone_interval", "The interval of a round whose own would be 0.")
                .number(duration),
        .spawns_per_pass =
            endless.need("spawns_per_pass", "The most that enter in one pass of combat.")
                .integer(1, limits::round_enemies),
        .max_spawn_lead =
            endless
                .need("max_spawn_lead", "The furthest along the path that a late enemy is placed.")
                .number(distance)};
}

std::vector<double> read_row(const json::Node& node, bool inherited, const RuleData& data) {
    std::vector<double> counts(data.enemies.size());
    json::Object row = node.object();
    for (std::size_t kind = 0; kind < counts.size(); ++kind) {
        counts[kind] = row.find(data.enemies[kind].name).number({.min = 0, .max = 1e9});
    }
    if (inherited) {
        row.ignore_rest();
    }
    return counts;
}

// The first difficulty on which a row's counts all round to 0.
const DifficultySpec* empty_on(std::span<const double> counts, const RuleData& data) {
    const double most = *std::ranges::max_element(counts);
    const auto found = std::ranges::find_if(data.difficulties, [&](const DifficultySpec& spec) {
        return round_half_up(most * spec.count) < 1;
    });
    return found == data.difficulties.end() ? nullptr : &*found;
}

std::vector<std::vector<double>> read_table(const json::Node& node, bool inherited,
                                            const RuleData& data) {
    std::vector<std::vector<double>> table;
    for (const json::Node& row : node.items(1, limits::round_rows)) {
        const std::size_t faults = node.reading().fault_count();
        std::vector<double> counts = read_row(row, inherited, data);
        if (inherited && *std::ranges::max_element(counts) == 0) {
            continue;
        }
        const DifficultySpec* difficulty = empty_on(counts, data);
        if (difficulty && node.reading().fault_count() == faults) {
            row.fault("this round sends no enemy on " + difficulty->name);
        }
        table.push_back(std::move(counts));
    }
    return table;
}

} // namespace

void add_enemy_kind(EnemySpec spec, EnemyTraits traits, RuleData& data) {
    spec.traits = names_of(traits.words, data);
    spec.lives = traits.lives;
    spec.armor = traits.armor;
    spec.shield = traits.shield;
    data.enemies.push_back(std::move(spec));
    data.enemy_traits.push_back(std::move(traits));
}

void read_enemies(json::Object& root, Inherited inherited, RuleData& data) {
    data.enemy_base =
        read_enemy_base(root.need("enemy_base", "An enemy whose multipliers are all 1."));
    for (const json::Node& difficulty :
         read_kinds(root.need("difficulties", "Difficulties by name. null removes one."), 1)) {
        data.difficulties.push_back(read_difficulty(difficulty));
    }
    const json::Node usual =
        root.find("default_difficulty", "A name in difficulties. The first if absent.");
    data.default_difficulty =
        (inherited.default_difficulty ? find_named<std::size_t>(data.difficulties, usual.text())
                                      : usual.kind<std::size_t>(data.difficulties, "difficulty"))
            .value_or(0);

    RoundsSpec rounds = read_endless(root.need("endless", "How rounds grow and spawn."));
    const std::vector<json::Node> enemies =
        read_kinds(root.need("enemies", "Enemy kinds by name. null removes one."), 1);
    const std::vector<Word> kinds = keys_of(enemies);
    for (const json::Node& node : enemies) {
        json::Object enemy = node.object();
        EnemySpec spec{std::string(node.key()), read_scale(enemy, data.enemy_base.defaults),
                       read_look(enemy)};
        add_enemy_kind(std::move(spec), read_enemy_traits(enemy, kinds, data), data);
        rounds.overflow_surge.push_back(
            enemy
                .find(
                    "surge",
                    "Past the round table, its count is also multiplied by 1 + surge for each row.")
                .number({.min = 0, .max = 1000}));
        check_enemy(node, data.enemies.back().scale, data);
    }
    check_children(enemies, data);

    const json::Node table = root.find(
        "rounds", "The round table: counts by enemy name. Without it there is no endless mode.");
    if (!data.enemies.empty()) {
        rounds.table = read_table(table, inherited.rounds, data);
    }
    if (!rounds.table.empty()) {
        data.rounds = std::move(rounds);
    }
}

} // namespace td
