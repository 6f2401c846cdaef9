/// @file
/// Scripts: a test case, a benchmark workload and a replay in one format.
#pragma once

#include <td/commands.hpp>
#include <td/game.hpp>
#include <td/result.hpp>

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace td {

/// A run of calls to Game::step.
struct Step {
    double dt = 0;
    double speed = 1;
    std::int64_t frames = 1;
    /// If not empty, it stands in for `dt` and `frames`: a frame each, with `dt = micros / 1e6`.
    std::vector<std::uint32_t> micros{};
    bool ticks = false; ///< If set, each of `frames` is a call to Game::tick instead.
    bool operator==(const Step&) const = default;
};

/// Marks a moment whose state is of interest. It changes nothing.
struct Report {
    bool operator==(const Report&) const = default;
};

/// What Game::hash must be at this moment.
struct Checkpoint {
    std::uint64_t hash = 0;
    bool operator==(const Checkpoint&) const = default;
};

/// Later releases may add alternatives at the end.
using Entry = std::variant<Command, Step, Report, Checkpoint>;

struct Script {
    Setup setup{};
    /// If set, the script goes on from this game and `setup` is not used. Like any save, it opens
    /// paused.
    std::optional<Game> save{};
    std::vector<Entry> entries{};
    bool operator==(const Script&) const = default;
};

struct LoadedScript {
    Script script{};
    std::vector<std::string> warnings{}; ///< Such as that it was written for other rules.
    std::vector<Warning> details{};      ///< One for each of `warnings`.
};

/// Opens a script. A refusal lists every fault, and calls the text `name`.
[[nodiscard]] TD_API Result<LoadedScript> load_script(const Rules& rules, std::string_view json,
                                                      std::string_view name = "script");
/// The script as JSON, an entry a line. Refuses one that uses a kind which the rules lack.
[[nodiscard]] TD_API Result<std::string> save_script(const Rules& rules, const Script& script);

/// An entry that the game refused. That is no failure of the script.
struct Refusal {
    std::size_t entry = 0; ///< A position in Script::entries.
    Error error = Error::none;
    bool operator==(const Refusal&) const = default;
};

/// A checkpoint that the game did not meet.
struct Mismatch {
    std::size_t entry = 0;
    std::int64_t frame = 0; ///< Frames played before it.
    std::uint64_t expected = 0;
    std::uint64_t actual = 0;
};

/// The game's state as one line of JSON, as `td-sim run --json` prints it.
[[nodiscard]] TD_API std::string report(const Game& game, std::span<const Refusal> refused = {});

/// Plays a script, an entry or a frame at a time.
class TD_API Player {
public:
    /// Refuses a setup that Game::create refuses, a save of other rules, and more frames than
    /// limits::script_frames.
    [[nodiscard]] static Result<Player> create(const Rules& rules, Script script);

    Player(Player&& other) noexcept;
    Player& operator=(Player&& other) noexcept;
    ~Player();

    /// Plays what is left of the next entry, and returns it; null once the script is done.
    const Entry* play_entry();
    /// Plays up to the next frame, and that frame. False if the script ended first.
    bool play_frame();
    void play_to_end();
    /// Goes back or forth to just after that many frames; past the last, to the script's end.
    /// Copies of the game that earlier seeks kept make later ones quick.
    void seek(std::int64_t frame);

    [[nodiscard]] const Game& game() const;
    void set_events(bool on); ///< As Game::set_events.

    [[nodiscard]] const Script& script() const;
    /// The script as far as it was played: a Recorder takes over from here with it. It leaves out
    /// the checkpoints from the first mismatch on, which are of another game than this one.
    [[nodiscard]] Script played() const;
    [[nodiscard]] bool done() const;
    [[nodiscard]] std::int64_t frame() const;  ///< Frames played.
    [[nodiscard]] std::int64_t frames() const; ///< In the whole script.
    /// The sum of `dt` over the frames played, each held to the rules' longest: to play back at the
    /// recorded pace, call play_frame() while this is behind your clock.
    [[nodiscard]] double seconds() const;

    [[nodiscard]] std::span<const Refusal> refusals() const; ///< All so far.
    [[nodiscard]] std::size_t checkpoints_met() const;       ///< Before any mismatch.
    [[nodiscard]] std::optional<Mismatch> mismatch() const;  ///< The first so far.

private:
    struct Playback;
    explicit Player(std::unique_ptr<Playback> playback);
    std::unique_ptr<Playback> playback_;
};

/// Writes down a game as it is played. Send every command and step of that game through it.
class TD_API Recorder {
public:
    /// For a game just created with this setup.
    explicit Recorder(const Setup& setup);
    /// For a game in progress, whose save the script embeds.
    explicit Recorder(const Game& game);
    /// For the game at the end of a script, such as Player::played().
    explicit Recorder(Script so_far);

    /// Game::apply. A refused command is not recorded.
    Status apply(Game& game, const Command& command);
    /// Game::step, with a checkpoint every 600 frames. A frame takes about 6 bytes if `dt` is a
    /// whole number of microseconds over 1e6. Any other `dt` takes 50, or none if it repeats.
    Status step(Game& game, double dt, double speed = 1);
    void tick(Game& game); ///< Game::tick.

    /// The recording so far, closed with a checkpoint of the game as it is now.
    [[nodiscard]] Script script(const Game& game) const;

private:
    void count_frame(const Game& game);

    Script script_;
    int frames_since_checkpoint_ = 0;
};

} // namespace td
