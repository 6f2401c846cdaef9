#include <platform/web/browser_storage.hpp>

#include <common/paths.hpp>
#include <json/text.hpp>
#include <text/utf8.hpp>

#include <emscripten/bind.h>

#include <map>

namespace td::play {
namespace {

Status storage_fault(const std::filesystem::path& path, const std::string& cause) {
    return {Error::io,
            std::vector<Fault>{{.file = common::to_text(path.filename()), .cause = cause}}};
}

/// The page answers a change with why it failed, or with nothing.
Status outcome_of(const std::filesystem::path& path, const std::string& problem) {
    return problem.empty() ? Status() : storage_fault(path, problem);
}

} // namespace

std::vector<std::string> BrowserStorage::names_at(const Path& path) const {
    return emscripten::vecFromJSArray<std::string>(
        files_.call<emscripten::val>("namesAt", common::to_text(path)));
}

bool BrowserStorage::exists(const Path& path) { return !names_at(path).empty(); }

std::vector<common::Storage::Entry> BrowserStorage::list(const Path& folder) {
    std::map<Path, Entry> children;
    for (const std::string& name : names_at(folder)) {
        const Path within = common::to_path(name).lexically_relative(folder);
        const Path child = folder / *within.begin();
        children[child] = {child, within.has_parent_path(),
                           static_cast<std::time_t>(files_.call<double>("writtenAt", name))};
    }
    std::vector<Entry> entries;
    entries.reserve(children.size());
    for (auto& [path, entry] : children) {
        entries.push_back(std::move(entry));
    }
    return entries;
}

Result<Source> BrowserStorage::read(const Path& path) {
    const auto text = files_.call<emscripten::val>("read", common::to_text(path));
    if (text.isNull()) {
        return storage_fault(path, "is not stored");
    }
    return Source{common::to_text(path.filename()), text.as<std::string>()};
}

Status BrowserStorage::write(const Path& path, std::string_view text, std::time_t /*written*/) {
    // An imported file may be UTF-16, and the page stores text, not bytes.
    const std::string utf8 = utf8::from_file(text).value_or("");
    const emscripten::val bytes(emscripten::typed_memory_view(utf8.size(), utf8.data()));
    return outcome_of(path, files_.call<std::string>("write", common::to_text(path), bytes));
}

Status BrowserStorage::rename(const Path& from, const Path& to) {
    return outcome_of(
        from, files_.call<std::string>("rename", common::to_text(from), common::to_text(to)));
}

void BrowserStorage::remove(const Path& path) {
    for (const std::string& name : names_at(path)) {
        files_.call<void>("remove", name);
    }
}

} // namespace td::play
