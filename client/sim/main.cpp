// td-sim: reads the command line, loads the rules and runs one command.
#include "command_line.hpp"
#include "common/games.hpp"
#include "common/paths.hpp"
#include "subcommands.hpp"
#include "json/memory.hpp"
#include "json/text.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <cstdio>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace td::cli {
namespace {

void add_option(CLI::App& app, const Option& option) {
    const auto take = [option](const std::vector<std::string>& words) {
        for (const std::string& word : words) {
            if (word.starts_with("--")) {
                throw CLI::ValidationError(option.name, "needs a value before " + word);
            }
            if (const std::string problem = option.take(word); !problem.empty()) {
                throw CLI::ValidationError(option.name, problem);
            }
        }
        return true;
    };
    if (option.takes == Option::Takes::nothing) {
        app.add_flag_callback(option.name, [take] { take({""}); }, option.help);
        return;
    }
    const bool positional = !option.name.starts_with('-');
    CLI::Option* added = app.add_option(option.name, CLI::callback_t(take), option.help);
    added->type_name(positional ? "" : option.placeholder)->required(option.is_required);
    if (option.takes == Option::Takes::many) {
        added->take_all()->expected(1, positional ? -1 : 1)->allow_extra_args(positional);
    }
}

class Program {
public:
    Program() {
        app_.set_version_flag("--version", "td-sim " TD_RELEASE);
        app_.allow_windows_style_options(false); // They would take /path/file for an option.
        app_.require_subcommand(0, 1);
        app_.footer("Run td-sim COMMAND --help for a command's arguments.\n"
                    "Exit status: 0 done, 1 a check failed, 2 bad usage or a bad file.");
        Options shared;
        shared.text("--game", "Begin from this built-in game, not the standard one", game_)
            .shown_as("NAME");
        shared.texts("--rules", "Lay this folder's files over the rules", folders_).shown_as("DIR");
        shared.flag("--json", "Print JSON for programs, not tables for people", json_);
        add_options(app_, shared);
        for (const auto make : all_subcommands) {
            Options own;
            std::unique_ptr<Subcommand> command = make();
            const Subcommand::Help help = command->declare(own);
            CLI::App* app = app_.add_subcommand(help.name, help.summary)->group("Commands");
            app->footer("Example: td-sim " + help.name + ' ' + help.example);
            add_options(*app, own);
            add_options(*app, shared);
            commands_.push_back({app, std::move(command)});
        }
    }

    Exit run(const std::vector<std::string>& arguments) {
        try {
            app_.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
        } catch (const CLI::Success& asked) {
            app_.exit(asked);
            return Exit::done;
        } catch (const CLI::ParseError& error) {
            return misused(error.what());
        }
        const Known* command = chosen();
        if (!command) {
            std::fputs(app_.help().c_str(), stderr);
            return Exit::bad_input;
        }
        Result<std::vector<Source>> sources = common::rule_files(game_, folders_);
        const Result<Rules> rules = sources ? load_rules(*sources) : sources.status();
        if (!rules) {
            return refuse(rules.status());
        }
        return command->command->run(
            {*rules, std::move(*sources), json_, arguments, folders_, game_});
    }

private:
    struct Known {
        CLI::App* app;
        std::unique_ptr<Subcommand> command;
    };

    static void add_options(CLI::App& app, const Options& options) {
        for (const Option& option : options.all()) {
            add_option(app, option);
        }
    }

    [[nodiscard]] const Known* chosen() const {
        const auto found =
            std::ranges::find_if(commands_, [](const Known& known) { return known.app->parsed(); });
        return found == commands_.end() ? nullptr : &*found;
    }

    // Names the first word that nothing took, with what it may have meant.
    Exit misused(std::string problem) const {
        const Known* command = chosen();
        const CLI::App& app = command ? *command->app : app_;
        const std::vector<std::string> extras = app.remaining();
        std::vector<std::string> known;
        if (!extras.empty() && extras[0].starts_with("--")) {
            for (const CLI::Option* option : app.get_options()) {
                if (option->nonpositional()) {
                    known.push_back(option->get_name());
                }
            }
            problem = "unknown option ";
        } else if (!extras.empty() && !command) {
            for (const Known& other : commands_) {
                known.push_back(other.app->get_name());
            }
            problem = "unknown command ";
        }
        if (!known.empty()) {
            const std::vector<std::string_view> words(known.begin(), known.end());
            problem += json::in_quotes(extras[0]) + json::hint(extras[0], words);
        }
        return refuse(problem + "\nRun td-sim " + (command ? app.get_name() + ' ' : "") +
                      "--help for its usage.");
    }

    CLI::App app_{"Plays, checks and balances libtd games without a window.", "td-sim"};
    std::vector<Known> commands_;
    std::string game_;
    std::vector<std::string> folders_;
    bool json_ = false;
};

} // namespace
} // namespace td::cli

int main(int argc, char** argv) {
    using namespace td::cli;
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY); // The same bytes as on every other platform.
#endif
    const std::vector<std::string> arguments = td::common::arguments(argc, argv);
    Exit exit = Exit::bad_input;
    try {
        exit = Program().run(arguments);
    } catch (const td::json::OutOfMemory& error) {
        refuse(error.what());
    } catch (const std::bad_alloc&) {
        print_note(command_of(arguments) + ": there is not enough memory");
    } catch (const std::exception& error) { // A path that the system cannot spell, say.
        refuse(error.what());
    }
    release_printing();
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        std::perror("td-sim: standard output");
        exit = Exit::bad_input;
    }
    return static_cast<int>(exit);
}
