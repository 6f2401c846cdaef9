// td-sim tune: fits the campaign's pressure and XP rate, and writes them.
#include "batch_options.hpp"
#include "common/disk.hpp"
#include "common/paths.hpp"
#include "progress_bar.hpp"
#include "subcommands.hpp"
#include "table.hpp"

#include <td/sim/tune.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace td::cli {
namespace {

bool holds_a_curve(const Source& file) {
    return has_key(file, "pressure") || has_key(file, "xp_rate");
}

// Whether writing the curves over this file would lose nothing else.
bool holds_only_curves(const Source& file) {
    json::Reading reading;
    {
        json::Object root = reading.open(file.name, file.text).object();
        root.find("version");
        json::Object campaign = root.find("campaign").object();
        campaign.find("pressure");
        campaign.find("xp_rate");
    }
    return reading.ok();
}

void add_knots(Table& table, const std::string& curve, const std::vector<Knot>& before,
               const std::vector<Knot>& after) {
    for (std::size_t i = 0; i < after.size(); ++i) {
        table.add({i == 0 ? curve : "", figure(after[i].level),
                   fmt::format("{:.4g}", before[i].value), fmt::format("{:.4g}", after[i].value)});
    }
}

class TuneCommand : public Subcommand {
public:
    Help declare(Options& options) override {
        options.integer("--rounds", "Of playing and fitting (default 6)", options_.rounds, 1, 100);
        options.integer("--battles", "In each band in the last round (default 1000)",
                        options_.battles, 1, 10'000'000);
        options.seed("--seed", "Check the result on another (default 1000000)", options_.seed);
        options.integer("--threads", "By default one for each core", threads_, 0, 1024);
        options.text("--out", "By default the curves' file in --rules, or else in data/rules", out_)
            .shown_as("FILE");
        return {"tune", "Fit pressure and XP rate to the bands' targets, and write them",
                "--rules my-rules"};
    }

    Exit run(const Context& context) override {
        const Result<std::filesystem::path> path = choose_path(context);
        if (!path) {
            return refuse(path.status());
        }
        std::error_code ignored;
        const Result<Source> old = is_regular_file(*path, ignored) ? read_file(*path) : Error::io;
        if (old && !holds_only_curves(*old)) {
            return refuse(old->name +
                          " holds more than pressure and xp_rate, and would be replaced: "
                          "move those two to a file of their own, or give --out");
        }
        FilePlan files; // Without the rules, among which its file belongs.
        files.writes("tune", *path);
        if (const Status planned = files.begin(); !planned) {
            return refuse(planned);
        }
        options_.rule_files = context.sources;
        const Result<sim::Tuned> tuned = sim::tune(options_, ProgressBar().execution(threads_));
        if (!tuned) {
            return refuse(tuned.status());
        }
        print(context, *tuned);
        if (const Status written = common::write_file(*path, tuned->file.text); !written) {
            return refuse(written);
        }
        print_note(fmt::format("Wrote {} after {} battles. Check it with td-sim balance{}.",
                               common::to_text(*path), tuned->battles,
                               context.sources.empty() ? ", after a rebuild" : ""));
        return Exit::done;
    }

private:
    [[nodiscard]] Result<std::filesystem::path> choose_path(const Context& context) const {
        if (!out_.empty()) {
            return common::to_path(out_);
        }
        const std::vector<Source>& sources = context.sources;
        if (const auto last = std::find_if(sources.rbegin(), sources.rend(), holds_a_curve);
            last != sources.rend()) {
            return common::to_path(last->name);
        }
        std::filesystem::path folder =
            common::to_path(context.folders.empty() ? "data/rules" : context.folders.back());
        if (std::error_code code; !is_directory(folder, code)) {
            return Status(Error::io, common::to_text(folder) +
                                         " is not a folder to write the curves in: "
                                         "give --rules DIR or --out FILE");
        }
        return folder / "campaign" / "curves.json";
    }

    static void print(const Context& context, const sim::Tuned& tuned) {
        if (context.json) {
            std::string line = tuned.file.text;
            std::erase_if(line, [](char letter) { return letter == ' ' || letter == '\n'; });
            print_line(line);
            return;
        }
        const CampaignRules& before = *campaign_rules(context.rules);
        Table table({"<curve", "level", "before", "after"});
        add_knots(table, "pressure", before.pressure, tuned.pressure);
        add_knots(table, "xp_rate", before.xp_rate, tuned.xp_rate);
        table.print();
    }

    sim::TuneOptions options_;
    int threads_ = 0;
    std::string out_;
};

} // namespace

std::unique_ptr<Subcommand> tune_command() { return std::make_unique<TuneCommand>(); }

} // namespace td::cli
