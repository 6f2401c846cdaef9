// set_rule: the rule file that changes one number.
#include "base/float_mode.hpp"
#include "files/rules/layers.hpp"
#include "json/text.hpp"
#include "json/writer.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace td {
namespace {

// "a.b[3].c" gives a, b, 3 and c.
std::vector<std::string_view> steps_of(std::string_view place) {
    std::vector<std::string_view> steps;
    while (!place.empty()) {
        const std::size_t end = std::min(place.find_first_of(".[]"), place.size());
        if (end > 0) {
            steps.push_back(place.substr(0, end));
        }
        place.remove_prefix(std::min(end + 1, place.size()));
    }
    return steps;
}

// The last step may add a key, since many keys are optional.
Result<json::Value*> step_into(json::Value& parent, std::string_view step, bool last) {
    if (auto* items = parent.as<json::Items>()) {
        std::size_t position = items->size();
        const char* first = step.data();
        const char* end = first + step.size();
        if (std::from_chars(first, end, position).ptr == end && position < items->size()) {
            return &(*items)[position];
        }
        return Status(Error::invalid_argument, "no entry " + json::in_quotes(step) +
                                                   " in a list of " +
                                                   std::to_string(items->size()));
    }
    std::vector<std::string_view> keys;
    if (auto* members = parent.as<json::Members>()) {
        for (json::Member& member : *members) {
            if (json::same_word(member.key, step)) {
                return &member.value;
            }
            keys.emplace_back(member.key);
        }
        if (last) {
            return &members->emplace_back(json::Member{std::string(step), {}, {0.0}}).value;
        }
    }
    return Status(Error::invalid_argument,
                  "unknown key " + json::in_quotes(step) + json::hint(step, keys));
}

// Objects merge, so they keep only the way to the number. A list must be given whole.
void write_way(json::Writer& out, json::Value& tree, std::span<const std::string_view> steps,
               bool names_edition = false) {
    if (!tree.as<json::Members>()) {
        out.value(tree);
        return;
    }
    out.object();
    if (names_edition) {
        out.field("edition", 1);
    }
    if (const auto next = step_into(tree, steps[0], false)) {
        write_way(out.key(steps[0]), **next, steps.subspan(1));
    }
    out.end();
}

Result<Source> set_in(json::Value tree, std::string_view place, double value, bool names_edition) {
    const auto refusal = [&](std::string_view cause) {
        return Status(Error::invalid_argument, json::in_quotes(place) + ": " + std::string(cause));
    };
    const std::vector<std::string_view> steps = steps_of(place);
    json::Value* target = &tree;
    for (const std::string_view& step : steps) {
        const Result<json::Value*> next = step_into(*target, step, &step == &steps.back());
        if (!next) {
            return refusal(next.reason());
        }
        target = *next;
    }
    if (!target->as<double>() && !target->as<std::uint64_t>()) {
        return refusal("the rules hold no number there");
    }
    if (!std::isfinite(value)) {
        return refusal("the value must be finite");
    }
    target->data = value;
    json::Writer out;
    write_way(out, tree, steps, names_edition);
    return Source{'(' + std::string(place) + " = " + json::number_text(value) + ")", out.take()};
}

} // namespace

Result<Source> set_rule(std::span<const Source> sources, std::string_view place, double value) {
    const StandardFloatMode float_mode;
    json::Reading reading;
    Laid laid = lay_as_loaded(sources, reading);
    if (!reading.ok()) {
        return reading.status();
    }
    Result<Source> file = set_in(std::move(laid.tree), place, value, false);
    // A band's stages, for one, are places of the first edition alone.
    if (!file && laid.any_edition) {
        if (Result<Source> older =
                set_in(lay_sources(sources, 1, reading).tree, place, value, true)) {
            return older;
        }
    }
    return file;
}

} // namespace td
