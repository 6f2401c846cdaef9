// The files of one import, as trees, and all that there is to say about them.
#pragma once

#include "drawing.hpp"
#include "json/reader.hpp"

#include <filesystem>
#include <list>

namespace td::tiled {

class Files {
public:
    // A map, a tileset or a template, in the shape of Tiled's JSON even if it is XML. Each is read
    // once. Absent, with a fault, if it is neither.
    json::Node open(const std::filesystem::path& path);
    // The file that `link` names, from the folder of the file that it stands in. If that is
    // missing it is absent, with a warning that ends in `loss`.
    json::Node follow(const json::Node& link, std::string_view loss);

    void fault(const Spot& spot, std::string cause);
    void warn(const Spot& spot, std::string cause);

    [[nodiscard]] bool ok() const { return reading_.ok(); }
    [[nodiscard]] Status status() const { return reading_.status(); }
    [[nodiscard]] std::span<const Fault> warnings() const { return warnings_; }
    [[nodiscard]] std::vector<std::filesystem::path> paths() const;

private:
    json::Reading reading_;
    std::list<std::string> names_;
    std::map<std::filesystem::path, json::Value> trees_;
    std::vector<Fault> warnings_;
};

// Tiled's objects have many keys that do not matter here, so none is reported as unknown.
json::Node member(const json::Node& object, std::string_view key);
// With a fault if it is absent.
json::Node needed(const json::Node& object, std::string_view key);

} // namespace td::tiled
