#include "report_files.hpp"

#include "common/disk.hpp"
#include "common/paths.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace td::cli {
namespace {

using Path = std::filesystem::path;

// The worse battle is lost sooner, or won with fewer lives, or with the enemy further along.
auto standing_of(const sim::Played& played) {
    const sim::GameRecord& game = played.record;
    const int front = game.tension.empty() ? 0 : std::ranges::max(game.tension);
    return std::tuple(game.won, game.won ? game.lives : game.seconds, -front, -game.seconds,
                      game.level, played.game.hash());
}

constexpr std::array run_files{"worst.json", "median.json", "best.json"};

// A commander fights many battles. Of those, 0 halves is the worst, 1 the median and 2 the best.
Status write_run(const Path& file, const sim::Batch& batch, std::size_t variant, int iteration,
                 unsigned halves) {
    Result<std::vector<sim::Played>> games = sim::replay(batch, variant, iteration);
    if (!games) {
        return games.status();
    }
    std::ranges::sort(*games, {}, standing_of);
    return write_script(file, (*games)[(games->size() - 1) * halves / 2]);
}

Status write_runs(const Path& folder, const sim::Batch& batch, std::size_t variant,
                  const sim::Findings& findings) {
    for (const auto& [iteration, halves] :
         {std::pair{findings.worst, 0U}, {findings.median, 1U}, {findings.best, 2U}}) {
        if (Status written =
                write_run(folder / run_files[halves], batch, variant, iteration, halves);
            !written) {
            return written;
        }
    }
    return {};
}

std::vector<Path> earlier_deaths(const Path& folder) {
    std::vector<Path> earlier;
    std::error_code code;
    for (std::filesystem::directory_iterator entry(folder, code), end; !code && entry != end;
         entry.increment(code)) {
        const std::string name = common::to_text(entry->path().filename());
        if ((name.starts_with("round-") || name.starts_with("level-")) &&
            name.find("-run-") != std::string::npos && name.ends_with(".json")) {
            earlier.push_back(entry->path());
        }
    }
    return earlier;
}

Status write_deaths(const Path& folder, const sim::Batch& batch, std::size_t variant,
                    int iterations) {
    std::error_code ignored;
    for (const Path& file : earlier_deaths(folder)) {
        std::filesystem::remove(file, ignored);
    }
    for (int iteration = 0; iteration < iterations; ++iteration) {
        const Result<std::vector<sim::Played>> games = sim::replay(batch, variant, iteration);
        if (!games) {
            return games.status();
        }
        for (int number = 0; const sim::Played& game : *games) {
            const std::string file =
                batch.mode != Mode::campaign
                    ? fmt::format("round-{:03}-run-{}.json", game.record.round, iteration)
                    : fmt::format("level-{:03}-run-{}-battle-{}.json", game.record.level, iteration,
                                  ++number);
            const bool lost = game.game.state() == State::game_over;
            if (Status written = lost ? write_script(folder / file, game) : Status(); !written) {
                return written;
            }
        }
    }
    return {};
}

Path rule_copy(const Path& folder, std::size_t number) {
    return folder / "rules" / fmt::format("{:03}.json", number);
}

Path variant_folder(const std::string& root, const sim::Batch& batch, std::size_t variant) {
    return common::to_path(root) / (batch.variants.size() > 1 ? std::to_string(variant + 1) : "");
}

void plan_rule_copies(const std::string& option, const Path& folder, std::size_t count,
                      FilePlan& files) {
    std::error_code code;
    for (std::size_t number = 1; number <= count || exists(rule_copy(folder, number), code);
         ++number) {
        files.writes(option, rule_copy(folder, number));
    }
}

Status write_rules(const Path& folder, std::span<const Source> files) {
    std::size_t number = 0;
    const auto next_path = [&] { return rule_copy(folder, ++number); };
    for (const Source& file : files) {
        if (Status written = common::write_file(next_path(), file.text); !written) {
            return written;
        }
    }
    // What an earlier run left would be laid over these.
    for (std::error_code ignored; std::filesystem::remove(next_path(), ignored);) {
    }
    return {};
}

// Fills a folder for each variant, with the rules that its scripts need beside them.
template <class Write>
Status write_folders(const std::string& root, const sim::Batch& batch, const Write& write) {
    for (std::size_t variant = 0; !root.empty() && variant < batch.variants.size(); ++variant) {
        const Path folder = variant_folder(root, batch, variant);
        Status written = write(folder, variant);
        written = written ? write_rules(folder, batch.variants[variant].rule_files) : written;
        if (!written) {
            return written;
        }
    }
    return {};
}

std::vector<std::string> checked_misses(const sim::Batch& batch, const sim::Results& results) {
    if (!batch.paired) {
        return results.variants.front().misses;
    }
    std::vector<std::string> misses;
    for (const sim::Findings& findings : results.variants) {
        for (const std::string& miss : findings.misses) {
            misses.push_back(findings.label + ": " + miss);
        }
    }
    return misses;
}

} // namespace

Status write_script(const Path& path, const sim::Played& played) {
    const Result<std::string> text = save_script(played.game.rules(), *played.script);
    return text ? common::write_file(path, *text) : text.status();
}

void ReportFiles::declare(Options& options) {
    options.flag("--full", "Print every table, with a row for each level or round", full_);
    options.flag("--check",
                 "Exit with 1 if the first variant misses a campaign target; in compare and sweep, "
                 "if any does",
                 check_);
    options.text("--html", "Write a page with charts", html_).shown_as("FILE");
    options.text("--csv", "Write every figure as CSV", csv_).shown_as("FILE");
    options.flag("--excel", "Begin the CSV with the byte-order mark that Excel needs", excel_);
    options.text("--scripts", "Write the worst, median and best runs, for td-play", scripts_)
        .shown_as("DIR");
    options.text("--deaths", "Write every lost game, for td-play", deaths_).shown_as("DIR");
}

void ReportFiles::declare_find(Options& options) {
    options.text("--out", "Write the strategy that a search found, with a replay", find_)
        .shown_as("DIR");
}

bool ReportFiles::any_asked() const {
    return check_ || excel_ || !(html_ + csv_ + scripts_ + deaths_ + find_).empty();
}

Status ReportFiles::begin(const sim::Batch& batch, FilePlan files, bool searches) const {
    if (!find_.empty() && !searches) {
        return {Error::invalid_argument, "--out needs a search"};
    }
    if (const Path folder = common::to_path(find_); !find_.empty()) {
        files.writes("--out", folder / "strategy.json");
        files.writes("--out", folder / "replay.json");
        plan_rule_copies("--out", folder, batch.variants.front().rule_files.size(), files);
    }
    if (check_ && batch.mode != Mode::campaign && !searches) {
        return {Error::invalid_argument, "--check needs the campaign: the mode " +
                                             std::string(name(batch.mode)) + " has no targets"};
    }
    if (excel_ && csv_.empty()) {
        return {Error::invalid_argument, "--excel needs --csv FILE"};
    }
    files.writes("--html", common::to_path(html_));
    files.writes("--csv", common::to_path(csv_));
    for (std::size_t variant = 0; variant < batch.variants.size(); ++variant) {
        const std::size_t rule_files = batch.variants[variant].rule_files.size();
        const Path runs = variant_folder(scripts_, batch, variant);
        const Path deaths = variant_folder(deaths_, batch, variant);
        if (!scripts_.empty()) {
            for (const char* file : run_files) {
                files.writes("--scripts", runs / file);
            }
            plan_rule_copies("--scripts", runs, rule_files, files);
        }
        if (!deaths_.empty()) {
            files.writes("--deaths", deaths / "round-N-run-N.json"); // Stands for those to come.
            for (const Path& file : earlier_deaths(deaths)) {
                files.removes("--deaths", file);
            }
            // In one folder, both options copy the same rules.
            if (scripts_.empty() ||
                common::real_path(runs / "rules") != common::real_path(deaths / "rules")) {
                plan_rule_copies("--deaths", deaths, rule_files, files);
            }
        }
    }
    return files.begin();
}

Status ReportFiles::write_find(const sim::Batch& batch, const sim::Results& results) const {
    if (find_.empty()) {
        return {};
    }
    const Path folder = common::to_path(find_);
    const sim::Findings& found = results.variants.front();
    Status written = common::write_file(folder / "strategy.json", found.strategy);
    written = written ? write_run(folder / "replay.json", batch, 0, found.median, 1) : written;
    return written ? write_rules(folder, batch.variants.front().rule_files) : written;
}

Status ReportFiles::write_csv(const sim::Results& results) const {
    const std::string csv = sim::to_csv(results);
    if (!excel_ && std::ranges::any_of(csv, [](unsigned char byte) { return byte > 0x7f; })) {
        warn(csv_, std::array{std::string("has text that is not ASCII; for Excel, add --excel")});
    }
    return common::write_file(common::to_path(csv_), excel_ ? "\xef\xbb\xbf" + csv : csv);
}

Status ReportFiles::write_files(const sim::Batch& batch, const sim::Results& results) const {
    Status written;
    if (!html_.empty()) {
        written = common::write_file(common::to_path(html_), sim::to_html(results));
    }
    if (written && !csv_.empty()) {
        written = write_csv(results);
    }
    if (written) {
        written = write_folders(scripts_, batch, [&](const Path& folder, std::size_t variant) {
            return write_runs(folder, batch, variant, results.variants[variant]);
        });
    }
    if (written) {
        written = write_folders(deaths_, batch, [&](const Path& folder, std::size_t variant) {
            return write_deaths(folder, batch, variant, results.iterations);
        });
    }
    return written;
}

Exit ReportFiles::deliver(const Context& context, const sim::Batch& batch,
                          const sim::Results& results, sim::Detail detail) const {
    std::string text = context.json ? sim::to_json(results)
                                    : sim::to_text(results, full_ ? sim::Detail::full : detail);
    text.pop_back();
    print_line(text);
    if (const Status written = write_files(batch, results); !written) {
        return refuse(written);
    }
    const std::vector<std::string> misses = checked_misses(batch, results);
    if (check_ && context.json) {
        warn("td-sim", misses);
    }
    return check_ && !misses.empty() ? Exit::check_failed : Exit::done;
}

} // namespace td::cli
