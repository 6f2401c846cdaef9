// The list of controls.
#include <screens/screens.hpp>

namespace td::play {
namespace {

struct HelpGroup {
    std::string_view name;
    std::vector<std::string_view> entries;
};

/// The text of each entry is its keys, then a bar, then what they do.
void draw_help_group(const Frame& frame, Rect& rest, const HelpGroup& group) {
    const double kinds =
        std::min(9.0, static_cast<double>(buildable_kinds(frame.app.rules).size()));
    frame.section(rest.cut_top(20, 4), frame.text("help." + std::string(group.name)));
    for (const std::string_view entry : group.entries) {
        const std::string both = frame.text("help." + std::string(entry), {exact_label(kinds)});
        const std::size_t bar = both.find('|');
        const std::string keys = both.substr(0, bar);
        const Type cap = type::caption.in(colour::text).centred();
        Rect row = rest.cut_top(23, 3);
        Rect place = row.cut_left(128, 8);
        place.w = std::min(place.w, frame.ui.text_width(keys, cap) + 16);
        frame.ui.fill(place, 6, {rgb(0x39488a), rgb(0x263268)});
        frame.ui.border(place, 6, {colour::white.faded(0.28F), colour::white.faded(0.04F)});
        frame.ui.text(place.inset(4, 0), keys, cap);
        frame.ui.text(row, both.substr(bar + 1), type::body.sized(13));
    }
    rest.cut_top(8);
}

/// The first two groups make the left column.
std::vector<HelpGroup> key_help() {
    return {{"towers",
             {"pick", "build", "select", "attack", "defence", "five", "heal", "sell", "escape"}},
            {"several", {"add", "kind", "all_stats", "max", "rebuild"}},
            {"battles", {"skills", "targeting"}},
            {"game", {"round", "pause", "speed", "files", "menu", "full_screen"}},
            {"camera", {"orbit", "pan", "zoom", "view", "reset"}}};
}

/// Without real `fingers` there is no pinch, and the system takes a long press for itself.
std::vector<HelpGroup> tap_help(bool fingers) {
    std::vector<HelpGroup> groups{
        {"towers", {"tap.pick", "tap.preview", "tap.build", "tap.select", "tap.close", "tap.drop"}},
        {"several", {"tap.add", "tap.rebuild"}},
        {"battles", {"tap.skills", "tap.aim"}},
        {"game", {"tap.scroll"}},
        {"camera", {"tap.orbit"}}};
    if (fingers) {
        groups[3].entries.emplace_back("tap.hold");
        groups[4].entries.insert(groups[4].entries.end(), {"tap.pinch", "tap.pan"});
    }
    groups[4].entries.insert(groups[4].entries.end(), {"tap.zoom", "tap.view", "tap.reset"});
    return groups;
}

float help_height(std::span<const HelpGroup> groups) {
    float height = 0;
    for (const HelpGroup& group : groups) {
        height += 32 + 26 * static_cast<float>(group.entries.size());
    }
    return height;
}

} // namespace

void draw_help(const Frame& frame) {
    const std::vector<HelpGroup> groups =
        frame.ui.touch() ? tap_help(frame.app.launch().fingers) : key_help();
    const std::span all(groups);
    const float height = frame.layout.portrait
                             ? help_height(all)
                             : std::max(help_height(all.first(2)), help_height(all.subspan(2)));
    const Rect inside = frame.sheet(frame.layout.portrait ? 500 : 780, height, frame.text("help"),
                                    frame.opens("help.close", Overlay::none));
    frame.ui.shortcut(keys::f1, frame.opens("help.key", Overlay::none));
    frame.ui.scroll("help", inside, [&](Rect& rest) {
        Rect second = frame.layout.portrait ? Rect{} : rest.cut_right(rest.w / 2 - 12, 24);
        for (std::size_t which = 0; which < groups.size(); ++which) {
            draw_help_group(frame, which < 2 || frame.layout.portrait ? rest : second,
                            groups[which]);
        }
        rest.y = std::max(rest.y, second.y);
    });
}

} // namespace td::play
