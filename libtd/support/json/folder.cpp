#include "folder.hpp"

#include "text.hpp"

#include <algorithm>
#include <set>

namespace td::json {
namespace {

namespace fs = std::filesystem;

bool lies_within(const fs::path& inner, const fs::path& outer) {
    return std::ranges::mismatch(outer, inner).in1 == outer.end();
}

class Walk {
public:
    Result<Listing> from(const fs::path& top) {
        std::error_code code;
        top_ = fs::canonical(top, code);
        Status status = code ? unreadable(top, code) : enter(top, top_);
        // Links wait until the real folders are done, so that a file goes by its own name.
        while (status && !links_.empty()) {
            const auto [link, holder] = std::move(links_.extract(links_.begin()).value());
            const fs::path real = fs::canonical(link, code);
            if (code) {
                status = unreadable(link, code);
            } else if (!lies_within(holder, real) && !lies_within(top_, real)) {
                status = enter(link, real);
            }
        }
        if (!status) {
            return status;
        }
        std::ranges::sort(files_, {}, name_of);
        return Listing{{entered_.begin(), entered_.end()}, std::move(files_)};
    }

private:
    Status enter(const fs::path& folder, const fs::path& real) {
        if (!entered_.insert(real).second) {
            return {};
        }
        std::error_code code;
        for (fs::directory_iterator entry(folder, code), end; !code && entry != end;
             entry.increment(code)) {
            const fs::path& path = entry->path();
            std::error_code broken; // Such a link counts as a file, which then cannot be read.
            if (is_hidden(path)) {
                continue;
            }
            if (!entry->is_directory(broken)) {
                files_.push_back(path);
            } else if (entry->is_symlink(broken)) {
                links_.emplace(path, real);
            } else if (Status inner = enter(path, real / path.filename()); !inner) {
                return inner;
            }
        }
        return code ? unreadable(folder, code) : Status();
    }

    fs::path top_;
    std::set<fs::path> entered_;
    std::set<std::pair<fs::path, fs::path>> links_; // Each with the real folder that holds it.
    std::vector<fs::path> files_;
};

} // namespace

std::string name_of(const fs::path& path) {
    const std::u8string name = path.generic_u8string();
    return {name.begin(), name.end()};
}

bool is_hidden(const fs::path& path) { return name_of(path.filename()).starts_with('.'); }

bool is_json_file(const fs::path& path) {
    const std::string name = folded(name_of(path.filename()));
    return (name.ends_with(".json") || name.ends_with(".jsonc")) && !name.ends_with(".schema.json");
}

Result<Listing> list_folder(const fs::path& folder) { return Walk().from(folder); }

Status unreadable(const fs::path& path, const std::error_code& cause) {
    return {Error::io, std::vector<Fault>{
                           {.file = name_of(path), .cause = "cannot be read: " + cause.message()}}};
}

} // namespace td::json
