// libtd.Game.
#include "module.hpp"

#include <functional>

namespace td::python {
namespace {

void create_game(PyGame* self, nb::handle rules, nb::handle mode, nb::handle seed,
                 nb::handle difficulty, nb::handle level, nb::handle stage, nb::handle gold,
                 nb::handle lives, nb::handle record) {
    const SharedRules set = rules_from(rules);
    Setup setup = setup_from(set->rules, mode_from(mode, set->rules), difficulty, level, stage);
    setup.seed = Argument{seed, "seed"}.bits();
    if (!gold.is_none()) {
        setup.gold = Argument{gold, "gold"}.number();
    }
    if (!lives.is_none()) {
        setup.lives = Argument{lives, "lives"}.integer(1, limits::lives);
    }
    const bool records = Argument{record, "record"}.truth();
    new (self) PyGame{set, required(Game::create(set->rules, setup)),
                      records ? std::optional(Recorder(setup)) : std::nullopt};
}

void step_game(PyGame& self, nb::handle dt, nb::handle speed) {
    const double seconds = Argument{dt, "dt"}.number();
    const double pace = Argument{speed, "speed"}.number();
    require(self.recorder ? self.recorder->step(self.game, seconds, pace)
                          : self.game.step(seconds, pace));
}

void apply_to_game(PyGame& self, nb::handle command) {
    const Command order = command_from(command, self.game);
    const Status done =
        self.recorder ? self.recorder->apply(self.game, order) : self.game.apply(order);
    if (!done) {
        require(done, nb::repr(command).c_str());
    }
}

nb::object quote_for(const PyGame& self, nb::handle command) {
    const Quote quote = self.game.check(command_from(command, self.game));
    const auto error = quote ? std::nullopt : std::optional(name(quote.error));
    return nb::module_::import_("libtd.values")
        .attr("Quote")(error, quote.price, quote.refund, quote.no_effect);
}

const Actions& actions_of(PyGame& self) {
    return self.actions ? *self.actions : self.actions.emplace(self.game);
}

nb::object legal_in(PyGame& self) {
    std::vector<std::uint8_t> mask(actions_of(self).size());
    require(actions_of(self).legal(self.game, mask));
    return nb::module_::import_("numpy").attr("frombuffer")(nb::bytearray(mask.data(), mask.size()),
                                                            "bool");
}

std::string script_of(const PyGame& self) {
    if (!self.recorder) {
        require({Error::not_available, "this game has no script: make it with record=True"});
    }
    return required(save_script(self.game.rules(), self.recorder->script(self.game)));
}

PyGame load_game(nb::handle text, nb::handle rules, nb::handle record) {
    const SharedRules set = rules_from(rules);
    Loaded loaded = required(load(set->rules, Argument{text, "text"}.text()));
    warn_of(loaded.warnings);
    require(loaded.game.over() ? Status() : loaded.game.apply(Resume{}));
    const bool records = Argument{record, "record"}.truth();
    return {set, loaded.game, records ? std::optional(Recorder(loaded.game)) : std::nullopt};
}

PyGame replay_game(nb::handle script, nb::handle rules, nb::handle frame) {
    const SharedRules set = rules_from(rules);
    LoadedScript loaded = required(load_script(set->rules, Argument{script, "script"}.text()));
    warn_of(loaded.warnings);
    Player player = required(Player::create(set->rules, std::move(loaded.script)));
    const std::int64_t last =
        frame.is_none() ? limits::script_frames + 1 : Argument{frame, "frame"}.integer(0);
    player.set_events(false);
    while (player.frame() < last && player.play_frame()) {
        if (PyErr_CheckSignals() != 0) {
            throw nb::python_error();
        }
    }
    if (const std::optional<Mismatch> mismatch = player.mismatch()) {
        require({Error::bad_file, "script: the game differs from the checkpoint at entry " +
                                      std::to_string(mismatch->entry)});
    }
    PyGame end{set, player.game(), Recorder(player.played())};
    end.game.set_events(true);
    return end;
}

// The rules, the save, whether it was paused, and any script.
using PickledGame = std::tuple<PyRules, std::string, bool, std::optional<std::string>>;

PickledGame pickle_game(const PyGame& self) {
    return {PyRules{self.rules}, save(self.game), self.game.paused(),
            self.recorder ? std::optional(script_of(self)) : std::nullopt};
}

void unpickle_game(PyGame* self, const PickledGame& state) {
    const auto& [given, text, paused, script] = state;
    Loaded loaded = required(load(given.set->rules, text));
    warn_of(loaded.warnings);
    if (!paused) {
        (void)loaded.game.apply(Resume{}); // One that is over stays as it is.
    }
    std::optional<Recorder> recorder;
    if (script) {
        recorder.emplace(required(load_script(given.set->rules, *script)).script);
    }
    new (self) PyGame{given.set, std::move(loaded.game), std::move(recorder)};
}

void add_figures(nb::class_<PyGame>& type) {
    const auto property = [&type](const char* name, auto read) {
        type.def_prop_ro(name, [read](const PyGame& self) { return std::invoke(read, self.game); });
    };
    property("mode", [](const Game& game) { return name(game.mode()); });
    property("state", [](const Game& game) { return name(game.state()); });
    property("over", &Game::over);
    property("paused", &Game::paused);
    property("time", &Game::time);
    property("gold", &Game::gold);
    property("lives", &Game::lives);
    property("kills", &Game::kills);
    property("round", &Game::round);
    property("queued", &Game::queued);
    property("next_wave_in", &Game::next_wave_in);
    property("stars", &Game::stars);
    property("note", [](const Game& game) { return game.note(); });
    property("tower_forms", [](const Game& game) { return names_of(game.arena().towers()); });
    property("enemy_forms", [](const Game& game) { return names_of(game.arena().enemies()); });
}

} // namespace

void add_game(nb::module_& module) {
    nb::class_<PyGame> type(module, "Game");
    const auto copy = [](const PyGame& self) { return self; };
    type.def("__init__", &create_game, any("rules") = nb::none(), nb::kw_only(),
             any("mode") = nb::none(), any("seed") = 0, any("difficulty") = nb::none(),
             any("level") = nb::none(), any("stage") = "blitz", any("gold") = nb::none(),
             any("lives") = nb::none(), any("record") = false)
        .def("step", &step_game, any("dt") = 1.0 / 60, any("speed") = 1.0)
        .def(
            "tick",
            [](PyGame& self) { self.recorder ? self.recorder->tick(self.game) : self.game.tick(); })
        .def("apply", &apply_to_game, any("command"))
        .def("check", &quote_for, any("command"))
        .def("actions", [](PyGame& self) { return commands_of(actions_of(self), self.game); })
        .def("legal", &legal_in)
        .def("events", [](const PyGame& self) { return events_of(self.game); })
        .def("hash", [](const PyGame& self) { return self.game.hash(); })
        .def("copy", copy)
        .def("__copy__", copy)
        .def("__deepcopy__", [](const PyGame& self, nb::handle /*memo*/) { return self; })
        .def(
            "fork",
            [](const PyGame& self, nb::handle seed) {
                return PyGame{self.rules, self.game.fork(Argument{seed, "seed"}.bits())};
            },
            any("seed"))
        .def("save", [](const PyGame& self) { return save(self.game); })
        .def("script", &script_of)
        .def_static("load", &load_game, any("text"), any("rules") = nb::none(), nb::kw_only(),
                    any("record") = false)
        .def_static("replay", &replay_game, any("script"), any("rules") = nb::none(), nb::kw_only(),
                    any("frame") = nb::none())
        .def("__getstate__", &pickle_game)
        .def("__setstate__", &unpickle_game)
        .def(
            "__eq__",
            [](const PyGame& self, const PyGame& other) { return self.game == other.game; },
            nb::is_operator())
        .def("__repr__",
             [](const PyGame& self) {
                 const Game& game = self.game;
                 return nb::str("<Game {}, {} at {:.1f} s: {:g} gold, {} lives>")
                     .format(name(game.mode()), name(game.state()), game.time(), game.gold(),
                             game.lives());
             })
        .def_prop_ro("rules", [](const PyGame& self) { return PyRules{self.rules}; });
    type.attr("__hash__") = nb::none();
    add_figures(type);
    add_views(type);
}

} // namespace td::python
