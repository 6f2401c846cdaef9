#include "reader.hpp"

#include "text/utf8.hpp"

#include "memory.hpp"
#include "schema.hpp"
#include "text.hpp"
#include "writer.hpp"

#include <td/limits.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <tuple>

namespace td::json {
namespace {

std::optional<double> number_in(const Value& value) {
    if (const auto* whole = value.as<std::uint64_t>()) {
        return static_cast<double>(*whole);
    }
    const auto* number = value.as<double>();
    return number ? std::optional(*number) : std::nullopt;
}

std::string shown(const Value& value) {
    if (const auto* whole = value.as<std::uint64_t>()) {
        return std::to_string(*whole);
    }
    if (const auto* number = value.as<double>()) {
        return number_text(*number);
    }
    if (const auto* text = value.as<std::string>()) {
        return "the text " + in_quotes(*text);
    }
    if (const auto* flag = value.as<bool>()) {
        return *flag ? "true" : "false";
    }
    if (value.is_null()) {
        return "null";
    }
    return value.as<Members>() ? "an object" : "a list";
}

std::string shown(const Range& range) {
    const bool has_max = range.max != any_number.max;
    if (range.min == any_number.min) {
        return has_max ? " of at most " + number_text(range.max) : "";
    }
    const std::string min = number_text(range.min);
    if (range.above_min) {
        return " above " + min + (has_max ? " and at most " + number_text(range.max) : "");
    }
    return has_max ? " from " + min + " to " + number_text(range.max) : " of at least " + min;
}

bool lists(std::span<const std::string_view> words, std::string_view word) {
    return std::ranges::any_of(words, [&](auto other) { return same_word(word, other); });
}

} // namespace

std::string place_of(const std::string& parent, std::string_view key) {
    return parent.empty() ? excerpt(key) : parent + '.' + excerpt(key);
}

std::string place_of(const std::string& parent, std::size_t position) {
    return parent + '[' + std::to_string(position) + ']';
}

bool is_annotation(std::string_view key) {
    return same_word(key, "$schema") || same_word(key, "$comment");
}

std::string too_large() {
    return "larger than the limit of " + std::to_string(limits::file_bytes >> 20) + " MiB";
}

void Node::fault(std::string cause, Error error) const {
    if (value_) {
        reading_->fault(value_->origin, place_, std::move(cause), error);
    }
}

void Node::note(std::string keyword, std::string json) const {
    if (schema_ != nullptr) {
        schema_->note(std::move(keyword), std::move(json));
    }
}

bool Node::described_as(std::string_view type) const {
    if (schema_ != nullptr) {
        schema_->type = type;
    }
    return schema_ != nullptr;
}

Node Node::describing(Schema& schema) const {
    Node node(*reading_, nullptr);
    node.schema_ = &schema;
    return node;
}

template <class T>
const T* Node::expect(std::string_view what) const {
    if (value_ && !is<T>()) {
        fault("expected " + std::string(what) + ", found " + shown(*value_));
    }
    return value_ ? value_->as<T>() : nullptr;
}

double Node::number(Range range, double fallback) const {
    if (described_as("number")) {
        note(range.above_min ? "exclusiveMinimum" : "minimum", number_text(range.min));
        if (range.max != any_number.max) {
            note("maximum", number_text(range.max));
        }
    }
    if (!value_) {
        return fallback;
    }
    const auto number = number_in(*value_);
    if (number && *number <= range.max &&
        (range.above_min ? *number > range.min : *number >= range.min)) {
        return *number;
    }
    fault("expected a number" + shown(range) + ", found " + shown(*value_));
    return fallback;
}

std::int64_t Node::integer64(std::int64_t min, std::int64_t max, std::int64_t fallback) const {
    if (described_as("integer")) {
        note("minimum", std::to_string(min));
        note("maximum", std::to_string(max));
    }
    if (!value_) {
        return fallback;
    }
    const auto number = number_in(*value_);
    if (number && *number == std::floor(*number) && std::abs(*number) < 0x1p63) {
        const auto* exact = value_->as<std::uint64_t>();
        const auto whole =
            exact ? static_cast<std::int64_t>(*exact) : static_cast<std::int64_t>(*number);
        if (whole >= min && whole <= max) {
            return whole;
        }
    }
    fault("expected a whole number from " + std::to_string(min) + " to " + std::to_string(max) +
          ", found " + shown(*value_));
    return fallback;
}

int Node::integer(int min, int max, int fallback) const {
    return static_cast<int>(integer64(min, max, fallback));
}

std::uint64_t Node::bits(std::uint64_t fallback) const {
    if (!value_) {
        return fallback;
    }
    if (const auto* whole = value_->as<std::uint64_t>()) {
        return *whole;
    }
    if (const auto* number = value_->as<double>();
        number && *number >= 0 && *number < 0x1p64 && *number == std::floor(*number)) {
        return static_cast<std::uint64_t>(*number);
    }
    // Without its prefix, "10" could as well be meant as ten.
    if (const auto* text = value_->as<std::string>(); text && same_word(text->substr(0, 2), "0x")) {
        const char* first = text->data() + 2;
        const char* end = text->data() + text->size();
        std::uint64_t result = 0;
        const auto read = std::from_chars(first, end, result, 16);
        if (read.ec == std::errc{} && read.ptr == end) {
            return result;
        }
    }
    fault("expected a whole number from 0 to 2^64-1, or a hex string such as \"0x2a\", found " +
          shown(*value_));
    return fallback;
}

bool Node::boolean(bool fallback) const {
    const auto* flag = described_as("boolean") ? nullptr : expect<bool>("true or false");
    return flag ? *flag : fallback;
}

std::string Node::text(std::string_view fallback) const {
    const auto* text = described_as("string") ? nullptr : expect<std::string>("text in quotes");
    return text ? *text : std::string(fallback);
}

std::optional<std::size_t> Node::choice(std::span<const std::string_view> names,
                                        std::string_view what) const {
    if (schema_ != nullptr) {
        Writer list;
        list.array();
        std::ranges::for_each(names, [&](std::string_view name) { list.value(name); });
        note("enum", list.end().take());
    }
    const auto* text = expect<std::string>("a name in quotes");
    if (!text) {
        return std::nullopt;
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (same_word(*text, names[i])) {
            return i;
        }
    }
    fault("unknown " + std::string(what) + ' ' + in_quotes(*text) +
          (reading_->full() ? "" : hint(*text, names)));
    return std::nullopt;
}

bool Node::counts(std::size_t count, std::size_t least, std::size_t most) const {
    if (count >= least && count <= most) {
        return true;
    }
    const std::string found = " entries, found " + std::to_string(count);
    if (least == most) {
        fault("expected " + std::to_string(least) + found);
    } else if (count > most) {
        fault("the limit is " + std::to_string(most) + found, Error::limit_reached);
    } else {
        fault(least == 1 ? "must not be empty"
                         : "expected at least " + std::to_string(least) + found);
    }
    return false;
}

std::size_t Node::item_count() const {
    if (is<LongList>()) {
        return value_->as<LongList>()->count;
    }
    return is<Items>() ? value_->as<Items>()->size() : 0;
}

std::vector<Node> Node::items(std::size_t least, std::size_t most) const {
    std::vector<Node> nodes;
    if (described_as("array")) {
        note("minItems", std::to_string(least));
        if (most != no_limit) {
            note("maxItems", std::to_string(most));
        }
        schema_->items.resize(least == most ? least : 1);
        for (Schema& item : schema_->items) {
            nodes.push_back(describing(item));
        }
    }
    if (!(is<LongList>() || expect<Items>("a list in [ ]")) || !counts(item_count(), least, most)) {
        return nodes;
    }
    nodes.reserve(item_count());
    const auto add = [&](const Value& item) {
        nodes.emplace_back(*reading_, &item, place_of(place_, nodes.size()));
    };
    if (is<LongList>()) {
        parse_items(*value_,
                    [&](Value item) { add(reading_->trees_.emplace_back(std::move(item))); });
    } else {
        std::ranges::for_each(*value_->as<Items>(), add);
    }
    return nodes;
}

void Node::each_item(const std::function<void(const Node&)>& read, std::size_t most) const {
    if (!is<LongList>()) {
        std::ranges::for_each(items(0, most), read);
    } else if (std::size_t position = 0; counts(item_count(), 0, most)) {
        parse_items(*value_, [&](const Value& item) {
            read({*reading_, &item, place_of(place_, position++)});
        });
    }
}

std::vector<Node> Node::members(std::size_t least, std::size_t most) const {
    std::vector<Node> nodes;
    if (described_as("object")) {
        nodes.push_back(describing(schema_->property("")));
    }
    const auto* members = expect<Members>("an object in { }");
    if (!members) {
        return nodes;
    }
    for (const Member& member : *members) {
        if (!is_annotation(member.key)) {
            nodes.emplace_back(*reading_, &member.value, place_of(place_, member.key), member.key);
        }
    }
    return counts(nodes.size(), least, most) ? nodes : std::vector<Node>{};
}

Object Node::object() const {
    return {*this, described_as("object") ? nullptr : expect<Members>("an object in { }")};
}

Node Object::find(std::string_view key, std::string_view description) {
    if (node_.schema_ != nullptr) {
        Schema& property = node_.schema_->property(key);
        property.description = description;
        return node_.describing(property);
    }
    if (members_) {
        asked_.push_back(key);
    }
    return at(key);
}

Node Object::at(std::string_view key) const {
    if (members_) {
        for (const Member& member : *members_) {
            if (same_word(member.key, key)) {
                return {node_.reading(), &member.value, place_of(node_.place_, key), member.key};
            }
        }
    }
    return {node_.reading(), nullptr};
}

bool Object::has(std::string_view key) const {
    return members_ != nullptr && std::ranges::any_of(*members_, [key](const Member& member) {
               return same_word(member.key, key);
           });
}

Node Object::need(std::string_view key, std::string_view description) {
    Node found = find(key, description);
    if (found.schema_ != nullptr) {
        found.schema_->required = true;
    } else if (!found) {
        missing_.push_back(key);
    }
    return found;
}

int Object::version(int newest) {
    const Node node = find("version");
    int version = node ? node.integer(1, std::numeric_limits<int>::max()) : 1;
    if (version > newest) {
        node.fault("version " + std::to_string(version) + " is from a later release; this one " +
                       "reads up to version " + std::to_string(newest),
                   Error::newer_version);
        version = 0;
    }
    if (version == 0) {
        ignore_rest();
    }
    return version;
}

Object::~Object() {
    if (!members_ || std::uncaught_exceptions() > exceptions_) { // Faults take memory too.
        return;
    }
    Reading& reading = node_.reading();
    for (const Member& member : *members_) {
        if (lists(asked_, member.key) || is_annotation(member.key)) {
            continue;
        }
        std::string cause = "unknown key " + in_quotes(member.key);
        if (!reading.full()) {
            // A slip is one fault, not an unknown key and a missing one.
            const auto meant = likely_word(member.key, missing_);
            cause += hint(member.key, meant ? missing_ : asked_);
            std::erase(missing_, meant);
        }
        reading.fault(member.origin, place_of(node_.place_, member.key), std::move(cause));
    }
    for (const std::string_view key : missing_) {
        node_.fault("missing key " + in_quotes(key));
    }
}

Value Reading::parse(std::string_view name, std::string_view bytes, LongLists long_lists) {
    const std::string& file = names_.emplace_back(name);
    if (bytes.size() > limits::file_bytes) {
        fault({&file}, "", too_large(), Error::limit_reached);
        return {};
    }
    return while_reading(name, [&]() -> Value {
        if (!utf8::is_utf16(bytes)) {
            return json::parse(file, utf8::without_mark(bytes), long_lists, *this);
        }
        std::optional<std::string> text = utf8::from_file(bytes);
        if (!text) {
            fault({&file}, "", "the text is neither UTF-8 nor UTF-16");
            return {};
        }
        return json::parse(file, decoded_.emplace_back(std::move(*text)), long_lists, *this);
    });
}

Value Reading::parse(std::string_view name, std::string_view text) {
    return parse(name, text, LongLists::as_trees);
}

Node Reading::open(std::string_view name, std::string_view text) {
    const Value& tree = trees_.emplace_back(parse(name, text, LongLists::as_text));
    return {*this, tree.origin.file ? &tree : nullptr};
}

Node Reading::describe(Schema& schema) {
    fault({}, "", "only the format was read");
    return Node(*this, nullptr).describing(schema);
}

void Reading::fault(const Origin& origin, std::string place, std::string cause, Error error) {
    if (!full()) {
        faults_.push_back({origin.file ? *origin.file : "", origin.line, origin.column,
                           std::move(place), std::move(cause)});
    }
    ++count_;
    if (error != Error::bad_file && error_ != Error::newer_version) {
        error_ = error;
    }
}

Status Reading::status() const {
    if (ok()) {
        return {};
    }
    std::vector<Fault> faults = faults_;
    std::ranges::sort(faults, {}, [](const Fault& fault) {
        return std::tie(fault.file, fault.line, fault.column, fault.cause);
    });
    if (count_ > faults.size()) {
        faults.push_back({.cause = "and " + std::to_string(count_ - faults.size()) + " more"});
    }
    return {error_, std::move(faults)};
}

} // namespace td::json
