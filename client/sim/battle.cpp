// td-sim battle: a bot plays one campaign battle.
#include "common/paths.hpp"
#include "report_files.hpp"
#include "subcommands.hpp"
#include "table.hpp"
#include "json/writer.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace td::cli {
namespace {

// The events of a battle, as lines of JSON or as a table.
class BattleLog {
public:
    BattleLog(const Rules& rules, bool json) : rules_(rules), json_(json) {}

    void watch(const Game& game) {
        if (game.events().empty()) {
            return;
        }
        battle_ = *battle_view(game);
        for (const Event& event : game.events()) {
            std::visit([this](const auto& happened) { note(happened); }, event);
        }
    }

    void finish(const Game& game) {
        const Outcome end = *outcome(game);
        battle_ = *battle_view(game);
        Details details{{"won", {end.won}},
                        {"seconds", {end.seconds}},
                        {"lives", whole(end.lives)},
                        {"kills", whole(end.kills)},
                        {"xp", {end.xp}},
                        {"level", whole(battle_.level)}};
        if (const std::optional<DeathCause>& cause = end.cause) {
            details.emplace_back("cause", cause->boss
                                              ? word(rules_.bosses()[index(*cause->boss)].name)
                                              : word(cause->kind));
            details.emplace_back("phase", phase_name(cause->phase));
        }
        add("end", details);
        if (!json_) {
            table_.print();
        }
    }

private:
    using Details = std::vector<std::pair<std::string_view, json::Value>>;

    static json::Value whole(auto number) { return {static_cast<double>(number)}; }
    static json::Value word(std::string_view text) { return {std::string(text)}; }
    [[nodiscard]] json::Value word(EnemyKind kind) const {
        return word(rules_.enemies()[index(kind)].name);
    }
    [[nodiscard]] json::Value phase_name(int phase) const {
        return word(battle_.stage->phases[static_cast<std::size_t>(phase)].name);
    }
    [[nodiscard]] Details place_of(const auto& event) const {
        return {{"tower", word(rules_.towers()[index(event.kind)].name)},
                {"row", whole(event.cell.row)},
                {"col", whole(event.cell.col)}};
    }

    void note(const auto& /*too_frequent_to_list*/) {}
    void note(const StageTransition& event) {
        add("stage_transition",
            {{"phase", phase_name(event.phase)}, {"mood", word(name(event.mood))}});
    }
    void note(const ScriptedSpawn& event) {
        add("scripted_spawn", {{"kind", word(event.kind)},
                               {"rank", word(name(event.rank))},
                               {"count", whole(event.count)},
                               {"spike", {event.spike}}});
    }
    void note(const ExpBoostChanged& event) {
        add(event.active ? "exp_density_boost" : "exp_density_boost_end", {});
    }
    void note(const EnemySpawned& event) {
        if (json_) {
            add("spawn", {{"kind", word(event.kind)},
                          {"rank", word(name(event.rank))},
                          {"alive", whole(event.alive)}});
        }
    }
    void note(const EnemyLeaked& event) {
        add("leak", {{"kind", word(event.kind)}, {"rank", word(name(event.rank))}});
    }
    void note(const BossChanged& event) {
        constexpr std::array changes{"boss_phase", "boss_enraged", "boss_shield_broken"};
        const BossSpec& boss = rules_.bosses()[index(event.boss)];
        add(changes[index(event.change)],
            {{"boss", word(boss.name)},
             {"phase", word(boss.phases[static_cast<std::size_t>(event.phase)].name)}});
    }
    void note(const TowerBuilt& event) { add("build", place_of(event)); }
    void note(const TowerHealed& event) { add("heal", place_of(event)); }
    void note(const TowerSold& event) { add("sell", place_of(event)); }
    void note(const TowerDestroyed& event) { add("tower_destroyed", place_of(event)); }
    void note(const TowerUpgraded& event) {
        Details details = place_of(event);
        details.emplace_back("stat", word(name(event.stat)));
        add("upgrade", details);
    }
    void note(const SkillUsed& event) {
        add("skill", {{"skill", word(campaign_rules(rules_)->skills[index(event.skill)].name)}});
    }
    void note(const LevelGained& event) { add("level_up", {{"level", whole(event.level)}}); }
    void note(const PermanentReward& event) {
        add("permanent_reward", {{"shards", whole(event.shards)}});
    }

    void add(std::string_view event, const Details& details) {
        if (json_) {
            // The game has counted the tick that the event belongs to.
            json::Writer out;
            out.object()
                .field("tick", std::max<std::int64_t>(0, battle_.tick - 1))
                .field("event", event);
            for (const auto& [key, value] : details) {
                out.field(key, value);
            }
            print_line(out.end().take());
            return;
        }
        std::string text;
        for (const auto& [key, value] : details) {
            const std::string shown = value.as<std::string>() ? *value.as<std::string>()
                                      : value.as<double>()    ? figure(*value.as<double>(), 1)
                                                              : json::Writer().value(value).take();
            text += fmt::format("{}{} {}", text.empty() ? "" : ", ", key, shown);
        }
        const auto seconds = static_cast<int>(battle_.seconds);
        table_.add({fmt::format("{}:{:02}", seconds / 60, seconds % 60), std::string(event), text});
    }

    const Rules& rules_;
    bool json_;
    BattleView battle_;
    Table table_{{"time", "<event", "<details"}};
};

class BattleCommand : public Subcommand {
public:
    Help declare(Options& options) override {
        options.integer("--level", "Of the battle and its commander (default 1)", level_, 1,
                        1'000'000);
        options.one_of("--stage", "blitz (default) or standard", stage_, all_stage_lengths);
        options.seed("--seed", "Of the battle and the bot (default 1)", seed_);
        options.one_of("--bot", "idle, novice, reference (default) or expert", bot_.kind,
                       sim::all_bot_kinds);
        options.text("--script", "Write the battle as a script, which td-play opens", script_)
            .shown_as("FILE");
        return {"battle", "Let a bot play one campaign battle",
                "--level 20 --stage blitz --seed 7"};
    }

    Exit run(const Context& context) override {
        const Rules& rules = context.rules;
        FilePlan files(context);
        files.writes("--script", common::to_path(script_));
        const Status planned = files.begin();
        const Result<Setup> setup =
            planned ? sim::usual_battle(rules, level_, stage_, seed_) : planned;
        if (!setup) {
            return refuse(setup.status());
        }
        BattleLog log(rules, context.json);
        const Result<sim::Played> played =
            sim::play(rules, *setup, bot_,
                      {.speed = rules.speeds().front(),
                       .script = !script_.empty(),
                       .watch = [&log](const Game& game) { log.watch(game); }});
        if (!played) {
            return refuse(played.status());
        }
        log.finish(played->game);
        const Status written =
            script_.empty() ? Status() : write_script(common::to_path(script_), *played);
        return written ? Exit::done : refuse(written);
    }

private:
    int level_ = 1;
    StageLength stage_ = StageLength::blitz;
    std::uint64_t seed_ = 1;
    sim::BotSpec bot_;
    std::string script_;
};

} // namespace

std::unique_ptr<Subcommand> battle_command() { return std::make_unique<BattleCommand>(); }

} // namespace td::cli
