#include "files/rules/sections.hpp"
#include "files/rules/values.hpp"
#include "json/writer.hpp"

namespace td {
namespace {

std::vector<PathId> read_group_paths(const json::Node& node, PathId usual, const RuleData& data) {
    const std::vector<Word> names = path_names(data.map);
    node.note("oneOf",
              R"([{"type":"string"},{"type":"array","minItems":1,"items":{"type":"string"}}])");
    if (node.value() == nullptr) {
        return {usual};
    }
    std::vector<PathId> paths;
    for (const json::Node& name :
         node.is<json::Items>() ? node.items(1, limits::kinds) : std::vector{node}) {
        paths.push_back(name.kind<PathId>(names, "path").value_or(usual));
    }
    return paths;
}

void check_group_speed(const json::Node& node, const WaveGroup& group, const RuleData& data) {
    const EnemyScale& own =
        group.boss ? data.bosses[index(*group.boss)].scale : data.enemies[index(group.kind)].scale;
    for (const DifficultySpec& difficulty : data.difficulties) {
        const double speed =
            data.enemy_base.speed * own.speed * difficulty.scale.speed * group.scale.speed;
        if (speed < limits::min_enemy_speed || speed > distance.max) {
            node.fault("their speed on " + difficulty.name + " is " + json::number_text(speed) +
                       " cells a second, outside 0.001 to 1000000");
            return;
        }
    }
}

WaveGroup read_group(const json::Node& node, const RuleData& data) {
    const std::size_t faults = node.reading().fault_count();
    json::Object object = node.object();
    WaveGroup group{
        .kind = object.find("enemy", "An enemy kind.")
                    .kind<EnemyKind>(data.enemies, "enemy")
                    .value_or(EnemyKind{}),
        .boss =
            object.find("boss", "In place of an enemy kind.").kind<BossKind>(data.bosses, "boss"),
        .count = object.find("count", "1 if absent.").integer(1, limits::round_enemies, 1),
        .gap = object.find("gap", "Seconds between two. 1 if absent.").number({0, 1e6}, 1),
        .delay =
            object.find("delay", "Seconds from the wave's start to the first.").number({0, 1e6}),
        .scale = read_scale(object)};
    if (group.boss) {
        group.kind = data.bosses[index(*group.boss)].kind;
    } else if (node.value() != nullptr && !object.has("boss")) {
        object.need("enemy");
    }
    group.paths = read_group_paths(
        object.find("path",
                    "A name, or a list of them that is taken in turn. The kind's if absent."),
        data.enemies.empty() ? PathId{} : data.enemy_traits[index(group.kind)].path, data);
    if (node.reading().fault_count() == faults && !data.enemies.empty()) {
        check_group_speed(node, group, data);
    }
    return group;
}

WaveSpec read_wave(const json::Node& node, const RuleData& data) {
    json::Object object = node.object();
    WaveSpec wave{.reward =
                      object.find("reward", "Paid when its enemies and their children are gone.")
                          .number(amount)};
    int enemies = 0;
    for (const json::Node& group :
         object.need("groups", "They run side by side.").items(1, limits::kinds)) {
        enemies += wave.groups.emplace_back(read_group(group, data)).count;
    }
    if (enemies > limits::round_enemies) {
        node.fault("the limit is " + std::to_string(limits::round_enemies) + " enemies, found " +
                       std::to_string(enemies),
                   Error::limit_reached);
    }
    return wave;
}

} // namespace

void read_waves(json::Object& root, RuleData& data) {
    constexpr std::array<std::string_view, 3> starts{"cleared", "timer", "called"};
    json::Object object = root.find("waves", "Without them there is no waves mode.").object();
    WavesSpec waves{
        .start = static_cast<WaveStart>(
            object
                .find("start", "When the next begins: a pause after the field is cleared, which is "
                               "the default; a pause after the last one entered; or when called.")
                .choice(starts, "start")
                .value_or(0)),
        .pause = object.find("pause", "Seconds. 5 if absent.").number(duration, 5),
        .early_bonus =
            object.find("early_bonus", "Gold for each second that a call skips.").number(amount),
        .interest = object.find("interest", "A share of the player's gold, paid with each reward.")
                        .number({0, 1000})};
    for (const json::Node& wave : object.need("list", "In order.").items(1, limits::waves)) {
        waves.list.push_back(read_wave(wave, data));
    }
    data.waves = std::move(waves);
}

} // namespace td
