// The list of controls.
#include <model/wall_row.hpp>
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

/// Whether these rules have what an entry, or a group, is about.
bool applies(const Rules& rules, std::string_view entry) {
    const auto any_kind = [&](auto trait) { return std::ranges::any_of(rules.towers(), trait); };
    entry.remove_prefix(entry.starts_with("tap.") ? 4 : 0);
    if (entry == "promote") {
        return any_kind([](const TowerSpec& spec) { return !spec.promotions.empty(); });
    }
    if (entry == "specialise" || entry == "hurry") {
        const CampaignRules* campaign = campaign_rules(rules);
        return campaign != nullptr &&
               (entry == "hurry" ? campaign->hurry > 0 : !campaign->specialisations.empty());
    }
    if (entry == "rally") {
        return any_kind([](const TowerSpec& spec) { return spec.guards > 0; });
    }
    if (entry == "walls") {
        return any_kind(is_wall);
    }
    if (entry == "heal" || entry == "rebuild") {
        return any_kind([](const TowerSpec& spec) { return spec.stats.max_hp != 1; });
    }
    constexpr std::array<std::string_view, 5> upgrading{"attack", "defence", "five", "all_stats",
                                                        "max"};
    if (std::ranges::count(upgrading, entry) > 0) {
        return std::ranges::any_of(all_stats, [&](Stat stat) { return rules.offers(stat); });
    }
    if (entry == "battles" || entry == "waves") {
        return rules.offers(entry == "waves" ? Mode::waves : Mode::campaign);
    }
    return entry != "round" || rules.offers(Mode::endless) || !rules.offers(Mode::waves);
}

/// The first two groups make the left column.
std::vector<HelpGroup> key_help() {
    return {{"towers",
             {"pick", "build", "walls", "select", "promote", "rally", "attack", "defence", "five",
              "heal", "sell", "targeting", "escape"}},
            {"several", {"add", "kind", "all_stats", "max", "rebuild"}},
            {"waves", {"call", "foe"}},
            {"battles", {"skills", "specialise", "hurry"}},
            {"game", {"round", "pause", "speed", "files", "menu", "full_screen"}},
            {"camera", {"orbit", "pan", "zoom", "view", "reset"}}};
}

/// Without real `fingers` there is no pinch, and the system takes a long press for itself.
std::vector<HelpGroup> tap_help(bool fingers) {
    HelpGroup game{"game", {"tap.scroll"}};
    HelpGroup camera{"camera", {"tap.orbit"}};
    if (fingers) {
        game.entries.emplace_back("tap.hold");
        camera.entries.insert(camera.entries.end(), {"tap.pinch", "tap.pan"});
    }
    camera.entries.insert(camera.entries.end(), {"tap.zoom", "tap.view", "tap.reset"});
    return {{"towers",
             {"tap.pick", "tap.preview", "tap.build", "walls", "tap.select", "tap.promote",
              "tap.rally", "tap.close", "tap.drop"}},
            {"several", {"tap.add", "tap.rebuild"}},
            {"waves", {"tap.call", "tap.foe"}},
            {"battles", {"tap.skills", "tap.aim", "tap.hurry"}},
            game,
            camera};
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
    std::vector<HelpGroup> groups =
        frame.ui.touch() ? tap_help(frame.app.launch().fingers) : key_help();
    const auto idle = [&](std::string_view entry) { return !applies(frame.app.rules, entry); };
    std::erase_if(groups, [&](const HelpGroup& group) { return idle(group.name); });
    for (HelpGroup& group : groups) {
        std::erase_if(group.entries, idle);
    }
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
