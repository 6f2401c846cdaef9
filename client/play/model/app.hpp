/// @file
/// All that td-play knows and can do, without a window. Screens read it and call its actions.
#pragma once

#include <model/art.hpp>
#include <model/campaign.hpp>
#include <model/dialogs.hpp>
#include <model/library.hpp>
#include <model/play.hpp>
#include <model/rig.hpp>
#include <model/settings.hpp>
#include <model/transfer.hpp>

namespace td::play {

enum class Screen : std::uint8_t { start, campaign, library, game };
enum class Overlay : std::uint8_t { none, menu, settings, help, files };

/// What the command line and the system decide.
struct Launch {
    Rules rules;
    std::filesystem::path folder{}; ///< For the player's files; empty if nobody is playing.
    std::string system_language{};
    /// These hold for one run, and are not remembered.
    std::string language{};
    std::string quality{};
    bool touch = false;
    std::vector<std::filesystem::path> rule_paths{}; ///< What --rules named, as whole paths.
    common::Storage* storage = &common::disk();
    bool fingers = false;       ///< Touches arrive as touches. A desktop reports them as a mouse.
    bool can_quit = true;       ///< A browser's tab cannot close itself.
    Courier* courier = nullptr; ///< Only where the player cannot reach their files.
    const BuiltInGame* game = nullptr; ///< To begin on its page, and not on that of `rules`.
};

/// Joins the parts, and has the settings and the way from screen to screen.
class App {
public:
    App(const Launch& launch, Art& scenery);
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    /// Moves the game and every animation on by real time.
    void advance(double seconds);
    /// Whether a dialog or a menu holds the game still.
    [[nodiscard]] bool halted() const {
        return overlay != Overlay::none || !dialogs.questions.empty();
    }
    /// Whether the panels are changing by the frame.
    [[nodiscard]] bool animating() const;
    [[nodiscard]] const Launch& launch() const { return launch_; }
    /// The game on the island: the session's, or a decoration behind the menus.
    [[nodiscard]] const Game& shown() const {
        return play.session ? play.session->game() : backdrop_;
    }

    /// Its board, and its kinds with their forms.
    [[nodiscard]] const Rules& arena() const { return shown().arena(); }

    void answer(bool confirmed);
    /// Overlay::none closes the one on show, and goes back to the menu if it came from there.
    void open(Overlay next);
    void close_overlays();
    void change_settings(const std::function<void(Settings&)>& change);
    /// Ends the session, keeping it as an unfinished game and a replay.
    void go_to(Screen next);
    /// The same, for the page of a built-in game, or else of the launch's rules.
    void go_to_game(const BuiltInGame* next);
    /// Plays by those rules from now on. Drops the session, unless they are in use already.
    void use_game(const BuiltInGame* next);
    [[nodiscard]] const Rules& rules_of(const BuiltInGame* which) const {
        return which != nullptr ? which->rules : launch_.rules;
    }
    void quit();

    const BuiltInGame* built_in; ///< Null while the launch's rules are in use.
    Rules rules;
    bool standard; ///< Whether they are the standard rules.
    Art& art;
    Settings settings;
    Text text;
    Rig rig;
    Screen screen = Screen::start;
    Overlay overlay = Overlay::none;
    Store store;
    Dialogs dialogs;
    Play play{*this};
    Library library{*this};
    Campaign campaign{*this};
    Transfer transfer;
    bool quitting = false;

private:
    void read_settings();
    void use_settings(const Settings& chosen);

    Launch launch_;
    Game backdrop_;
    bool quit_refused_ = false; ///< The question whether to quit unsaved is on show.
    bool over_menu_ = false;    ///< The overlay on show was opened from the menu.
};

} // namespace td::play
