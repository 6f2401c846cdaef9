#include "files.hpp"

#include "common/paths.hpp"
#include "text/utf8.hpp"
#include "xml.hpp"
#include "json/text.hpp"

#include <td/files.hpp>

namespace td::tiled {

json::Node Files::open(const std::filesystem::path& path) {
    const auto [entry, fresh] = trees_.try_emplace(path.lexically_normal());
    json::Value& tree = entry->second;
    if (fresh) {
        const std::string& name = names_.emplace_back(common::to_text(path));
        const Result<Source> file = read_file(path);
        const std::string text = file ? utf8::from_file(file->text).value_or("") : "";
        const std::size_t first = text.find_first_not_of(" \t\r\n");
        if (!file) {
            const std::span<const Fault> faults = file.status().faults();
            fault({{&name}}, faults.empty() ? std::string(file.reason()) : faults.front().cause);
        } else if (first == std::string::npos || (text[first] != '<' && text[first] != '{')) {
            fault({{&name}}, "this is neither Tiled's XML nor its JSON; save it as .tmx or .tmj");
        } else {
            tree = text[first] == '<' ? tree_from_xml(name, text, reading_)
                                      : reading_.parse(name, text);
        }
    }
    return {reading_, tree.is_null() ? nullptr : &tree};
}

json::Node Files::follow(const json::Node& link, std::string_view loss) {
    const json::Origin& origin = link.value()->origin;
    const std::string name = link.text();
    const std::filesystem::path path =
        common::to_path(*origin.file).parent_path() / common::to_path(name);
    if (std::error_code code; is_regular_file(path, code)) {
        return open(path);
    }
    if (trees_.try_emplace(path.lexically_normal()).second) {
        warn({origin}, "there is no file " + json::in_quotes(name) + ", so " + std::string(loss));
    }
    return {reading_, nullptr};
}

void Files::fault(const Spot& spot, std::string cause) {
    reading_.fault(spot.origin, spot.place, std::move(cause));
}

void Files::warn(const Spot& spot, std::string cause) {
    const json::Origin& at = spot.origin;
    warnings_.push_back({*at.file, at.line, at.column, spot.place, std::move(cause)});
}

std::vector<std::filesystem::path> Files::paths() const {
    std::vector<std::filesystem::path> paths;
    paths.reserve(names_.size());
    for (const std::string& name : names_) {
        paths.push_back(common::to_path(name));
    }
    return paths;
}

json::Node member(const json::Node& object, std::string_view key) {
    if (!object.is<json::Members>()) {
        return {object.reading(), nullptr};
    }
    json::Object members = object.object();
    json::Node found = members.at(key);
    members.ignore_rest();
    return found;
}

json::Node needed(const json::Node& object, std::string_view key) {
    json::Node found = member(object, key);
    if (!found) {
        object.fault("missing key " + json::in_quotes(key));
    }
    return found;
}

} // namespace td::tiled
