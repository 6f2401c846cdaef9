#include <platform/desktop/loop.hpp>
#include <platform/desktop/system.hpp>

#include <common/games.hpp>
#include <common/paths.hpp>
#include <common/terminal.hpp>

#include <CLI/CLI.hpp>

#include <charconv>
#include <cstdio>

namespace td::play {
namespace {

constexpr int exit_unable = 1;
constexpr int exit_bad_input = 2;

struct Options {
    std::string game;
    std::vector<std::string> rules;
    std::string script;
    std::string screenshot;
    std::string size = "1280x720";
    std::string language;
    std::string quality;
    std::string inspect;
    bool touch = false;
    bool benchmark = false;
};

/// A file or an argument is at fault.
struct BadInput : std::runtime_error {
    using std::runtime_error::runtime_error;
};

template <class T>
T value_or_throw(Result<T> result) {
    if (!result) {
        throw BadInput(std::string(result.reason()));
    }
    return std::move(*result);
}

void declare(CLI::App& cli, Options& options) {
    cli.set_version_flag("--version", "td-play " TD_RELEASE);
    cli.add_option("--game", options.game, "Open a built-in game; td-sim games lists them")
        ->type_name("NAME");
    cli.add_option("--rules", options.rules,
                   "Play by this folder's rule files; repeat it to lay several")
        ->type_name("DIR")
        ->allow_extra_args(false);
    auto* script =
        cli.add_option("--script", options.script, "Open a script as a replay")->type_name("FILE");
    auto* screenshot = cli.add_option("--screenshot", options.screenshot,
                                      "Draw the script's last state, or the start screen, and exit")
                           ->type_name("PNG");
    cli.add_option("--size", options.size, "The window's size (default 1280x720)")
        ->type_name("WxH");
    cli.add_option("--lang", options.language, "The language, for this run")
        ->check(CLI::IsMember({"ko", "en"}));
    cli.add_option("--quality", options.quality, "The graphics, for this run")
        ->check(CLI::IsMember({"low", "high"}));
    cli.add_flag("--touch", options.touch, "Build with two taps, as on a touch screen");
    cli.add_flag("--benchmark", options.benchmark, "Print frame times, and exit")
        ->excludes(script)
        ->excludes(screenshot);
    cli.add_option("--inspect", options.inspect,
                   "Keep this JSON file up to date with the screen, for tests")
        ->type_name("FILE");
}

Size size_from(const std::string& text) {
    Size size{0, 0};
    const char* const end = text.c_str() + text.size();
    const char* const by = std::from_chars(text.c_str(), end, size.width).ptr;
    const bool read =
        (*by == 'x' || *by == 'X') && std::from_chars(by + 1, end, size.height).ptr == end;
    if (!read || std::min(size.width, size.height) < 200 ||
        std::max(size.width, size.height) > 8192) {
        throw BadInput("--size: expected WIDTHxHEIGHT, each from 200 to 8192, but got \"" + text +
                       "\"");
    }
    return size;
}

std::vector<std::filesystem::path> whole_paths(const std::vector<std::string>& folders) {
    std::vector<std::filesystem::path> paths;
    paths.reserve(folders.size());
    for (const std::string& folder : folders) {
        paths.push_back(std::filesystem::weakly_canonical(common::to_path(folder)));
    }
    return paths;
}

void take_screenshot(Host& host, const Window& window, const std::string& file) {
    host.paint_panels();
    host.draw();
    if (!window.save_picture(file)) {
        throw BadInput(
            file + ": cannot be written: its folder must exist, and its name end in .png or .jpg");
    }
}

void play(const Options& options) {
    const Size size = size_from(options.size);
    const bool still = !options.screenshot.empty();
    const std::vector<Source> rule_files =
        value_or_throw(common::rule_files(options.game, options.rules));
    // A game with files laid over it is a rule set like any other.
    const bool built_in = options.rules.empty();
    Launch launch{built_in ? standard_rules() : value_or_throw(load_rules(rule_files)),
                  still || options.benchmark ? "" : common::data_folder(),
                  system_language(),
                  options.language,
                  still && options.quality.empty() ? "high" : options.quality,
                  options.touch,
                  whole_paths(options.rules)};
    launch.game = built_in ? find_game(options.game) : nullptr;
    const auto rules = [&] { return launch.game != nullptr ? launch.game->rules : launch.rules; };
    std::optional<LoadedScript> script;
    if (!options.script.empty()) {
        const Source file = value_or_throw(read_file(common::to_path(options.script)));
        if (built_in && launch.game == nullptr) {
            launch.game = game_of(file);
        }
        script = value_or_throw(load_script(rules(), file.text, file.name));
        const Script opening{script->script.setup, script->script.save};
        value_or_throw(Player::create(rules(), opening)); // Refused before a window opens.
        for (const std::string& warning : script->warnings) {
            common::write_line(stderr, "td-play: warning: " + warning);
        }
    }

    Window window(size, still);
    Host host(launch, window, load_font());
    if (options.benchmark) {
        run_benchmark(host, window);
    } else if (still) {
        if (script) {
            host.show_end(value_or_throw(Player::create(rules(), std::move(script->script))));
        }
        take_screenshot(host, window, options.screenshot);
    } else {
        if (script) {
            host.client().app.play.watch(std::move(*script));
        }
        run(host, window, common::to_path(options.inspect));
    }
}

int run_program(int argc, char** argv) {
    CLI::App cli("Tower Defense 3D. Press F1 in the game for its controls.", "td-play");
    Options options;
    declare(cli, options);
    try {
        const std::vector<std::string> arguments = common::arguments(argc, argv);
        cli.parse(std::vector(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0) {
            return cli.exit(error);
        }
        throw BadInput(std::string(error.what()) + "\nRun with --help for more information.");
    }
    play(options);
    return 0;
}

} // namespace
} // namespace td::play

int main(int argc, char** argv) {
    try {
        return td::play::run_program(argc, argv);
    } catch (const std::exception& error) {
        td::common::write_line(stderr, std::string("td-play: ") + error.what());
        const bool input = dynamic_cast<const td::play::BadInput*>(&error) != nullptr;
        return input ? td::play::exit_bad_input : td::play::exit_unable;
    }
}
