/// @file
/// All that td-play knows and can do, without a window. Screens read it and call its actions.
#pragma once

#include <model/art.hpp>
#include <model/rig.hpp>
#include <model/session.hpp>
#include <model/settings.hpp>
#include <model/store.hpp>

#include <functional>

namespace td::play {

enum class Screen : std::uint8_t { start, campaign, library, game };
enum class Overlay : std::uint8_t { none, menu, settings, help };
enum class CampaignTab : std::uint8_t { battle, perks, equipment, fame };

/// A dialog. Without a `confirm` label it only informs.
struct Question {
    std::string title{};
    std::string body{};
    std::string confirm{};
    std::function<void()> action{};
    bool dangerous = false;
};

struct Toast {
    static constexpr float lifetime = 3;
    std::string words{};
    bool bad = false;
    float age = 0;
};

/// What the campaign screen shows.
struct Camp {
    Profile profile{};
    CampaignTab tab = CampaignTab::battle;
    int level = 1;
    StageLength stage = StageLength::blitz;
};

/// What the menus offer to go on with.
struct Shelf {
    std::optional<Shelved> slot{};
    std::optional<Shelved> battle{};
    std::vector<Shelved> unfinished{};
    std::vector<Shelved> replays{};
    std::optional<Owner> relative{}; ///< Rules like these, which have games while these have none.
};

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
};

class App {
public:
    App(const Launch& launch, Art& scenery);
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    /// Moves the game and every animation on by real time.
    void advance(double seconds);
    /// Whether a dialog or a menu holds the game still.
    [[nodiscard]] bool halted() const { return overlay != Overlay::none || !questions.empty(); }
    /// Whether the panels are changing by the frame.
    [[nodiscard]] bool animating() const;
    /// The game on the island: the session's, or a decoration behind the menus.
    [[nodiscard]] const Game& shown() const { return session ? session->game() : backdrop_; }

    void notify(std::string words, bool bad = false);
    void answer(bool confirmed);
    /// Overlay::none closes the one on show, and goes back to the menu if it came from there.
    void open(Overlay next);
    void change_settings(const std::function<void(Settings&)>& change);
    /// Ends the session, keeping it as an unfinished game and a replay.
    void go_to(Screen next);
    void quit();

    /// @name Games
    /// @{
    void start(const Setup& setup);
    /// Shows a game as it stands, and lets the player go on with it.
    void adopt(Game game);
    void restart();
    /// Sends a command, or tells why it is refused.
    void command(const Command& command);
    /// Why the player cannot give a command now; empty if they can.
    [[nodiscard]] std::string refusal(const Command& command) const;
    /// Asks first if the tower is upgraded.
    void sell(Cell cell);
    void toggle_pause();
    void pause();
    /// @}

    /// @name Saves and replays
    /// @{
    void save();
    void load(Mode mode);
    void resume(const Shelved& unfinished);
    void open_replay(const Shelved& replay);
    void watch(LoadedScript script);
    void seek(double seconds);
    void take_over();
    /// Asks whether to go on with copies of the games of Shelf::relative.
    void inherit();
    /// @}

    /// @name The campaign
    /// @{
    void open_campaign();
    void start_battle();
    void buy(PerkKind perk);
    void wear(EquipmentKind piece, bool on);
    /// Pays the finished battle into the profile, unless that is done.
    void settle_battle();
    /// @}

    const Rules rules;
    const bool standard; ///< Whether they are the standard rules.
    Art& art;
    Settings settings;
    Text text;
    Rig rig;
    Screen screen = Screen::start;
    Overlay overlay = Overlay::none;
    std::vector<Question> questions; ///< The first is on show.
    std::optional<Toast> toast;
    std::optional<Session> session;
    Camp camp;
    Shelf shelf;
    bool quitting = false;

private:
    void read_settings();
    void use_settings(const Settings& chosen);
    void begin(Session next);
    void after_step();
    void refuse_start(const Status& status);
    /// Files the session as an unfinished game, and as a replay.
    Status keep_session(bool with_replay);
    /// Keeps the session before it ends. If it or its reward would be lost, asks the player
    /// instead, and calls `again` if they leave all the same.
    bool may_leave(const std::function<void()>& again);
    void end_session();
    void stock_shelf();
    void write_slot(bool anyway);
    bool open_save(const common::StoredFile& file, const std::function<void()>& retry);
    void change_profile(const Store::ProfileChange& change);
    void warn(std::span<const Warning> warnings);
    /// Tells the player what is wrong with a file, if anything, and offers its backup. `retry`
    /// runs once that is in its place. True if there is nothing to tell.
    bool check_found(const common::StoredFile& file, const common::StoredFile::Found& found,
                     const std::function<void()>& retry);
    /// What to tell the player of a write that failed.
    [[nodiscard]] std::string unwritten(const Status& status) const;
    /// Tells the player if a write failed.
    bool check_written(const Status& status);

    Launch launch_;
    Store store_;
    Game backdrop_;
    bool quit_refused_ = false; ///< The question whether to quit unsaved is on show.
    bool leaving_anyway_ = false;
    bool over_menu_ = false; ///< The overlay on show was opened from the menu.
};

} // namespace td::play
