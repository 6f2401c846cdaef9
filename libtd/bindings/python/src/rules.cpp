// libtd.Rules, and the setups that are made from them.
#include "module.hpp"

#include <td/sim/play.hpp>

#include <nanobind/stl/filesystem.h>

#include <cmath>

namespace td::python {
namespace {

using NamedTexts = std::vector<std::pair<std::string, std::string>>;

std::vector<Source> sources_from(const Argument& source) {
    if (nb::isinstance<nb::dict>(source.value)) {
        const nb::object as_json = nb::module_::import_("libtd.values").attr("as_json");
        return {{source.name, nb::cast<std::string>(as_json(source.value, source.name))}};
    }
    std::filesystem::path path;
    if (!nb::try_cast(source.value, path)) {
        source.wrong_type("a dict, or the path of a file or a folder");
    }
    nb::module_::import_("libtd.games").attr("refuse_a_name")(path);
    std::error_code unreadable; // read_file says why.
    return std::filesystem::is_directory(path, unreadable) ? required(read_rule_folder(path))
                                                           : std::vector{required(read_file(path))};
}

SharedRules load_set(std::vector<Source> sources) {
    Rules rules = required(load_rules(sources));
    return std::make_shared<const RuleSet>(RuleSet{std::move(rules), std::move(sources)});
}

void create_rules(PyRules* self, const nb::args& layers) {
    std::vector<Source> sources;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const auto more = sources_from({layers[i], "sources[" + std::to_string(i) + "]"});
        sources.insert(sources.end(), more.begin(), more.end());
    }
    new (self) PyRules{load_set(std::move(sources))};
}

NamedTexts pickle_rules(const PyRules& self) {
    NamedTexts texts;
    for (const Source& source : self.set->sources) {
        texts.emplace_back(source.name, source.text);
    }
    return texts;
}

void unpickle_rules(PyRules* self, const NamedTexts& texts) {
    std::vector<Source> sources;
    for (const auto& [name, text] : texts) {
        sources.push_back({name, text});
    }
    new (self) PyRules{load_set(std::move(sources))};
}

std::vector<std::string_view> modes_of(const Rules& rules) {
    std::vector<std::string_view> modes;
    for (const Mode mode : all_modes) {
        if (rules.offers(mode)) {
            modes.push_back(name(mode));
        }
    }
    return modes;
}

std::vector<std::pair<int, int>> plots_of(const Rules& rules) {
    std::vector<std::pair<int, int>> plots;
    for (const Cell cell : rules.board().plots()) {
        plots.emplace_back(cell.row, cell.col);
    }
    return plots;
}

std::pair<double, double> position_of(const PyRules& self, nb::handle progress, nb::handle path) {
    const Board& board = self.set->rules.board();
    const Argument walked{progress, "progress"};
    if (std::isnan(walked.number())) {
        walked.wrong_value("a number");
    }
    const auto id = static_cast<PathId>(Argument{path, "path"}.among(names_of(board.paths())));
    const Point at = board.position_on(id, walked.number());
    return {at.x, at.y};
}

} // namespace

SharedRules rules_from(nb::handle rules) {
    static const SharedRules standard = std::make_shared<const RuleSet>();
    return rules.is_none() ? standard : Argument{rules, "rules"}.instance<PyRules>("Rules").set;
}

Mode mode_from(nb::handle mode, const Rules& rules) {
    if (!mode.is_none()) {
        return Argument{mode, "mode"}.one_of(all_modes);
    }
    for (const Mode usual : {Mode::endless, Mode::waves, Mode::campaign}) {
        if (rules.offers(usual)) {
            return usual;
        }
    }
    return Mode::hosted;
}

Setup setup_from(const Rules& rules, Mode mode, nb::handle difficulty, nb::handle level,
                 nb::handle stage) {
    const Argument hardness{difficulty, "difficulty"};
    const Argument height{level, "level"};
    const StageLength length = Argument{stage, "stage"}.one_of(all_stage_lengths);
    if (const CampaignRules* campaign = campaign_rules(rules); campaign && mode == Mode::campaign) {
        if (hardness.given()) {
            hardness.wrong_value("None in the campaign");
        }
        const int number = height.given() ? height.integer(1, campaign->max_level) : 1;
        return required(sim::usual_battle(rules, number, length, 0));
    }
    if (height.given() && mode != Mode::campaign) {
        height.wrong_value("None outside the campaign");
    }
    const std::vector<std::string> names = names_of(rules.difficulties());
    return {.mode = mode, .difficulty = hardness.given() ? names[hardness.among(names)] : ""};
}

void add_rules(nb::module_& module) {
    nb::class_<PyRules> type(module, "Rules");
    const auto property = [&type](const char* name, auto read) {
        type.def_prop_ro(name, [read](const PyRules& self) { return read(self.set->rules); });
    };
    type.def("__init__", &create_rules)
        .def("__getstate__", [](const PyRules& self) { return std::pair(1, pickle_rules(self)); })
        .def("__setstate__",
             [](PyRules* self, const std::pair<int, NamedTexts>& state) {
                 unpickle_rules(self, state.second);
             })
        .def("__repr__",
             [](const PyRules& self) {
                 return nb::str("<Rules {!r}>").format(self.set->rules.name());
             })
        .def(
            "__eq__",
            [](const PyRules& self, const PyRules& other) {
                return self.set->rules.fingerprint() == other.set->rules.fingerprint();
            },
            nb::is_operator())
        .def("__hash__", [](const PyRules& self) { return self.set->rules.fingerprint(); })
        .def("position", &position_of, any("progress"), any("path") = 0);
    property("name", [](const Rules& rules) { return rules.name(); });
    property("fingerprint", [](const Rules& rules) { return rules.fingerprint(); });
    property("modes", &modes_of);
    property("towers", [](const Rules& rules) { return names_of(rules.towers()); });
    property("enemies", [](const Rules& rules) { return names_of(rules.enemies()); });
    property("statuses", [](const Rules& rules) { return names_of(rules.statuses()); });
    property("difficulties", [](const Rules& rules) { return names_of(rules.difficulties()); });
    property("paths", [](const Rules& rules) { return names_of(rules.board().paths()); });
    property("rows", [](const Rules& rules) { return rules.board().rows(); });
    property("cols", [](const Rules& rules) { return rules.board().cols(); });
    property("plots", &plots_of);
    property("waves", [](const Rules& rules) { return rules.waves().size(); });
    property("tick_seconds", [](const Rules& rules) { return rules.tick_seconds(); });
}

} // namespace td::python
