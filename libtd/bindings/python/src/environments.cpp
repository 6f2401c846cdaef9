// A batch of episodes that step together, on threads and without the GIL. For libtd.envs.
#include "episode.hpp"
#include "module.hpp"

#include <nanobind/ndarray.h>

#include <cmath>
#include <future>

namespace td::python {
namespace {

template <class Number>
using Array = nb::ndarray<Number, nb::c_contig, nb::device::cpu>;

// Reward, terminated, truncated, refused, won, kills, lives and round.
constexpr std::size_t figure_count = 8;

// Arrays of Python's, each with a row for each episode.
struct Sheets {
    Array<float> game;
    Array<float> towers;
    Array<float> enemies;
    Array<std::int8_t> mask;
    Array<double> figures;
};

Task task_from(const Rules& rules, const nb::dict& given) {
    const Mode mode = mode_from(given["mode"], rules);
    std::vector<Setup> setups;
    for (const nb::handle level : given["levels"]) {
        setups.push_back(setup_from(rules, mode, given["difficulty"], level, given["stage"]));
        require(Game::create(rules, setups.back()).status(), "rules");
    }
    if (setups.empty()) {
        Argument{given["levels"], "level"}.wrong_value("at least one level");
    }
    const Argument seconds{given["seconds"], "seconds"};
    const double ticks = std::round(seconds.number() / rules.tick_seconds());
    if (std::isnan(ticks) || ticks < 1 || seconds.number() > 3600) {
        seconds.wrong_value("from one tick to 3600");
    }
    const Argument limit{given["max_episode_steps"], "max_episode_steps"};
    const Actions actions(*Game::create(rules, setups.front()));
    return {rules, std::move(setups), actions, static_cast<int>(ticks),
            limit.given() ? limit.integer(1) : 0};
}

class Environments {
public:
    explicit Environments(const nb::dict& given)
        : rules_(rules_from(given["rules"])), task_(task_from(rules_->rules, given)),
          threads_(
              static_cast<std::size_t>(Argument{given["threads"], "threads"}.integer(1, 1024))),
          restarts_(Argument{given["restarts"], "restarts"}.truth()),
          episodes_(
              static_cast<std::size_t>(Argument{given["num_envs"], "num_envs"}.integer(1, 1 << 20)),
              Episode(task_, 0)) {}

    [[nodiscard]] std::size_t action_count() const { return task_.actions.size() + 1; }

    // An episode without a seed goes on to its next.
    void reset(const std::vector<std::optional<std::uint64_t>>& seeds, const Sheets& sheets) {
        const Turn turn(*this);
        check_rows(seeds.size(), 1);
        check_sheets(sheets);
        for_each([&](std::size_t i) {
            episodes_[i] = seeds[i] ? Episode(task_, *seeds[i]) : episodes_[i].next(task_);
            write(i, {}, sheets);
        });
    }

    void step(const Array<const std::int64_t>& given, const Sheets& sheets) {
        const Turn turn(*this);
        check_rows(given.size(), 1);
        check_sheets(sheets);
        const std::vector<std::size_t> actions = actions_from(given);
        for_each([&](std::size_t i) {
            write(i, restart(i) ? Transition{} : episodes_[i].step(task_, actions[i]), sheets);
        });
    }

    // The baseline of bench/environments.py: many steps, with no observation, mask or reward.
    void step_bare(const Array<const std::int64_t>& given) {
        const Turn turn(*this);
        const std::vector<std::size_t> actions = actions_from(given);
        for (std::size_t first = 0; first + episodes_.size() <= actions.size();
             first += episodes_.size()) {
            for_each([&](std::size_t i) {
                if (!restart(i)) {
                    episodes_[i].play(task_, actions[first + i]);
                }
            });
        }
    }

    [[nodiscard]] PyGame game(nb::handle position) {
        const Turn turn(*this);
        PyGame copy{rules_, at(position).game()};
        copy.game.set_events(true);
        return copy;
    }

    [[nodiscard]] std::string script(nb::handle position) {
        const Turn turn(*this);
        return required(save_script(task_.rules, at(position).script(task_)));
    }

private:
    // While the GIL is released, another of Python's threads may call too.
    class Turn {
    public:
        explicit Turn(Environments& batch) : busy_(&batch.busy_) {
            if (std::exchange(*busy_, true)) {
                throw std::runtime_error("these environments are in use on another thread");
            }
        }
        ~Turn() { *busy_ = false; }
        Turn(const Turn&) = delete;
        Turn& operator=(const Turn&) = delete;

    private:
        bool* busy_;
    };

    [[nodiscard]] const Episode& at(nb::handle position) const {
        const int last = static_cast<int>(episodes_.size()) - 1;
        return episodes_[static_cast<std::size_t>(Argument{position, "index"}.integer(0, last))];
    }

    void check_rows(std::size_t size, std::size_t row) const {
        if (size != episodes_.size() * row) {
            throw nb::value_error("an array does not have a row for each environment");
        }
    }

    void check_sheets(const Sheets& sheets) const {
        const Board& board = task_.rules.board();
        check_rows(sheets.game.size(), game_features);
        check_rows(sheets.towers.size(), board.plots().size() * tower_features);
        check_rows(sheets.enemies.size(), enemy_features * board.rows() * board.cols());
        check_rows(sheets.mask.size(), action_count());
        check_rows(sheets.figures.size(), figure_count);
    }

    [[nodiscard]] std::vector<std::size_t>
    actions_from(const Array<const std::int64_t>& given) const {
        std::vector<std::size_t> actions(given.data(), given.data() + given.size());
        const std::size_t count = action_count();
        for (std::size_t i = 0; i < actions.size(); ++i) {
            if (actions[i] >= count) {
                Argument{nb::int_(given.data()[i]),
                         restarts_ ? "actions[" + std::to_string(i) + "]" : "action"}
                    .wrong_value("from 0 to " + std::to_string(count - 1));
            }
        }
        return actions;
    }

    bool restart(std::size_t i) {
        const bool ended =
            restarts_ && (episodes_[i].game().over() || episodes_[i].truncated(task_));
        if (ended) {
            episodes_[i] = episodes_[i].next(task_);
        }
        return ended;
    }

    void write(std::size_t i, const Transition& transition, const Sheets& sheets) const {
        const auto row = [&](const auto& sheet) {
            const std::size_t length = sheet.size() / episodes_.size();
            return std::span(sheet.data() + i * length, length);
        };
        const Episode& episode = episodes_[i];
        const Game& game = episode.game();
        episode.observe({row(sheets.game), row(sheets.towers), row(sheets.enemies)});
        const std::span mask = row(sheets.mask);
        episode.mask(task_, {reinterpret_cast<std::uint8_t*>(mask.data()), mask.size()});
        const auto figures = [](auto... all) {
            return std::array<double, figure_count>{static_cast<double>(all)...};
        };
        std::ranges::copy(figures(transition.reward, game.over(), episode.truncated(task_),
                                  transition.refused, game.state() == State::won, game.kills(),
                                  game.lives(), game.round()),
                          row(sheets.figures).begin());
    }

    // Threads last for one call, so a process that forks later inherits none.
    template <class Work>
    void for_each(const Work& work) {
        const nb::gil_scoped_release unlocked;
        const std::size_t parts = std::min(threads_, episodes_.size());
        backwards_ = !backwards_; // The games that came last are still in the processor's cache.
        const auto do_part = [&](std::size_t part) {
            const std::size_t first = episodes_.size() * part / parts;
            const std::size_t end = episodes_.size() * (part + 1) / parts;
            for (std::size_t i = first; i < end; ++i) {
                work(backwards_ ? first + end - 1 - i : i);
            }
        };
        std::vector<std::future<void>> others;
        for (std::size_t part = 1; part < parts; ++part) {
            others.push_back(std::async(std::launch::async, do_part, part));
        }
        do_part(0);
        for (std::future<void>& other : others) {
            other.get();
        }
    }

    SharedRules rules_;
    Task task_;
    std::size_t threads_;
    bool restarts_; // Whether an episode that has ended is reset by the next step.
    std::vector<Episode> episodes_;
    bool backwards_ = false;
    bool busy_ = false; // The GIL guards it.
};

Sheets sheets_from(const nb::tuple& arrays) {
    if (arrays.size() != 5) {
        throw nb::value_error("arrays must have five entries");
    }
    return {nb::cast<Array<float>>(arrays[0], false), nb::cast<Array<float>>(arrays[1], false),
            nb::cast<Array<float>>(arrays[2], false),
            nb::cast<Array<std::int8_t>>(arrays[3], false),
            nb::cast<Array<double>>(arrays[4], false)};
}

} // namespace

void add_environments(nb::module_& module) {
    nb::class_<Environments>(module, "Environments")
        .def(nb::init<const nb::dict&>())
        .def_prop_ro("action_count", &Environments::action_count)
        .def("reset",
             [](Environments& self, const nb::list& seeds, const nb::tuple& arrays) {
                 std::vector<std::optional<std::uint64_t>> checked;
                 for (const nb::handle seed : seeds) {
                     checked.push_back(seed.is_none()
                                           ? std::nullopt
                                           : std::optional(Argument{seed, "seed"}.bits()));
                 }
                 self.reset(checked, sheets_from(arrays));
             })
        .def("step", [](Environments& self, const Array<const std::int64_t>& actions,
                        const nb::tuple& arrays) { self.step(actions, sheets_from(arrays)); })
        .def("step_bare", &Environments::step_bare)
        .def("game", &Environments::game, any("index"))
        .def("script", &Environments::script, any("index"));
}

} // namespace td::python
