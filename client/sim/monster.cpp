// td-sim monster: a campaign monster's numbers.
#include "subcommands.hpp"
#include "table.hpp"
#include "json/writer.hpp"

#include <td/campaign_rules.hpp>

namespace td::cli {
namespace {

class MonsterCommand : public Subcommand {
public:
    Help declare(Options& options) override {
        options.integer("LEVEL", "The monster's level", level_, 1, 1'000'000).required();
        options.one_of("--rank", "normal (default), elite, miniboss, boss or final_boss", rank_,
                       all_ranks);
        return {"monster", "Show a campaign monster's numbers", "50 --rank boss"};
    }

    Exit run(const Context& context) override {
        const Result<MonsterStats> stats = monster(context.rules, level_, rank_);
        if (!stats) {
            return refuse(stats.status());
        }
        const double xp = plan_level(context.rules, level_)->xp_to_next;
        if (context.json) {
            json::Writer out;
            out.object().field("level", level_).field("rank", name(rank_)).field("hp", stats->hp);
            out.field("atk", stats->atk).field("def", stats->def).field("exp", stats->exp);
            print_line(out.field("gold", stats->gold).field("xp_to_next", xp).end().take());
            return Exit::done;
        }
        Table table({"level", "<rank", "hp", "atk", "def", "exp", "gold", "xp to next"});
        table.add({figure(level_), std::string(name(rank_)), figure(stats->hp), figure(stats->atk),
                   figure(stats->def), figure(stats->exp), figure(stats->gold), figure(xp)});
        table.print();
        return Exit::done;
    }

private:
    int level_ = 1;
    Rank rank_ = Rank::normal;
};

} // namespace

std::unique_ptr<Subcommand> monster_command() { return std::make_unique<MonsterCommand>(); }

} // namespace td::cli
