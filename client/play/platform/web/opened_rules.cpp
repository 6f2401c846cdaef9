#include <platform/web/opened_rules.hpp>

#include <json/reader.hpp>
#include <json/text.hpp>
#include <json/writer.hpp>
#include <text/utf8.hpp>

namespace td::play {
namespace {

constexpr const char* opened_rules_path = "page/rules.json";

} // namespace

std::vector<Source> read_opened_rules(common::Storage& storage) {
    const Result<Source> stored = storage.read(opened_rules_path);
    if (!stored) {
        return {};
    }
    std::vector<Source> files;
    json::Reading reading;
    if (json::Object root = reading.open(stored->name, stored->text).object();
        root.version(1) != 0) {
        for (const json::Node& item : root.need("files").items()) {
            json::Object file = item.object();
            files.push_back({file.need("name").text(), file.need("text").text()});
        }
    }
    return reading.ok() ? files : std::vector{*stored}; // Which then fails to load, and is told.
}

Status write_opened_rules(common::Storage& storage, std::span<const Source> files) {
    if (files.empty()) {
        storage.remove(opened_rules_path);
        return {};
    }
    json::Writer out;
    out.object().field("version", 1).key("files").array();
    for (const Source& file : files) {
        out.object()
            .field("name", file.name)
            .field("text", utf8::from_file(file.text).value_or(""))
            .end();
    }
    return storage.write(opened_rules_path, out.end().end().take());
}

} // namespace td::play
