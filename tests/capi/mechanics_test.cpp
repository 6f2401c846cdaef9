// A waves game with every mechanic is the same through the C API as through the C++ one.
#include "determinism/rule_sets.hpp"
#include "twins.hpp"

#include <climits>
#include <cmath>

namespace capi_test {
namespace {

// Positions in the harbour's lists.
constexpr int bow = 0;
constexpr int lance = 1;
constexpr int keep = 6;
constexpr int wall = 8;
constexpr int crab = 1;
constexpr int gull = 2;
constexpr int maze = 2;
constexpr std::uint64_t big_tag = 0xfedcba9876543210;

Twins harbour() {
    td_setup setup{};
    std::tie(setup.seed, setup.mode) = std::tuple(5, TD_MODE_WAVES);
    return twins(setup, {.seed = 5, .mode = td::Mode::waves}, td::fuzz::harbour_rules().text);
}

td_status build(Twins& game, int kind, int row, int col) {
    return game.apply(command(TD_COMMAND_BUILD, row, col, kind),
                      td::Build{td::TowerKind(kind), {row, col}});
}

std::uint64_t spawn(Twins& game, int kind, int path, double progress) {
    const std::uint64_t id = get(td_game_get_info, game.c).next_enemy;
    td_command order = command(TD_COMMAND_SPAWN, 0, 0, kind);
    std::tie(order.has_path, order.path, order.progress, order.tag) =
        std::tuple(1, path, progress, big_tag);
    EXPECT_EQ(
        game.apply(order,
                   td::Spawn{td::EnemyKind(kind), {}, progress, td::PathId(path), {}, big_tag}),
        TD_OK);
    return id;
}

// Holds the views of twins equal, and notes the members that were ever other than 0.
struct Viewer {
    const Twins& game;
    std::set<std::string> members{};
    std::set<std::string> members_set{};

    template <class Ours, class Theirs>
    void expect(const char* member, Ours ours, Theirs theirs) {
        EXPECT_EQ(ours, static_cast<Ours>(theirs)) << member;
        if (ours != 0) {
            members_set.insert(member);
        }
        members.insert(member);
    }

#define SAME(ours, theirs) expect(#ours, ours, theirs)

    void same(const td_tower& tower, const td::TowerView& view) {
        SAME(tower.id, view.id);
        SAME(tower.targeting, view.targeting);
        SAME(tower.target, view.target);
        SAME(tower.boosted, view.boosted);
        td_tower found{};
        EXPECT_EQ(td_game_find_tower(game.c.get(), tower.id, &found, sizeof found), TD_OK);
        SAME(found.col, view.cell.col);
        td_tower_stats stats{};
        EXPECT_EQ(td_game_get_tower_stats(game.c.get(), tower.row, tower.col, &stats, sizeof stats),
                  TD_OK);
        SAME(stats.damage_max, view.stats.damage_max);
    }

    void same(const td_enemy& enemy, const td::EnemyView& view) {
        SAME(enemy.id, view.id);
        SAME(enemy.distance_left, view.distance_left);
        SAME(enemy.shield, view.shield);
        SAME(enemy.statuses, view.statuses);
        SAME(enemy.tag, view.tag);
        SAME(enemy.path, view.path);
        SAME(enemy.held, view.held);
        td_enemy found{};
        EXPECT_EQ(td_game_find_enemy(game.c.get(), enemy.id, &found, sizeof found), TD_OK);
        SAME(found.progress, view.progress);
        each(list(td_game_get_statuses, game.c, enemy.id), game.cpp.statuses(view.id));
    }

    void same(const td_enemy_status& status, const td::StatusView& view) {
        SAME(status.kind, view.kind);
        SAME(status.stacks, view.stacks);
        SAME(status.seconds, view.seconds);
        SAME(status.tower, view.tower);
    }

    void same(const td_projectile& shot, const td::ProjectileView& view) {
        SAME(shot.id, view.id);
        SAME(shot.tower, view.tower);
        SAME(shot.target, view.target);
        SAME(shot.kind, view.kind);
        SAME(shot.x, view.position.x);
        SAME(shot.y, view.position.y);
        SAME(shot.from_x, view.from.x);
        SAME(shot.from_y, view.from.y);
        SAME(shot.to_x, view.to.x);
        SAME(shot.to_y, view.to.y);
        SAME(shot.speed, view.speed);
    }

    void same(const td_zone& zone, const td::ZoneView& view) {
        SAME(zone.id, view.id);
        SAME(zone.tower, view.tower);
        SAME(zone.kind, view.kind);
        SAME(zone.trap, view.trap);
        SAME(zone.x, view.position.x);
        SAME(zone.y, view.position.y);
        SAME(zone.radius, view.radius);
        SAME(zone.seconds, view.seconds);
    }

    void same(const td_guard& guard, const td::GuardView& view) {
        SAME(guard.tower, view.tower);
        SAME(guard.enemy, view.enemy);
        SAME(guard.guard, view.guard);
        SAME(guard.x, view.post.x);
        SAME(guard.y, view.post.y);
        SAME(guard.hp, view.hp);
        SAME(guard.max_hp, view.max_hp);
        SAME(guard.respawn, view.respawn);
    }

    void same(const td_point& point, td::Point view) {
        SAME(point.x, view.x);
        SAME(point.y, view.y);
    }

    template <class Flat, class Views>
    void each(const std::vector<Flat>& flat, const Views& views) {
        ASSERT_EQ(flat.size(), views.size());
        for (auto next = flat.begin(); const auto& view : views) {
            same(*next++, view);
        }
    }

    void look() {
        const td::Game& cpp = game.cpp;
        const td_game_info info = get(td_game_get_info, game.c);
        SAME(info.owed, cpp.owed());
        SAME(info.next_wave_in, cpp.next_wave_in().value_or(-1));
        SAME(info.next_enemy, cpp.next_enemy());
        SAME(info.projectiles, cpp.projectiles().size());
        SAME(info.zones, cpp.zones().size());
        SAME(info.guards, cpp.guards().size());
        each(list(td_game_get_towers, game.c), cpp.towers());
        each(list(td_game_get_enemies, game.c), cpp.enemies());
        each(list(td_game_get_projectiles, game.c), cpp.projectiles());
        each(list(td_game_get_zones, game.c), cpp.zones());
        each(list(td_game_get_guards, game.c), cpp.guards());
        each(list(td_game_get_route, game.c, maze), cpp.route(td::PathId{maze}));
    }
};

// One tower of each kind, one of them boosted and one rallied.
void fortify(Twins& game) {
    for (const auto& [kind, row, col] : {std::array{bow, 2, 0},
                                         {bow, 2, 1},
                                         {2, 2, 2},
                                         {3, 2, 4},
                                         {4, 0, 2},
                                         {5, 2, 5},
                                         {keep, 0, 1},
                                         {7, 4, 5},
                                         {wall, 3, 5}}) {
        ASSERT_EQ(build(game, kind, row, col), TD_OK) << kind;
    }
    EXPECT_EQ(game.apply(command(TD_COMMAND_PROMOTE, 2, 1, lance),
                         td::Promote{{2, 1}, td::TowerKind{lance}}),
              TD_OK);
    td_command order = command(TD_COMMAND_RALLY, 0, 1);
    std::tie(order.x, order.y) = std::tuple(0.25, 1);
    EXPECT_EQ(game.apply(order, td::Rally{{0, 1}, {0.25, 1}}), TD_OK);
    order = command(TD_COMMAND_SET_TARGETING, 2, 2);
    order.targeting = TD_TARGETING_RANDOM;
    EXPECT_EQ(game.apply(order, td::SetTargeting{{2, 2}, td::Targeting::random}), TD_OK);
    order = command(TD_COMMAND_BOOST);
    std::tie(order.tower, order.damage_factor, order.rate_factor, order.range_factor,
             order.seconds) = std::tuple(1, 0.5, 2, 1.25, 4);
    EXPECT_EQ(game.apply(order, td::Boost{td::TowerId{1}, {0.5, 2, 1.25}, 4}), TD_OK);
}

// Tagged enemies, of which one is removed, one killed and one leaks.
void send_strays(Twins& game) {
    td_command order = command(TD_COMMAND_REMOVE);
    order.enemy = spawn(game, gull, maze, 1);
    EXPECT_EQ(game.apply(order, td::Remove{td::EnemyId{order.enemy}}), TD_OK);
    order = command(TD_COMMAND_AFFECT);
    std::tie(order.enemy, order.damage) = std::tuple(spawn(game, crab, maze, 0.5), 80);
    EXPECT_EQ(game.apply(order, td::Affect{td::EnemyId{order.enemy}, {.damage = 80}}), TD_OK);
    spawn(game, crab, maze, 0.5);
    spawn(game, crab, maze, game.cpp.rules().board().paths()[maze].length - 0.01);
}

void expect_every_new_event_member(const Twins& game) {
    const std::pair<int, std::vector<std::string>> expected[] = {
        {TD_EVENT_ROUND_STARTED, {"gold"}},
        {TD_EVENT_ENEMY_SPAWNED, {"path", "progress", "tag", "parent"}},
        {TD_EVENT_ENEMY_LEAKED, {"path", "lives", "tag"}},
        {TD_EVENT_TOWER_FIRED, {"flag"}},
        {TD_EVENT_ENEMY_KILLED, {"tower", "path", "progress", "tag"}},
        {TD_EVENT_WAVE_CLEARED, {"round", "gold", "interest"}},
        {TD_EVENT_ENEMY_REMOVED, {"enemy", "kind", "x", "y", "tag"}},
        {TD_EVENT_TOWER_PROMOTED, {"tower", "kind", "row", "col", "gold"}},
        {TD_EVENT_INCOME_PAID, {"tower", "row", "col", "gold"}},
        {TD_EVENT_PROJECTILE_CHANGED,
         {"projectile", "tower", "kind", "change", "x", "y", "enemy", "radius"}},
        {TD_EVENT_CHAIN_JUMPED, {"tower", "enemy", "x", "y", "to_x", "to_y", "damage"}},
        {TD_EVENT_BEAM_FIRED, {"tower", "x", "y", "to_x", "to_y", "width"}},
        {TD_EVENT_ZONE_CHANGED, {"zone", "tower", "kind", "change", "x", "y", "radius"}},
        {TD_EVENT_STATUS_CHANGED, {"enemy", "kind", "flag"}},
        {TD_EVENT_AURA_PULSED, {"enemy", "x", "y", "radius", "count"}},
        {TD_EVENT_GUARD_CHANGED, {"tower", "guard", "change", "x", "y", "enemy"}}};
    for (const auto& [type, members] : expected) {
        for (const std::string& member : members) {
            EXPECT_TRUE(game.members_set.contains({type, member})) << type << ' ' << member;
        }
    }
}

TEST(CApiMechanics, AWavesGameMatchesInEveryViewAndEvent) {
    Twins game = harbour();
    fortify(game);
    EXPECT_EQ(game.apply(command(TD_COMMAND_NEXT_ROUND), td::NextRound{}), TD_OK);
    send_strays(game);
    ASSERT_EQ(td_game_step(game.c.get(), 0.025, 1, nullptr), TD_OK); // Half a tick stays owed.
    ASSERT_TRUE(game.cpp.step(0.025));
    game.expect_same_events();

    Viewer viewer{game};
    for (int tick = 0; tick < 6000 && !game.cpp.over() && !HasFailure(); ++tick) {
        game.tick();
        if (tick % 5 == 0) {
            viewer.look();
        }
        if (game.cpp.round() == 1 && game.cpp.next_wave_in().value_or(9) < 2) {
            EXPECT_EQ(game.apply(command(TD_COMMAND_NEXT_ROUND), td::NextRound{}), TD_OK);
        }
    }
    const td_game_info info = get(td_game_get_info, game.c);
    EXPECT_EQ(std::tuple(info.mode, info.state, info.round),
              std::tuple(TD_MODE_WAVES, TD_STATE_WON, 3));
    EXPECT_EQ(viewer.members_set, viewer.members);
    expect_every_new_event_member(game);
}

TEST(CApiMechanics, AHostAffectsBoostsAndRemoves) {
    Twins game = harbour();
    td_command order = command(TD_COMMAND_AFFECT);
    const td_dose doses[] = {{2, 0, 0}, {3.5, 2, 0}};
    std::tie(order.enemy, order.damage, order.damage_type, order.heal, order.push) =
        std::tuple(spawn(game, crab, 0, 3), 12, 2, 1.5, 0.75);
    std::tie(order.statuses, order.status_count, order.slow_factor, order.slow_seconds) =
        std::tuple(doses, 2, 0.5, 6);
    const td::Payload payload{12,   td::DamageType{2},
                              1.5,  {{td::StatusKind{0}, 2}, {td::StatusKind{2}, 3.5}},
                              0.75, {0.5, 6}};
    EXPECT_EQ(game.apply(order, td::Affect{td::EnemyId{order.enemy}, payload}), TD_OK);
    EXPECT_EQ(list(td_game_get_enemies, game.c).at(0).progress, 2.25);
    EXPECT_EQ(list(td_game_get_statuses, game.c, order.enemy).back().seconds, 3.5);

    order = command(TD_COMMAND_SPAWN);
    order.has_boss = 1;
    EXPECT_EQ(game.apply(order, td::Spawn{.boss = td::BossKind{}}), TD_OK);
    EXPECT_EQ(get(td_game_get_boss, game.c).max_hp, 300);

    ASSERT_EQ(build(game, bow, 2, 0), TD_OK);
    const td::TowerId tower = game.cpp.tower_at({2, 0})->id;
    order = command(TD_COMMAND_BOOST);
    std::tie(order.tower, order.rate_factor, order.seconds) = std::tuple(td::index(tower), 3, 1);
    EXPECT_EQ(game.apply(order, td::Boost{tower, {.rate = 3}, 1}), TD_OK);
    order.type = TD_COMMAND_REMOVE;
    EXPECT_EQ(game.apply(order, td::Remove{.tower = tower}), TD_OK);
    td_tower gone;
    EXPECT_EQ(td_game_find_tower(game.c.get(), order.tower, &gone, sizeof gone), TD_ERROR_NO_TOWER);
}

TEST(CApiMechanics, ANoteIsKept) {
    Twins game = harbour();
    td_command order = command(TD_COMMAND_SET_NOTE);
    order.text = "탑 3";
    EXPECT_EQ(game.apply(order, td::SetNote{"탑 3"}), TD_OK);
    EXPECT_EQ(text_of(td_game_get_note, game.c.get()), "탑 3");
    EXPECT_EQ(game.apply(command(TD_COMMAND_SET_NOTE), td::SetNote{}), TD_OK);
    EXPECT_EQ(text_of(td_game_get_note, game.c.get()), "");
}

TEST(CApiMechanics, APromotionHasAPreview) {
    Twins game = harbour();
    ASSERT_EQ(build(game, bow, 2, 0), TD_OK);
    td_command order = command(TD_COMMAND_PROMOTE, 2, 0, lance);
    td_tower_stats stats;
    ASSERT_EQ(td_game_preview(game.c.get(), &order, sizeof order, &stats, sizeof stats), TD_OK);
    EXPECT_EQ(std::tuple(stats.damage, stats.range, stats.max_hp), std::tuple(6, 4, 90));
    order.col = 1;
    EXPECT_EQ(td_game_preview(game.c.get(), &order, sizeof order, &stats, sizeof stats),
              TD_ERROR_NO_TOWER);
}

TEST(CApiMechanics, PacingIsTheRulesOwnUnlessGiven) {
    const RulesPtr rules = load_rules(td::fuzz::harbour_rules().text);
    td_setup setup{};
    EXPECT_EQ(get(td_game_get_info, create_game(rules, setup)).pacing, TD_PACING_FIXED);
    setup.has_pacing = 1;
    EXPECT_EQ(get(td_game_get_info, create_game(rules, setup)).pacing, TD_PACING_FRAME);
}

TEST(CApiMechanics, TheirRefusalsHaveStatuses) {
    Twins game = harbour();
    for (const auto& [row, col] : {std::pair{2, 0}, {4, 0}}) {
        ASSERT_EQ(build(game, keep, row, col), TD_OK);
    }
    EXPECT_EQ(build(game, wall, 3, 1), TD_ERROR_BLOCKS_PATH);
    td_command order = command(TD_COMMAND_RALLY, 2, 0);
    std::tie(order.x, order.y) = std::tuple(7.5, 0.5);
    EXPECT_EQ(game.apply(order, td::Rally{{2, 0}, {7.5, 0.5}}), TD_ERROR_OUT_OF_RANGE);
    EXPECT_EQ(game.apply(command(TD_COMMAND_AFFECT), td::Affect{}), TD_ERROR_UNKNOWN_ENEMY);

    td_enemy enemy;
    std::size_t count = 0;
    EXPECT_EQ(td_game_find_enemy(game.c.get(), 1, &enemy, sizeof enemy), TD_ERROR_UNKNOWN_ENEMY);
    EXPECT_EQ(td_game_get_statuses(game.c.get(), 1, nullptr, sizeof(td_enemy_status), 0, &count),
              TD_ERROR_UNKNOWN_ENEMY);
}

// The member that a refusal names, once one member of a command is changed.
template <class Value>
std::string blamed(td_command order, Value td_command::* member, std::type_identity_t<Value> value,
                   td_status expected = TD_ERROR_INVALID_ARGUMENT) {
    static const RulesPtr rules = load_rules(td::fuzz::harbour_rules().text);
    const GamePtr game = create_game(rules);
    const std::uint64_t before = hash_of(game);
    order.*member = value;
    Why why;
    EXPECT_EQ(td_game_apply(game.get(), &order, sizeof order, why), expected) << why.data;
    EXPECT_EQ(hash_of(game), before);
    const std::string text = why.data;
    return text.substr(0, text.find_first_of(": "));
}

TEST(CApiMechanics, ABadNumberIsNamed) {
    td_command affect = command(TD_COMMAND_AFFECT);
    EXPECT_EQ(blamed(affect, &td_command::damage, NAN), "damage");
    EXPECT_EQ(blamed(affect, &td_command::heal, -1), "heal");
    EXPECT_EQ(blamed(affect, &td_command::push, INFINITY), "push");
    EXPECT_EQ(blamed(affect, &td_command::slow_seconds, -1), "slow_seconds");
    EXPECT_EQ(blamed(affect, &td_command::status_count, -1), "status_count");
    EXPECT_EQ(blamed(affect, &td_command::status_count, 65), "status_count");
    affect.status_count = 1;
    const td_dose backwards{-1, 0, 0};
    EXPECT_EQ(blamed(affect, &td_command::statuses, nullptr), "statuses");
    EXPECT_EQ(blamed(affect, &td_command::statuses, &backwards), "statuses");

    const td_command boost = command(TD_COMMAND_BOOST);
    EXPECT_EQ(blamed(boost, &td_command::damage_factor, -1), "damage_factor");
    EXPECT_EQ(blamed(boost, &td_command::rate_factor, 1001), "rate_factor");
    EXPECT_EQ(blamed(boost, &td_command::range_factor, NAN), "range_factor");
    EXPECT_EQ(blamed(boost, &td_command::seconds, -1), "seconds");
    EXPECT_EQ(blamed(command(TD_COMMAND_REMOVE), &td_command::enemy, 0), "enemy");
    EXPECT_EQ(blamed(command(TD_COMMAND_SET_NOTE), &td_command::text, "\xff"), "text");
}

TEST(CApiMechanics, AnUnknownKindIsNamedAndNeverWrapsRound) {
    td_command enter = command(TD_COMMAND_SPAWN);
    enter.has_path = enter.has_boss = 1;
    td_command affect = command(TD_COMMAND_AFFECT);
    const td_dose known{1, 0, 0};
    std::tie(affect.statuses, affect.status_count) = std::tuple(&known, 1);
    for (const int bad : {-1, 4, 65536, INT_MIN}) {
        SCOPED_TRACE(bad);
        const td_dose unknown{1, bad, 0};
        const td_status refusal = TD_ERROR_UNKNOWN_KIND;
        EXPECT_EQ(blamed(enter, &td_command::kind, bad, refusal), "kind");
        EXPECT_EQ(blamed(enter, &td_command::path, bad, refusal), "path");
        EXPECT_EQ(blamed(enter, &td_command::boss, bad, refusal), "boss");
        EXPECT_EQ(blamed(affect, &td_command::damage_type, bad, refusal), "damage_type");
        EXPECT_EQ(blamed(affect, &td_command::statuses, &unknown, refusal), "statuses");
    }
}

} // namespace
} // namespace capi_test
