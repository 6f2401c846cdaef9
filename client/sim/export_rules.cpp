// td-sim export-rules: the rules as files to start from.
#include "common/disk.hpp"
#include "common/games.hpp"
#include "common/paths.hpp"
#include "file_plan.hpp"
#include "subcommands.hpp"
#include "json/writer.hpp"

#include <fmt/format.h>

#include <embedded/schemas.hpp>

#include <algorithm>

namespace td::cli {
namespace {

// Points an editor to the schema, from however deep a subfolder.
std::string with_schema(const Source& file) {
    std::string schema = "schemas/rules.schema.json";
    for (auto depth = std::ranges::count(file.name, '/'); depth > 0; --depth) {
        schema.insert(0, "../");
    }
    return std::string(file.text).insert(file.text.find('{') + 1,
                                         "\n  \"$schema\": \"" + schema + "\",");
}

std::vector<Source> files_to_export(const Context& context) {
    const std::vector<Source> game = *common::game_files(context.game);
    const auto laid_over = std::span(context.sources).subspan(game.size());
    std::vector<Source> files = game.empty() ? standard_rule_files() : game;
    for (Source& file : files) {
        file.name.erase(0, game.empty() ? 0 : file.name.find('/') + 1);
        file.text = with_schema(file);
    }
    // Files are laid in the order of their names, so these come last.
    for (std::size_t i = 0; i < laid_over.size(); ++i) {
        const std::string name = common::to_text(common::to_path(laid_over[i].name).stem());
        files.push_back({fmt::format("with/{:04}-{}.json", i + 1, name), laid_over[i].text});
    }
    for (const auto& [name, text] : embedded::schemas) {
        files.push_back({"schemas/" + std::string(name), std::string(text)});
    }
    return files;
}

class ExportRulesCommand : public Subcommand {
public:
    Help declare(Options& options) override {
        options.text("DIR", "The folder to write; made if it is missing", folder_).required();
        options.flag("--force", "Replace files that differ from what would be written", force_);
        return {"export-rules", "Write the rules as files to edit, with JSON Schemas for editors",
                "my-rules"};
    }

    Exit run(const Context& context) override {
        const std::vector<Source> files = files_to_export(context);
        FilePlan plan(context);
        for (const Source& file : files) {
            if (common::is_stream(path_of(file))) {
                return refuse(common::to_text(path_of(file)) +
                              " is a pipe or a device, so nothing was written");
            }
            plan.writes("export-rules", path_of(file));
            const Result<Source> old = read_file(path_of(file));
            if (!force_ && old && old->text != file.text) {
                return refuse(old->name + " exists with other contents, so nothing was written; "
                                          "--force replaces it");
            }
        }
        if (const Status planned = plan.begin(); !planned) {
            return refuse(planned);
        }
        json::Writer list;
        list.object().key("files").array();
        for (const Source& file : files) {
            if (const Status written = common::write_file(path_of(file), file.text); !written) {
                return refuse(written);
            }
            list.value(file.name);
        }
        const Result<Rules> exported = load_rules(common::to_path(folder_));
        if (!exported || exported->fingerprint() != context.rules.fingerprint()) {
            warn(folder_,
                 std::array{std::string("also holds other files, which change the rules")});
        }
        print_line(context.json ? list.end().end().take()
                                : fmt::format("Wrote {} files to {}", files.size(), folder_));
        return Exit::done;
    }

private:
    [[nodiscard]] std::filesystem::path path_of(const Source& file) const {
        return common::to_path(folder_) / common::to_path(file.name);
    }

    std::string folder_;
    bool force_ = false;
};

} // namespace

std::unique_ptr<Subcommand> export_rules_command() {
    return std::make_unique<ExportRulesCommand>();
}

} // namespace td::cli
