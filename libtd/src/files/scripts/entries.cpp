#include "files/scripts/entries.hpp"

#include "files/saves/table_reader.hpp"
#include "files/scripts/command_tables.hpp"

#include <td/limits.hpp>

#include <algorithm>
#include <cmath>

namespace td {
namespace {

double read_step_speed(const json::Node& node, Opening& opening) {
    const std::span<const double> speeds = opening.rules().speeds();
    const double speed = node.number(json::any_number, opening.rules().default_speed());
    const double nearest =
        std::ranges::min(speeds, {}, [&](double other) { return std::abs(other - speed); });
    if (speed != nearest && opening.foreign()) {
        opening.warn({WarningKind::speed_replaced, {json::number_text(nearest)}},
                     "these rules have no speed " + json::number_text(speed) + "; going on at " +
                         json::number_text(nearest));
    } else if (speed != nearest && !node.reading().full()) {
        std::string offered;
        for (const double other : speeds) {
            offered += (offered.empty() ? "" : ", ") + json::number_text(other);
        }
        node.fault("the rules offer no speed " + json::number_text(speed) + ", only " + offered);
    }
    return nearest;
}

Entry read_step(json::Object& entry, Opening& opening) {
    Step step{.speed = read_step_speed(entry.find("speed"), opening)};
    const json::Node micros = entry.find("micros");
    const json::Node dt = micros ? entry.find("dt") : entry.need("dt");
    const json::Node frames = entry.find("frames");
    if (micros && (dt || frames)) {
        micros.fault(R"(a step gives either "micros", or "dt" and "frames")");
    }
    step.dt = dt.number(json::non_negative);
    step.frames = frames.integer64(0, limits::script_frames, 1);
    step.micros.reserve(micros.item_count());
    micros.each_item([&](const json::Node& frame) {
        // No frame advances more than a second, so holding one at an hour changes nothing.
        const std::int64_t length = frame.integer64(0, std::int64_t{1} << 53);
        step.micros.push_back(
            static_cast<std::uint32_t>(std::min<std::int64_t>(length, UINT32_MAX)));
    });
    if (micros && step.micros.empty()) {
        step.frames = 0;
    }
    return step;
}

template <std::size_t which = 0>
Command read_command(std::size_t verb, json::Object& entry, Opening& opening) {
    if constexpr (which + 1 < verbs.size()) {
        if (verb != which) {
            return read_command<which + 1>(verb, entry, opening);
        }
    }
    std::variant_alternative_t<which, Command> command;
    read_keys(entry, command, opening);
    if constexpr (std::is_same_v<decltype(command), Spawn>) {
        if (!command.boss) {
            entry.need("enemy");
        }
    }
    return command;
}

constexpr auto entry_names = [] {
    std::array<std::string_view, verbs.size() + 4> names{"step"};
    std::ranges::copy(std::array{"report", "checkpoint", "tick"},
                      std::ranges::copy(verbs, names.begin() + 1).out);
    return names;
}();

} // namespace

Entry read_entry(const json::Node& node, Opening& opening) {
    json::Object entry = node.object();
    const json::Node named = entry.need("do");
    if (const std::optional<std::size_t> which = named.choice(entry_names, "command")) {
        if (entry_names[*which] == "step") {
            return read_step(entry, opening);
        }
        if (entry_names[*which] == "tick") {
            return Step{.frames = entry.find("frames").integer64(0, limits::script_frames, 1),
                        .ticks = true};
        }
        if (entry_names[*which] == "checkpoint") {
            return Checkpoint{entry.need("hash").bits()};
        }
        return entry_names[*which] == "report" ? Entry(Report{})
                                               : read_command(*which - 1, entry, opening);
    }
    if (named) {
        entry.ignore_rest();
    }
    return Report{};
}

std::int64_t frames_in(const Entry& entry) {
    const auto* step = std::get_if<Step>(&entry);
    if (!step) {
        return 0;
    }
    return step->micros.empty() || step->ticks ? std::max<std::int64_t>(step->frames, 0)
                                               : std::ssize(step->micros);
}

} // namespace td
