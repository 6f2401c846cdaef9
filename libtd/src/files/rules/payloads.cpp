#include "files/rules/payloads.hpp"

#include "base/bits.hpp"
#include "base/names.hpp"
#include "files/rules/values.hpp"

namespace td {
namespace {

std::size_t word_named(std::string_view name, const json::Node& node, std::vector<Word>& words,
                       const std::string& what) {
    if (const std::optional<std::size_t> known = find_named<std::size_t>(words, name)) {
        return *known;
    }
    if (!is_fit_name(name)) {
        node.fault("a name must have 1 to 64 bytes, and no control characters");
    } else if (std::ssize(words) == limits::statuses) {
        node.fault("the limit is " + std::to_string(limits::statuses) + " different " + what,
                   Error::limit_reached);
    } else {
        words.push_back({json::folded(name)});
        return words.size() - 1;
    }
    return 0;
}

DamageType read_damage_type(json::Object& object, RuleData& data) {
    const json::Node node =
        object.find("damage_type", "Any word, for enemies' damage_taken. normal if absent.");
    return damage_type_named(node.text("normal"), node, data);
}

StatusSpec read_status(const json::Node& node, RuleData& data) {
    json::Object status = node.object();
    constexpr json::Range multiple{.min = 0, .max = 1000};
    return {
        .name = std::string(node.key()),
        .speed = status.find("speed", "Multiplies the enemy's speed; 0 stuns.").number(multiple, 1),
        .damage = status.find("damage", "A second. Armour does not apply.").number(amount),
        .damage_taken =
            status.find("damage_taken", "Multiplies all damage to the enemy.").number(multiple, 1),
        .damage_type = read_damage_type(status, data),
        .disarms = status.find("disarms", "The enemy attacks neither towers nor guards.").boolean(),
        .stacks = status.find("stacks", "How many times over it can be laid. 1 if absent.")
                      .integer(1, most_stacks, 1),
        .recovery = status.find("recovery", "Seconds after its end in which it cannot take again.")
                        .number(duration),
        .look = read_look(status)};
}

} // namespace

TraitSet read_trait_set(const json::Node& node, RuleData& data) {
    TraitSet traits = 0;
    for (const json::Node& item : node.items()) {
        if (const std::string name = item.text(); item.is<std::string>()) {
            traits |= single_bit(word_named(name, item, data.trait_words, "traits"));
        }
    }
    return data.trait_words.empty() ? 0 : traits;
}

DamageType damage_type_named(std::string_view name, const json::Node& node, RuleData& data) {
    return static_cast<DamageType>(word_named(name, node, data.damage_types, "damage types"));
}

std::vector<std::string> names_of(TraitSet traits, const RuleData& data) {
    std::vector<std::string> names;
    while (traits != 0) {
        names.push_back(data.trait_words[take_lowest(traits)].name);
    }
    return names;
}

Payload read_payload(json::Object& object, RuleData& data) {
    const double damage = object.find("damage", "Of one hit.").number(amount);
    Payload payload = read_side_effects(object, data);
    payload.damage = damage;
    payload.heal = object.find("heal", "HP given to the enemy.").number(amount);
    payload.slow =
        read_slow(object.find("slow", "Laid on every enemy that is hit."), strongest_slow);
    return payload;
}

Payload read_side_effects(json::Object& object, RuleData& data) {
    Payload payload{.damage_type = read_damage_type(object, data),
                    .push = object.find("push", "Cells back along its path.").number(distance)};
    for (const json::Node& dose : object.find("statuses", "Seconds, by the name of a status.")
                                      .members(0, limits::statuses)) {
        const double seconds = dose.number(duration);
        if (const auto kind = dose.key_kind<StatusKind>(data.statuses, "status")) {
            payload.statuses.push_back({*kind, seconds});
        }
    }
    return payload;
}

void read_statuses(json::Object& root, RuleData& data) {
    for (const json::Node& node :
         read_kinds(root.find("statuses", "What payloads can lay on an enemy, by name."), 0,
                    limits::statuses - data.statuses.size())) {
        if (find_named<std::size_t>(data.statuses, node.key())) {
            node.fault("the rules have a status of this name already");
        }
        data.statuses.push_back(read_status(node, data));
    }
}

} // namespace td
