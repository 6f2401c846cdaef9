#include "support.hpp"

#include <td/sim/batch.hpp>

namespace capi_test {
namespace {

std::string report_of(const td_batch& batch, td_format format, std::string_view rules = "{}") {
    td_results* results = nullptr;
    Why why;
    EXPECT_EQ(td_simulate(load_rules(rules).get(), &batch, sizeof batch, &results, why), TD_OK)
        << why.data;
    std::string buffer(1'000'000, '\0');
    td_text report{buffer.data(), buffer.size(), 0};
    EXPECT_EQ(td_results_get_report(results, 4, &report), TD_ERROR_INVALID_ARGUMENT);
    EXPECT_EQ(td_results_get_report(results, format, nullptr), TD_ERROR_NULL_ARGUMENT);
    EXPECT_EQ(td_results_get_report(results, format, &report), TD_OK);
    td_results_free(results);
    return buffer.substr(0, report.length);
}

TEST(CApiSim, ACampaignGivesTheSameJson) {
    td_batch batch{};
    std::tie(batch.mode, batch.stage, batch.start_level, batch.end_level, batch.iterations,
             batch.seed) = std::tuple(TD_MODE_CAMPAIGN, TD_STAGE_BLITZ, 3, 4, 2, 11);
    EXPECT_EQ(report_of(batch, TD_FORMAT_JSON), to_json(*td::sim::simulate(3, 4, 2, {.seed = 11})));
}

TEST(CApiSim, EndlessGamesGiveTheSameReports) {
    td_batch batch{};
    std::tie(batch.iterations, batch.bot, batch.max_rounds, batch.speed, batch.difficulty) =
        std::tuple(2, TD_BOT_NOVICE, 4, 8, "hard");
    const td::sim::Variant novice{
        .bot = {.kind = td::sim::BotKind::novice}, .difficulty = "hard", .speed = 8};
    const td::sim::Results results = *td::sim::run({.mode = td::Mode::endless,
                                                    .variants = {novice},
                                                    .iterations = 2,
                                                    .seed = 0,
                                                    .max_rounds = 4});
    EXPECT_EQ(report_of(batch, TD_FORMAT_TEXT), to_text(results));
    EXPECT_EQ(report_of(batch, TD_FORMAT_CSV), to_csv(results));
    EXPECT_EQ(report_of(batch, TD_FORMAT_HTML), to_html(results));
}

TEST(CApiSim, WavesGiveTheSameJson) {
    const std::vector<td::Source> files{
        {"mine.json", R"({"towers": {"basic": {"damage_type": "ice"}},
        "waves": {"list": [{"groups": [{"enemy": "basic", "count": 3}]}]}})"}};
    td_batch batch{};
    std::tie(batch.mode, batch.iterations, batch.bot) = std::tuple(TD_MODE_WAVES, 2, TD_BOT_IDLE);
    const td::sim::Variant idle{.rules = *td::load_rules(files),
                                .rule_files = files,
                                .bot = {.kind = td::sim::BotKind::idle}};
    const std::string report = report_of(batch, TD_FORMAT_JSON, files[0].text);
    td::sim::Results results = *td::sim::run({td::Mode::waves, {idle}, 2, 0});
    results.variants[0].rule_files.clear();
    EXPECT_EQ(report, to_json(results));
    EXPECT_NE(report.find(R"("win_rate":1,)"), std::string::npos);
    EXPECT_NE(report.find(R"("type":"ice")"), std::string::npos);
}

TEST(CApiSim, ABadBatchIsRefused) {
    const RulesPtr rules = load_rules();
    td_results* results = nullptr;
    EXPECT_EQ(td_simulate(rules.get(), nullptr, 0, &results, nullptr), TD_ERROR_NULL_ARGUMENT);
    for (const auto member : {&td_batch::mode, &td_batch::iterations, &td_batch::bot,
                              &td_batch::threads, &td_batch::start_level, &td_batch::stage}) {
        td_batch batch{};
        std::tie(batch.mode, batch.iterations, batch.end_level) =
            std::tuple(TD_MODE_CAMPAIGN, 1, 1);
        batch.*member = -1;
        Why why;
        EXPECT_EQ(td_simulate(rules.get(), &batch, sizeof batch, &results, why),
                  TD_ERROR_INVALID_ARGUMENT)
            << why.data;
        EXPECT_EQ(results, nullptr);
    }
}

} // namespace
} // namespace capi_test
