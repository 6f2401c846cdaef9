/// @file
/// One game on the screen, with all that belongs to it. Loading or restarting makes a new session,
/// so no counter, selection or effect can outlive its game.
#pragma once

#include <model/cues.hpp>
#include <model/foes.hpp>
#include <model/playback.hpp>
#include <model/price_list.hpp>
#include <model/records.hpp>
#include <model/selection.hpp>

#include <td/profile.hpp>

#include <filesystem>
#include <set>

namespace td::play {

/// What became of a finished battle's rewards.
struct Payment {
    std::optional<Settlement> settlement{};
    int level_before = 0;
    std::string problem{};
    bool can_retry = false; ///< The profile could not be written.
};

struct KeptFile {
    std::filesystem::path file{};
    std::int64_t revision = -1; ///< Of the session, when it was written.
};

/// The files in which a session keeps itself.
struct Keeping {
    KeptFile recovery{};
    KeptFile replay{};
    bool recovery_due = false; ///< A round or a phase has begun since the last one.
    double replay_age = 0;     ///< Seconds since the replay was written.
    bool complained = false;   ///< The player knows that writing fails.
};

class Session {
public:
    Session(Game game, Recorder recorder);
    explicit Session(Playback replay);

    [[nodiscard]] const Game& game() const {
        return replay_ ? replay_->player().game() : live_->game;
    }
    /// Null while the player is in command.
    [[nodiscard]] Playback* replay() { return replay_ ? &*replay_ : nullptr; }
    [[nodiscard]] const Playback* replay() const { return replay_ ? &*replay_ : nullptr; }

    Status apply(const Command& command);
    /// Steps the game, or the replay, by real seconds, and calls `after_step` after each step.
    void advance(double seconds, const std::function<void()>& after_step);
    /// Whether enemies are on the move.
    [[nodiscard]] bool running() const;
    /// Whether the game has been over for long enough that its last moment was seen.
    [[nodiscard]] bool result_due() const { return game().over() && linger_ <= 0; }
    /// For how many real seconds it has been due.
    [[nodiscard]] double result_age() const { return -linger_; }
    /// Whether a victory's stars are still coming out.
    [[nodiscard]] bool celebrating() const {
        return result_due() && game().stars() > 0 && result_age() < celebration;
    }
    /// Whether the player has done anything that would be missed.
    [[nodiscard]] bool touched() const { return touched_; }
    [[nodiscard]] Script recording() const { return live_->recorder.script(live_->game); }
    /// Grows with every command and step.
    [[nodiscard]] std::int64_t revision() const { return revision_; }

    /// Game seconds to a real one. A replay follows its recording's until the player picks one.
    [[nodiscard]] double speed() const { return speed_.value_or(game().speed()); }
    void set_speed(double speed) { speed_ = speed; }
    /// What the player can pick, in rising order. A replay also has slow motion.
    [[nodiscard]] std::vector<double> speeds() const;

    /// What to draw on the board, with the mouse over `cell` and `point`.
    [[nodiscard]] scene::Marks marks(std::optional<Cell> cell, std::optional<Point> point) const {
        return selection.marks(game(), roster, cell, point);
    }

    Selection selection;
    Roster roster;
    Foes foes;
    PriceList prices;
    Cues cues;
    Payment payment;
    std::optional<Standing> standing; ///< Once an endless game, or one of waves, is over.
    Keeping keeping;
    std::set<std::string> hints_closed;
    std::optional<scene::Marks::Preview> previewed; ///< What the board shows under the pointer.

private:
    static constexpr double celebration = 1.5;
    struct Live {
        Game game;
        Recorder recorder;
    };
    std::optional<Live> live_;
    std::optional<Playback> replay_;
    std::optional<double> speed_;
    std::int64_t revision_ = 0;
    double linger_ = -celebration;
    bool touched_ = false;
    bool events_wait_ = false; ///< A command's events come with the next step.
};

} // namespace td::play
