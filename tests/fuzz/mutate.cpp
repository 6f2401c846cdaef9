// Changing bytes at random mostly breaks the syntax. This changes the tree, to get past the parser.
#include "play.hpp"
#include "targets.hpp"
#include "json/reader.hpp"
#include "json/writer.hpp"

#include <limits>
#include <random>

namespace td::fuzz {
namespace {

void gather(json::Value& value, std::vector<json::Value*>& all) {
    all.push_back(&value);
    if (auto* items = value.as<json::Items>()) {
        for (json::Value& item : *items) {
            gather(item, all);
        }
    } else if (auto* members = value.as<json::Members>()) {
        for (json::Member& member : *members) {
            gather(member.value, all);
        }
    }
}

double awkward(double number, Choices& choices) {
    using Limits = std::numeric_limits<double>;
    return choices.among({0.0,        -0.0,          1.0,          -1.0,
                          0.5,        0.001,         1e-9,         Limits::denorm_min(),
                          255.0,      1e3,           1e4,          1e6,
                          1e9,        0x1p31,        0x1p53,       1e30,
                          1e300,      Limits::max(), number + 1,   number - 1,
                          number * 2, number / 2,    number * 100, -number});
}

template <class Entries>
void drop_or_repeat(Entries& entries, std::size_t position, Choices& choices) {
    const auto at = entries.begin() + static_cast<std::ptrdiff_t>(position % entries.size());
    if (choices.below(3) > 0) {
        entries.erase(at);
    } else {
        entries.push_back(*at);
    }
}

} // namespace

std::string mutate_json(std::string_view text, std::uint64_t seed) {
    json::Reading reading;
    json::Value tree = reading.parse("", text);
    if (!reading.ok()) {
        return {};
    }
    std::vector<json::Value*> all;
    gather(tree, all);
    std::mt19937_64 engine(seed);
    json::Value& value = *all[engine() % all.size()];
    const std::string bytes = random_bytes(engine(), 4);
    Choices choices(bytes);

    auto* items = value.as<json::Items>();
    auto* members = value.as<json::Members>();
    if (choices.below(16) == 0) {
        value = json::Value(choices.below(2) == 0 ? *all[engine() % all.size()] : json::Value());
    } else if (auto* number = value.as<double>()) {
        *number = awkward(*number, choices);
    } else if (items && !items->empty()) {
        drop_or_repeat(*items, engine(), choices);
    } else if (members && !members->empty()) {
        drop_or_repeat(*members, engine(), choices);
    } else {
        std::erase_if(all, [&](auto* other) { return other->data.index() != value.data.index(); });
        value = json::Value(*all[engine() % all.size()]);
    }
    return json::Writer().value(tree).take();
}

} // namespace td::fuzz
