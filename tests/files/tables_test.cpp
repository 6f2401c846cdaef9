// The tables leave nothing out, and what is saved is hashed.
#include "files/profiles/tables.hpp"
#include "files/rules/sections.hpp"
#include "files/scripts/command_tables.hpp"
#include "game/table_hash.hpp"
#include "support.hpp"
#include "json/writer.hpp"

#include <boost/pfr/tuple_size.hpp>

#include <cstdlib>
#include <fstream>
#include <set>

namespace td {
namespace {

struct Released {
    double hp = 0;
};
struct Later {
    double hp = 0;
    double mana = 0;
    double rage = 0;
};

} // namespace

template <>
inline constexpr auto table_of<Released> = std::tuple{row("hp", &Released::hp, shape::amount)};
template <>
inline constexpr auto table_of<Later> =
    std::tuple{row("hp", &Later::hp, shape::amount),
               row("mana", &Later::mana, shape::amount).as(Presence::added),
               row("rage", &Later::rage, shape::amount).as(Presence::added)};

namespace files_test {
namespace {

// Follows the rows into every struct that has a table of its own.
template <class Value>
void expect_every_member() {
    if constexpr (Tabled<Value>) {
        const Value value{};
        std::set<const void*> members;
        for_each_row<Value>([&]<class Member, class Shape>(const Row<Value, Member, Shape>& row) {
            members.insert(&(value.*row.member));
            expect_every_member<Member>();
        });
        EXPECT_EQ(members.size(), boost::pfr::tuple_size_v<Value>) << typeid(Value).name();
    } else if constexpr (requires { typename Value::value_type; }) {
        expect_every_member<typename Value::value_type>();
    } else if constexpr (requires { std::variant_size<Value>::value; }) {
        []<class... All>(std::variant<All...>*) {
            (expect_every_member<All>(), ...);
        }(static_cast<Value*>(nullptr));
    } else {
        EXPECT_TRUE(std::is_scalar_v<Value>) << typeid(Value).name() << " has no table";
    }
}

TEST(Tables, ListEveryMemberOfTheirStructs) {
    expect_every_member<std::variant<Clock, BattleState, EndlessDirector, HostedDirector,
                                     CampaignState, WavesDirector, Profile, Command>>();
}

TEST(Tables, ALaterMemberChangesOnlyTheHashesOfStatesThatUseIt) {
    const auto hash_of = [](const auto& value) {
        TableHasher hasher;
        hasher.take(value);
        return hasher.digest();
    };
    EXPECT_EQ(hash_of(Later{.hp = 5}), hash_of(Released{5}));
    EXPECT_NE(hash_of(Later{.hp = 5, .mana = 1}), hash_of(Released{5}));
    EXPECT_NE(hash_of(Later{.hp = 5, .mana = 1}), hash_of(Later{.hp = 5, .rage = 1}));
}

// Changes each value of a save in turn, as a text editor would.
class SaveEditor {
public:
    explicit SaveEditor(const std::string& text)
        : tree_(reading_.parse("save", text)), original_(load(standard(), text)->game) {}

    void edit_all(std::set<std::string>& changed) { edit(tree_, "", changed); }

private:
    static std::vector<json::Value> others(const json::Value& value) {
        std::vector<json::Value> all;
        if (const auto* number = value.as<double>()) {
            all = {{*number / 2}, {*number + 1}, {*number - 1}};
        } else if (const auto* flag = value.as<bool>()) {
            all = {{!*flag}};
        } else {
            for (const char* word :
                 {"0x2a", "basic", "rapid", "fast", "easy", "hard", "last", "first", "elite",
                  "fixed", "frame", "gameover", "standard", "overclock"}) {
                all.push_back({std::string(word)});
            }
        }
        return all;
    }

    void edit(json::Value& value, const std::string& place, std::set<std::string>& changed) {
        if (auto* members = value.as<json::Members>()) {
            for (json::Member& member : *members) {
                edit(member.value, place + '.' + member.key, changed);
            }
        } else if (auto* items = value.as<json::Items>()) {
            for (json::Value& item : *items) {
                edit(item, place + "[]", changed);
            }
        } else if (const json::Value before = value;
                   tries_[place]++ < 4 && !changed.contains(place)) {
            for (const json::Value& other : others(before)) {
                value = other;
                const Result<Loaded> loaded = load(standard(), json::Writer().value(tree_).take());
                if (loaded && loaded->game != original_) {
                    const bool of_the_host = place == ".speed" || place == ".owed";
                    EXPECT_EQ(loaded->game.hash() == original_.hash(), of_the_host) << place;
                    changed.insert(place);
                    break;
                }
            }
            value = before;
        }
    }

    json::Reading reading_;
    json::Value tree_;
    Game original_;
    std::map<std::string, int> tries_;
};

TEST(Tables, WhatIsSavedIsHashed) {
    std::set<std::string> changed;
    for (const std::string mode : {"campaign", "hosted", "endless"}) {
        const Source released =
            *read_file(TD_SOURCE_DIR "/tests/files/fixtures/1.0.0/saves/" + mode + ".json");
        SaveEditor(save(load(standard(), released.text)->game)).edit_all(changed);
    }
    Game begun = *Game::create(standard(), {.round = 9});
    ASSERT_TRUE(begun.apply(NextRound{}));
    SaveEditor(save(begun)).edit_all(changed);
    for (const char* place :
         {".enemies[].boss.shield", ".enemies[].slow.seconds", ".towers[].levels.rate", ".queue[]",
          ".battle.loadout.xp", ".random"}) {
        EXPECT_TRUE(changed.contains(place)) << place;
    }
    EXPECT_GE(changed.size(), 60U);
}

// With TD_WRITE_SCHEMAS set, this brings the files up to date.
TEST(Schemas, AreWhatTheLoaderDescribes) {
    for (const auto& [name, text] : rule_schemas()) {
        const std::string path = TD_SOURCE_DIR "/data/schemas/" + name;
        if (std::getenv("TD_WRITE_SCHEMAS") != nullptr) {
            std::ofstream(path, std::ios::binary) << text;
        }
        EXPECT_TRUE(read_file(path)->text == text)
            << name << " is out of date: run TD_WRITE_SCHEMAS=1 ./dev test -R Schemas.Are";
    }
}

} // namespace
} // namespace files_test
} // namespace td
