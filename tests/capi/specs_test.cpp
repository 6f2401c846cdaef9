// What the C API tells of a rule set's map, kinds and waves.
#include "determinism/rule_sets.hpp"
#include "support.hpp"

#include <climits>

namespace capi_test {
namespace {

const RulesPtr& harbour_rules() {
    static const RulesPtr rules = load_rules(td::fuzz::harbour_rules().text);
    return rules;
}

std::int32_t position_of(td_list which, const char* name) {
    std::int32_t kind = -1;
    EXPECT_EQ(td_rules_find(harbour_rules().get(), which, name, &kind), TD_OK) << name;
    return kind;
}

std::vector<std::string> words(decltype(&td_rules_get_hits) getter, std::int32_t kind) {
    const char* found[4];
    std::size_t count = 0;
    EXPECT_EQ(getter(harbour_rules().get(), kind, found, std::size(found), &count), TD_OK);
    return {found, found + count};
}

TEST(CApiSpecs, TheMapHasPathsAndWalls) {
    const RulesPtr& rules = harbour_rules();
    const std::vector<td_path> paths = list(td_rules_get_paths, rules);
    ASSERT_EQ(paths.size(), 3);
    const td_path sky = paths.at(position_of(TD_LIST_PATHS, "sky"));
    const td_path yard = paths.at(position_of(TD_LIST_PATHS, "maze"));
    EXPECT_EQ(std::tuple(sky.air, sky.maze), std::tuple(1, 0));
    EXPECT_EQ(std::tuple(yard.air, yard.maze, yard.diagonal, yard.length), std::tuple(0, 1, 0, 9));
    EXPECT_EQ(list(td_rules_get_paths, load_rules(td::fuzz::warren_rules().text)).at(0).diagonal,
              1);
    const std::vector<td_point> road = list(td_rules_get_points, rules, 0);
    ASSERT_EQ(road.size(), 3);
    EXPECT_EQ(std::tuple(road[0].x, road[0].y, road[2].x, road[2].y),
              std::tuple(-1, 1.5, 8.5, 0.2));
    EXPECT_EQ(list(td_rules_get_points, rules, 2).front().y, 3.5);

    for (const auto& [row, col, expected] : {std::array<int, 3>{-1, 0, TD_TERRAIN_OFF_MAP},
                                             {1, 0, TD_TERRAIN_PATH},
                                             {2, 0, TD_TERRAIN_PLOT},
                                             {5, 0, TD_TERRAIN_UNBUILDABLE},
                                             {3, 3, TD_TERRAIN_WALL}}) {
        std::int32_t terrain = -1;
        EXPECT_EQ(td_rules_get_terrain(rules.get(), row, col, &terrain), TD_OK);
        EXPECT_EQ(terrain, expected);
    }
}

TEST(CApiSpecs, TowersAndEnemiesHaveTheirTraits) {
    const RulesPtr& rules = harbour_rules();
    const std::vector<td_tower_spec> towers = list(td_rules_get_towers, rules);
    const int promoted = position_of(TD_LIST_TOWERS, "lance");
    EXPECT_EQ(std::tuple(towers.at(0).buildable, towers.at(promoted).buildable), std::tuple(1, 0));
    EXPECT_EQ(towers.at(position_of(TD_LIST_TOWERS, "mill")).aura_radius, 2.5);
    EXPECT_EQ(towers.at(position_of(TD_LIST_TOWERS, "coil")).targeting, TD_TARGETING_RANDOM);
    const std::vector<td_promotion> offers = list(td_rules_get_promotions, rules, 0);
    ASSERT_EQ(offers.size(), 2);
    EXPECT_EQ(std::tuple(offers[0].kind, offers[0].price), std::tuple(promoted, 35));
    EXPECT_EQ(words(td_rules_get_hits, 0), std::vector<std::string>{"flying"});
    EXPECT_TRUE(words(td_rules_get_hits, promoted).empty());

    EXPECT_EQ(list(td_rules_get_enemies, rules).at(position_of(TD_LIST_ENEMIES, "crab")).lives, 3);
    EXPECT_EQ(words(td_rules_get_traits, position_of(TD_LIST_ENEMIES, "shade")),
              std::vector<std::string>{"hidden"});
}

TEST(CApiSpecs, StatusesAndDamageTypesAreFoundByName) {
    const RulesPtr& rules = harbour_rules();
    std::int32_t type = 0;
    EXPECT_EQ(td_rules_find_damage_type(rules.get(), "ice", &type), TD_ERROR_UNKNOWN_KIND);
    ASSERT_EQ(td_rules_find_damage_type(rules.get(), "fire", &type), TD_OK);
    EXPECT_GT(type, 0);
    const std::vector<td_status_spec> statuses = list(td_rules_get_statuses, rules);
    const td_status_spec burn = statuses.at(position_of(TD_LIST_STATUSES, "burn"));
    const td_status_spec daze = statuses.at(position_of(TD_LIST_STATUSES, "daze"));
    const td_status_spec brittle = statuses.at(position_of(TD_LIST_STATUSES, "brittle"));
    EXPECT_EQ(std::tuple(burn.damage, burn.damage_type, burn.stacks), std::tuple(3, type, 3));
    EXPECT_EQ(std::tuple(daze.disarms, daze.recovery), std::tuple(1, 0.5));
    EXPECT_EQ(std::tuple(brittle.speed, brittle.damage_taken), std::tuple(0.7, 1.5));
    EXPECT_STREQ(list(td_rules_get_kinds, rules, TD_LIST_STATUSES).at(2).label, "금");
}

TEST(CApiSpecs, WavesCanBePreviewed) {
    const RulesPtr& rules = harbour_rules();
    const td_rules_info info = get(td_rules_get_info, rules);
    EXPECT_EQ(std::tuple(info.modes >> TD_MODE_WAVES, info.tick_seconds), std::tuple(1, 1.0 / 60));
    const std::vector<td_wave> waves = list(td_rules_get_waves, rules);
    ASSERT_EQ(waves.size(), 3);
    EXPECT_EQ(waves[1].reward, 30);
    const td_wave_group gulls = list(td_rules_get_groups, rules, 1).at(0);
    EXPECT_EQ(std::tuple(gulls.kind, gulls.boss, gulls.count, gulls.gap),
              std::tuple(2, -1, 5, 0.4));
    EXPECT_EQ(std::tuple(gulls.hp_scale, gulls.attack_scale, gulls.speed_scale, gulls.regen_scale,
                         gulls.gold_scale),
              std::tuple(2, 0.5, 1.25, 4, 3));
    const td_wave_group king = list(td_rules_get_groups, rules, 2).at(0);
    EXPECT_EQ(std::tuple(king.boss, king.delay), std::tuple(0, 1));

    std::int32_t paths[2];
    std::size_t count = 0;
    ASSERT_EQ(td_rules_get_group_paths(rules.get(), 0, 0, paths, 2, &count), TD_OK);
    EXPECT_EQ(std::tuple(count, paths[0], paths[1]), std::tuple(2, 0, 2));
}

TEST(CApiSpecs, APositionOutsideItsListIsRefused) {
    const td_rules* rules = harbour_rules().get();
    const GamePtr game = create_game(harbour_rules());
    std::size_t count = 0;
    for (const int bad : {-1, 9, 65536, INT_MIN}) {
        for (const td_status status :
             {td_rules_get_points(rules, bad, nullptr, sizeof(td_point), 0, &count),
              td_game_get_route(game.get(), bad, nullptr, sizeof(td_point), 0, &count),
              td_rules_get_promotions(rules, bad, nullptr, sizeof(td_promotion), 0, &count),
              td_rules_get_hits(rules, bad, nullptr, 0, &count),
              td_rules_get_traits(rules, bad, nullptr, 0, &count)}) {
            EXPECT_EQ(status, TD_ERROR_UNKNOWN_KIND) << bad;
        }
        for (const td_status status :
             {td_rules_get_groups(rules, bad, nullptr, sizeof(td_wave_group), 0, &count),
              td_rules_get_group_paths(rules, bad, 0, nullptr, 0, &count),
              td_rules_get_group_paths(rules, 0, bad, nullptr, 0, &count)}) {
            EXPECT_EQ(status, TD_ERROR_INVALID_ARGUMENT) << bad;
        }
    }
}

} // namespace
} // namespace capi_test
