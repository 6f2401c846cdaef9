#include "module.hpp"

NB_MODULE(_core, module) { // NOLINT
    // Python need not free what is still alive at its exit.
    nanobind::set_leak_warnings(false);
    td::python::add_rules(module);
    td::python::add_game(module);
    td::python::add_environments(module);
    td::python::add_simulator(module);
}
