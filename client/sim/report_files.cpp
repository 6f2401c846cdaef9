#include "report_files.hpp"

#include "common/disk.hpp"
#include "common/paths.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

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

// A commander fights many battles: the worst one's worst is written, and so on.
Status write_runs(const Path& folder, const sim::Batch& batch, std::size_t variant,
                  const sim::Findings& findings) {
    for (const auto& [file, iteration, halves] : {std::tuple{"worst.json", findings.worst, 0U},
                                                  {"median.json", findings.median, 1U},
                                                  {"best.json", findings.best, 2U}}) {
        Result<std::vector<sim::Played>> games = sim::replay(batch, variant, iteration);
        if (!games) {
            return games.status();
        }
        std::ranges::sort(*games, {}, standing_of);
        const sim::Played& game = (*games)[(games->size() - 1) * halves / 2];
        if (Status written = write_script(folder / file, game); !written) {
            return written;
        }
    }
    return {};
}

void remove_earlier_deaths(const Path& folder) {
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
    for (const Path& file : earlier) {
        std::filesystem::remove(file, code);
    }
}

Status write_deaths(const Path& folder, const sim::Batch& batch, std::size_t variant,
                    int iterations) {
    remove_earlier_deaths(folder);
    for (int iteration = 0; iteration < iterations; ++iteration) {
        const Result<std::vector<sim::Played>> games = sim::replay(batch, variant, iteration);
        if (!games) {
            return games.status();
        }
        for (int number = 0; const sim::Played& game : *games) {
            const std::string file =
                batch.mode == Mode::endless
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

Status write_rules(const Path& folder, std::span<const Source> files) {
    int number = 0;
    const auto next_path = [&] { return folder / fmt::format("{:03}.json", ++number); };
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
        const Path folder =
            common::to_path(root) / (batch.variants.size() > 1 ? std::to_string(variant + 1) : "");
        Status written = write(folder, variant);
        written =
            written ? write_rules(folder / "rules", batch.variants[variant].rule_files) : written;
        if (!written) {
            return written;
        }
    }
    return {};
}

} // namespace

Status write_script(const Path& path, const sim::Played& played) {
    const Result<std::string> text = save_script(played.game.rules(), *played.script);
    return text ? common::write_file(path, *text) : text.status();
}

void ReportFiles::declare(Options& options) {
    options.flag("--full", "Print every table, with a row for each level or round", full_);
    options.flag("--check", "Exit with 1 if the first variant misses a campaign target", check_);
    options.text("--html", "Write a page with charts", html_).shown_as("FILE");
    options.text("--csv", "Write every figure as CSV", csv_).shown_as("FILE");
    options.text("--scripts", "Write the worst, median and best runs, for td-play", scripts_)
        .shown_as("DIR");
    options.text("--deaths", "Write every lost game, for td-play", deaths_).shown_as("DIR");
}

bool ReportFiles::any_asked() const {
    return check_ || !(html_ + csv_ + scripts_ + deaths_).empty();
}

Status ReportFiles::check(const sim::Batch& batch) const {
    if (check_ && batch.mode != Mode::campaign) {
        return {Error::invalid_argument, "--check needs the campaign: endless mode has no targets"};
    }
    return {};
}

Status ReportFiles::write_files(const sim::Batch& batch, const sim::Results& results) const {
    Status written;
    if (!html_.empty()) {
        written = common::write_file(common::to_path(html_), sim::to_html(results));
    }
    if (written && !csv_.empty()) {
        written = common::write_file(common::to_path(csv_), sim::to_csv(results));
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
    // Printed first, so that a file which cannot be written does not lose the results.
    std::string text = context.json ? sim::to_json(results)
                                    : sim::to_text(results, full_ ? sim::Detail::full : detail);
    text.pop_back();
    print_line(text);
    std::fflush(stdout);
    if (const Status written = write_files(batch, results); !written) {
        return refuse(written);
    }
    const std::vector<std::string>& misses = results.variants.front().misses;
    if (check_ && (context.json || detail == sim::Detail::brief)) {
        warn("td-sim", misses);
    }
    return check_ && !misses.empty() ? Exit::check_failed : Exit::done;
}

} // namespace td::cli
