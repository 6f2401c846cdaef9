// The classes of libtd._core, and what its parts share.
#pragma once

#include "arguments.hpp"

namespace td::python {

struct RuleSet {
    Rules rules = standard_rules();
    std::vector<Source> sources{}; // For pickles, and the simulator's reports.
};
using SharedRules = std::shared_ptr<const RuleSet>;

struct PyRules {
    SharedRules set;
};

struct PyGame {
    SharedRules rules;
    Game game;
    std::optional<Recorder> recorder{};
    std::optional<Actions> actions{};
};

// The standard rules for None.
SharedRules rules_from(nb::handle rules);
// For None, the first that the rules offer of endless, waves, the campaign and hosted.
Mode mode_from(nb::handle mode, const Rules& rules);
// A battle has the commander who is usual at its level, as the bots' do.
Setup setup_from(const Rules& rules, Mode mode, nb::handle difficulty, nb::handle level,
                 nb::handle stage);

Command command_from(nb::handle command, const Game& game);
nb::list commands_of(const Actions& actions, const Game& game);
nb::list events_of(const Game& game);

// An argument that may be any object, so that its check here can name it.
inline nb::arg any(const char* name) { return nb::arg(name).none(); }

void add_rules(nb::module_& module);
void add_game(nb::module_& module);
void add_views(nb::class_<PyGame>& game);
void add_environments(nb::module_& module);
void add_simulator(nb::module_& module);

} // namespace td::python
