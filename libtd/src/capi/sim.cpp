#include "capi/boundary.hpp"

#if TD_SIMULATOR
#include <td/sim/batch.hpp>

struct td_results {
    td::sim::Results results;
};

namespace td::capi {
namespace {

Result<sim::Batch> batch_from(const td_rules& rules, const td_batch& given) {
    using enum sim::BotKind;
    constexpr std::array bots{reference, idle, novice, expert};
    for (const Status& valid : {check_enum("mode", given.mode, TD_MODE_WAVES + 1),
                                check_enum("bot", given.bot, bots.size()),
                                check_enum("stage", given.stage, all_stage_lengths.size())}) {
        if (!valid) {
            return valid;
        }
    }
    sim::Batch batch;
    batch.mode = static_cast<Mode>(given.mode);
    batch.iterations = given.iterations;
    batch.seed = given.seed;
    batch.start_level = given.start_level == 0 ? 1 : given.start_level;
    batch.end_level = given.end_level;
    batch.max_rounds = given.max_rounds == 0 ? batch.max_rounds : given.max_rounds;
    sim::Variant& variant = batch.variants.front();
    variant.rules = rules.rules;
    variant.rule_files = rules.files;
    variant.bot.kind = bots[given.bot];
    variant.stage = static_cast<StageLength>(given.stage);
    variant.difficulty = given.difficulty ? given.difficulty : "";
    variant.speed = given.speed == 0 ? 1 : given.speed;
    return batch;
}

} // namespace
} // namespace td::capi

using namespace td::capi;

td_status td_simulate(const td_rules* rules, const td_batch* batch, size_t size,
                      td_results** results, td_text* why) {
    return make({rules, batch}, results, why, [&]() -> Answer {
        td_batch given{};
        if (Answer read = read_struct(batch, size, given); !read) {
            return read;
        }
        const td::Result<td::sim::Batch> converted = batch_from(*rules, given);
        td::Result<td::sim::Results> found =
            converted ? td::sim::run(*converted, {.threads = given.threads}) : converted.status();
        if (found) {
            // They only served to name the damage types: a host's reports do not quote its files.
            found->variants.front().rule_files.clear();
            *results = new td_results{std::move(*found)};
        }
        return found.status();
    });
}

void td_results_free(td_results* results) { delete results; }

td_status td_results_get_report(const td_results* results, int32_t format, td_text* report) {
    return call({results, report}, nullptr, [&]() -> Answer {
        switch (format) {
        case TD_FORMAT_JSON: return write_text(td::sim::to_json(results->results), report);
        case TD_FORMAT_TEXT: return write_text(td::sim::to_text(results->results), report);
        case TD_FORMAT_CSV: return write_text(td::sim::to_csv(results->results), report);
        case TD_FORMAT_HTML: return write_text(td::sim::to_html(results->results), report);
        default: return TD_ERROR_INVALID_ARGUMENT;
        }
    });
}

#else // The functions stay, since a host that links statically needs all that it declares.

using namespace td::capi;

td_status td_simulate(const td_rules* /*rules*/, const td_batch* /*batch*/, size_t /*size*/,
                      td_results** results, td_text* why) {
    return make({}, results, why, [] {
        return td::Status(td::Error::not_available, "this libtd was built with TD_SIMULATOR off");
    });
}

void td_results_free(td_results* /*results*/) {}

td_status td_results_get_report(const td_results* /*results*/, int32_t /*format*/,
                                td_text* /*report*/) {
    return TD_ERROR_NOT_AVAILABLE;
}

#endif
