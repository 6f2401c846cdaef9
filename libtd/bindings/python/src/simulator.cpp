// The simulator's batches, for libtd.simulator.
#include "module.hpp"

#include <td/sim/batch.hpp>

#include <atomic>
#include <future>

namespace td::python {
namespace {

sim::Batch batch_from(const nb::dict& given) {
    const auto argument = [&given](const char* name) { return Argument{given[name], name}; };
    const SharedRules set = rules_from(given["rules"]);
    sim::Batch batch{.mode = mode_from(given["mode"], set->rules),
                     .iterations = argument("iterations").integer(1),
                     .seed = argument("seed").bits(),
                     .start_level = argument("first_level").integer(1),
                     .end_level =
                         argument("last_level").given() ? argument("last_level").integer(1) : 0,
                     .each_level = argument("each_level").truth(),
                     .max_rounds = argument("max_rounds").integer(1)};
    sim::Variant& variant = batch.variants.front();
    variant.rules = set->rules;
    variant.rule_files = set->sources;
    variant.bot.kind = argument("bot").one_of(sim::all_bot_kinds);
    variant.stage = argument("stage").one_of(all_stage_lengths);
    variant.speed = argument("speed").number();
    if (argument("difficulty").given()) {
        variant.difficulty = argument("difficulty").text();
    }
    if (argument("strategy").given()) {
        variant.bot.strategy = Source{"strategy", argument("strategy").text()};
    }
    return batch;
}

// The batch has a thread of its own, since only this one hears Ctrl-C.
sim::Results run_batch(const sim::Batch& batch, int threads) {
    std::atomic<bool> wanted = true;
    const sim::Execution execution{threads, [&wanted](int, int) { return wanted.load(); }};
    auto running = std::async(std::launch::async, [&] { return sim::run(batch, execution); });
    for (bool done = false; !done;) {
        wanted = wanted && PyErr_CheckSignals() == 0;
        const nb::gil_scoped_release unlocked;
        done = running.wait_for(std::chrono::milliseconds(50)) == std::future_status::ready;
    }
    if (!wanted) {
        throw nb::python_error();
    }
    return required(running.get());
}

nb::tuple simulate(const nb::dict& given) {
    const int threads = Argument{given["threads"], "threads"}.integer(0, 1024);
    sim::Results results = run_batch(batch_from(given), threads);
    results.variants.front().rule_files.clear(); // A host's reports do not quote its files.
    return nb::make_tuple(sim::to_json(results), sim::to_text(results), sim::to_csv(results),
                          sim::to_html(results));
}

} // namespace

void add_simulator(nb::module_& module) { module.def("simulate", &simulate); }

} // namespace td::python
