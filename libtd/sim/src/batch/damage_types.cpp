#include "batch/damage_types.hpp"

#include "json/reader.hpp"
#include "json/text.hpp"

#include <algorithm>

namespace td::sim {
namespace {

using Keys = std::vector<std::string_view>;

const json::Value* member_of(const json::Value& object, std::string_view key) {
    for (const json::Member& member : *object.as<json::Members>()) {
        if (json::same_word(member.key, key)) {
            return &member.value;
        }
    }
    return nullptr;
}

// Rule files as laid over each other. No base has a damage type, a status, a zone or guards.
class Layers {
public:
    explicit Layers(std::span<const Source> files) {
        for (const Source& file : files) {
            trees_.insert(trees_.begin(), reading_.parse(file.name, file.text));
        }
    }

    // The value that the last file with a say in it leaves there; null if there is none.
    [[nodiscard]] const json::Value* find(Keys keys, const Keys& more) const {
        keys.insert(keys.end(), more.begin(), more.end());
        for (const json::Value& tree : trees_) {
            const json::Value* value = &tree;
            bool replaces = false;
            for (auto key = keys.begin(); value != nullptr && key != keys.end(); ++key) {
                if (value->as<json::Members>() == nullptr) {
                    return nullptr;
                }
                const json::Value* flag = member_of(*value, "$replace");
                replaces = replaces || (flag != nullptr && flag->as<bool>() && *flag->as<bool>());
                value = member_of(*value, *key);
            }
            if (value != nullptr || replaces) {
                return value != nullptr && !value->is_null() ? value : nullptr;
            }
        }
        return nullptr;
    }

    [[nodiscard]] bool above_zero(const Keys& keys, const Keys& more) const {
        const json::Value* value = find(keys, more);
        return value != nullptr && (!value->as<double>() || *value->as<double>() > 0);
    }

    [[nodiscard]] std::string type_in(const Keys& payload) const {
        const json::Value* type = find(payload, {"damage_type"});
        return type != nullptr && type->as<std::string>() ? json::folded(*type->as<std::string>())
                                                          : "normal";
    }

private:
    json::Reading reading_;
    std::vector<json::Value> trees_; // The last file first.
};

std::string types_of(const Rules& rules, const Layers& layers, const TowerSpec& tower) {
    std::vector<std::string> types;
    const auto note = [&](const Keys& payload) {
        if (const std::string type = layers.type_in(payload);
            std::ranges::count(types, type) == 0) {
            types.push_back(type);
        }
    };
    for (const Keys& payload : {Keys{"towers", tower.name}, Keys{"towers", tower.name, "zone"},
                                Keys{"towers", tower.name, "guards"}}) {
        const bool is_shot = payload.size() == 2;
        if (is_shot ? tower.stats.damage + tower.stats.damage_max > 0
                    : layers.above_zero(payload, {"damage"})) {
            note(payload);
        }
        for (const StatusSpec& status : rules.statuses()) {
            if (status.damage > 0 && layers.above_zero(payload, {"statuses", status.name})) {
                note({"statuses", status.name});
            }
        }
    }
    std::string text;
    for (const std::string& type : types) {
        text += (text.empty() ? "" : " + ") + type;
    }
    return text;
}

} // namespace

std::vector<std::string> damage_types_of(const Variant& variant) {
    const Rules& rules = variant.rules;
    std::vector<std::string> types(rules.towers().size());
    static const std::uint64_t standard = standard_rules().fingerprint(); // Slow to load.
    if (variant.rule_files.empty() && rules.fingerprint() != standard) {
        return types;
    }
    const Layers layers(variant.rule_files);
    for (std::size_t kind = 0; kind < types.size(); ++kind) {
        types[kind] = types_of(rules, layers, rules.towers()[kind]);
    }
    return types;
}

} // namespace td::sim
