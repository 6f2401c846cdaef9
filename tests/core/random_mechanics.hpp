// Random rules that use every mechanic, written as a designer would write them, and random commands
// for them. Round numbers make ties, and put enemies on the edges of ranges.
#pragma once

#include "core/random_games.hpp"

#include <td/files.hpp>

#include <sstream>

namespace td::test {

class RuleWriter {
public:
    explicit RuleWriter(Dice& dice)
        : dice_(dice), rows_(dice.between(4, 9)), cols_(dice.between(5, 12)) {}

    std::string write() {
        out_ << R"({"base": "starter", "host_commands": true, "combat": {"attack_range": 1.5)";
        for (const char* key : {"enemies_attack", "overkill", "round_stats"}) {
            maybe(4, key, {"true"});
        }
        maybe(4, "carry_reload", {"false"});
        maybe(2, "build_while_paused", {"false"});
        out_ << R"(}, "upgrades": {"heal": {"cost": 1, "growth": 1, "share": 0.5})";
        for (const Stat stat : all_stats) {
            out_ << ", \"" << name(stat) << R"(": {"cost": 9, "growth": 3, "per_level": )"
                 << (stat == Stat::armor || stat == Stat::range || stat == Stat::splash ? "0.25}"
                                                                                        : "1.1}");
        }
        out_ << R"(}, "difficulties": {"easy": {"lives": 9, "start_gold": 0, "hp": 0.7, "gold": 2},
            "normal": {"lives": 9, "start_gold": 0}, "hard": {"lives": 9, "start_gold": 0, "speed": 1.1}},
            "endless": {"max_count": 60}, "rounds": [{"e0": 3, "e1": 2, "e3": 2, "e5": 1}], "bosses": {"king":
            {"kind": "e1", "hp": 300, "speed": 0.5, "attack": 3, "shield": 0.1, "enrage": {"below": 0.4,
            "multiplier": 2}, "phases": {"one": {"below": 1}, "two": {"below": 0.6, "ward": 0.001}}}})";
        map();
        kinds("statuses", 's', 4, [&](int /*kind*/) { status(); });
        kinds("enemies", 'e', 6, [&](int kind) { enemy(kind); });
        kinds("towers", 't', 8, [&](int kind) { tower(kind); });
        waves();
        return out_.str() + '}';
    }

private:
    using Texts = std::initializer_list<const char*>;

    void put(const char* key, Texts values) {
        out_ << ", \"" << key << "\": " << dice_.among(values);
    }
    void maybe(int odds, const char* key, Texts values) {
        if (dice_.one_in(odds)) {
            put(key, values);
        }
    }
    // An object, whose first key is only there for the commas.
    template <class Keys>
    void object(const std::string& key, Keys keys) {
        out_ << ", \"" << key << R"(": {"$comment": "")";
        keys();
        out_ << '}';
    }
    template <class Keys>
    void kinds(const char* key, char letter, int count, Keys keys) {
        object(key, [&] {
            for (int kind = 0; kind < count; ++kind) {
                object(letter + std::to_string(kind), [&] { keys(kind); });
            }
        });
    }
    void cell(int first_col, int last_col) {
        out_ << '[' << dice_.between(0, rows_ - 1) << ", ";
        out_ << dice_.between(first_col, last_col) << ']';
    }
    void path_name() { out_ << "\"p" << dice_.between(0, paths_ - 1) << '"'; }

    void path() {
        if (dice_.one_in(3)) {
            object("maze", [&] {
                out_ << R"(, "from": )";
                cell(0, 0);
                out_ << R"(, "to": )";
                cell(cols_ - 1, cols_ - 1);
                maybe(2, "diagonal", {"true"});
            });
            return;
        }
        out_ << R"(, "points": [{"x": -1, "y": 1.5})";
        const double grain = dice_.among({0.5, 0.5, 0.1});
        for (int left = dice_.between(1, 4); left > 0; --left) {
            out_ << R"(, {"x": )" << dice_.between(0, static_cast<int>(cols_ / grain)) * grain;
            out_ << R"(, "y": )" << dice_.between(0, static_cast<int>(rows_ / grain)) * grain
                 << '}';
        }
        out_ << ']';
        maybe(3, "smooth", {"true"});
        maybe(3, "air", {"true"});
    }

    void map() {
        object("map", [&] {
            out_ << R"(, "rows": )" << rows_ << R"(, "cols": )" << cols_ << R"(, "walls": [)";
            cell(1, cols_ - 2);
            out_ << ']';
            if (dice_.one_in(5)) {
                put("path",
                    {"[[0, 0], [0, 4], [3, 4], [3, 1], [0, 1]]", "[[1, 0], [1, 4], [1, 2]]"});
            } else {
                paths_ = dice_.between(1, 3);
                kinds("paths", 'p', paths_, [&](int /*kind*/) { path(); });
            }
        });
    }

    void payload() {
        put("damage", {"0", "1", "4", "7.5", "25"});
        maybe(2, "damage_type", {R"("fire")", R"("ice")"});
        maybe(2, "statuses",
              {R"({"s0": 1})", R"({"s1": 0.25, "s2": 2})", R"({"s3": 0.5, "s0": 0.3})"});
        maybe(8, "heal", {"2", "9"});
        maybe(6, "push", {"0.25", "2.5"});
        maybe(8, "slow", {R"({"factor": 0.5, "seconds": 1})"});
    }

    void status() {
        maybe(2, "speed", {"0", "0.5", "0.8", "1.5"});
        maybe(2, "damage", {"3", "20"});
        maybe(3, "damage_type", {R"("fire")"});
        maybe(3, "damage_taken", {"0", "0.5", "1.5"});
        maybe(3, "disarms", {"true"});
        maybe(3, "stacks", {"3"});
        maybe(3, "recovery", {"0.5"});
    }

    void enemy(int kind) {
        put("hp", {"5", "20", "60", "200"});
        put("speed", {"0.25", "0.5", "1", "1.3"});
        maybe(2, "attack", {"2", "15"});
        maybe(4, "regen", {"1"});
        maybe(4, "lives", {"0", "3"});
        maybe(3, "traits", {R"(["flying"])", R"(["hidden"])", R"(["flying", "hidden"])"});
        maybe(3, "damage_taken", {R"({"fire": 0})", R"({"ice": 2, "normal": 0.5})"});
        maybe(4, "armor", {"3"});
        maybe(4, "defence", {"50"});
        maybe(4, "shield", {"10"});
        maybe(4, "immune", {R"(["s0"])", R"(["slow", "s1"])"});
        if (paths_ > 0 && dice_.one_in(2)) {
            out_ << R"(, "path": )";
            path_name();
        }
        if (kind < 5 && dice_.one_in(2)) {
            out_ << R"(, "children": [{"enemy": "e)" << dice_.between(kind + 1, 5) << '"';
            put("count", {"1", "2"});
            out_ << "}]";
            maybe(2, "carry_damage", {"true"});
        }
        if (dice_.one_in(6)) {
            object("aura", [&] {
                put("radius", {"0.5", "2"});
                put("interval", {"0.25", "1.5"});
                payload();
            });
        }
    }

    void attack() {
        payload();
        put("range", {"1.5", "2.5", "5"});
        put("rate", {"0.5", "1", "3", "20"});
        put("targeting", {R"("first")", R"("first")", R"("last")", R"("nearest")", R"("strongest")",
                          R"("weakest")", R"("random")"});
        maybe(2, "hits", {R"(["flying"])", R"(["flying", "hidden"])"});
        maybe(10, "only", {R"(["flying"])"});
        maybe(4, "keep_target", {"true"});
        maybe(4, "damage_max", {"30"});
        maybe(4, "crit", {R"({"chance": 0.3, "factor": 3})"});
        maybe(3, "splash", {"0.5", "1"});
        maybe(2, "splash_share", {"0.5"});
        maybe(5, "chain",
              {R"({"jumps": 3, "range": 1, "share": 0.5})", R"({"jumps": 1, "range": 4})"});
        if (dice_.one_in(2)) {
            object("projectile", [&] {
                put("speed", {"1", "4", "30"});
                put("flight", {R"("homing")", R"("lobbed")", R"("straight")"});
                maybe(2, "retarget", {"true"});
                maybe(2, "pierce", {"2", "9"});
                maybe(2, "radius", {"0.5"});
                maybe(3, "lifetime", {"0.5", "2"});
                maybe(3, "count", {R"(3, "spread": 40)", R"(4, "spread": 360)"});
            });
        } else if (dice_.one_in(2)) {
            maybe(2, "beam", {R"({"width": 1})", R"({"width": 0.3, "length": 8})"});
        } else {
            maybe(2, "ring", {"true"});
        }
        if (dice_.one_in(5)) {
            object("zone", [&] {
                put("radius", {"0.1", "1"});
                put("seconds", {"0", "1", "2.2"});
                put("interval", {"0.25", "1"});
                maybe(3, "trap", {"true"});
                payload();
            });
        }
    }

    void tower(int kind) {
        put("price", {"5", "40"});
        put("max_hp", {"20", "300"});
        if (!dice_.one_in(5)) {
            attack();
        }
        maybe(10, "buildable", {"false"});
        maybe(5, "income", {"7"});
        maybe(5, "aura",
              {R"({"radius": 2, "damage": 1.5, "range": 1.1})",
               R"({"radius": 3, "rate": 1.3, "hits": ["hidden"]})"});
        if (dice_.one_in(5)) {
            object("guards", [&] {
                put("count", {"1", "3"});
                put("hp", {"10", "50"});
                put("respawn", {"0", "2"});
                maybe(2, "rate", {"4"});
                maybe(2, "reach", {"1"});
                maybe(2, "regen", {"3"});
                payload();
            });
        }
        out_ << R"(, "promotions": {"t)" << (kind + dice_.between(1, 7)) % 8 << R"(": 15})";
    }

    void group() {
        out_ << (dice_.one_in(12) ? R"({"boss": "king")"
                                  : R"({"enemy": "e)" + std::to_string(dice_.between(0, 5)) + '"');
        put("count", {"1", "4", "12", "70"});
        put("gap", {"0", "0.05", "0.3"});
        maybe(3, "delay", {"0.5", "2"});
        maybe(3, "hp", {"0.5", "3"});
        maybe(3, "speed", {"1.5"});
        if (paths_ > 0 && dice_.one_in(2)) {
            out_ << R"(, "path": [)";
            path_name();
            out_ << ", ";
            path_name();
            out_ << ']';
        }
        out_ << '}';
    }

    void waves() {
        object("waves", [&] {
            put("start", {R"("cleared")", R"("timer")", R"("called")"});
            put("pause", {"0", "1", "4"});
            maybe(2, "early_bonus", {"1.5"});
            maybe(2, "interest", {"0.01"});
            out_ << R"(, "list": [)";
            for (int left = dice_.between(2, 9); left > 0; --left) {
                out_ << R"({"reward": 10, "groups": [)";
                group();
                out_ << ", ";
                group();
                out_ << "]},";
            }
            out_ << ']';
        });
    }

    Dice& dice_;
    int rows_;
    int cols_;
    int paths_ = 0; // With names of their own.
    std::ostringstream out_;
};

inline Rules random_mechanics(Dice& dice) {
    const Source source{"random.json", RuleWriter(dice).write()};
    const Result<Rules> rules = load_rules(std::span(&source, 1));
    EXPECT_TRUE(rules) << rules.reason();
    return rules ? *rules : standard();
}

// One of the commands that name a tower, an enemy or a path.
inline Command random_command_by_id(Dice& dice, const Game& game) {
    const Rules& rules = game.rules();
    const Board& board = rules.board();
    const auto any = [&](const auto& views) {
        using View = std::remove_cvref_t<decltype(*views.begin())>;
        return views.empty() ? View{.id = decltype(View::id){1}}
                             : *std::next(views.begin(), dice.kind<int>(views.size()));
    };
    const TowerView tower = any(game.towers());
    const EnemyId enemy = dice.one_in(9) ? EnemyId{3} : any(game.enemies()).id;
    const std::vector<Promotion>& offers = rules.towers()[index(tower.kind)].promotions;
    switch (dice.between(0, 9)) {
    case 0:
    case 1:
        return Promote{tower.cell,
                       offers.empty() || dice.one_in(5) ? TowerKind{} : offers.front().kind};
    case 2:
        return Rally{
            tower.cell,
            {dice.between(0, 2 * board.cols()) / 2.0, dice.between(0, 2 * board.rows()) / 2.0}};
    case 3: return dice.one_in(4) ? Remove{.tower = tower.id} : Remove{enemy};
    case 4: return Boost{tower.id, {2, dice.among({0.5, 3.0}), 1.5}, dice.among({0.0, 0.5, 3.0})};
    case 5: return SetNote{dice.among({"", "\"탑\"\n"})};
    case 6:
    case 7: {
        Payload payload{dice.among({0.0, 9.0, 300.0}),
                        {},
                        dice.among({0.0, 4.0}),
                        {},
                        dice.among({0.0, 0.5, 4.0})};
        if (!rules.statuses().empty()) {
            payload.statuses.assign(dice.between(0, 2),
                                    {dice.kind<StatusKind>(rules.statuses().size()), 1});
        }
        return Affect{enemy, payload};
    }
    default:
        return Spawn{dice.kind<EnemyKind>(rules.enemies().size()),
                     {.hp = dice.among({1.0, 4.0})},
                     dice.among({0.0, 0.75}),
                     dice.kind<PathId>(board.paths().size()),
                     dice.one_in(12) ? std::optional(BossKind{}) : std::nullopt,
                     dice.one_in(2) ? dice.random.next() : 0};
    }
}

} // namespace td::test
