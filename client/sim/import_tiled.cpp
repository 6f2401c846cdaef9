// td-sim import-tiled: a map of the Tiled editor as a rule file.
#include "common/disk.hpp"
#include "common/paths.hpp"
#include "common/terminal.hpp"
#include "file_plan.hpp"
#include "subcommands.hpp"
#include "tiled/checks.hpp"
#include "tiled/make_plan.hpp"
#include "tiled/read_drawing.hpp"
#include "json/writer.hpp"

#include <fmt/format.h>

namespace td::cli {
namespace {

// An earlier import may be written over, but not the file with someone's towers.
bool holds_more_than_a_map(const std::filesystem::path& path) {
    if (std::error_code code; common::is_stream(path) || !is_regular_file(path, code)) {
        return false;
    }
    const Result<Source> old = read_file(path);
    if (!old || old->text.empty()) {
        return !old;
    }
    json::Reading reading;
    const json::Value tree = reading.parse(old->name, old->text);
    const auto* members = tree.as<json::Members>();
    return members == nullptr || members->size() != 1 || members->front().key != "map";
}

class ImportTiledCommand : public Subcommand {
public:
    Help declare(Options& options) override {
        using tiled::Role;
        options.text("MAP", "A .tmx or .tmj file", map_).required();
        options.text("--out", "Write the rule file here, and not to standard output", out_)
            .shown_as("FILE");
        options.flag("--force", "Replace a file that holds more than a map", force_);
        const auto alias = [&](std::string name, std::string_view what, Role role) {
            options
                .texts(std::move(name),
                       fmt::format("A layer, class or property that marks {}", what),
                       aliases_[index(role)])
                .shown_as("NAME");
        };
        alias("--paths", "paths", Role::path);
        alias("--plots", "the only cells to build on", Role::plot);
        alias("--walls", "walls", Role::wall);
        alias("--unbuildable", "cells that take no tower", Role::unbuildable);
        alias("--entrances", "the entrances of mazes", Role::entrance);
        alias("--exits", "the exits of mazes", Role::exit);
        alias("--ignore", "what to leave out", Role::ignore);
        return {"import-tiled", "Turn a map of the Tiled editor into a rule file",
                "level.tmx --out my-rules/map.json"};
    }

    Exit run(const Context& context) override {
        tiled::Files files;
        const tiled::Plan plan = import_map(files);
        for (const Fault& warning : files.warnings()) {
            print_note(common::as_warning(warning));
        }
        if (!files.ok()) {
            return refuse(files.status());
        }
        if (out_.empty()) {
            print_line(as_rule_file(plan, context.json));
            return Exit::done;
        }
        return write(plan, files, context);
    }

private:
    tiled::Plan import_map(tiled::Files& files) const {
        tiled::Tilesets tilesets;
        const tiled::Drawing drawing = read_drawing(common::to_path(map_), files, tilesets);
        if (files.ok()) {
            check_aliases(drawing, aliases_, files);
        }
        tiled::Plan plan =
            files.ok() ? make_plan(drawing, tiled::Roles(aliases_), files) : tiled::Plan{};
        if (files.ok()) {
            check_plan(drawing, plan, files);
        }
        return plan;
    }

    [[nodiscard]] Exit write(const tiled::Plan& plan, const tiled::Files& files,
                             const Context& context) const {
        const std::filesystem::path out = common::to_path(out_);
        FilePlan uses(context);
        for (const std::filesystem::path& input : files.paths()) {
            uses.reads("the map, or a file that it uses", input);
        }
        uses.writes("--out", out);
        if (const Status planned = uses.begin(); !planned) {
            return refuse(planned);
        }
        if (!force_ && holds_more_than_a_map(out)) {
            return refuse(out_ +
                          " holds more than a map, so nothing was written; --force replaces it");
        }
        if (const Status written = common::write_file(out, as_rule_file(plan, false) + '\n');
            !written) {
            return refuse(written);
        }
        json::Writer report;
        report.object().field("file", out_).key("paths").array();
        std::string names;
        for (const tiled::Way& way : plan.ways) {
            report.value(way.name);
            names += (names.empty() ? "" : ", ") + way.name;
        }
        if (!common::is_stream(out)) {
            print_line(context.json ? report.end().end().take()
                                    : fmt::format("Wrote {}: {} rows, {} columns; paths: {}", out_,
                                                  plan.rows, plan.cols, names));
        }
        return Exit::done;
    }

    std::string map_;
    std::string out_;
    bool force_ = false;
    tiled::Aliases aliases_;
};

} // namespace

std::unique_ptr<Subcommand> import_tiled_command() {
    return std::make_unique<ImportTiledCommand>();
}

} // namespace td::cli
