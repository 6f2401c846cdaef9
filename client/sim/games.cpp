// td-sim games: the built-in games.
#include "common/games.hpp"

#include "subcommands.hpp"
#include "table.hpp"
#include "json/writer.hpp"

namespace td::cli {
namespace {

class GamesCommand : public Subcommand {
public:
    Help declare(Options& /*options*/) override {
        return {"games", "List the built-in games that --game picks from", "--json"};
    }

    Exit run(const Context& context) override {
        Table table({"<name", "towers", "enemies", "waves", "<description"});
        for (const std::string& name : common::game_names()) {
            const Result<Rules> rules = load_rules(*common::game_files(name));
            if (!rules) {
                return refuse(rules.status());
            }
            const Look& look = rules->look();
            if (context.json) {
                json::Writer out;
                out.object().field("name", name).field("label", look.label);
                out.field("description", look.description).field("towers", rules->towers().size());
                out.field("enemies", rules->enemies().size()).field("waves", rules->waves().size());
                print_line(out.end().take());
            }
            table.add({name, std::to_string(rules->towers().size()),
                       std::to_string(rules->enemies().size()),
                       std::to_string(rules->waves().size()), look.description});
        }
        if (!context.json) {
            table.print();
        }
        return Exit::done;
    }
};

} // namespace

std::unique_ptr<Subcommand> games_command() { return std::make_unique<GamesCommand>(); }

} // namespace td::cli
