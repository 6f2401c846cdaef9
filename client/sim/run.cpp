// td-sim run: plays a script and reports the game.
#include "common/disk.hpp"
#include "common/paths.hpp"
#include "file_plan.hpp"
#include "open_script.hpp"
#include "subcommands.hpp"
#include "table.hpp"
#include "json/writer.hpp"

#include <algorithm>

namespace td::cli {
namespace {

void print_tally(const Game& game) {
    Table table(
        {"<state", "round", "lives", "gold", "kills", "time", "enemies", "queued", "<hash"});
    table.add({std::string(name(game.state())) + (game.paused() ? ", paused" : ""),
               std::to_string(game.round()), std::to_string(game.lives()), figure(game.gold()),
               std::to_string(game.kills()), figure(game.time()),
               std::to_string(game.enemies().size()), std::to_string(game.queued()),
               json::hex_text(game.hash())});
    table.print();
}

void print_towers(const Game& game) {
    Table table({"<tower", "row", "col", "hp", "max hp", "damage", "range", "rate", "splash",
                 "invested", "<tier", "dealt", "kills"});
    for (const TowerView& tower : game.towers()) {
        const TowerStats& stats = tower.stats;
        table.add({game.rules().towers()[index(tower.kind)].name, std::to_string(tower.cell.row),
                   std::to_string(tower.cell.col), figure(tower.hp, 1), figure(stats.max_hp),
                   figure(stats.damage), figure(stats.range), figure(stats.rate),
                   figure(stats.splash), figure(tower.invested),
                   game.rules().tiers()[tower.tier].name, figure(tower.damage_dealt, 0),
                   std::to_string(tower.kills)});
    }
    print_line();
    table.print();
}

void print_enemies(const Game& game) {
    struct Group {
        int count = 0;
        double most_hp = 0;
        double furthest = 0;
    };
    std::vector<Group> groups(game.rules().enemies().size());
    for (const EnemyView& enemy : game.enemies()) {
        Group& group = groups[index(enemy.kind)];
        group = {group.count + 1, std::max(group.most_hp, enemy.hp),
                 std::max(group.furthest, enemy.progress)};
    }
    Table table({"<enemy", "count", "most hp", "furthest"});
    for (std::size_t kind = 0; kind < groups.size(); ++kind) {
        if (const Group& group = groups[kind]; group.count > 0) {
            table.add({game.rules().enemies()[kind].name, std::to_string(group.count),
                       figure(group.most_hp, 1), figure(group.furthest)});
        }
    }
    print_line();
    table.print();
}

void print_refusals(std::span<const Refusal> refused) {
    Table table({"<refused", "<error", "<reason"});
    for (const Refusal& refusal : refused) {
        table.add({json::place_of("script", refusal.entry), std::string(name(refusal.error)),
                   std::string(Status(refusal.error).reason())});
    }
    print_line();
    table.print();
}

class RunCommand : public Subcommand {
public:
    Help declare(Options& options) override {
        options.text("SCRIPT", "A script or a recording", script_).required();
        options.text("--load", "Go on from this save, which opens paused", load_).shown_as("SAVE");
        options.text("--save", "Save the game here at the end", save_).shown_as("SAVE");
        return {"run", "Play a script, and report the game at each \"report\" and at the end",
                "opening.json --save after.json"};
    }

    Exit run(const Context& context) override {
        FilePlan files(context); // Without --load, whose save may be brought up to date in place.
        files.reads("the script", common::to_path(script_));
        files.writes("--save", common::to_path(save_));
        const Status planned = files.begin();
        Result<Player> player = planned ? open_script(context.rules, script_, load_) : planned;
        if (!player) {
            return refuse(player.status());
        }
        for (std::size_t at = 0; const Entry* entry = player->play_entry(); ++at) {
            if (std::holds_alternative<Report>(*entry)) {
                print_report(context, *player, "At " + json::place_of("script", at));
            }
        }
        print_report(context, *player, "At the end");
        if (const std::optional<Mismatch> mismatch = player->mismatch()) {
            warn(script_, std::vector{"the game differs from the checkpoint at " +
                                      json::place_of("script", mismatch->entry)});
        }
        const Status saved = save_.empty()
                                 ? Status()
                                 : common::write_file(common::to_path(save_), save(player->game()));
        return saved ? Exit::done : refuse(saved);
    }

private:
    void print_report(const Context& context, const Player& player, const std::string& title) {
        const Game& game = player.game();
        const std::span<const Refusal> refused = player.refusals().subspan(refusals_reported_);
        refusals_reported_ += refused.size();
        if (context.json) {
            print_line(report(game, refused));
            return;
        }
        print_line((reports_++ > 0 ? "\n== " : "== ") + title);
        print_tally(game);
        if (!game.towers().empty()) {
            print_towers(game);
        }
        if (!game.enemies().empty()) {
            print_enemies(game);
        }
        if (!refused.empty()) {
            print_refusals(refused);
        }
    }

    std::string script_;
    std::string load_;
    std::string save_;
    std::size_t refusals_reported_ = 0;
    std::size_t reports_ = 0;
};

} // namespace

std::unique_ptr<Subcommand> run_command() { return std::make_unique<RunCommand>(); }

} // namespace td::cli
