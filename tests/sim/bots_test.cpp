#include "sim_support.hpp"

#include <algorithm>
#include <map>

namespace td::sim::test {
namespace {

td::Setup blitz(int level, std::uint64_t seed) {
    return must(usual_battle(standard_rules(), level, StageLength::blitz, seed));
}

template <class Wanted>
std::vector<Wanted> events_of(const td::Setup& setup, const BotSpec& bot) {
    std::vector<Wanted> seen;
    const auto watch = [&seen](const Game& game) {
        for (const Event& event : game.events()) {
            if (const auto* wanted = std::get_if<Wanted>(&event)) {
                seen.push_back(*wanted);
            }
        }
    };
    must(play(standard_rules(), setup, bot, {.max_rounds = 12, .watch = watch}));
    return seen;
}

struct Repeater : Bot {
    explicit Repeater(Move always) : move(std::move(always)) {}
    Move decide(const Game& /*game*/) override {
        ++looks;
        return move;
    }
    Move move;
    int looks = 0;
};

TEST(Bots, PlayTheSameGameOnOneSeedAndAnotherOnTheNext) {
    const Rules rules = standard_rules();
    for (const BotKind kind : {BotKind::novice, BotKind::reference, BotKind::expert}) {
        const auto record = [&](std::uint64_t bot_seed) {
            return must(play(rules, blitz(30, 1), *must(make_bot(rules, {kind}, bot_seed)))).record;
        };
        EXPECT_EQ(record(1), record(1)) << name(kind);
        EXPECT_NE(record(1), record(2)) << name(kind);
    }
}

TEST(Bots, BuyNothingThatChangesNothing) {
    // Upkeep is cheap and the enemies hit hard, but two kinds of it do nothing.
    const Rules rules = changed(R"({"upgrades": {"heal": {"cost": 1, "share": 0},
        "regen": {"cost": 1, "per_level": 1}, "armor": {"cost": 1}}, "enemy_base": {"attack": 8},
        "difficulties": {"normal": {"start_gold": 1000}}})")
                            .rules;
    for (const BotKind kind : {BotKind::novice, BotKind::reference}) {
        const Played played =
            must(play(rules, {}, BotSpec{kind}, {.max_rounds = 15, .script = true}));
        int upgrades = 0;
        Player player = must(Player::create(rules, *played.script));
        for (const Entry& entry : played.script->entries) {
            if (const auto* command = std::get_if<Command>(&entry)) {
                EXPECT_FALSE(player.game().check(*command).no_effect);
                upgrades += std::holds_alternative<Upgrade>(*command) ? 1 : 0;
            }
            player.play_entry();
        }
        EXPECT_GT(upgrades, 0);
    }
}

TEST(Bots, BuildingNothingAlwaysLoses) {
    const Findings idle =
        must(run({.variants = {{.bot = {BotKind::idle}}}, .iterations = 1, .each_level = true}))
            .variants[0];
    EXPECT_EQ(idle.battles, 100);
    EXPECT_EQ(idle.survival_rate.value, 0);
}

TEST(Bots, TheBetterOneLosesLess) {
    const auto bot = [](BotKind kind) { return pressed(35, 1.15, {kind}); };
    const Results results = must(run(
        at_level(35, 30, {bot(BotKind::novice), bot(BotKind::reference), bot(BotKind::expert)})));
    EXPECT_LT(results.variants[0].survival_rate.value, results.variants[1].survival_rate.value);
    EXPECT_LT(results.variants[1].survival_rate.value, results.variants[2].survival_rate.value);
}

TEST(Bots, BuyMoreOfATowerWhosePriceIsHalved) {
    const Rules rules = standard_rules();
    for (std::size_t kind = 0; kind < rules.towers().size(); ++kind) {
        const auto half = [&](double price) {
            return R"({"towers": {")" + rules.towers()[kind].name + R"(": {"price": )" +
                   std::to_string(price / 2) + "}}}";
        };
        const double price =
            must(Game::create(rules, blitz(1, 1))).check(Build{static_cast<TowerKind>(kind)}).price;
        for (const Batch& batch :
             {at_level(30, 6, {{}, changed(R"({"campaign": )" + half(price) + '}')}),
              Batch{.mode = Mode::endless,
                    .variants = {{}, changed(half(rules.towers()[kind].price))},
                    .iterations = 3,
                    .max_rounds = 12}}) { // Soon after, cheap towers run out of plots.
            const Results results = must(run(batch));
            EXPECT_GT(results.variants[1].towers[kind].spending.value,
                      results.variants[0].towers[kind].spending.value)
                << rules.towers()[kind].name << " in " << name(batch.mode);
        }
    }
}

TEST(Bots, TheReferenceClustersUpgradesHealsAndUsesEverySkill) {
    const std::vector<TowerBuilt> built = events_of<TowerBuilt>(blitz(60, 1), {});
    const auto has_a_neighbour = [&](const TowerBuilt& one) {
        return std::ranges::any_of(built, [&](const TowerBuilt& other) {
            return std::max(std::abs(one.cell.row - other.cell.row),
                            std::abs(one.cell.col - other.cell.col)) == 1;
        });
    };
    EXPECT_GT(std::ranges::count_if(built, has_a_neighbour), std::ssize(built) * 3 / 4);
    EXPECT_FALSE(events_of<TowerUpgraded>(blitz(60, 1), {}).empty());
    std::map<SkillKind, int> skills;
    int heals = 0;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        for (const SkillUsed& use : events_of<SkillUsed>(blitz(60, seed), {})) {
            ++skills[use.skill];
        }
        for (const TowerHealed& heal : events_of<TowerHealed>(blitz(60, seed), {})) {
            heals += heal.price > 0 ? 1 : 0;
        }
    }
    EXPECT_EQ(skills.size(), campaign_rules(standard_rules())->skills.size());
    EXPECT_GT(heals, 0);
}

TEST(Bots, KeepToTheirLimits) {
    for (const td::Setup& setup : {blitz(26, 1), td::Setup{}}) {
        const BotSpec limited{.tower = "sniper", .zone = Zone::exit, .upgrades = false};
        const std::vector<TowerBuilt> built = events_of<TowerBuilt>(setup, limited);
        EXPECT_FALSE(built.empty());
        for (const TowerBuilt& tower : built) {
            EXPECT_EQ(tower.kind, standard_rules().find_tower("sniper"));
            EXPECT_GE(tower.cell.row, 11);
        }
        EXPECT_TRUE(events_of<TowerUpgraded>(setup, limited).empty());
    }
    EXPECT_EQ(make_bot(standard_rules(), {.tower = "laser"}, 1).error(), Error::unknown_kind);
}

// Two games that differ only in what is still hidden must draw the same moves.
TEST(Bots, TheExpertDoesNotReadTheRandomStream) {
    const Rules rules = pressed(35, 1.5).rules;
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        Game game = must(Game::create(rules, blitz(35, seed)));
        const auto one = must(make_bot(rules, {BotKind::expert}, seed));
        const auto other = must(make_bot(rules, {BotKind::expert}, seed));
        while (!game.over()) {
            const Move move = one->decide(game);
            ASSERT_EQ(move.command, other->decide(game.fork(seed + 99)).command) << game.time();
            ASSERT_TRUE(!move.command || game.apply(*move.command));
            ASSERT_TRUE(game.step(0.1, 8));
        }
    }
}

TEST(Bots, PlayOnAnotherMapWithOtherTowers) {
    const Rules rules = changed(R"({"map": {"rows": 3, "cols": 40, "path": [[1, 0], [1, 39]]},
        "towers": {"cannon": null, "beam": {"price": 60, "damage": 30, "range": 2, "rate": 2, "max_hp": 200, "regen": 2}}})")
                            .rules;
    const GameRecord game = must(play(rules, {}, BotSpec{}, {.speed = 8, .max_rounds = 15})).record;
    EXPECT_EQ(game.round, 15);
    EXPECT_GT(game.spending[index(*rules.find_tower("beam"))], 0.5);
}

TEST(Play, AScriptEndsWhereItsGameDid) {
    const Rules rules = standard_rules();
    for (const td::Setup& setup : {blitz(60, 0xfedcba9876543210), td::Setup{.seed = 3}}) {
        const Played played = must(play(rules, setup, BotSpec{BotKind::expert},
                                        {.speed = 2, .max_rounds = 8, .script = true}));
        const std::string text = must(save_script(rules, *played.script));
        Player player = must(Player::create(rules, must(load_script(rules, text)).script));
        player.play_to_end();
        EXPECT_EQ(player.game().hash(), played.game.hash());
        EXPECT_TRUE(player.refusals().empty());
    }
}

TEST(Play, WatchingChangesNothing) {
    const Rules rules = standard_rules();
    EXPECT_EQ(
        must(play(rules, blitz(80, 1), BotSpec{})).record,
        must(play(rules, blitz(80, 1), BotSpec{}, {.script = true, .watch = [](const Game&) {}}))
            .record);
}

TEST(Play, TheRecordAgreesWithTheGamesOwnBooks) {
    const Rules rules = changed(R"({"enemy_base": {"attack": 0}})").rules;
    const Played played = must(play(rules, {.lives = 40}, BotSpec{BotKind::novice}, {.speed = 8}));
    GameRecord books{.spent = std::vector<double>(4), .damage = std::vector<double>(4)};
    for (const TowerView& tower : played.game.towers()) {
        books.spent[index(tower.kind)] += tower.invested;
        books.damage[index(tower.kind)] += tower.damage_dealt;
    }
    for (std::size_t kind = 0; kind < 4; ++kind) {
        EXPECT_NEAR(played.record.spent[kind], books.spent[kind], 1e-9 * books.spent[kind]);
        EXPECT_NEAR(played.record.damage[kind], books.damage[kind], 1e-9 * books.damage[kind]);
    }
    double leaks = 0;
    for (const double count : played.record.leaks) {
        leaks += count;
    }
    EXPECT_GE(leaks, 40);
    EXPECT_LT(leaks, 60);
}

TEST(Play, AHostsBotCanNeitherOutpaceAHandNorStall) {
    Repeater pauser({Pause{}, 0});
    const Played played = must(play(standard_rules(), blitz(1, 1), pauser));
    EXPECT_EQ(played.game.state(), State::game_over);
    EXPECT_NEAR(pauser.looks, 4 * played.game.time(), 1.5);
    EXPECT_EQ(play(standard_rules(), {.mode = Mode::hosted}, pauser).error(), Error::not_available);
    EXPECT_EQ(play(standard_rules(), {}, pauser, {.speed = 3}).error(), Error::invalid_argument);
}

} // namespace
} // namespace td::sim::test
