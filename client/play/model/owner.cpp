#include <model/owner.hpp>

#include <common/paths.hpp>
#include <json/reader.hpp>
#include <json/text.hpp>
#include <json/writer.hpp>
#include <text/utf8.hpp>

#include <td/files.hpp>

namespace td::play {
namespace {

/// JSON cannot hold a byte that is not UTF-8, and a path can.
std::string spelled_out(std::string_view path) {
    std::string text;
    while (!path.empty()) {
        const std::size_t size = utf8::first(path).size;
        text += size > 0 ? std::string(path.substr(0, size))
                         : "<" + std::to_string(static_cast<unsigned char>(path.front())) + ">";
        path.remove_prefix(size > 0 ? size : 1);
    }
    return text;
}

} // namespace

Owner owner_of(const Rules& rules, std::span<const std::filesystem::path> paths) {
    Owner owner{.name = std::string(rules.name()), .fingerprint = rules.fingerprint()};
    for (const std::filesystem::path& path : paths) {
        owner.paths.push_back(spelled_out(common::to_text(path)));
    }
    return owner;
}

std::optional<Owner> read_owner(common::Storage& storage, const std::filesystem::path& folder) {
    const Result<Source> file = storage.read(folder / owner_file);
    if (!file) {
        return std::nullopt;
    }
    Owner owner;
    json::Reading reading;
    if (json::Object root = reading.open(file->name, file->text).object()) {
        owner.name = root.find("name").text();
        for (const json::Node& path : root.find("paths").items()) {
            owner.paths.push_back(path.text());
        }
        owner.fingerprint = root.find("fingerprint").bits();
        root.ignore_rest();
    }
    return reading.ok() ? std::optional(owner) : std::nullopt;
}

Status write_owner(common::Storage& storage, const std::filesystem::path& folder,
                   const Owner& owner) {
    json::Writer out;
    out.object(json::Layout::lines).field("version", 1).field("name", owner.name);
    out.key("paths").array();
    for (const std::string& path : owner.paths) {
        out.value(path);
    }
    out.end().field("fingerprint", json::hex_text(owner.fingerprint));
    return storage.write(folder / owner_file, out.end().take());
}

} // namespace td::play
