#include "common/rule_folders.hpp"

#include "common/paths.hpp"
#include "common/terminal.hpp"
#include "json/folder.hpp"
#include "json/text.hpp"

#include <algorithm>
#include <array>

namespace td::common {
namespace {

// What a file of this name is, if someone could take it for a rule file.
std::string_view lookalike(const std::filesystem::path& file) {
    constexpr std::string_view other_format = "no rule file, whose name ends in .json or .jsonc";
    constexpr std::array<std::pair<std::string_view, std::string_view>, 11> endings{
        {{".tmj", "a Tiled map, not a rule file"},
         {".tmx", "a Tiled map, not a rule file"},
         {".tsj", "a Tiled tileset, not a rule file"},
         {".tsx", "a Tiled tileset, not a rule file"},
         {".ldtk", "an LDtk project, not a rule file"},
         {".json.txt", other_format},
         {".json5", other_format},
         {".yaml", other_format},
         {".yml", other_format},
         {".toml", other_format},
         {".xml", other_format}}};
    const std::string name = json::folded(to_text(file.filename()));
    const auto found = std::ranges::find_if(
        endings, [&](const auto& ending) { return name.ends_with(ending.first); });
    return found == endings.end() ? "" : found->second;
}

void warn_of(const std::string& file, const std::string& cause) {
    write_line(stderr, as_warning({.file = file, .cause = cause}));
}

void warn_of_lookalikes(const std::filesystem::path& folder) {
    if (const Result<json::Listing> listing = json::list_folder(folder)) {
        for (const std::filesystem::path& file : listing->files) {
            if (const std::string_view what = lookalike(file); !what.empty()) {
                warn_of(json::name_of(file), "is not read: it is " + std::string(what));
            }
        }
    }
}

} // namespace

Result<std::vector<Source>> read_rule_folders(std::span<const std::string> folders) {
    std::vector<Source> sources;
    for (const std::string& folder : folders) {
        Result<std::vector<Source>> files = read_rule_folder(to_path(folder));
        if (!files) {
            return files.status();
        }
        if (files->empty()) {
            warn_of(folder, "holds no .json file, so it changes no rule");
        }
        warn_of_lookalikes(to_path(folder));
        std::ranges::move(*files, std::back_inserter(sources));
    }
    return sources;
}

} // namespace td::common
