// Bad arguments, short buffers, and programs compiled against other releases.
#include "determinism/rule_sets.hpp"
#include "support.hpp"

#include <climits>
#include <cmath>
#include <cstring>

namespace capi_test {
namespace {

TEST(CApiRules, AreDescribed) {
    const RulesPtr rules = load_rules(R"({"name": "mine", "upgrades": {"regen": null}})");
    const td_rules_info info = get(td_rules_get_info, rules);
    EXPECT_STREQ(info.name, "mine");
    EXPECT_EQ(std::tuple(info.rows, info.cols, info.modes, info.upgrades, info.default_difficulty),
              std::tuple(16, 13, 0b111, 0b1111110, 1));
    EXPECT_EQ(list(td_rules_get_path, rules).size(), 88);
    EXPECT_EQ(list(td_rules_get_path, rules).at(1).col, 1);
    EXPECT_EQ(list(td_rules_get_plots, rules).size(), 120);

    td_kind kinds[40];
    std::size_t count = 0;
    for (int which = TD_LIST_EQUIPMENT; which >= TD_LIST_TOWERS; --which) {
        ASSERT_EQ(td_rules_get_kinds(rules.get(), which, kinds, sizeof *kinds, 40, &count), TD_OK);
        std::int32_t last = -1;
        EXPECT_EQ(td_rules_find(rules.get(), which, kinds[count - 1].name, &last), TD_OK);
        EXPECT_EQ(last + 1, count);
    }
    EXPECT_STREQ(kinds[3].name, "cannon");
    EXPECT_EQ(kinds[3].colour, 0xef4444);

    double speeds[4];
    ASSERT_EQ(td_rules_get_speeds(rules.get(), speeds, 4, &count), TD_OK);
    EXPECT_EQ(speeds[3], 8);
    td_round_group group;
    ASSERT_EQ(td_rules_get_round(rules.get(), 1, nullptr, &group, sizeof group, 1, &count), TD_OK);
    EXPECT_EQ(std::tuple(group.count, group.max_hp, group.speed), std::tuple(8, 34, 1.1));
}

TEST(CApiRules, ComeFromAFolderOrNameTheirFaults) {
    td_rules* made = nullptr;
    Why why;
    ASSERT_EQ(td_rules_load_folder(TD_SOURCE_DIR "/docs/examples/terminal/rules", &made, why),
              TD_OK);
    const RulesPtr orchard(made, td_rules_free);
    EXPECT_EQ(get(td_rules_get_info, orchard).modes, 1 << TD_MODE_HOSTED);
    td_profile* profile = nullptr;
    EXPECT_EQ(td_profile_create(made, 1, &profile, why), TD_ERROR_NOT_AVAILABLE);
    EXPECT_NE(td_profile_load(made, R"({"version": 1})", 14, &profile, why), TD_OK);

    EXPECT_EQ(td_rules_load_folder("없는 폴더", &made, why), TD_ERROR_IO);
    EXPECT_TRUE(why.says("없는 폴더")) << why.data;
    const std::string_view json = R"({"towers": {"basic": {"prise": 1}}})";
    const td_source source{"mine.json", json.data(), json.size()};
    EXPECT_EQ(td_rules_load(&source, 1, &made, why), TD_ERROR_BAD_FILE);
    EXPECT_EQ(made, nullptr);
    EXPECT_TRUE(why.says("mine.json:1:") && why.says("price")) << why.data;
}

template <class Value>
void clear_if(bool chosen, Value& value) {
    value = chosen ? Value{} : value;
}

// Calls a function with each of its pointers null in turn. A `why` is given as a plain nullptr.
template <class... Parameters, class... Arguments>
void expect_needs_pointers(const char* name, td_status (*function)(Parameters...),
                           Arguments... arguments) {
    const bool needed[] = {std::is_pointer_v<Arguments>...};
    for (std::size_t victim = 0; victim < sizeof...(arguments); ++victim) {
        std::size_t position = 0;
        std::tuple<Parameters...> call(arguments...);
        std::apply([&](auto&... each) { (clear_if(position++ == victim, each), ...); }, call);
        if (needed[victim]) {
            EXPECT_EQ(std::apply(function, call), TD_ERROR_NULL_ARGUMENT) << name << " #" << victim;
        }
    }
}

#define NEEDS_POINTERS(function, ...) expect_needs_pointers(#function, function, __VA_ARGS__)

// Room for whatever a call would write, were it wrongly to go ahead.
template <class Struct>
Struct* some() {
    static Struct room[200];
    return room;
}

TEST(CApiArguments, NullIsRefusedEverywhere) {
    const RulesPtr rules_owner = load_rules();
    const GamePtr game_owner = create_game(rules_owner);
    td_profile* profile = nullptr;
    ASSERT_EQ(td_profile_create(rules_owner.get(), 1, &profile, nullptr), TD_OK);
    const ProfilePtr profile_owner(profile, td_profile_free);
    td_rules* rules = rules_owner.get();
    td_game* game = game_owner.get();
    const td_command build = command(TD_COMMAND_BUILD, 1, 1);
    const td_source source{nullptr, "{}", 2};
    std::size_t* count = some<std::size_t>();

    NEEDS_POINTERS(td_rules_load, &source, 1, some<td_rules*>(), nullptr);
    NEEDS_POINTERS(td_rules_load_folder, "x", some<td_rules*>(), nullptr);
    NEEDS_POINTERS(td_rules_get_info, rules, some<td_rules_info>(), sizeof(td_rules_info));
    NEEDS_POINTERS(td_rules_get_kinds, rules, 0, some<td_kind>(), sizeof(td_kind), 200, count);
    NEEDS_POINTERS(td_rules_find, rules, 0, "basic", some<std::int32_t>());
    NEEDS_POINTERS(td_rules_get_path, rules, some<td_cell>(), sizeof(td_cell), 200, count);
    NEEDS_POINTERS(td_rules_get_plots, rules, some<td_cell>(), sizeof(td_cell), 200, count);
    NEEDS_POINTERS(td_rules_get_speeds, rules, some<double>(), 200, count);
    NEEDS_POINTERS(td_rules_get_round, rules, 1, nullptr, some<td_round_group>(), 48, 200, count);
    NEEDS_POINTERS(td_game_create, rules, nullptr, 0, some<td_game*>(), nullptr);
    NEEDS_POINTERS(td_game_copy, game, some<td_game*>());
    NEEDS_POINTERS(td_game_fork, game, 1, some<td_game*>());
    NEEDS_POINTERS(td_game_step, game, 0.1, 1, nullptr);
    NEEDS_POINTERS(td_game_apply, game, &build, sizeof build, nullptr);
    NEEDS_POINTERS(td_game_check, game, &build, sizeof build, some<td_quote>(), sizeof(td_quote));
    NEEDS_POINTERS(td_game_preview, game, &build, sizeof build, some<td_tower_stats>(), 80);
    NEEDS_POINTERS(td_game_get_info, game, some<td_game_info>(), sizeof(td_game_info));
    NEEDS_POINTERS(td_game_get_hash, game, some<std::uint64_t>());
    NEEDS_POINTERS(td_game_get_events, game, some<td_event>(), sizeof(td_event), 200, count);
    NEEDS_POINTERS(td_game_set_events, game, 1);
    NEEDS_POINTERS(td_game_get_towers, game, some<td_tower>(), sizeof(td_tower), 200, count);
    NEEDS_POINTERS(td_game_get_tower, game, 1, 1, some<td_tower>(), sizeof(td_tower));
    NEEDS_POINTERS(td_game_get_tower_stats, game, 1, 1, some<td_tower_stats>(), 80);
    NEEDS_POINTERS(td_game_get_enemies, game, some<td_enemy>(), sizeof(td_enemy), 200, count);
    NEEDS_POINTERS(td_game_get_boss, game, some<td_boss>(), sizeof(td_boss));
    NEEDS_POINTERS(td_game_get_battle, game, some<td_battle>(), sizeof(td_battle));
    NEEDS_POINTERS(td_game_get_skill, game, 0, some<td_skill>(), sizeof(td_skill));
    NEEDS_POINTERS(td_game_get_outcome, game, some<td_outcome>(), sizeof(td_outcome));
    NEEDS_POINTERS(td_game_save, game, some<td_text>());
    NEEDS_POINTERS(td_game_load, rules, "{}", 2, some<td_game*>(), nullptr);
    NEEDS_POINTERS(td_script_run, rules, "{}", 2, some<td_game*>(), nullptr);
    NEEDS_POINTERS(td_profile_create, rules, 1, some<td_profile*>(), nullptr);
    NEEDS_POINTERS(td_profile_load, rules, "{}", 2, some<td_profile*>(), nullptr);
    NEEDS_POINTERS(td_profile_save, profile, some<td_text>());
    NEEDS_POINTERS(td_profile_get_info, profile, some<td_profile_info>(), sizeof(td_profile_info));
    NEEDS_POINTERS(td_profile_get_perks, profile, some<td_perk>(), sizeof(td_perk), 200, count);
    NEEDS_POINTERS(td_profile_get_equipment, profile, some<td_piece>(), 12, 200, count);
    NEEDS_POINTERS(td_profile_get_bosses, profile, some<std::int32_t>(), 200, count);
    NEEDS_POINTERS(td_profile_get_fame, profile, some<td_fame>(), sizeof(td_fame), 200, count);
    NEEDS_POINTERS(td_profile_buy_perk, profile, 0, nullptr);
    NEEDS_POINTERS(td_profile_equip, profile, 0, 1, nullptr);
    NEEDS_POINTERS(td_profile_settle, profile, game, some<td_settlement>(), 12, nullptr);
    td_rules_free(nullptr);
    td_game_free(nullptr);
    td_profile_free(nullptr);
}

TEST(CApiArguments, NullIsRefusedByTheMechanicsToo) {
    const RulesPtr rules_owner = load_rules(td::fuzz::harbour_rules().text);
    const GamePtr game_owner = create_game(rules_owner);
    ASSERT_EQ(send(game_owner, command(TD_COMMAND_SPAWN)), TD_OK);
    td_rules* rules = rules_owner.get();
    td_game* game = game_owner.get();
    std::size_t* count = some<std::size_t>();

    NEEDS_POINTERS(td_rules_find_damage_type, rules, "fire", some<std::int32_t>());
    NEEDS_POINTERS(td_rules_get_terrain, rules, 0, 0, some<std::int32_t>());
    NEEDS_POINTERS(td_rules_get_hits, rules, 0, some<const char*>(), 200, count);
    NEEDS_POINTERS(td_rules_get_traits, rules, 0, some<const char*>(), 200, count);
    NEEDS_POINTERS(td_rules_get_group_paths, rules, 0, 0, some<std::int32_t>(), 200, count);
    NEEDS_POINTERS(td_rules_get_paths, rules, some<td_path>(), sizeof(td_path), 200, count);
    NEEDS_POINTERS(td_rules_get_points, rules, 0, some<td_point>(), sizeof(td_point), 200, count);
    NEEDS_POINTERS(td_rules_get_towers, rules, some<td_tower_spec>(), sizeof(td_tower_spec), 200,
                   count);
    NEEDS_POINTERS(td_rules_get_promotions, rules, 0, some<td_promotion>(), sizeof(td_promotion),
                   200, count);
    NEEDS_POINTERS(td_rules_get_enemies, rules, some<td_enemy_spec>(), sizeof(td_enemy_spec), 200,
                   count);
    NEEDS_POINTERS(td_rules_get_statuses, rules, some<td_status_spec>(), sizeof(td_status_spec),
                   200, count);
    NEEDS_POINTERS(td_rules_get_waves, rules, some<td_wave>(), sizeof(td_wave), 200, count);
    NEEDS_POINTERS(td_rules_get_groups, rules, 0, some<td_wave_group>(), sizeof(td_wave_group), 200,
                   count);
    NEEDS_POINTERS(td_game_get_route, game, 0, some<td_point>(), sizeof(td_point), 200, count);
    NEEDS_POINTERS(td_game_get_statuses, game, 1, some<td_enemy_status>(), sizeof(td_enemy_status),
                   200, count);
    NEEDS_POINTERS(td_game_get_projectiles, game, some<td_projectile>(), sizeof(td_projectile), 200,
                   count);
    NEEDS_POINTERS(td_game_get_zones, game, some<td_zone>(), sizeof(td_zone), 200, count);
    NEEDS_POINTERS(td_game_get_guards, game, some<td_guard>(), sizeof(td_guard), 200, count);
    NEEDS_POINTERS(td_game_tick, game);
    NEEDS_POINTERS(td_game_get_note, game, some<td_text>());
    NEEDS_POINTERS(td_game_find_tower, game, 1, some<td_tower>(), sizeof(td_tower));
    NEEDS_POINTERS(td_game_find_enemy, game, 1, some<td_enemy>(), sizeof(td_enemy));
}

TEST(CApiArguments, NumbersOutOfRangeNeverWrapRound) {
    const RulesPtr rules = load_rules();
    const GamePtr game = create_game(rules);
    ASSERT_EQ(send(game, command(TD_COMMAND_BUILD, 1, 1)), TD_OK);
    const std::uint64_t before = hash_of(game);
    for (const int bad : {-1, 256, 257, 65536, INT_MAX, INT_MIN}) {
        SCOPED_TRACE(bad);
        EXPECT_EQ(send(game, command(bad)), TD_ERROR_INVALID_ARGUMENT);
        EXPECT_EQ(send(game, command(TD_COMMAND_BUILD, 1, 2, bad)), TD_ERROR_UNKNOWN_KIND);
        EXPECT_EQ(send(game, command(TD_COMMAND_BUILD, bad, 2)), TD_ERROR_OFF_MAP);
        for (const int type : {TD_COMMAND_UPGRADE, TD_COMMAND_SET_TARGETING}) {
            td_command order = command(type, 1, 1);
            order.stat = order.targeting = bad;
            EXPECT_EQ(send(game, order), TD_ERROR_INVALID_ARGUMENT);
        }
        for (const auto member : {&td_setup::mode, &td_setup::pacing, &td_setup::stage}) {
            const auto setup = zeros_but<td_setup>([&](td_setup& s) { s.*member = bad; });
            td_game* made = game.get();
            EXPECT_EQ(td_game_create(rules.get(), &setup, sizeof setup, &made, nullptr),
                      TD_ERROR_INVALID_ARGUMENT);
            EXPECT_EQ(made, nullptr);
        }
        EXPECT_EQ(td_rules_find(rules.get(), bad, "basic", some<std::int32_t>()),
                  TD_ERROR_INVALID_ARGUMENT);
        EXPECT_STREQ(td_status_name(bad), "unknown");
    }
    EXPECT_EQ(td_game_step(game.get(), NAN, 1, nullptr), TD_ERROR_INVALID_ARGUMENT);
    EXPECT_EQ(td_game_step(game.get(), 0.1, 3, nullptr), TD_ERROR_INVALID_ARGUMENT);
    EXPECT_EQ(hash_of(game), before);
}

TEST(CApiBuffers, AShortOneIsRefusedAndNotOverrun) {
    const RulesPtr rules = load_rules();
    td_cell cells[2] = {{-7, -7}, {-7, -7}};
    std::size_t count = 0;
    EXPECT_EQ(td_rules_get_path(rules.get(), cells, sizeof *cells, 1, &count),
              TD_ERROR_SHORT_BUFFER);
    EXPECT_EQ(std::tuple(count, cells[0].row, cells[1].row), std::tuple(88, -7, -7));
    EXPECT_EQ(td_rules_get_path(rules.get(), cells, 4, 200, &count), TD_ERROR_SHORT_BUFFER);

    const GamePtr game = create_game(rules);
    const std::size_t length = text_of(td_game_save, game.get()).size();
    std::string buffer(length + 1, '?');
    td_text json{buffer.data(), length, 0};
    EXPECT_EQ(td_game_save(game.get(), &json), TD_ERROR_SHORT_BUFFER);
    EXPECT_EQ(std::tuple(json.length, buffer.front(), buffer.back()),
              std::tuple(length, '\0', '?'));

    const td_command build = command(TD_COMMAND_BUILD, 1, 1);
    EXPECT_EQ(td_game_apply(game.get(), &build, offsetof(td_command, enemy) - 1, nullptr),
              TD_ERROR_SHORT_BUFFER);
    EXPECT_EQ(td_game_get_info(game.get(), some<td_game_info>(), 8), TD_ERROR_SHORT_BUFFER);
}

TEST(CApiBuffers, AMessageIsCutBetweenCharacters) {
    const td_source source{"규칙", "[", 1};
    Why why;
    why.text.capacity = 6;
    EXPECT_EQ(td_rules_load(&source, 1, some<td_rules*>(), why), TD_ERROR_BAD_FILE);
    EXPECT_STREQ(why.data, "규");
    EXPECT_GT(why.text.length, 10);
}

template <class Struct>
struct Grown {
    Struct known;
    std::int64_t added;
};

TEST(CApiGrowth, ANewerProgramRunsUntilItUsesWhatIsNew) {
    const GamePtr game = create_game(load_rules());
    Grown<td_command> build{command(TD_COMMAND_BUILD, 1, 1), 1};
    EXPECT_EQ(td_game_apply(game.get(), &build.known, sizeof build, nullptr),
              TD_ERROR_NEWER_VERSION);
    build.added = 0;
    EXPECT_EQ(td_game_apply(game.get(), &build.known, sizeof build, nullptr), TD_OK);
    EXPECT_EQ(send(game, command(TD_COMMAND_BUILD, 1, 2)), TD_OK);

    Grown<td_tower> towers[2] = {{{}, -1}, {{}, -1}};
    std::size_t count = 0;
    EXPECT_EQ(td_game_get_towers(game.get(), &towers->known, sizeof *towers, 2, &count), TD_OK);
    EXPECT_EQ(std::tuple(towers[1].known.col, towers[0].added, towers[1].added),
              std::tuple(2, 0, 0));
}

TEST(CApiGrowth, AQuoteOfTheFirstReleaseIsFilledWithoutItsNewMembers) {
    const GamePtr game = create_game(load_rules(R"({"towers": {"basic": {"regen": 0}}})"));
    ASSERT_EQ(send(game, command(TD_COMMAND_BUILD, 1, 1)), TD_OK);
    td_command regen = command(TD_COMMAND_UPGRADE, 1, 1);
    regen.stat = TD_STAT_REGEN;
    td_quote quote{};
    quote.no_effect = -1;
    ASSERT_EQ(td_game_check(game.get(), &regen, sizeof regen, &quote, 24), TD_OK);
    EXPECT_EQ(std::tuple(quote.price, quote.no_effect), std::tuple(15, -1));
    ASSERT_EQ(td_game_check(game.get(), &regen, sizeof regen, &quote, sizeof quote), TD_OK);
    EXPECT_EQ(std::tuple(quote.answer, quote.no_effect), std::tuple(TD_OK, 1));
}

// A struct as the first release had it, followed by bytes that are the program's own.
template <class Struct>
struct Old {
    Old(std::size_t first_size, const Struct& given = {}) : size(first_size) {
        std::memset(&whole, 0xee, sizeof whole);
        std::memcpy(&whole, &given, size);
    }
    [[nodiscard]] bool intact() const {
        const std::string_view bytes(reinterpret_cast<const char*>(&whole), sizeof whole);
        return bytes.find_first_not_of('\xee', size) == std::string_view::npos;
    }
    std::size_t size;
    Struct whole;
};

TEST(CApiGrowth, StructsOfTheFirstReleaseAreNeitherReadNorWrittenPastTheirEnds) {
    const RulesPtr rules = load_rules();
    const Old setup(sizeof(void*) == 8 ? 64 : 56,
                    zeros_but<td_setup>([](td_setup& s) { s.mode = TD_MODE_HOSTED; }));
    td_game* made = nullptr;
    ASSERT_EQ(td_game_create(rules.get(), &setup.whole, setup.size, &made, nullptr), TD_OK);
    const GamePtr game(made, td_game_free);
    for (const int type : {TD_COMMAND_BUILD, TD_COMMAND_SPAWN}) {
        const Old order(144, command(type, 1, 1));
        ASSERT_EQ(td_game_apply(made, &order.whole, order.size, nullptr), TD_OK);
    }
    EXPECT_EQ(list(td_game_get_enemies, game).at(0).tag, 0);
    ASSERT_EQ(td_game_step(made, 0, 1, nullptr), TD_OK);

    Old<td_rules_info> about(40);
    Old<td_game_info> info(80);
    Old<td_tower> tower(160);
    Old<td_tower_stats> stats(80);
    Old<td_enemy> enemy(88);
    std::size_t count = 0;
    EXPECT_EQ(td_rules_get_info(rules.get(), &about.whole, about.size), TD_OK);
    EXPECT_EQ(td_game_get_info(made, &info.whole, info.size), TD_OK);
    EXPECT_EQ(td_game_get_tower(made, 1, 1, &tower.whole, tower.size), TD_OK);
    EXPECT_EQ(td_game_get_tower_stats(made, 1, 1, &stats.whole, stats.size), TD_OK);
    EXPECT_EQ(td_game_get_enemies(made, &enemy.whole, enemy.size, 1, &count), TD_OK);
    EXPECT_EQ(std::tuple(about.whole.rows, info.whole.towers, tower.whole.id, enemy.whole.id),
              std::tuple(16, 1, 1, 2));
    EXPECT_TRUE(about.intact() && info.intact() && tower.intact() && stats.intact() &&
                enemy.intact());

    ASSERT_EQ(td_game_step(made, 0, 1, nullptr), TD_OK);
    ASSERT_EQ(send(game, command(TD_COMMAND_SELL, 1, 1)), TD_OK);
    ASSERT_EQ(td_game_step(made, 0, 1, nullptr), TD_OK);
    Old<td_event> event(136);
    EXPECT_EQ(td_game_get_events(made, &event.whole, event.size, 1, &count), TD_OK);
    EXPECT_EQ(std::tuple(event.whole.type, event.intact()), std::tuple(TD_EVENT_TOWER_SOLD, true));
}

TEST(CApiCommands, ARefusalNamesTheMemberAsCSpellsIt) {
    const GamePtr game = create_game(
        load_rules(), zeros_but<td_setup>([](td_setup& setup) { setup.mode = TD_MODE_HOSTED; }));
    const auto refusal = [&](std::int32_t type, auto change) {
        auto order = zeros_but<td_command>(change);
        order.type = type;
        Why why;
        EXPECT_EQ(td_game_apply(game.get(), &order, sizeof order, why), TD_ERROR_INVALID_ARGUMENT);
        const std::string text = why.data;
        return text.substr(0, text.find(':'));
    };
    EXPECT_EQ(refusal(TD_COMMAND_SPAWN,
                      [](td_command& order) {
                          order.has_scale = 1;
                          order.hp_scale = 2;
                      }),
              "speed_scale");
    EXPECT_EQ(refusal(TD_COMMAND_SPAWN, [](td_command& order) { order.progress = -1; }),
              "progress");
    EXPECT_EQ(refusal(TD_COMMAND_DAMAGE_AREA, [](td_command& order) { order.slow_seconds = -1; }),
              "slow_seconds");
    EXPECT_EQ(refusal(TD_COMMAND_DAMAGE_AREA,
                      [](td_command& order) { order.x = std::numeric_limits<double>::infinity(); }),
              "x");
}

// Where release 1.0 ended each struct, on 64-bit machines. These lines never change.
#define EXPECT_END(Struct, last, end)                                                              \
    EXPECT_EQ(offsetof(Struct, last) + sizeof(decltype(Struct::last)), end) << #Struct

TEST(CApiGrowth, MembersStayWhereTheyWere) {
    if (sizeof(void*) != 8) {
        GTEST_SKIP();
    }
    EXPECT_END(td_text, length, 24);
    EXPECT_END(td_source, length, 24);
    EXPECT_END(td_rules_info, name, 40);
    EXPECT_END(td_kind, level, 32);
    EXPECT_END(td_cell, col, 8);
    EXPECT_END(td_round_group, count, 48);
    EXPECT_END(td_setup, profile, 64);
    EXPECT_END(td_game_info, events, 80);
    EXPECT_END(td_command, gold_scale, 144);
    EXPECT_END(td_quote, answer, 20);
    EXPECT_END(td_tower_stats, slow_seconds, 80);
    EXPECT_END(td_event, shake, 136);
    EXPECT_END(td_tower, kills, 160);
    EXPECT_END(td_enemy, heading_y, 88);
    EXPECT_END(td_boss, shield, 48);
    EXPECT_END(td_battle, gated, 72);
    EXPECT_END(td_skill, unlocked, 60);
    EXPECT_END(td_outcome, cause_mood, 72);
    EXPECT_END(td_profile_info, deaths, 40);
    EXPECT_END(td_perk, answer, 12);
    EXPECT_END(td_piece, equipped, 12);
    EXPECT_END(td_fame, deaths, 32);
    EXPECT_END(td_settlement, fame, 12);
    EXPECT_END(td_batch, difficulty, 56);
}

template <class Enum>
std::string names_up_to(int last) {
    std::string names;
    for (int value = 0; value <= last; ++value) {
        names += std::string(td::name(static_cast<Enum>(value))) + ' ';
    }
    return names;
}

TEST(CApiGrowth, EnumeratorsKeepTheirNumbers) {
    EXPECT_EQ(names_up_to<td::Error>(TD_ERROR_OUT_OF_RANGE + 1),
              "none game_over paused off_map on_path unbuildable occupied no_tower full_hp "
              "not_enough_gold unknown_kind not_available on_cooldown invalid_argument "
              "limit_reached bad_file newer_version io not_enough_shards already_paid cancelled "
              "blocks_path unknown_enemy out_of_range unknown ");
    EXPECT_EQ(names_up_to<td::Mode>(TD_MODE_WAVES), "endless campaign hosted waves ");
    EXPECT_EQ(names_up_to<td::Pacing>(TD_PACING_FIXED), "frame fixed ");
    EXPECT_EQ(names_up_to<td::State>(TD_STATE_WON), "ready playing gameover won ");
    EXPECT_EQ(names_up_to<td::Stat>(TD_STAT_SPLASH),
              "regen max_hp armor damage range rate splash ");
    EXPECT_EQ(names_up_to<td::Targeting>(TD_TARGETING_RANDOM),
              "first last nearest strongest weakest random ");
    EXPECT_EQ(names_up_to<td::Rank>(TD_RANK_FINAL_BOSS), "normal elite miniboss boss final_boss ");
    EXPECT_EQ(names_up_to<td::StageLength>(TD_STAGE_BLITZ), "standard blitz ");
    EXPECT_EQ(names_up_to<td::Mood>(TD_MOOD_RECOVERY), "build_up spike recovery ");
    EXPECT_STREQ(td_status_name(TD_ERROR_NOT_ENOUGH_GOLD), "not_enough_gold");
    EXPECT_STREQ(td_status_message(TD_ERROR_NOT_ENOUGH_GOLD), "not enough gold");
    EXPECT_STREQ(td_status_name(TD_ERROR_SHORT_BUFFER), "short_buffer");
    EXPECT_EQ(td_version(), TD_VERSION);
}

} // namespace
} // namespace capi_test
