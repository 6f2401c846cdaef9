#include "common/games.hpp"

#include "common/rule_folders.hpp"
#include "json/text.hpp"

#include <embedded/games.hpp>

#include <algorithm>

namespace td::common {
namespace {

std::string_view folder_of(std::string_view file) { return file.substr(0, file.find('/')); }

} // namespace

std::vector<std::string> game_names() {
    std::vector<std::string> names;
    for (const auto& [file, text] : embedded::games) {
        if (names.empty() || names.back() != folder_of(file)) {
            names.emplace_back(folder_of(file));
        }
    }
    return names;
}

Result<std::vector<Source>> game_files(std::string_view name) {
    std::vector<Source> files;
    for (const auto& [file, text] : embedded::games) {
        if (json::same_word(folder_of(file), name)) {
            files.push_back({std::string(file), std::string(text)});
        }
    }
    if (files.empty() && !name.empty()) {
        std::string known;
        for (const std::string& other : game_names()) {
            known += (known.empty() ? "" : ", ") + other;
        }
        return Status(Error::unknown_kind,
                      "there is no game " + json::in_quotes(name) + "; the games are " + known);
    }
    return files;
}

Result<std::vector<Source>> rule_files(std::string_view game,
                                       std::span<const std::string> folders) {
    Result<std::vector<Source>> files = game_files(game);
    Result<std::vector<Source>> more = files ? read_rule_folders(folders) : files.status();
    if (!more) {
        return more;
    }
    std::ranges::move(*more, std::back_inserter(*files));
    return files;
}

} // namespace td::common
