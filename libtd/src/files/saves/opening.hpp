// How a save, a script or a profile meets the rules that it is opened with.
#pragma once

#include "files/saves/names.hpp"
#include "json/reader.hpp"
#include "json/writer.hpp"

#include <td/game.hpp>

namespace td {

// The rules that a file is opened with, and what its reader has to tell the player.
class Opening {
public:
    explicit Opening(const Rules& rules) : rules_(rules), arena_(rules) {}

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const Rules& arena() const { return arena_; }
    [[nodiscard]] const RuleBook& book() const { return RuleBook::of(arena_); }

    // Reads which rules the file names, and warns if they are neither these nor an edition of them.
    void compare_rules(const json::Node& node);
    // For a script written by hand, which names one by its number.
    void read_edition(const json::Node& node);
    // From here on, the rules are of the edition that the file names, and kinds and paths are those
    // of the arena of this loadout's level. The loadout's faults are left for its own reader.
    void enter_battle(const json::Value* loadout);
    // Whether they are. What no longer fits is then mended with a warning, rather than refused.
    [[nodiscard]] bool foreign() const { return foreign_; }
    // A fault, unless other rules explain it.
    void misfit(const json::Node& node, std::string cause) const {
        if (!foreign_) {
            node.fault(std::move(cause));
        }
    }

    // The key "mode". Nothing, with a fault, if the rest of the file cannot be understood.
    [[nodiscard]] std::optional<Mode> read_mode(json::Object& root) const;
    std::size_t read_difficulty(const json::Node& node);

    void warn(Warning detail, std::string words); // The same warning is given once.
    [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }
    [[nodiscard]] const std::vector<Warning>& details() const { return details_; }
    // The reading's faults. A file made with other rules is not called damaged.
    [[nodiscard]] Status refusal(const json::Reading& reading) const;

private:
    Rules rules_;
    Rules arena_;
    std::optional<Rules> named_edition_;
    bool foreign_ = false;
    std::vector<std::string> warnings_;
    std::vector<Warning> details_;
};

// The key "rules". Outside the campaign it leaves the campaign out, so that a rebalancing of that
// does not make every endless save warn.
void write_rules_name(json::Writer& out, const Rules& rules, Mode mode);

} // namespace td
