// Values that saves and scripts share.
#pragma once

#include "files/json/reader.hpp"
#include "files/json/writer.hpp"
#include "rules/rule_book.hpp"

#include <td/game.hpp>

#include <array>

namespace td {

inline constexpr std::array all_modes{Mode::endless, Mode::campaign, Mode::hosted};
inline constexpr std::array all_pacings{Pacing::frame, Pacing::fixed};

// The rules that a file is opened with, and what its reader has to tell the player.
class Opening {
public:
    explicit Opening(const Rules& rules) : rules_(&rules) {}

    [[nodiscard]] const Rules& rules() const { return *rules_; }
    [[nodiscard]] const RuleBook& book() const { return RuleBook::of(*rules_); }

    // Reads which rules the file names, and warns if they are others than these.
    void compare_rules(const json::Node& node);
    // Whether they are. What no longer fits is then mended with a warning, rather than refused.
    [[nodiscard]] bool foreign() const { return foreign_; }

    // The key "mode". Nothing, with a fault, if the rest of the file cannot be understood.
    [[nodiscard]] std::optional<Mode> read_mode(json::Object& root) const;
    std::size_t read_difficulty(const json::Node& node);

    void warn(Warning detail, std::string words); // The same warning is given once.
    [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }
    [[nodiscard]] const std::vector<Warning>& details() const { return details_; }
    // The reading's faults. A file made with other rules is not called damaged.
    [[nodiscard]] Status refusal(const json::Reading& reading) const;

private:
    const Rules* rules_;
    bool foreign_ = false;
    std::vector<std::string> warnings_;
    std::vector<Warning> details_;
};

// The key "rules". Outside the campaign it leaves the campaign out, so that a rebalancing of that
// does not make every endless save warn.
void write_rules_name(json::Writer& out, const Rules& rules, Mode mode);

// "row" and "col" among an object's own keys. The cell may be off the map.
Cell read_cell(json::Object& object);
void write_cell(json::Writer& out, Cell cell);

// The key "slow", unless there is none.
void write_slow(json::Writer& out, const Slow& slow);

// Among an object's own keys.
EnemyStats read_enemy_stats(json::Object& object, const RuleBook& book);
void write_enemy_stats(json::Writer& out, const RuleBook& book, const EnemyStats& stats);

} // namespace td
