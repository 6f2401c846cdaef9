#include "common/rule_folders.hpp"

#include "common/paths.hpp"

#include <algorithm>
#include <cstdio>

namespace td::common {

Result<std::vector<Source>> read_rule_folders(std::span<const std::string> folders) {
    std::vector<Source> sources;
    for (const std::string& folder : folders) {
        Result<std::vector<Source>> files = read_rule_folder(to_path(folder));
        if (!files) {
            return files.status();
        }
        if (files->empty()) {
            std::fprintf(stderr, "%s: warning: holds no .json file, so it changes no rule\n",
                         folder.c_str());
        }
        std::ranges::move(*files, std::back_inserter(sources));
    }
    return sources;
}

} // namespace td::common
