// td-sim validate: every fault of a rule folder.
#include "common/games.hpp"
#include "common/paths.hpp"
#include "common/rule_folders.hpp"
#include "common/terminal.hpp"
#include "subcommands.hpp"
#include "table.hpp"
#include "json/text.hpp"
#include "json/writer.hpp"

namespace td::cli {
namespace {

std::vector<std::string_view> modes_offered(const Rules& rules) {
    std::vector<std::string_view> modes;
    for (const Mode mode : {Mode::endless, Mode::campaign, Mode::hosted, Mode::waves}) {
        if (rules.offers(mode)) {
            modes.push_back(name(mode));
        }
    }
    return modes;
}

std::string findings_as_json(const Result<Rules>& rules) {
    json::Writer out;
    out.object().field("valid", static_cast<bool>(rules));
    if (rules) {
        out.field("name", rules->name()).field("fingerprint", json::hex_text(rules->fingerprint()));
        out.key("modes").array();
        for (const std::string_view mode : modes_offered(*rules)) {
            out.value(mode);
        }
        out.end();
    }
    out.key("faults").array();
    for (const Fault& fault : rules.status().faults()) {
        out.object().field("file", fault.file).field("line", fault.line);
        out.field("column", fault.column).field("place", fault.place);
        out.field("cause", fault.cause).end();
    }
    return out.end().end().take();
}

template <class Items, class NameOf>
std::string listed(const Items& items, NameOf name_of) {
    std::string text;
    for (const auto& item : items) {
        text += text.empty() ? "" : ", ";
        text += std::invoke(name_of, item);
    }
    return text;
}

std::string described(const PathSpec& path) {
    return path.name + (path.maze ? " (maze)" : path.air ? " (air)" : "");
}

void print_contents(const Rules& rules, std::span<const Source> files) {
    const Board& board = rules.board();
    Table table({"<valid", '<' + json::excerpt(rules.name())});
    table.add({"fingerprint", json::hex_text(rules.fingerprint())});
    table.add({"modes", listed(modes_offered(rules), std::identity())});
    table.add({"map", std::to_string(board.rows()) + " rows, " + std::to_string(board.cols()) +
                          " columns, " + std::to_string(board.plots().size()) + " plots, " +
                          std::to_string(board.path().size()) + " path cells"});
    table.add({"paths", listed(board.paths(), described)});
    if (rules.offers(Mode::waves)) {
        table.add({"waves", std::to_string(rules.waves().size())});
    }
    table.add({"towers", listed(rules.towers(), &TowerSpec::name)});
    table.add({"enemies", listed(rules.enemies(), &EnemySpec::name)});
    table.add({"difficulties", listed(rules.difficulties(), &DifficultySpec::name)});
    table.add({"speeds", listed(rules.speeds(), json::number_text)});
    for (const Source& file : files) {
        table.add({&file == files.data() ? "files, in order" : "", file.name});
    }
    table.print();
    if (const Result<LevelPlan> campaign = plan_level(rules, 1); !campaign) {
        print_line("Note: " + std::string(campaign.reason()));
    }
}

class ValidateCommand : public Subcommand {
public:
    Help declare(Options& options) override {
        options.texts("DIR", "Rule folders, laid in order over any --rules", folders_);
        return {"validate", "List every fault of a rule folder, with its file, place and cause",
                "my-rules"};
    }

    Exit run(const Context& context) override {
        if (folders_.empty() && context.sources.empty()) {
            return refuse("DIR is required");
        }
        std::vector<std::vector<Source>> folders{*common::game_files(context.game)};
        for (const std::string& name : context.folders) { // Read again, to tell them apart.
            if (const Result<std::vector<Source>> own = read_rule_folder(common::to_path(name))) {
                folders.push_back(*own);
            }
        }
        std::vector<Source> files = context.sources;
        Status read;
        for (auto name = folders_.begin(); read && name != folders_.end(); ++name) {
            const Result<std::vector<Source>> own = common::read_rule_folders({&*name, 1});
            read = own.status();
            if (own) {
                folders.push_back(*own);
                files.insert(files.end(), own->begin(), own->end());
            }
        }
        const Result<Rules> rules = read ? load_rules(files) : read;
        if (context.json) {
            print_line(findings_as_json(rules));
        } else if (rules) {
            print_contents(*rules, files);
        }
        if (rules) {
            std::fflush(stdout); // The warnings come last, where they are seen.
            for (const Fault& warning : rule_warnings(folders)) {
                print_note(common::as_warning(warning));
            }
        }
        return rules ? Exit::done : refuse(rules.status());
    }

private:
    std::vector<std::string> folders_;
};

} // namespace

std::unique_ptr<Subcommand> validate_command() { return std::make_unique<ValidateCommand>(); }

} // namespace td::cli
