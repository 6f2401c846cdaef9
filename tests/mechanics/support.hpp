// A small game to try one mechanic in. Its rules are JSON with ' for ", and no outer braces.
#pragma once

#include <td/td.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <source_location>
#include <stdexcept>

namespace td::test {

using Layers = std::vector<std::string>;

// Progress along the road is x, and a tick is 0.1 seconds. A bow at `home` stands at (5.5, 1.5),
// and so reaches the road from 5.5 - sqrt(8) = 2.67 to 8.33.
inline constexpr Cell home{1, 5};
inline constexpr const char* ground = R"('base':'starter', 'combat':{'ticks_per_second':10},
    'map':{'rows':8, 'cols':20, 'paths':{'road':{'points':[{'x':0,'y':0.5}, {'x':20,'y':0.5}]}}},
    'statuses':{'stun':{'speed':0}},
    'towers':{'bow':{'price':40, 'damage':10, 'range':3, 'rate':1}, 'wall':{'price':2}},
    'enemies':{'rat':{'hp':100, 'speed':1, 'gold':4}},
    'difficulties':{'normal':{'lives':20, 'start_gold':1000}})";

inline std::string entry(const char* section, const std::string& name, const std::string& keys) {
    return "'" + std::string(section) + "':{'" + name + "':{" + keys + "}}";
}
inline std::string tower(const char* name, const char* keys) { return entry("towers", name, keys); }
inline std::string enemy(const char* name, const char* keys) {
    return entry("enemies", name, keys);
}
inline std::string status(const char* name, const char* keys) {
    return entry("statuses", name, keys);
}
inline std::string bow(const std::string& keys) { return entry("towers", "bow", keys); }
inline std::string rat(const std::string& keys) { return entry("enemies", "rat", keys); }
inline std::string path(const std::string& name, const std::string& keys) {
    return "'map':{" + entry("paths", name, keys) + "}";
}
inline std::string line(const char* name, Point from, Point to, const char* more = "") {
    const auto text = [](Point at) {
        return "{'x':" + std::to_string(at.x) + ",'y':" + std::to_string(at.y) + "}";
    };
    return path(name, "'points':[" + text(from) + "," + text(to) + "]" + more);
}
// `count` copies with commas between them, each with its number in place of any #.
inline std::string many(int count, const std::string& item) {
    std::string all;
    for (int i = 0; i < count; ++i) {
        all += i > 0 ? "," : "";
        for (const char c : item) {
            all += c == '#' ? std::to_string(i) : std::string(1, c);
        }
    }
    return all;
}

inline std::string requoted(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

inline std::vector<Source> sources_of(const Layers& layers, const char* first = ground) {
    std::vector<Source> sources{{"ground.json", requoted("{" + std::string(first) + "}")}};
    for (const std::string& layer : layers) {
        sources.push_back({"layer.json", requoted("{" + layer + "}")});
    }
    return sources;
}

template <class T>
T must(Result<T> result) {
    if (!result) {
        throw std::runtime_error(std::string(result.reason()));
    }
    return *std::move(result);
}

inline Rules rules_of(const Layers& layers, const char* first = ground) {
    return must(load_rules(sources_of(layers, first)));
}

// Any number, flag, id or enumerator, so that one list can hold all the members of a view.
struct Number {
    template <class T>
        requires std::is_arithmetic_v<T> || std::is_enum_v<T>
    Number(T from) : value(static_cast<double>(from)) {}
    double value;
};
using Numbers = std::vector<Number>;

inline void expect(const Numbers& actual, const Numbers& wanted, double margin = 1e-9,
                   std::source_location where = std::source_location::current()) {
    const auto close = [margin](Number a, Number b) {
        return std::abs(a.value - b.value) <= margin;
    };
    if (!std::ranges::equal(actual, wanted, close)) {
        testing::Message text;
        for (const Numbers* list : {&actual, &wanted}) {
            text << (list == &actual ? "found: " : "\nwanted:");
            for (const Number number : *list) {
                text << ' ' << number.value;
            }
        }
        ADD_FAILURE_AT(where.file_name(), static_cast<int>(where.line())) << text;
    }
}

// A game that keeps its events, each with the tick in which it was published, counted from 1.
class Trial {
public:
    explicit Trial(const Layers& layers = {}, const Setup& setup = {.mode = Mode::hosted},
                   const char* first = ground)
        : game(must(Game::create(rules_of(layers, first), setup))) {}

    [[nodiscard]] TowerKind tower_kind(const char* name) const {
        return game.rules().find_tower(name).value();
    }
    [[nodiscard]] EnemyKind enemy_kind(const char* name) const {
        return game.rules().find_enemy(name).value();
    }
    [[nodiscard]] Error refusal(const Command& command) const { return game.check(command).error; }
    [[nodiscard]] EnemyView operator[](EnemyId id) const { return game.enemy(id).value(); }
    [[nodiscard]] TowerView operator[](TowerId id) const { return game.tower(id).value(); }

    void apply(const Command& command) {
        if (const Status done = game.apply(command); !done) {
            throw std::runtime_error(std::string(done.reason()));
        }
    }
    TowerId build(const char* kind = "bow", Cell cell = home) {
        apply(Build{tower_kind(kind), cell});
        return game.tower_at(cell)->id;
    }
    EnemyId spawn(double progress, const char* kind = "rat", const char* way = "road") {
        const EnemyId id = game.next_enemy();
        EXPECT_TRUE(game.rules().board().find_path(way)) << way;
        apply(Spawn{.kind = enemy_kind(kind),
                    .progress = progress,
                    .path = game.rules().board().find_path(way)});
        return id;
    }
    // One that stays where it is put.
    EnemyId stand(double progress, const char* kind = "rat", const char* way = "road") {
        const EnemyId id = spawn(progress, kind, way);
        lay(id, "stun", 1e6);
        return id;
    }
    void stand_at(std::initializer_list<double> places) {
        for (const double progress : places) {
            stand(progress);
        }
    }
    void lay(EnemyId id, const char* name, double seconds) {
        apply(Affect{id, {.statuses = {{game.rules().find_status(name).value(), seconds}}}});
    }
    void hurt(EnemyId id, double damage, const char* type = "normal") {
        apply(Affect{
            id, {.damage = damage, .damage_type = game.rules().find_damage_type(type).value()}});
    }

    void run(int ticks = 1) {
        for (int i = 0; i < ticks; ++i) {
            game.tick();
            keep_events();
        }
    }
    // Under frame pacing, one pass of 0.8 seconds.
    void long_pass() {
        ASSERT_TRUE(game.step(0.1, 8));
        keep_events();
    }

    // Of every enemy on the field, in spawn order.
    template <class Member>
    [[nodiscard]] Numbers each(Member EnemyView::* member) const {
        Numbers all;
        for (const EnemyView& view : enemies()) {
            all.emplace_back(view.*member);
        }
        return all;
    }
    // Of every such event so far.
    template <class Member, class Happening>
    [[nodiscard]] Numbers each(Member Happening::* member) const {
        Numbers all;
        for (const Seen& seen : log_) {
            if (const auto* event = std::get_if<Happening>(&seen.event)) {
                all.emplace_back(event->*member);
            }
        }
        return all;
    }
    [[nodiscard]] Numbers hp() const { return each(&EnemyView::hp); }
    [[nodiscard]] std::vector<EnemyView> enemies() const {
        std::vector<EnemyView> all(game.enemies().begin(), game.enemies().end());
        std::ranges::sort(all, {}, &EnemyView::id);
        return all;
    }

    template <class Happening>
    [[nodiscard]] Numbers when() const {
        return ticks_of(
            [](const Event& event) { return std::holds_alternative<Happening>(event); });
    }
    template <class Happening>
    [[nodiscard]] Numbers when(typename Happening::Change change) const {
        return ticks_of([change](const Event& event) {
            return std::holds_alternative<Happening>(event) &&
                   std::get<Happening>(event).change == change;
        });
    }
    template <class Happening>
    [[nodiscard]] Happening last() const {
        std::optional<Happening> latest;
        for (const Seen& seen : log_) {
            if (const auto* event = std::get_if<Happening>(&seen.event)) {
                latest = *event;
            }
        }
        return latest.value();
    }

    Game game;

private:
    struct Seen {
        int tick;
        Event event;
    };

    void keep_events() {
        ++ticks_;
        for (const Event& event : game.events()) {
            log_.push_back({ticks_, event});
        }
    }
    template <class Test>
    [[nodiscard]] Numbers ticks_of(Test test) const {
        Numbers ticks;
        for (const Seen& seen : log_) {
            if (test(seen.event)) {
                ticks.emplace_back(seen.tick);
            }
        }
        return ticks;
    }

    std::vector<Seen> log_;
    int ticks_ = 0;
};

inline Setup in_waves() { return {.mode = Mode::waves}; }
inline Setup by_frames() { return {.mode = Mode::hosted, .pacing = Pacing::frame}; }

// Saved, loaded and resumed.
inline Game reopened(const Game& game) {
    Game copy = must(load(game.rules(), save(game))).game;
    EXPECT_TRUE(copy.over() || copy.apply(Resume{}));
    return copy;
}

// The first fault must be this one, and must have a line.
inline void expect_fault(std::span<const Fault> faults, const char* file, const char* place,
                         const char* cause) {
    ASSERT_FALSE(faults.empty()) << place << ": " << cause;
    const Fault& fault = faults.front();
    EXPECT_TRUE(fault.file == file && fault.line > 0 && fault.place == place &&
                fault.cause.find(requoted(cause)) != std::string::npos)
        << describe(fault) << "\nwanted " << place << ": " << cause;
}

} // namespace td::test
