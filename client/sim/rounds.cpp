// td-sim rounds: what each endless round sends.
#include "subcommands.hpp"
#include "table.hpp"
#include "json/writer.hpp"

#include <td/limits.hpp>

#include <cstdio>

namespace td::cli {
namespace {

std::string plan_as_json(const Rules& rules, const RoundPlan& plan) {
    json::Writer out;
    out.object().field("round", plan.round).field("hp_mult", plan.hp_multiplier);
    out.field("gold_mult", plan.gold_multiplier).key("enemies").object();
    for (const auto& [count, stats] : plan.groups) {
        out.key(rules.enemies()[index(stats.kind)].name).object().field("count", count);
        out.field("hp", stats.max_hp).field("attack", stats.attack).field("speed", stats.speed);
        out.field("regen", stats.regen).field("gold", stats.gold).end();
    }
    return out.end().end().take();
}

void add_plan(Table& table, const Rules& rules, const RoundPlan& plan) {
    std::vector<std::string> lead{std::to_string(plan.round), figure(plan.hp_multiplier, 3),
                                  figure(plan.gold_multiplier, 3)};
    for (const auto& [count, stats] : plan.groups) {
        table.add({lead[0], lead[1], lead[2], rules.enemies()[index(stats.kind)].name,
                   std::to_string(count), figure(stats.max_hp), figure(stats.attack),
                   figure(stats.speed, 3), figure(stats.regen, 3), figure(stats.gold)});
        lead.assign(lead.size(), "");
    }
}

class RoundsCommand : public Subcommand {
public:
    Help declare(Options& options) override {
        options.integer("FROM", "The first round", from_, 1, limits::round).required();
        options.integer("TO", "The last round (default: FROM)", to_, 1, limits::round);
        options.text("--difficulty", "By default the rules' own, normal", difficulty_)
            .shown_as("NAME");
        return {"rounds", "Show what each endless round sends", "1 12 --difficulty hard"};
    }

    Exit run(const Context& context) override {
        const int last = to_ == 0 ? from_ : to_;
        if (last < from_) {
            return refuse("TO must not be less than FROM");
        }
        // A long range is printed a page at a time, so that it needs little memory.
        const int page_rounds = 1000;
        for (int page = from_; page <= last && std::ferror(stdout) == 0; page += page_rounds) {
            if (const Status printed =
                    print_page(context, page, std::min(last, page + page_rounds - 1));
                !printed) {
                return refuse(printed);
            }
        }
        return Exit::done;
    }

private:
    Status print_page(const Context& context, int first, int last) const {
        Table table({"round", "hp x", "gold x", "<enemy", "count", "hp", "attack", "speed", "regen",
                     "gold"});
        for (int round = first; round <= last; ++round) {
            const Result<RoundPlan> plan = context.rules.plan_round(round, difficulty_);
            if (!plan) {
                return plan.status();
            }
            if (context.json) {
                print_line(plan_as_json(context.rules, *plan));
            } else {
                add_plan(table, context.rules, *plan);
            }
        }
        if (!context.json) {
            table.print();
        }
        return {};
    }

    int from_ = 1;
    int to_ = 0;
    std::string difficulty_;
};

} // namespace

std::unique_ptr<Subcommand> rounds_command() { return std::make_unique<RoundsCommand>(); }

} // namespace td::cli
