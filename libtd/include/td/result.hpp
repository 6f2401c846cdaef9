/// @file
/// Errors as values. Nothing in libtd throws, except when memory runs out.
#pragma once

#include <td/export.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace td {

/// Why something was refused. Later releases may add values at the end.
enum class Error : std::uint8_t {
    none,
    game_over,        ///< The game has ended.
    paused,           ///< The command cannot be given while the game is paused.
    off_map,          ///< The cell or point lies outside the map.
    on_path,          ///< Enemies walk on that cell.
    unbuildable,      ///< The map forbids building on that cell.
    occupied,         ///< A tower already stands there.
    no_tower,         ///< No tower stands there.
    full_hp,          ///< The tower needs no healing.
    not_enough_gold,  ///< The price is more than the player has.
    unknown_kind,     ///< The rules lack a kind, or the file was made with others and does not fit.
    not_available,    ///< This mode, or this commander, does not offer it.
    on_cooldown,      ///< The skill is not ready yet.
    invalid_argument, ///< A number is not finite, or outside its range.
    limit_reached,    ///< It would pass one of the limits in td/limits.hpp.
    bad_file,         ///< A file or text is damaged or makes no sense; see Status::faults().
    newer_version,    ///< A later release wrote the file.
    io,               ///< A file could not be read or written.
    not_enough_shards, ///< The perk costs more than the profile has.
    already_paid,      ///< The battle has been settled into this profile before.
    cancelled,         ///< The caller stopped a simulation.
    blocks_path,       ///< A tower there would cut an entrance or an enemy off from its exit.
    unknown_enemy,     ///< No enemy on the field has that id.
    out_of_range       ///< The place is too far from the tower.
};

/// The error as scripts and reports spell it, such as "not_enough_gold".
[[nodiscard]] TD_API std::string_view name(Error error);

/// One thing wrong in a file or text.
struct Fault {
    std::string file{};  ///< The name under which the text was given.
    int line = 0;        ///< From 1; 0 when the fault has no one place.
    int column = 0;      ///< From 1, in characters.
    std::string place{}; ///< The way to the value, such as "towers.cannon.price".
    std::string cause{};
};

/// The fault on one line: "file:line:column: place: cause".
[[nodiscard]] TD_API std::string describe(const Fault& fault);

/// What had to be changed to open a file. Each lists its Warning::values. Later releases may add
/// kinds at the end.
enum class WarningKind : std::uint8_t {
    other_rules,         ///< The name of the file's rules, and that of the rules in use.
    changed_rules,       ///< The name that both have.
    difficulty_replaced, ///< The one that is gone, and the one in its place.
    speed_replaced,      ///< The speed at which it goes on.
    tower_removed,       ///< Its row, its column, and the gold that was paid back.
    path_shortened,      ///< None. Enemies beyond its end start again.
    value_lowered,       ///< A level's key or a perk's name, what it was, and what it is.
    kind_left_out        ///< The name of a perk, a piece of equipment or a boss.
};

/// A warning as data, for a host that words it in its player's language.
struct Warning {
    WarningKind kind{};
    std::vector<std::string> values{};
    bool operator==(const Warning&) const = default;
};

/// Success, or the reason for a refusal. True when all went well.
class [[nodiscard]] TD_API Status {
public:
    Status() = default;
    /// A refusal with the error's standard sentence. Does not allocate.
    Status(Error error) : error_(error) {}
    Status(Error error, std::string reason);
    /// A refusal whose reason lists the faults, one a line.
    Status(Error error, std::vector<Fault> faults);

    explicit operator bool() const { return error_ == Error::none; }
    [[nodiscard]] Error error() const { return error_; }
    /// English text for people, null-terminated. Lasts as long as this status or a copy of it.
    [[nodiscard]] std::string_view reason() const;
    /// Every fault that was found, if a file or text was refused.
    [[nodiscard]] std::span<const Fault> faults() const;

private:
    struct Details;
    Error error_ = Error::none;
    std::shared_ptr<const Details> details_;
};

/// A value, or the reason why there is none. Test it before using `*` or `->`.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : value_(std::move(value)) {}
    Result(Status refusal) : status_(refusal ? Error::invalid_argument : std::move(refusal)) {}
    Result(Error refusal) : Result(Status(refusal)) {}

    explicit operator bool() const { return value_.has_value(); }
    T& operator*() & { return *value_; }
    const T& operator*() const& { return *value_; }
    T operator*() && { return std::move(*value_); }
    T* operator->() { return &*value_; }
    const T* operator->() const { return &*value_; }

    [[nodiscard]] const Status& status() const { return status_; }
    [[nodiscard]] Error error() const { return status_.error(); }
    [[nodiscard]] std::string_view reason() const { return status_.reason(); }

private:
    std::optional<T> value_;
    Status status_;
};

} // namespace td
