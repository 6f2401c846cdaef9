// Rules that are refused, and rules that load with a warning.
#include "support.hpp"

namespace td::test {
namespace {

struct BadRule {
    std::string layer;
    const char* place;
    const char* cause;
};

std::string wave_of(const std::string& groups) {
    return "'waves':{'list':[{'groups':[" + groups + "]}]}";
}

void expect_refused(Error error, const std::vector<BadRule>& rows) {
    for (const BadRule& row : rows) {
        const Result<Rules> rules = load_rules(sources_of({row.layer}));
        EXPECT_EQ(name(rules.error()), name(error)) << row.place;
        expect_fault(rules.status().faults(), "layer.json", row.place, row.cause);
    }
}

TEST(Looks, WordsComeInEachLanguage) {
    const Rules rules = rules_of(
        {"'about':{'label':'Ford', 'model':'Snow', 'translations':{'KO':{'label':'여울'}}}",
         bow("'description':'Quick.', 'translations':{'de':{'description':'Schnell.'}}")});
    EXPECT_EQ(rules.look().label, "Ford");
    EXPECT_EQ(rules.look().model, "snow");
    EXPECT_EQ(rules.look().translations.at(0).language, "ko");
    EXPECT_EQ(rules.look().translations.at(0).label, "여울");
    const Look& look = rules.towers()[index(*rules.find_tower("bow"))].look;
    EXPECT_EQ(look.description, "Quick.");
    EXPECT_EQ(look.translations.at(0).description, "Schnell.");
}

TEST(BadRules, EachIsRefusedWithFilePlaceAndCause) {
    expect_refused(
        Error::bad_file,
        {{path("road", "'points':[{'x':1,'y':1}]"), "map.paths.road.points", "at least 2"},
         {line("road", {1, 1}, {1, 1}), "map.paths.road.points", "two different points"},
         {path("road", "'maze':{'from':[1,0], 'to':[1,5]}"), "map.paths.road",
          "a maze has no 'points'"},
         {"'map':{'walls':[[6,0], [7,1]], 'paths':{'m':{'maze':{'from':[7,0], 'to':[1,5], "
          "'diagonal':true}}}}",
          "map.paths.m.maze", "no way through"},
         {bow("'statuses':{'stnu':1}"), "towers.bow.statuses.stnu", "unknown status"},
         {"'stars':{'two':0.95}", "stars", "must not take more lives than three"},
         {bow("'translations':{'ko':{'lable':'x'}}"), "towers.bow.translations.ko.lable",
          "unknown key"},
         {rat("'immune':['flu']"), "enemies.rat.immune[0]", "unknown status 'flu'"},
         {wave_of("{'enemy':'rat', 'path':['road', 'moon']}"), "waves.list[0].groups[0].path[1]",
          "unknown path 'moon'"},
         {wave_of("{'enemy':'cat'}"), "waves.list[0].groups[0].enemy", "unknown enemy 'cat'"},
         {bow("'promotions':{'gun':5}"), "towers.bow.promotions.gun", "unknown tower"},
         {rat("'children':[{'enemy':'pup'}]"), "enemies.rat.children[0].enemy",
          "unknown enemy 'pup'"},
         {"'enemies':{'a':{'children':[{'enemy':'b'}]}, 'b':{'children':[{'enemy':'a'}]}}",
          "enemies.b.children", "a > b > a"},
         {bow("'ring':true, 'beam':{'width':1}"), "towers.bow", "only one of"},
         {bow("'damage_max':9"), "towers.bow.damage_max", "from 10"},
         {bow("'zone':{'radius':1}"), "towers.bow.zone", "missing key 'seconds'"},
         // Limits that are the range of one number.
         {bow("'projectile':{'speed':1, 'pierce':1001}"), "towers.bow.projectile.pierce",
          "to 1000,"},
         {bow("'guards':{'hp':1, 'count':17}"), "towers.bow.guards.count", "to 16,"},
         {rat("'lives':1000000001"), "enemies.rat.lives", "to 1000000000,"},
         {"'map':{'rows':257}", "map.rows", "to 256,"},
         {"'speeds':[1001]", "speeds[0]", "to 1000,"},
         {wave_of("{'enemy':'rat', 'speed':0.0009}"), "waves.list[0].groups[0]", "outside 0.001"}});
}

TEST(BadRules, OneMoreThanALimitIsRefused) {
    // The ground has one path, one status and one enemy, and there is always "normal" damage.
    const std::string ends = "{'x':0,'y':0}, {'x':1,'y':0}";
    expect_refused(
        Error::limit_reached,
        {{"'map':{'paths':{" + many(limits::paths, "'p#':{'points':[" + ends + "]}") + "}}",
          "map.paths", "limit is 100 "},
         {"'map':{'paths':{" + many(limits::mazes + 1, "'p#':{'maze':{'from':[1,0], 'to':[1,5]}}") +
              "}}",
          "map.paths", "limit is 16 mazes"},
         {path("road", "'points':[" + many(limits::path_points + 1, "{'x':#,'y':0}") + "]"),
          "map.paths.road.points", "limit is 1000 "},
         {path("road", "'points':[" + many(4, "{'x':0,'y':0}, {'x':10000,'y':0}") + "]"),
          "map.paths.road.points", "65536 cells, found 70000"},
         {"'statuses':{" + many(limits::statuses, "'s#':{}") + "}", "statuses", "limit is 64 "},
         {rat("'traits':[" + many(limits::statuses + 1, "'t#'") + "]"), "enemies.rat.traits[64]",
          "64 different traits"},
         {rat("'damage_taken':{" + many(limits::statuses, "'d#':2") + "}"),
          "enemies.rat.damage_taken.d63", "64 different damage types"},
         {"'enemies':{" + many(limits::kinds, "'e#':{}") + "}", "enemies", "limit is 1000 "},
         {"'rounds':[" + many(limits::round_rows + 1, "{}") + "]", "rounds", "limit is 10000 "},
         {"'waves':{'list':[" + many(limits::waves + 1, "{}") + "]}", "waves.list",
          "limit is 10000 "},
         {wave_of("{'enemy':'rat', 'count':100000}, {'enemy':'rat'}"), "waves.list[0]",
          "100000 enemies, found 100001"},
         // 73 * (1 + 136)
         {"'enemies':{'a':{'children':[{'enemy':'b', 'count':73}]}, "
          "'b':{'children':[{'enemy':'rat', 'count':136}]}}",
          "enemies.a.children", "10001 enemies, and the limit is 10000"}});
}

TEST(BadRules, LooseEndsLoadWithOneWarningEach) {
    const auto warnings = [](const std::string& layer) {
        std::vector<std::vector<Source>> folders;
        for (const Source& source :
             sources_of({bow("'statuses':{'stun':1}"), wave_of("{'enemy':'rat'}"), layer})) {
            folders.push_back({source});
        }
        return rule_warnings(folders);
    };
    EXPECT_TRUE(
        warnings("'host_commands':true, 'statuses':{'flu':{}}, 'enemies':{'cat':{}}").empty());
    EXPECT_TRUE(warnings(rat("'traits':['hidden']") + "," +
                         tower("wall", "'aura':{'radius':1, 'hits':['hidden']}"))
                    .empty());
    for (const BadRule& row : std::vector<BadRule>{
             {tower("keep", "'buildable':false"), "towers.keep", "no promotion leads to it"},
             {enemy("cat", ""), "enemies.cat", "no wave sends it"},
             {rat("'traits':['flying']"), "enemies.rat.traits", "no tower hits 'flying'"},
             {rat("'traits':['a', 'b']") +
                  ", 'towers':{'bow':{'hits':['a']}, 'wall':{'hits':['b'], 'damage':1, 'range':1, "
                  "'rate':1}}",
              "enemies.rat.traits", "no one tower hits all"},
             {rat("'damage_taken':{'ice':2}"), "enemies.rat.damage_taken.ice", "nothing deals"},
             {status("flu", ""), "statuses.flu", "nothing lays"},
             {"'map':{'plots':[[1,1], [0,1]]}", "map.plots[1]", "a path crosses"},
             {"'map':{'plots':[[1,1]], 'walls':[[1,1]]}", "map.plots[0]", "also a wall"}}) {
        const std::vector<Fault> found = warnings(row.layer);
        EXPECT_EQ(found.size(), 1U) << row.place;
        expect_fault(found, "layer.json", row.place, row.cause);
    }
}

} // namespace
} // namespace td::test
