// Games of waves and their accounts, with bots whose every move the test gives.
#include "explanation.hpp"
#include "sim_support.hpp"

namespace td::sim::test {
namespace {

constexpr std::string_view brook = R"({"base": "starter",
    "map": {"rows": 4, "cols": 10,
            "paths": {"road": {"points": [{"x": 0, "y": 0.5}, {"x": 10, "y": 0.5}]}}},
    "towers": {"bow": {"price": 40, "damage": 10, "range": 2.5, "rate": 2,
                       "promotions": {"great": 60}},
               "great": {"buildable": false, "damage": 80, "range": 2.5, "rate": 2},
               "torch": {"price": 30, "damage": 1, "damage_type": "fire", "range": 2.5, "rate": 2}},
    "enemies": {"rat": {"hp": 20, "speed": 1, "gold": 4}},
    "difficulties": {"normal": {"lives": 10, "start_gold": 200}},
    "waves": {"list": [{"groups": [{"enemy": "rat", "count": 6, "gap": 2}], "reward": 20},
                       {"groups": [{"enemy": "rat", "count": 6, "gap": 2}]}]}})";
constexpr TowerKind bow{0};
constexpr TowerKind great{1};
constexpr TowerKind torch{2};
constexpr Cell bank{1, 5};

class Reciter final : public Bot {
public:
    explicit Reciter(std::vector<Command> commands) : commands_(std::move(commands)) {}

    Move decide(const Game& /*game*/) override {
        return next_ < commands_.size() ? Move{commands_[next_++]} : Move{};
    }

private:
    std::vector<Command> commands_;
    std::size_t next_ = 0;
};

Variant reciting(const std::vector<Command>& commands, const std::string& change = "{}") {
    const std::vector<Source> files{{"brook.json", std::string(brook)}, {"change.json", change}};
    return {.rules = must(load_rules(files)),
            .rule_files = files,
            .own_bot = [commands](std::uint64_t) { return std::make_unique<Reciter>(commands); }};
}

// It wins if the seed lets it build, which three in four do.
Batch by_the_seed(int iterations) {
    Variant variant = reciting({});
    variant.own_bot = [](std::uint64_t seed) {
        return std::make_unique<Reciter>(seed % 4 == 0
                                             ? std::vector<Command>{NextRound{}}
                                             : std::vector<Command>{Build{bow, bank}, NextRound{}});
    };
    return {.mode = Mode::waves, .variants = {variant}, .iterations = iterations};
}

Findings found_by(const Variant& variant, int iterations = 1) {
    return must(run({.mode = Mode::waves, .variants = {variant}, .iterations = iterations}))
        .variants[0];
}

GameRecord record_of(const Variant& variant, const PlayOptions& options = {}) {
    return must(play(variant.rules, {.mode = Mode::waves}, *variant.own_bot(0), options)).record;
}

double wasted_by(TowerKind kind, const Findings& found) {
    const TowerLine line = line_at(found.explanation->accounts.towers, index(kind));
    return 1 - line.landed / line.audited;
}

TEST(Waves, ARecordTellsTheEnd) {
    const GameRecord won = record_of(reciting({Build{bow, bank}, NextRound{}}));
    EXPECT_EQ(std::tuple(won.won, won.lives, won.round), std::tuple(true, 10, 2));
    EXPECT_EQ(won.damage, (std::vector<double>{12 * 20, 0, 0}));
    const GameRecord lost = record_of(reciting({NextRound{}}));
    EXPECT_EQ(std::tuple(lost.won, lost.lives, lost.round), std::tuple(false, 0, 2));
    EXPECT_EQ(lost.leaks, std::vector<double>{10});
}

TEST(Waves, WithoutAccountsTheGameIsTheSame) {
    const Variant variant = reciting({Build{bow, bank}, NextRound{}});
    GameRecord record = record_of(variant);
    record.damage = {0, 0, 0};
    EXPECT_EQ(record_of(variant, {.accounts = false}), record);
}

TEST(Waves, ThatNobodyCallsAreCalled) {
    EXPECT_TRUE(record_of(reciting({Build{bow, bank}}, R"({"waves": {"start": "called"}})")).won);
}

TEST(Waves, APromotionCountsUnderItsNewKind) {
    const Findings found = found_by(reciting({Build{bow, bank}, Promote{bank, great}}));
    EXPECT_DOUBLE_EQ(found.towers[0].spending.value, 0.4);
    EXPECT_DOUBLE_EQ(found.towers[1].spending.value, 0.6);
    EXPECT_TRUE(found.towers[1].bought);
    EXPECT_FALSE(found.towers[2].bought);
}

TEST(Waves, LivesGoToTheWaveThatSentTheEnemyOrItsParent) {
    // All of the first wave leaks after the second has begun. Only the nest can be hit.
    const Findings found = found_by(reciting({Build{bow, bank}, NextRound{}, NextRound{}}, R"({
        "enemies": {"rat": {"traits": ["hidden"]},
                    "nest": {"hp": 5, "children": [{"enemy": "rat", "count": 2}]}},
        "waves": {"list": [{"groups": [{"enemy": "rat", "count": 3, "gap": 2}, {"enemy": "nest"}]},
                           {"groups": [{"enemy": "rat", "count": 2, "gap": 2}]}]}})"));
    EXPECT_EQ(found.waves.at(0).lives.value, 5);
    EXPECT_EQ(found.waves.at(1).lives.value, 2);
    EXPECT_EQ(found.lives_left.value, 3);
}

TEST(Waves, ALeakCostsNoMoreLivesThanAreLeft) {
    const Findings found = found_by(reciting({}, R"({"enemies": {"rat": {"lives": 4}}})"));
    EXPECT_EQ(found.leaks[0].leaks.value, 3);
    EXPECT_EQ(found.leaks[0].lives.value, 10);
    EXPECT_EQ(found.waves[0].defeats, 1);
    EXPECT_EQ(found.waves[1].games, 0);
}

TEST(Waves, AStalemateIsNeitherWonNorLost) {
    const Findings found = found_by(reciting({Build{bow, bank}, NextRound{}}, R"({
        "statuses": {"stun": {"speed": 0}}, "speeds": [1],
        "towers": {"bow": {"damage": 0, "splash": 30, "range": 30, "statuses": {"stun": 9}}}})"));
    EXPECT_EQ(found.unfinished, 1);
    EXPECT_EQ(found.waves[0].defeats, 0);
    EXPECT_EQ(found.win_rate.value, 0);
    EXPECT_EQ(found.win_rate.high, 1);
}

TEST(Waves, ABatchCountsTheGamesThatReplayGives) {
    const Batch batch = by_the_seed(12);
    double wins = 0;
    for (int iteration = 0; iteration < batch.iterations; ++iteration) {
        wins += must(replay(batch, 0, iteration)).at(0).game.state() == State::won ? 1 : 0;
    }
    const Results results = must(run(batch, {1}));
    const Findings& found = results.variants[0];
    ASSERT_TRUE(wins > 0 && wins < 12);
    EXPECT_DOUBLE_EQ(found.win_rate.value, wins / 12);
    EXPECT_FALSE(must(replay(batch, 0, found.worst))[0].record.won);
    EXPECT_TRUE(must(replay(batch, 0, found.best))[0].record.won);
    EXPECT_EQ(to_json(must(run(batch, {3}))), to_json(results));
}

TEST(Waves, ABatchStopsAtTheFirstCountThatMeetsTheTargetError) {
    Batch batch = by_the_seed(1000);
    batch.target_error = 0.15;
    const Results stopped = must(run(batch, {3}));
    const auto reach = [](const Results& results) {
        const Estimate& rate = results.variants[0].win_rate;
        return std::max(rate.high - rate.value, rate.value - rate.low);
    };
    ASSERT_GT(stopped.iterations, 20);
    EXPECT_LE(reach(stopped), 0.15);
    EXPECT_EQ(to_json(must(run(by_the_seed(stopped.iterations)))), to_json(stopped));
    EXPECT_GT(reach(must(run(by_the_seed(stopped.iterations - 1)))), 0.15);
}

TEST(Accounts, GoldAddsUp) {
    const Findings found =
        found_by(reciting({Build{bow, bank}, Build{bow, {3, 0}}, Sell{{3, 0}}, NextRound{}},
                          R"({"economy": {"refund_share": 0.5}})"));
    const Lines<PeriodLine>& waves = found.explanation->accounts.periods;
    ASSERT_EQ(waves.size(), 2U);
    EXPECT_EQ(waves.at(0).spent, 40 + 40 - 20);
    EXPECT_EQ(waves.at(0).earned, 6 * 4 + 20);
    EXPECT_EQ(waves.at(1).earned, 6 * 4);
    EXPECT_GT(waves.at(1).idle, 140 + 44);
    EXPECT_LT(waves.at(1).idle, 140 + 44 + 24);
}

TEST(Accounts, TheMapHasDamageAndKillsWhereTheyWere) {
    const Findings found = found_by(reciting({Build{bow, bank}, Build{bow, {3, 0}}, NextRound{}}));
    double kills = 0;
    for (const auto& [cell, line] : found.explanation->accounts.cells) {
        EXPECT_EQ(line.damage, cell == 15 ? 1 : 0) << cell;
        kills += cell >= 3 && cell <= 7 ? line.kills : 0;
    }
    EXPECT_EQ(kills, 12);
}

TEST(Accounts, AFallenTowerKeepsItsDamage) {
    const Variant variant = reciting({Build{bow, bank}, NextRound{}}, R"({
        "combat": {"enemies_attack": true, "invulnerable_seconds": 0},
        "towers": {"bow": {"max_hp": 30}, "great": {"max_hp": 1}, "torch": {"max_hp": 1}},
        "enemies": {"rat": {"hp": 1000, "attack": 10}}})");
    double fired = 0;
    const GameRecord record =
        record_of(variant, {.watch = [&fired](const Game& game) {
                      for (const Event& event : game.events()) {
                          fired += std::holds_alternative<TowerFired>(event) ? 10 : 0;
                      }
                  }});
    ASSERT_GT(fired, 0);
    EXPECT_EQ(record.damage[0], fired);
    const Findings found = found_by(variant);
    EXPECT_EQ(found.explanation->accounts.towers.at(0).lost, 1);
    EXPECT_EQ(found.explanation->accounts.cells.at(15).towers_lost, 1);
}

TEST(Accounts, OverkillIsWasted) {
    EXPECT_NEAR(wasted_by(bow, found_by(reciting({Build{bow, bank}}))), 0, 1e-9);
    EXPECT_NEAR(wasted_by(great, found_by(reciting({Build{bow, bank}, Promote{bank, great}}))),
                0.75, 1e-9);
}

TEST(Accounts, WasteGoesToTheKindThatMetTheDefence) {
    const std::string up_to_the_attack = R"({
        "enemies": {"rat": {"hp": 1e4, "damage_taken": {"fire": 0.25}}},
        "statuses": {"burn": {"damage": 2, "damage_type": "fire"}},
        "towers": {"torch": {"rate": 1.7, )";
    for (
        const std::string attack :
        {R"("damage": 1)", R"("splash": 3)", R"("ring": true)", R"("beam": {"width": 3})",
         R"("projectile": {"speed": 5})", R"("chain": {"jumps": 2, "range": 3})",
         R"("damage": 0, "statuses": {"burn": 2})",
         R"("damage": 0, "zone": {"radius": 1, "seconds": 2, "damage": 1, "damage_type": "fire"})"}) {
        const Findings found =
            found_by(reciting({Build{bow, bank}, Build{torch, {1, 6}}, NextRound{}},
                              std::string(up_to_the_attack).append(attack).append("}}}")),
                     4);
        EXPECT_NEAR(wasted_by(bow, found), 0, 0.03) << attack;
        EXPECT_NEAR(wasted_by(torch, found), 0.75, 0.08) << attack;
        EXPECT_EQ(found.explanation->damage_types,
                  (std::vector<std::string>{"normal", "normal", "fire"}));
    }
}

TEST(Accounts, DamageTypesFollowTheLastFile) {
    const auto type_after = [](const std::string& change) {
        return found_by(reciting({NextRound{}}, change)).explanation->damage_types.at(2);
    };
    EXPECT_EQ(type_after(R"({"towers": {"torch": {"damage_type": null}}})"), "normal");
    EXPECT_EQ(type_after(R"({"towers": {"torch": {"damage": 0}}})"), "");
    EXPECT_EQ(type_after(R"({"towers": {"TORCH": {"$replace": true, "price": 1, "damage": 1,
        "range": 1, "rate": 1}}})"),
              "normal");
    EXPECT_EQ(type_after(R"({"towers": {"torch": {"guards": {"hp": 1, "damage": 1,
        "damage_type": "blade"}}}})"),
              "fire + blade");
}

TEST(Accounts, APerkIsWorthTheBattlesThatItWins) {
    // One tower in reach of everything, too weak without the perk. The other perk does nothing.
    Variant variant = changed(R"({"edition": 1, "enemy_base": {"attack": 0},
        "towers": {"basic": {"range": 30, "rate": 20, "damage": 1}},
        "campaign": {"pressure": [[1, 0.3]], "towers": {"basic": {"price": 1}},
            "perks": {"$replace": true, "might": {"costs": [1], "bonus": {"damage": 100}},
                      "haggling": {"costs": [1], "bonus": {"refund": 0.1}}}}})");
    variant.own_bot = [](std::uint64_t) {
        return std::make_unique<Reciter>(std::vector<Command>{Build{{}, {1, 1}}, NextRound{}});
    };
    Batch batch = at_level(15, 12, {variant});
    batch.worth = true;
    const std::map<int, Worth> worth = must(run(batch)).variants[0].explanation->worth;
    EXPECT_EQ(worth.at(0).won.change.value, 1);
    EXPECT_TRUE(worth.at(0).won.significant);
    EXPECT_EQ(worth.at(1).won.change.value, 0);
    EXPECT_EQ(worth.at(1).front.change.value, 0);
    EXPECT_FALSE(worth.at(1).won.significant);
}

} // namespace
} // namespace td::sim::test
