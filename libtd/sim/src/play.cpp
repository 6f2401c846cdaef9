#include "pace.hpp"

#include <td/sim/play.hpp>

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
        : game_(std::move(game)), options_(options), endless_(setup.mode == Mode::endless) {
        const Rules& rules = game_.rules();
        game_.set_events(endless_ || options.watch);
        record_.spent.resize(rules.towers().size());
        record_.spending = in_round_ = record_.spent;
        if (endless_) {
            record_.damage.resize(rules.towers().size());
            record_.leaks.resize(rules.enemies().size());
        }
        if (options.script) {
            recorder_.emplace(setup);
        }
    }

    Status play(Bot& bot) {
        for (std::int64_t frame = 0; !done();) {
            if (frame >= frames_to_start && game_.state() == State::ready) {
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
            frame += frames;
            if (in_stalemate()) {
                if (endless_) {
                    break;
                }
                give(EndGame{});
            }
        }
        return {};
    }

    Played finish() && {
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
        }
        auto script = recorder_ ? std::optional(recorder_->script(game_)) : std::nullopt;
        return {std::move(game_), std::move(record_), std::move(script)};
    }

private:
    [[nodiscard]] bool done() const {
        return game_.over() || (endless_ && game_.round() >= options_.max_rounds);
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
        if (const auto* build = std::get_if<Build>(&command)) {
            in_round_[index(build->kind)] += quote.price;
        } else if (const auto* upgrade = std::get_if<Upgrade>(&command)) {
            in_round_[index(game_.tower_at(upgrade->cell)->kind)] += quote.price;
            upgrades_in_round_ += quote.price;
        } else if (const auto* heal = std::get_if<Heal>(&command)) {
            in_round_[index(game_.tower_at(heal->cell)->kind)] += quote.price;
        }
        (void)(recorder_ ? recorder_->apply(game_, command) : game_.apply(command));
    }

    // A battle is one round.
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
            if (endless_) {
                count_events();
            }
            if (options_.watch) {
                options_.watch(game_);
            }
        } while (--frames > 0 && !done());
        if (!endless_ && game_.state() == State::playing) {
            sample_tension();
        }
        return {};
    }

    // From events, since a tower that falls takes its own figures with it.
    void count_events() {
        for (const Event& event : game_.events()) {
            if (const auto* shot = std::get_if<TowerFired>(&event)) {
                const double share = game_.rules().towers()[index(shot->kind)].stats.splash_share;
                record_.damage[index(shot->kind)] += shot->damage * (1 + share * shot->splashed);
            } else if (const auto* leak = std::get_if<EnemyLeaked>(&event)) {
                ++record_.leaks[index(leak->kind)];
            } else if (std::holds_alternative<RoundStarted>(event)) {
                close_round();
            }
        }
    }

    void sample_tension() {
        const auto due = static_cast<std::size_t>((game_.time() - started_) / tension_interval) + 1;
        if (record_.tension.size() >= due) {
            return;
        }
        double front = 0;
        for (const EnemyView& enemy : game_.enemies()) {
            front = std::max(front, enemy.progress);
        }
        const double percent = std::min(100.0, 100 * front / game_.rules().board().length());
        record_.tension.resize(due, static_cast<std::uint8_t>(percent));
    }

    Game game_;
    const PlayOptions& options_;
    bool endless_;
    double started_ = 0;
    std::tuple<int, std::int64_t, int> score_;
    double scored_at_ = 0;
    std::vector<double> in_round_; // Gold spent, by tower kind.
    double upgrades_in_round_ = 0;
    int rounds_with_spending_ = 0;
    GameRecord record_;
    std::optional<Recorder> recorder_;
};

} // namespace

Result<Played> play(const Rules& rules, const Setup& setup, Bot& bot, const PlayOptions& options) {
    if (setup.mode == Mode::hosted) {
        return Status(Error::not_available, "a hosted game has no end for a bot to play to");
    }
    if (setup.mode == Mode::waves) {
        return Status(Error::not_available, "bots cannot play the mode waves");
    }
    Result<Game> game = Game::create(rules, setup);
    if (!game) {
        return game.status();
    }
    Sitting sitting(*std::move(game), setup, options);
    if (Status played = sitting.play(bot); !played) {
        return played;
    }
    return std::move(sitting).finish();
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
