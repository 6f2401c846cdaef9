// Typed reading of JSON that goes on after a fault, so that one run finds them all.
//
//     json::Reading reading;
//     if (json::Object root = reading.open("settings.json", text).object()) {
//         volume = root.need("volume").number(json::share);
//         muted = root.find("muted").boolean(false);
//     } // Here the object reports its missing keys, and those that nobody asked for.
//     return reading.status();
//
// A value that is absent or faulty reads as the fallback. Keys and names match in any letter case.
#pragma once

#include "parser.hpp"
#include "value.hpp"

#include <td/result.hpp>

#include <exception>
#include <functional>
#include <limits>
#include <list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace td::json {

// The numbers that a value may take. All are finite.
struct Range {
    double min = std::numeric_limits<double>::lowest();
    double max = std::numeric_limits<double>::max();
    bool above_min = false; // Whether `min` itself is left out.
};
inline constexpr Range any_number{};
inline constexpr Range non_negative{.min = 0};
inline constexpr Range positive{.min = 0, .above_min = true};
inline constexpr Range share{.min = 0, .max = 1};

class Object;
class Reading;
struct Schema;

// A value and the way to it. It lasts as long as its Reading.
class Node {
public:
    Node(Reading& reading, const Value* value, std::string place = {}, std::string_view key = {})
        : reading_(&reading), value_(value), place_(std::move(place)), key_(key) {}

    explicit operator bool() const {
        return value_ != nullptr || schema_ != nullptr;
    } // Whether it is present.
    [[nodiscard]] const Value* value() const { return value_; }
    [[nodiscard]] std::string_view key() const { return key_; } // As the file spells it.
    [[nodiscard]] Reading& reading() const { return *reading_; }
    // Whether it is present and a `T`: bool, double, std::string or Members.
    template <class T>
    [[nodiscard]] bool is() const {
        return value_ != nullptr && value_->as<T>() != nullptr;
    }

    // Reports what is wrong with this value. Says nothing of an absent one.
    void fault(std::string cause, Error error = Error::bad_file) const;

    // A keyword of its schema, for a check that the reader makes by itself.
    void note(std::string keyword, std::string json) const;

    [[nodiscard]] double number(Range range = any_number, double fallback = 0) const;
    [[nodiscard]] int integer(int min, int max, int fallback = 0) const; // Takes 3.0 as 3.
    [[nodiscard]] std::int64_t integer64(std::int64_t min, std::int64_t max,
                                         std::int64_t fallback = 0) const;
    // A whole number, or a string of "0x" and hex digits.
    [[nodiscard]] std::uint64_t bits(std::uint64_t fallback = 0) const;
    [[nodiscard]] bool boolean(bool fallback = false) const;
    [[nodiscard]] std::string text(std::string_view fallback = {}) const;

    // The position of this string among `names`. `what` is for the message: "unknown tower".
    [[nodiscard]] std::optional<std::size_t> choice(std::span<const std::string_view> names,
                                                    std::string_view what) const;
    // The enumerator among `values` whose name() this is.
    template <class Values>
    [[nodiscard]] typename Values::value_type
    one_of(const Values& values, std::string_view what,
           typename Values::value_type fallback = {}) const {
        std::vector<std::string_view> names;
        names.reserve(values.size());
        for (const auto value : values) {
            names.push_back(name(value));
        }
        const auto chosen = choice(names, what);
        return chosen ? values[*chosen] : fallback;
    }
    // The position of the spec whose `name` this is, as an `Id`.
    template <class Id, class Specs>
    [[nodiscard]] std::optional<Id> kind(const Specs& specs, std::string_view what) const {
        std::vector<std::string_view> names;
        names.reserve(specs.size());
        for (const auto& spec : specs) {
            names.push_back(spec.name);
        }
        const auto chosen = described_as("string") ? std::nullopt : choice(names, what);
        return chosen ? std::optional(static_cast<Id>(*chosen)) : std::nullopt;
    }

    // The same for its key.
    template <class Id, class Specs>
    [[nodiscard]] std::optional<Id> key_kind(const Specs& specs, std::string_view what) const {
        if (value_ == nullptr) {
            return std::nullopt;
        }
        const Value name{std::string(key_), value_->origin};
        return Node(*reading_, &name, place_).kind<Id>(specs, what);
    }

    static constexpr std::size_t no_limit = -1;
    // The items of an array; none if there are fewer than `least` or more than `most`.
    [[nodiscard]] std::vector<Node> items(std::size_t least = 0, std::size_t most = no_limit) const;
    // The same for a list that may be huge. An item lasts only until `read` returns.
    void each_item(const std::function<void(const Node&)>& read, std::size_t most = no_limit) const;
    [[nodiscard]] std::size_t item_count() const; // 0 unless it is a list.
    // The members of an object whose keys are the user's own. Each has its key().
    [[nodiscard]] std::vector<Node> members(std::size_t least = 0,
                                            std::size_t most = no_limit) const;
    // An object whose keys are fixed.
    [[nodiscard]] Object object() const;

private:
    friend Object;
    friend Reading;
    // If it is being described, notes its type.
    [[nodiscard]] bool described_as(std::string_view type) const;
    [[nodiscard]] Node describing(Schema& schema) const;
    template <class T>
    const T* expect(std::string_view what) const;
    [[nodiscard]] bool counts(std::size_t count, std::size_t least, std::size_t most) const;

    Reading* reading_;
    const Value* value_;
    std::string place_;
    std::string_view key_;
    Schema* schema_ = nullptr; // See schema.hpp.
};

// Remembers the keys that it is asked for, which must outlive it, and at its end reports all
// others.
class Object {
public:
    Object(const Object&) = delete;
    Object& operator=(const Object&) = delete;
    ~Object();

    explicit operator bool() const { return members_ != nullptr || node_.schema_ != nullptr; }
    [[nodiscard]] const Node& node() const { return node_; }

    // The description is for the schema.
    Node need(std::string_view key, std::string_view description = {});
    // May be absent. A null is a value of the wrong type.
    Node find(std::string_view key, std::string_view description = {});
    [[nodiscard]] Node at(std::string_view key) const; // Without asking for it.
    [[nodiscard]] bool has(std::string_view key) const;

    // Reads "version", which is 1 if absent. 0, with a fault, if it is no number or over `newest`.
    int version(int newest);
    // Reports no unknown or missing keys: for when a fault leaves open which keys belong here.
    void ignore_rest() { members_ = nullptr; }

private:
    friend Node;
    Object(Node node, const Members* members) : node_(std::move(node)), members_(members) {}

    Node node_;
    const Members* members_;
    std::vector<std::string_view> asked_;
    std::vector<std::string_view> missing_;
    int exceptions_ = std::uncaught_exceptions();
};

// Owns the texts' trees, and gathers their faults.
class Reading {
public:
    Reading() = default;
    Reading(const Reading&) = delete;
    Reading& operator=(const Reading&) = delete;

    // Takes UTF-8 or UTF-16, comments and trailing commas. Absent if the text is not JSON.
    // The text must last for as long as it is read.
    Node open(std::string_view name, std::string_view text);
    // The same as a tree to change; null if the text is not JSON.
    Value parse(std::string_view name, std::string_view text);
    // A node that fills in the schema of whatever reads it. The reading is then never ok().
    Node describe(Schema& schema);

    void fault(const Origin& origin, std::string place, std::string cause,
               Error error = Error::bad_file);
    [[nodiscard]] bool ok() const { return count_ == 0; }
    [[nodiscard]] std::size_t fault_count() const { return count_; }
    // Whether further faults are only counted, so that nobody need word them well.
    [[nodiscard]] bool full() const { return count_ >= most_faults; }
    // Success, or every fault, by file and line.
    [[nodiscard]] Status status() const;

private:
    friend Node;
    Value parse(std::string_view name, std::string_view bytes, LongLists long_lists);

    static constexpr std::size_t most_faults = 1000;
    std::list<std::string> names_;
    std::list<std::string> decoded_;
    std::list<Value> trees_;
    std::vector<Fault> faults_;
    std::size_t count_ = 0;
    Error error_ = Error::bad_file;
};

// "towers.cannon" and "script[3]".
std::string place_of(const std::string& parent, std::string_view key);
std::string place_of(const std::string& parent, std::size_t position);

// "$schema" and "$comment", which any object may have.
bool is_annotation(std::string_view key);

// The cause of a fault in a file that is over limits::file_bytes.
std::string too_large();

} // namespace td::json
