#include "accounts/bookkeeper.hpp"
#include "pace.hpp"
#include "sitting.hpp"

#include <numeric>
#include <tuple>
#include <utility>

namespace td::sim {
namespace {

constexpr std::int64_t frames_to_start = 120 * frames_per_second;
// Game seconds without a kill, a leak or a new round. Stuns, pushes and guards can hold for ever.
constexpr double stalemate_seconds = 3600;

// A game with its books: everything that is done to it goes through here.
class Sitting {
public:
    Sitting(Game game, const Setup& setup, const PlayOptions& options)
        : game_(std::move(game)), options_(options), mode_(setup.mode) {
        const Rules& rules = game_.rules();
        game_.set_events(options.accounts || options.watch);
        record_.spent.resize(rules.towers().size());
        record_.spending = in_round_ = record_.spent;
        if (mode_ != Mode::campaign) {
            record_.damage.resize(rules.towers().size());
            record_.leaks.resize(rules.enemies().size());
        }
        if (options.accounts) {
            books_.emplace(game_, setup);
        }
        if (options.script) {
            recorder_.emplace(setup);
        }
    }

    Status play(Bot& bot) {
        for (std::int64_t frames_idle = 0; !done();) {
            if (frames_idle >= frames_to_start) {
                give(NextRound{});
            }
            const Move move = bot.decide(game_);
            if (move.command && !std::holds_alternative<Pause>(*move.command)) {
                give(*move.command);
            }
            const int frames = frames_to_wait(move.wait);
            if (Status stepped = advance(frames); !stepped) {
                return stepped;
            }
            frames_idle = awaits_a_call() ? frames_idle + frames : 0;
            if (in_stalemate()) {
                if (mode_ != Mode::campaign) {
                    break;
                }
                give(EndGame{});
            }
        }
        return {};
    }

    Played finish(Accounts& accounts) && {
        if (books_) {
            accounts.add(books_->close(record_));
        }
        close_round();
        for (double& share : record_.spending) {
            share /= std::max(rounds_with_spending_, 1);
        }
        record_.upgrade_spending /= std::max(rounds_with_spending_, 1);
        record_.lives = game_.lives();
        if (const std::optional<Outcome> end = outcome(game_)) {
            record_.seconds = end->seconds;
            record_.level = end->level;
            record_.won = end->won;
            record_.xp = end->xp;
            record_.cause = end->cause;
        } else {
            record_.seconds = game_.time() - started_;
            record_.round = game_.round();
            record_.won = game_.state() == State::won;
        }
        auto script = recorder_ ? std::optional(recorder_->script(game_)) : std::nullopt;
        return {std::move(game_), std::move(record_), std::move(script)};
    }

private:
    [[nodiscard]] bool done() const {
        return game_.over() || (mode_ == Mode::endless && game_.round() >= options_.max_rounds);
    }

    [[nodiscard]] bool awaits_a_call() const {
        return game_.state() == State::ready || (mode_ == Mode::waves && game_.enemies().empty() &&
                                                 game_.queued() == 0 && !game_.next_wave_in());
    }

    bool in_stalemate() {
        const std::tuple score{game_.round(), game_.kills(), game_.lives()};
        if (std::exchange(score_, score) != score) {
            scored_at_ = game_.time();
        }
        return game_.time() - scored_at_ > stalemate_seconds;
    }

    void give(const Command& command) {
        const Quote quote = game_.check(command);
        if (!quote) {
            return;
        }
        if (game_.state() == State::ready) {
            started_ = game_.time();
        }
        if (mode_ == Mode::endless && std::exchange(round_, game_.round()) != game_.round()) {
            close_round();
        }
        if (const auto* build = std::get_if<Build>(&command)) {
            in_round_[index(build->kind)] += quote.price;
        } else if (const auto* upgrade = std::get_if<Upgrade>(&command)) {
            in_round_[index(game_.tower_at(upgrade->cell)->kind)] += quote.price;
            upgrades_in_round_ += quote.price;
        } else if (const auto* heal = std::get_if<Heal>(&command)) {
            in_round_[index(game_.tower_at(heal->cell)->kind)] += quote.price;
        } else if (const auto* promote = std::get_if<Promote>(&command)) {
            const bool specialises = index(promote->kind) >= in_round_.size();
            in_round_[index(specialises ? game_.tower_at(promote->cell)->kind : promote->kind)] +=
                quote.price;
            upgrades_in_round_ += specialises ? quote.price : 0;
        }
        if (books_) {
            books_->before_command(command, quote);
        }
        (void)(recorder_ ? recorder_->apply(game_, command) : game_.apply(command));
        if (books_) {
            books_->after_command();
        }
    }

    // A battle is one round, and so is a game of waves.
    void close_round() {
        const double gold = std::accumulate(in_round_.begin(), in_round_.end(), 0.0);
        if (gold == 0) {
            return;
        }
        for (std::size_t kind = 0; kind < in_round_.size(); ++kind) {
            record_.spending[kind] += in_round_[kind] / gold;
            record_.spent[kind] += std::exchange(in_round_[kind], 0);
        }
        record_.upgrade_spending += std::exchange(upgrades_in_round_, 0) / gold;
        ++rounds_with_spending_;
    }

    // Steps at least once, so that a watcher sees the events of a command that ended the game.
    Status advance(int frames) {
        do {
            Status stepped = recorder_ ? recorder_->step(game_, frame_seconds, options_.speed)
                                       : game_.step(frame_seconds, options_.speed);
            if (!stepped) {
                return stepped;
            }
            if (books_) {
                books_->after_step();
            }
            if (options_.watch) {
                options_.watch(game_);
            }
        } while (--frames > 0 && !done());
        if (mode_ == Mode::campaign && game_.state() == State::playing) {
            sample_tension();
        }
        return {};
    }

    void sample_tension() {
        const auto due = static_cast<std::size_t>((game_.time() - started_) / tension_interval) + 1;
        if (record_.tension.size() >= due) {
            return;
        }
        double front = 0;
        for (const EnemyView& enemy : game_.enemies()) {
            const double length = game_.arena().board().paths()[index(enemy.path)].length;
            front = std::max(front, 100 * enemy.progress / length);
        }
        const double percent = std::min(100.0, front);
        record_.tension.resize(due, static_cast<std::uint8_t>(percent));
    }

    Game game_;
    const PlayOptions& options_;
    Mode mode_;
    double started_ = 0;
    std::tuple<int, std::int64_t, int> score_;
    double scored_at_ = 0;
    int round_ = 0;                // Of the latest command.
    std::vector<double> in_round_; // Gold spent, by tower kind.
    double upgrades_in_round_ = 0;
    int rounds_with_spending_ = 0;
    GameRecord record_;
    std::optional<Bookkeeper> books_;
    std::optional<Recorder> recorder_;
};

} // namespace

Result<Played> play_and_account(const Rules& rules, const Setup& setup, Bot& bot,
                                const PlayOptions& options, Accounts& accounts) {
    if (setup.mode == Mode::hosted) {
        return Status(Error::not_available, "a hosted game has no end for a bot to play to");
    }
    Result<Game> game = Game::create(rules, setup);
    if (!game) {
        return game.status();
    }
    Sitting sitting(*std::move(game), setup, options);
    if (Status played = sitting.play(bot); !played) {
        return played;
    }
    return std::move(sitting).finish(accounts);
}

Result<Played> play(const Rules& rules, const Setup& setup, Bot& bot, const PlayOptions& options) {
    Accounts unread;
    return play_and_account(rules, setup, bot, options, unread);
}

Result<Played> play(const Rules& rules, const Setup& setup, const BotSpec& bot,
                    const PlayOptions& options) {
    const Result<std::unique_ptr<Bot>> made = make_bot(rules, bot, setup.seed);
    return made ? play(rules, setup, **made, options) : made.status();
}

Result<Setup> usual_battle(const Rules& rules, int level, StageLength stage, std::uint64_t seed) {
    const Result<Profile> profile = usual_profile(rules, level);
    if (!profile) {
        return profile.status();
    }
    Result<Loadout> loadout = loadout_for(rules, *profile, level, stage);
    if (!loadout) {
        return loadout.status();
    }
    return Setup{.seed = seed, .mode = Mode::campaign, .loadout = *std::move(loadout)};
}

} // namespace td::sim
