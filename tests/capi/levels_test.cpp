// A level's arena and conditions, specialising, hurrying and stars, from C.
#include "support.hpp"

namespace capi_test {
namespace {

std::int32_t position_of(const td_rules* rules, std::int32_t list, const char* name) {
    std::int32_t kind = -1;
    EXPECT_EQ(td_rules_find(rules, list, name, &kind), TD_OK) << name;
    return kind;
}

TEST(CApiLevels, TellTheirConditionsAndTheirArena) {
    const RulesPtr rules =
        load_rules(R"({"campaign": {"levels": {"3": {"conditions": ["flyers", "rockfall"]}}}})");
    std::array<std::int32_t, 2> conditions{};
    std::size_t count = 0;
    ASSERT_EQ(td_rules_get_conditions(rules.get(), 3, conditions.data(), 2, &count), TD_OK);
    EXPECT_EQ(conditions[1], position_of(rules.get(), TD_LIST_CONDITIONS, "rockfall"));
    EXPECT_EQ(td_rules_get_conditions(rules.get(), 0, nullptr, 0, &count),
              TD_ERROR_INVALID_ARGUMENT);
    td_rules* made = nullptr;
    EXPECT_EQ(td_rules_get_arena(nullptr, 3, &made, nullptr), TD_ERROR_NULL_ARGUMENT);
    ASSERT_EQ(td_rules_get_arena(rules.get(), 3, &made, nullptr), TD_OK);
    const RulesPtr arena(made, td_rules_free);
    EXPECT_EQ(position_of(arena.get(), TD_LIST_PATHS, "flyers"), 1);
}

TEST(CApiLevels, ABattleIsSpecialisedHurriedAndRated) {
    const RulesPtr rules = load_rules(R"({"campaign": {"pressure": [[1, 0.01]], "hurry": 2,
        "levels": {"$replace": true, "1": {"parts": ["landing"], "finale": "escort"}}}})");
    td_profile* commander = nullptr;
    ASSERT_EQ(td_profile_create(rules.get(), 10, &commander, nullptr), TD_OK);
    const ProfilePtr profile(commander, td_profile_free);
    td_setup setup{};
    setup.mode = TD_MODE_CAMPAIGN;
    setup.stage = TD_STAGE_BLITZ;
    setup.profile = commander;
    td_game* begun = nullptr;
    ASSERT_EQ(td_game_create(rules.get(), &setup, sizeof setup, &begun, nullptr), TD_OK);
    const GamePtr game(begun, td_game_free);
    td_rules* made = nullptr;
    ASSERT_EQ(td_game_get_arena(begun, &made), TD_OK);
    const RulesPtr arena(made, td_rules_free);

    const std::int32_t tesla = position_of(made, TD_LIST_TOWERS, "tesla_coil");
    ASSERT_EQ(send(game, command(TD_COMMAND_BUILD, 1, 1, 1)), TD_OK);
    ASSERT_EQ(send(game, command(TD_COMMAND_PROMOTE, 1, 1, tesla)), TD_OK);
    td_tower tower{};
    ASSERT_EQ(td_game_get_tower(begun, 1, 1, &tower, sizeof tower), TD_OK);
    EXPECT_EQ(std::pair(tower.kind, tower.form), std::pair(1, tesla));

    ASSERT_EQ(send(game, command(TD_COMMAND_NEXT_ROUND)), TD_OK);
    while (send(game, command(TD_COMMAND_HURRY)) == TD_ERROR_NOT_AVAILABLE) {
        td_game_tick(begun);
    }
    td_game_tick(begun);
    std::array<td_event, 64> events{};
    std::size_t count = 0;
    ASSERT_EQ(td_game_get_events(begun, events.data(), sizeof(td_event), 64, &count), TD_OK);
    EXPECT_EQ(events[0].type, TD_EVENT_HURRIED);
    EXPECT_NEAR(events[0].gold, events[0].seconds * 2 * 35 / 8, 0.5);

    td_outcome end{};
    while (td_game_get_outcome(begun, &end, sizeof end) != TD_OK) {
        td_game_tick(begun);
    }
    EXPECT_EQ(std::pair(end.stars, end.cause_condition), std::pair(3, -1));
    td_settlement paid{};
    ASSERT_EQ(td_profile_settle(commander, begun, &paid, sizeof paid, nullptr), TD_OK);
    EXPECT_EQ(paid.shards, end.shards);
    std::array<std::int32_t, 10> stars{};
    ASSERT_EQ(td_profile_get_stars(commander, stars.data(), 10, &count), TD_OK);
    EXPECT_EQ(stars.back(), 3);
}

} // namespace
} // namespace capi_test
