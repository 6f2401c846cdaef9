#include "base/float_mode.hpp"
#include "files/saves/save.hpp"
#include "files/scripts/entries.hpp"
#include "json/memory.hpp"

#include <td/limits.hpp>

namespace td {
namespace {

void read_start(const json::Node& node, Setup& setup) {
    json::Object start = node.object();
    setup.round = start.find("round").integer(1, limits::round, 1);
    if (const json::Node gold = start.find("gold")) {
        setup.gold = gold.number(json::non_negative);
    }
    if (const json::Node lives = start.find("lives")) {
        setup.lives = lives.integer(1, limits::lives, 1);
    }
}

Setup read_setup(json::Object& root, Mode mode, Opening& opening) {
    Setup setup{.seed = root.find("seed").bits(), .mode = mode};
    if (const json::Node difficulty = root.find("difficulty")) {
        setup.difficulty = opening.book().difficulties[opening.read_difficulty(difficulty)].name;
    }
    if (const json::Node pacing = root.find("pacing")) {
        setup.pacing = pacing.one_of(all_pacings, "pacing");
    }
    read_start(root.find("start"), setup);
    if (const json::Node loadout = root.find("loadout"); mode == Mode::campaign) {
        const int edition = RuleBook::of(opening.rules()).edition;
        opening.read_edition(root.find("edition"));
        opening.enter_battle(loadout.value());
        if (const int named = RuleBook::of(opening.rules()).edition; named != edition) {
            setup.edition = named;
        }
        read(loadout, setup.loadout, shape::Plain{}, opening);
    } else {
        loadout.fault(R"(only a script with "mode": "campaign" has a loadout)");
    }
    return setup;
}

// A script that goes on from a save takes its mode, and all else, from there.
void read_beginning(json::Object& root, Opening& opening, Script& script) {
    if (const json::Node save = root.find("save")) {
        script.save = read_save(save, opening);
    } else if (const std::optional<Mode> mode = opening.read_mode(root)) {
        script.setup = read_setup(root, *mode, opening);
    }
}

std::vector<Entry> read_entries(const json::Node& node, std::size_t text_bytes, Opening& opening) {
    std::vector<Entry> entries;
    // No entry is shorter than this, so a long list of anything else reserves no more than a
    // script.
    const std::size_t most = text_bytes / std::string_view(R"({"do":"pause"})").size();
    entries.reserve(std::min(node.item_count(), most));
    std::int64_t frames = 0;
    node.each_item([&](const json::Node& item) {
        Entry entry = read_entry(item, opening);
        const bool within_limit = frames <= limits::script_frames;
        frames += frames_in(entry);
        if (within_limit && frames > limits::script_frames) {
            item.fault("the script passes the limit of " + std::to_string(limits::script_frames) +
                           " frames here",
                       Error::limit_reached);
        }
        if (node.reading().ok()) {
            entries.push_back(std::move(entry));
        }
    });
    return entries;
}

Result<LoadedScript> read_script(const Rules& rules, std::string_view json, std::string_view name) {
    json::Reading reading;
    Opening opening(rules);
    Script script;
    if (json::Object root = reading.open(name, json).object();
        root.has("next_id") && !root.has("script")) {
        root.node().fault("this is a save, not a script");
        root.ignore_rest();
    } else if (root.version(script_version) != 0) {
        opening.compare_rules(root.find("rules"));
        read_beginning(root, opening, script);
        script.entries = read_entries(root.need("script"), json.size(), opening);
    }
    if (!reading.ok()) {
        return opening.refusal(reading);
    }
    return LoadedScript{std::move(script), opening.warnings(), opening.details()};
}

} // namespace

Result<LoadedScript> load_script(const Rules& rules, std::string_view json, std::string_view name) {
    const StandardFloatMode float_mode;
    return json::while_reading(name, [&] { return read_script(rules, json, name); });
}

} // namespace td
