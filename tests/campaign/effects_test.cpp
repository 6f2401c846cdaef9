// Each boss mechanic, perk, skill and piece of equipment that is shipped does what it says.
#include "support.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace td::test {
namespace {

// A battle against one level's boss, which has just entered, with a row of towers beside it that
// can neither fall nor hurt it.
class Duel {
public:
    Duel(const Rules& rules, int level) : game(begin_rich_battle(rules, {.level = level})) {
        for (int col = 0; col < 6; ++col) {
            build(game, "basic", {1, col});
        }
        cast(game, "smite");
        run_ticks(game, 599);
        cast(game, "smite");
        run_ticks(game, 2);
    }

    [[nodiscard]] BossView boss() const { return game.boss().value(); }
    [[nodiscard]] double share() const { return boss().enemy.hp / boss().enemy.max_hp; }

    Duel& wear_down_to(double hp_share) {
        while (share() > hp_share) {
            zap();
        }
        return *this;
    }
    // The HP that one hit takes.
    double zap(std::string_view skill = "zap") {
        const double before = boss().enemy.hp;
        cast(game, skill);
        const double taken = before - boss().enemy.hp;
        run_ticks(game, 1);
        return taken;
    }
    // The most towers that it strikes at once, in the next few seconds.
    std::size_t widest_attack() {
        std::size_t widest = 0;
        for (int tick = 0; tick < 120; ++tick) {
            widest = std::max(widest, only<BossAttacked>(run_ticks(game, 1)).size());
        }
        return widest;
    }
    bool stuns() {
        const auto attacks = only<BossAttacked>(run_ticks(game, 60));
        return std::ranges::any_of(attacks, [this](const BossAttacked& attack) {
            return attack.stunned && game.tower_at(attack.cell)->stunned > 0;
        });
    }
    bool summons() { return !only<EnemySpawned>(run_ticks(game, 20 * 60)).empty(); }
    bool heals() {
        const double before = share();
        run_ticks(game, 60);
        return share() > before;
    }
    // Whether it strikes a tower two cells from the path, which no ordinary enemy reaches.
    bool reaches_far() {
        for (int col = 0; col < 6; ++col) {
            must(game.apply(Sell{{1, col}}));
        }
        build(game, "basic", {2, 4});
        while (boss().enemy.progress < 6) {
            if (!only<BossAttacked>(run_ticks(game, 1)).empty()) {
                return true;
            }
        }
        return false;
    }
    // Whether it walks faster once it is down to this share.
    bool speeds_up_at(double hp_share) {
        const double before = boss().enemy.speed;
        return wear_down_to(hp_share).boss().enemy.speed > before;
    }
    // The HP share under which one of its phases lasts.
    [[nodiscard]] double start_of(std::size_t phase) const { return spec().phases.at(phase).below; }
    [[nodiscard]] const BossSpec& spec() const { return game.rules().bosses()[index(boss().kind)]; }

    Game game;
};

struct Mechanic {
    const char* name;
    int level;
    const char* off; // A patch on "bosses" that takes it away.
    bool (*shows)(Duel& duel);
};

// A hit's HP in one phase, as a share of what it takes at full health.
double blunting(Duel& duel, std::size_t phase, std::string_view skill) {
    const double fresh = duel.zap(skill);
    return duel.wear_down_to(duel.start_of(phase)).zap(skill) / fresh;
}

constexpr std::array mechanics{
    Mechanic{"WardenEnrages", 1, R"("warden": {"enrage": {"multiplier": 1}})",
             [](Duel& d) { return d.speeds_up_at(d.spec().enrage_below) && d.boss().enraged; }},
    Mechanic{"DragonHastens", 20,
             R"("syntax_error_dragon": {"phases": {"unexpected_token": {"haste": 1}}})",
             [](Duel& d) { return d.speeds_up_at(d.start_of(1)); }},
    Mechanic{"DragonChainsInItsThirdPhase", 20,
             R"("syntax_error_dragon": {"phases": {"cascade": {"chain": 0}}})",
             [](Duel& d) {
                 return d.wear_down_to(d.start_of(1)).widest_attack() == 1 &&
                        d.wear_down_to(d.start_of(2)).widest_attack() > 1;
             }},
    Mechanic{"HydraSummons", 40,
             R"("memory_leak_hydra": {"phases": {"fragment": {"summon": null}}})",
             [](Duel& d) { return !d.summons() && d.wear_down_to(d.start_of(1)).summons(); }},
    Mechanic{"HydraHealsAtThirtyPercent", 40,
             R"("memory_leak_hydra": {"phases": {"leak": {"heal": 0}}})",
             [](Duel& d) { return !d.wear_down_to(0.33).heals() && d.wear_down_to(0.29).heals(); }},
    Mechanic{"TitanShieldAbsorbsFirst", 60, R"("buffer_overflow_titan": {"shield": 0})",
             [](Duel& d) {
                 const double shield = d.boss().shield;
                 return d.zap() == 0 && d.boss().shield < shield &&
                        d.wear_down_to(0.99).boss().shield == 0;
             }},
    Mechanic{"TitanReachesFurther", 60,
             R"("buffer_overflow_titan": {"phases": {"overflow": {"reach": 0}}})",
             [](Duel& d) { return d.wear_down_to(d.start_of(1)).reaches_far(); }},
    Mechanic{"ArchonStunsOnceEnraged", 80, R"("kernel_panic_archon": {"enrage": {"stun": 0}})",
             [](Duel& d) { return !d.stuns() && d.wear_down_to(d.spec().enrage_below).stuns(); }},
    Mechanic{"GodFirstCallsSwarms", 100,
             R"("glitch_god": {"phases": {"fork_bomb": {"summon": null}}})",
             [](Duel& d) { return d.summons() && !d.wear_down_to(d.start_of(1)).summons(); }},
    Mechanic{"GodSecondWardsOffLightHits", 100,
             R"("glitch_god": {"phases": {"firewall": {"ward": 0}}})",
             [](Duel& d) { return blunting(d, 1, "tap") < 0.01 && d.zap() > 0; }},
    Mechanic{"GodThirdCapsHeavyHits", 100,
             R"("glitch_god": {"phases": {"rate_limit": {"hit_cap": 0}}})",
             [](Duel& d) { return blunting(d, 2, "zap") < 0.9 && d.zap("tap") > 0; }},
    Mechanic{"GodFourthStunsInChains", 100,
             R"("glitch_god": {"phases": {"deadlock": {"stun": 0}}})",
             [](Duel& d) {
                 return !d.wear_down_to(d.start_of(2)).stuns() &&
                        d.wear_down_to(d.start_of(3)).stuns() && d.widest_attack() > 1;
             }},
    Mechanic{"GodFifthRunsBehindAShield", 100,
             R"("glitch_god": {"phases": {"runaway": {"haste": 1}}})",
             [](Duel& d) { return d.speeds_up_at(d.start_of(4)) && d.boss().shield > 0; }}};

class BossMechanic : public testing::TestWithParam<std::size_t> {};

TEST_P(BossMechanic, ShowsAndIsGoneWhenSwitchedOff) {
    const Mechanic& mechanic = mechanics[GetParam()];
    const auto shows = [&](const std::string& bosses) {
        Duel duel(test_rules({duel_stage(), R"({"bosses": {)" + bosses + "}}", R"({
            "bosses": {"warden": {"hp": 4}, "syntax_error_dragon": {"hp": 4},
                       "memory_leak_hydra": {"hp": 4}, "buffer_overflow_titan": {"hp": 4},
                       "kernel_panic_archon": {"hp": 4}, "glitch_god": {"hp": 2}},
            "towers": {"basic": {"range": 0.1, "max_hp": 1e6}},
            "campaign": {"skills": {"tap": {"cooldown": 0, "radius": 100, "damage": 0.1}}}})"}),
                  mechanic.level);
        return mechanic.shows(duel);
    };
    EXPECT_TRUE(shows(""));
    EXPECT_FALSE(shows(mechanic.off));
}

INSTANTIATE_TEST_SUITE_P(Shipped, BossMechanic, testing::Range(std::size_t{0}, mechanics.size()),
                         [](const auto& test) { return mechanics[test.param].name; });

// What a player can observe with a loadout, each under the name of the bonus that should move it.
using Sheet = std::map<std::string, double>;

Sheet observe(const Rules& rules, Loadout loadout, TowerKind kind) {
    constexpr Cell cell{1, 1};
    loadout.level = 50;
    const Game fresh = begin_battle(rules, loadout);
    Game game = begin_rich_battle(rules, loadout);
    const double price = game.check(Build{kind, cell}).price;
    must(game.apply(Build{kind, cell}));
    const TowerStats stats = game.tower_at(cell)->stats;
    const SkillView meteor = *skill_view(game, skill_named(game, "meteor"));
    Sheet sheet{{"damage", stats.damage},
                {"rate", stats.rate},
                {"max_hp", stats.max_hp},
                {"regen", stats.regen},
                {"damage_taken", stats.damage_taken},
                {"range", stats.range},
                {"splash", stats.splash},
                {"price", price},
                {"upgrade_price", game.check(Upgrade{cell, Stat::damage, 5}).price},
                {"heal_price", game.check(Heal{cell}).price},
                {"refund", game.check(Sell{cell}).refund / price},
                {"start_gold", fresh.gold()},
                {"lives", fresh.lives()},
                {"skill_power", meteor.damage},
                {"skill_cooldown", meteor.cooldown}};
    while (only<TowerFired>(run_ticks(game, 1)).empty() || !game.boss()) {
    }
    sheet["slow"] = game.boss()->enemy.slowed ? 2 : 1;
    const std::vector<Event> ending = smite_to_the_end(game);
    sheet["kill_gold"] = only<EnemyKilled>(ending).back().gold;
    sheet["xp"] = outcome(game)->xp;
    sheet["shards"] = outcome(game)->shards;
    return sheet;
}

// What differs by more than the rounding of prices, such as "+damage" or "-rate".
std::vector<std::string> changes(const Sheet& from, const Sheet& to) {
    std::vector<std::string> changed;
    for (const auto& [name, before] : from) {
        if (std::abs(to.at(name) - before) > before * 0.004) {
            changed.push_back((to.at(name) > before ? '+' : '-') + name);
        }
    }
    return changed;
}

TEST(Perks, EachDoesItsOneThing) {
    const std::map<std::string, std::string> effects{
        {"sharpened_shot", "+damage"},   {"quick_hands", "+rate"},
        {"lookouts", "+range"},          {"masonry", "+max_hp"},
        {"field_crews", "+regen"},       {"plating", "-damage_taken"},
        {"second_wind", "+lives"},       {"war_chest", "+start_gold"},
        {"bounty", "+kill_gold"},        {"guild_rates", "-price"},
        {"tinkering", "-upgrade_price"}, {"first_aid", "-heal_price"},
        {"salvage", "+refund"},          {"insight", "+xp"},
        {"prospecting", "+shards"},      {"focus", "-skill_cooldown"},
        {"command", "+skill_power"}};
    const Rules rules = test_rules({duel_stage()});
    const std::vector<PerkSpec>& perks = campaign_rules(rules)->perks;
    const TowerKind cannon = *rules.find_tower("cannon");
    const Sheet bare = observe(rules, {}, cannon);
    ASSERT_EQ(perks.size(), effects.size());
    for (std::size_t perk = 0; perk < perks.size(); ++perk) {
        Loadout loadout{.perks = std::vector<int>(perk + 1)};
        loadout.perks[perk] = static_cast<int>(perks[perk].costs.size());
        EXPECT_EQ(changes(bare, observe(rules, loadout, cannon)),
                  std::vector{effects.at(perks[perk].name)});
    }
}

TEST(Equipment, EachPieceChangesItsOwnTowerKindAlone) {
    const std::map<std::string, std::string> effects{
        {"tar_rounds", "+slow"},    {"scatter_shot", "+splash"}, {"overclock", "+rate"},
        {"long_barrels", "+range"}, {"rail_core", "+damage"},    {"shrapnel", "+splash"},
        {"mortar_mount", "+range"}, {"bunker_shell", "+max_hp"}};
    const Rules rules = test_rules({duel_stage()});
    const std::vector<EquipmentSpec>& pieces = campaign_rules(rules)->equipment;
    ASSERT_EQ(pieces.size(), effects.size());
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        const auto changes_to = [&](TowerKind kind) {
            return changes(observe(rules, {}, kind),
                           observe(rules, {.equipment = {EquipmentKind(piece)}}, kind));
        };
        const EquipmentSpec& spec = pieces[piece];
        EXPECT_GT(spec.level, 50) << spec.name;
        EXPECT_EQ(std::ranges::count(changes_to(spec.tower), effects.at(spec.name)), 1)
            << spec.name;
        EXPECT_TRUE(changes_to(TowerKind((index(spec.tower) + 1) % 4)).empty()) << spec.name;
    }
}

TEST(Bonuses, RanksAddUpAndSourcesMultiply) {
    const Rules rules = test_rules({R"({"campaign": {
        "perks": {"$replace": true, "a": {"costs": [1, 1], "bonus": {"damage": 0.25, "range": 1}},
                  "b": {"costs": [1], "tower": "basic", "bonus": {"damage": 1, "price": -0.95}}},
        "equipment": {"$replace": true,
                      "c": {"tower": "basic", "bonus": {"damage": 3, "price": -0.95}}}}})"});
    const Game game = begin_battle(rules, {.perks = {2, 1}, .equipment = {EquipmentKind{0}}});
    const Build basic{*rules.find_tower("basic"), {1, 1}};
    EXPECT_EQ(game.preview(basic)->damage, 10 * 1.5 * 2 * 4);
    EXPECT_EQ(game.preview(basic)->range, 2.4 + 2);
    EXPECT_EQ(game.check(basic).price, 3) << "a twentieth of 50 at the least";
    EXPECT_EQ(game.preview(Build{*rules.find_tower("rapid"), {1, 1}})->damage, 7 * 1.5);
}

class Skills : public testing::Test {
protected:
    Rules rules = test_rules({duel_stage(), R"({"bosses": {"warden": {"hp": 100}},
        "towers": {"basic": {"range": 0.1, "max_hp": 1000, "regen": 0}}})"});
    Duel duel{rules, 50};
    Point entrance{0.5, 0.5};
    Point far_corner{12.5, 15.5};
};

TEST_F(Skills, MeteorHurtsWhereItIsAimed) {
    Duel missed = duel;
    cast(missed.game, "meteor", far_corner);
    EXPECT_EQ(missed.share(), 1);
    const double damage = skill_view(duel.game, skill_named(duel.game, "meteor"))->damage;
    cast(duel.game, "meteor", entrance);
    EXPECT_GT(damage, 0);
    EXPECT_NEAR(duel.boss().enemy.max_hp - duel.boss().enemy.hp, damage * 100 / (100 + 204), 1e-6);
    EXPECT_EQ(only<SkillUsed>(run_ticks(duel.game, 1)).size(), 1U);
}

TEST_F(Skills, FrostSlowsForAWhile) {
    const double speed = duel.boss().enemy.speed;
    const Slow slow = skill_view(duel.game, skill_named(duel.game, "frost"))->slow;
    cast(duel.game, "frost", entrance);
    run_ticks(duel.game, static_cast<int>(slow.seconds * 60) - 2);
    EXPECT_LT(duel.boss().enemy.speed, speed);
    run_ticks(duel.game, 4);
    EXPECT_EQ(duel.boss().enemy.speed, speed);
}

TEST_F(Skills, RepairMendsTowers) {
    run_ticks(duel.game, 60);
    const double hurt = duel.game.tower_at({1, 0})->hp;
    cast(duel.game, "repair", entrance);
    EXPECT_GT(duel.game.tower_at({1, 0})->hp, hurt);
}

TEST_F(Skills, WaitOutTheirCooldown) {
    Game& game = duel.game;
    const UseSkill meteor{skill_named(game, "meteor"), far_corner};
    EXPECT_EQ(game.check(UseSkill{meteor.skill, {-1, 0}}).error, Error::off_map);
    EXPECT_EQ(game.check(UseSkill{SkillKind{99}, entrance}).error, Error::unknown_kind);
    must(game.apply(meteor));
    const SkillView used = *skill_view(game, meteor.skill);
    EXPECT_NEAR(used.ready_in, used.cooldown, one_tick);
    run_ticks(game, static_cast<int>(std::lround(used.ready_in * 60)) - 1);
    EXPECT_EQ(game.apply(meteor).error(), Error::on_cooldown);
    run_ticks(game, 1);
    EXPECT_TRUE(game.apply(meteor));
}

TEST_F(Skills, UnlockInTheMiddleBand) {
    for (const std::string_view skill : {"meteor", "frost", "repair"}) {
        const UseSkill use{skill_named(duel.game, skill), entrance};
        const int level = campaign_rules(rules)->skills[index(use.skill)].level;
        EXPECT_TRUE(level >= 21 && level <= 50) << skill;
        EXPECT_EQ(begin_battle(rules, {.level = level - 1}).check(use).error, Error::not_available);
        EXPECT_TRUE(begin_battle(rules, {.level = 1, .commander_level = level}).check(use));
    }
}

} // namespace
} // namespace td::test
