// What files call enumerators and kinds.
#pragma once

#include "rules/campaign/spec.hpp"
#include "rules/rule_book.hpp"

namespace td {

inline constexpr std::array all_modes{Mode::endless, Mode::campaign, Mode::hosted, Mode::waves};
inline constexpr std::array all_pacings{Pacing::frame, Pacing::fixed};
inline constexpr std::array targetings{Targeting::first,     Targeting::last,    Targeting::nearest,
                                       Targeting::strongest, Targeting::weakest, Targeting::random};
inline constexpr std::array all_states{State::ready, State::playing, State::game_over, State::won};

template <class Item>
struct Choices {
    std::span<const Item> all;
    std::string_view what; // For a message: "unknown tower".
};

// Each takes a value of the type, only to be picked by it.
inline Choices<Pacing> choices(Pacing /*one*/) { return {all_pacings, "pacing"}; }
inline Choices<State> choices(State /*one*/) { return {all_states, "state"}; }
inline Choices<Stat> choices(Stat /*one*/) { return {all_stats, "stat"}; }
inline Choices<Targeting> choices(Targeting /*one*/) { return {targetings, "targeting"}; }
inline Choices<Rank> choices(Rank /*one*/) { return {all_ranks, "rank"}; }
inline Choices<StageLength> choices(StageLength /*one*/) { return {all_stage_lengths, "stage"}; }

inline Choices<TowerSpec> kinds(TowerKind /*one*/, const RuleBook& book) {
    return {book.towers, "tower"};
}
inline Choices<EnemySpec> kinds(EnemyKind /*one*/, const RuleBook& book) {
    return {book.enemies, "enemy"};
}
inline Choices<BossSpec> kinds(BossKind /*one*/, const RuleBook& book) {
    return {book.bosses, "boss"};
}
inline Choices<StatusSpec> kinds(StatusKind /*one*/, const RuleBook& book) {
    return {book.statuses, "status"};
}
inline Choices<Word> kinds(DamageType /*one*/, const RuleBook& book) {
    return {book.damage_types, "damage type"};
}
inline Choices<PathSpec> kinds(PathId /*one*/, const RuleBook& book) {
    return {book.board.paths(), "path"};
}
inline Choices<SkillSpec> kinds(SkillKind /*one*/, const RuleBook& book) {
    return {book.campaign ? book.campaign->skills : std::span<const SkillSpec>(), "skill"};
}
inline Choices<EquipmentSpec> kinds(EquipmentKind /*one*/, const RuleBook& book) {
    return {book.campaign->equipment, "equipment"};
}
inline Choices<ConditionSpec> kinds(ConditionKind /*one*/, const RuleBook& book) {
    return {book.campaign->conditions, "condition"};
}

template <class Value>
concept Enumerator = requires(Value value) { choices(value); };
template <class Value>
concept Kind = requires(Value value, const RuleBook& book) { kinds(value, book); };

} // namespace td
