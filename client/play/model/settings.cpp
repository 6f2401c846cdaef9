#include <model/settings.hpp>

#include <json/reader.hpp>
#include <json/writer.hpp>

namespace td::play {
namespace {

constexpr std::pair<std::string_view, bool Settings::*> switches[] = {
    {"full_screen", &Settings::full_screen},
    {"reduced_motion", &Settings::reduced_motion},
    {"touch", &Settings::touch},
    {"hints", &Settings::hints}};

} // namespace

std::string save_settings(const Settings& settings) {
    json::Writer out;
    out.object(json::Layout::lines).field("version", 1);
    out.field("language", settings.language).field("quality", settings.quality);
    out.field("ui_scale", settings.ui_scale).field("frame_cap", settings.frame_cap);
    for (const auto& [key, member] : switches) {
        out.field(key, settings.*member);
    }
    return out.end().take();
}

Result<Settings> load_settings(std::string_view json, std::string_view name) {
    Settings settings;
    json::Reading reading;
    if (json::Object root = reading.open(name, json).object(); root && root.version(1) != 0) {
        const auto one_of = [&](std::string_view key, std::span<const std::string_view> names) {
            return names[root.find(key).choice(names, key).value_or(0)];
        };
        settings.language = one_of("language", Settings::languages);
        settings.quality = one_of("quality", Settings::qualities);
        settings.ui_scale = root.find("ui_scale").number({0.5, 4}, settings.ui_scale);
        settings.frame_cap = root.find("frame_cap").integer(10, 240, settings.frame_cap);
        for (const auto& [key, member] : switches) {
            settings.*member = root.find(key).boolean(settings.*member);
        }
    }
    return reading.ok() ? Result<Settings>(settings) : reading.status();
}

} // namespace td::play
