// td::rule_warnings: what loads, and will surprise whoever wrote it.
#include "base/float_mode.hpp"
#include "files/rules/layers.hpp"
#include "files/rules/loose_ends.hpp"
#include "rules/rounds.hpp"
#include "json/text.hpp"
#include "json/writer.hpp"

#include <td/files.hpp>

#include <algorithm>
#include <map>

namespace td {
namespace {

std::string shown_briefly(const json::Value& value) {
    return json::excerpt(json::Writer().value(value).take());
}

// Lays one folder's files over each other alone. Unlike the loader it keeps a null, which a later
// file can undo like any value.
class Overrides {
public:
    explicit Overrides(json::Reading& warnings) : warnings_(&warnings) {}

    void lay(json::Value& base, json::Value patch, const std::string& place,
             bool replacing = false) {
        auto* members = base.as<json::Members>();
        if (!members || !patch.as<json::Members>()) {
            if (digest(base) != digest(patch)) {
                warn(base, patch, place, "with " + shown_briefly(patch));
            }
            base = std::move(patch);
            return;
        }
        const json::Value* flag = section_of(patch, "$replace");
        if (replacing || (flag != nullptr && *flag->as<bool>())) {
            replacing = true;
            std::erase_if(*members, [&](const json::Member& member) {
                const bool dropped = is_value(member) && !section_of(patch, member.key);
                if (dropped && !member.value.is_null()) {
                    warn(member.value, patch, json::place_of(place, member.key), "with $replace");
                }
                return dropped;
            });
        }
        std::map<std::string, std::size_t> positions;
        for (const json::Member& member : *members) {
            positions.emplace(json::folded(member.key), positions.size());
        }
        for (json::Member& change : *patch.as<json::Members>()) {
            const auto known = positions.find(json::folded(change.key));
            if (known == positions.end()) {
                members->push_back(std::move(change));
            } else if (is_value(change)) {
                lay((*members)[known->second].value, std::move(change.value),
                    json::place_of(place, change.key), replacing);
            }
        }
    }

private:
    static bool is_value(const json::Member& member) {
        return !json::is_annotation(member.key) && !json::same_word(member.key, "$replace");
    }

    void warn(const json::Value& lost, const json::Value& by, const std::string& place,
              const std::string& how) {
        warnings_->fault(lost.origin, place,
                         shown_briefly(lost) + " has no effect: " + *by.origin.file + ':' +
                             std::to_string(by.origin.line) + " is laid later, and overrides it " +
                             how);
    }

    json::Reading* warnings_;
};

void warn_of_overrides(std::span<const Source> folder, json::Reading& warnings) {
    json::Value tree{json::Members{}};
    for (const Source& source : folder) {
        Overrides(warnings).lay(tree, read_layer(source, warnings)->tree, "");
    }
}

// How a row of the table is thinned out on a difficulty, or nothing if it is sent whole.
std::string thinning(const RuleBook& book, std::size_t row, DifficultySpec difficulty) {
    double listed = 0;
    for (const double count : book.rounds->table[row]) {
        listed += round_half_up(count * difficulty.count);
    }
    difficulty.growth = 1;
    int sent = 0;
    for (const RoundGroup& group : plan_round(book, static_cast<int>(row) + 1, difficulty).groups) {
        sent += group.count;
    }
    if (sent >= listed) {
        return "";
    }
    const RoundsSpec& spec = *book.rounds;
    std::string limits;
    for (const auto& [key, limit] : {std::pair<std::string, double>{"soft_count", spec.soft_count},
                                     {"max_count", spec.max_count}}) {
        if (listed > limit) {
            limits += (limits.empty() ? "endless." : " and endless.") + key + " (" +
                      json::number_text(limit) + ")";
        }
    }
    return "lists " + json::number_text(listed) + " enemies on " + difficulty.name +
           ", but sends " + std::to_string(sent) + " with more HP; to send them all, raise " +
           limits;
}

void warn_of_thinned_rounds(const RuleBook& book, const json::Node& rounds) {
    const DifficultySpec& usual = book.difficulties[book.default_difficulty];
    const auto fullest = std::ranges::max_element(book.difficulties, {}, &DifficultySpec::count);
    const std::vector<json::Node> rows = rounds.items();
    for (std::size_t row = 0; row < book.rounds->table.size(); ++row) {
        std::string cause = thinning(book, row, usual);
        cause = cause.empty() ? thinning(book, row, *fullest) : cause;
        if (!cause.empty()) {
            // The standard table drops the rows whose kinds are gone, and then has other positions.
            (rows.size() == book.rounds->table.size() ? rows[row] : rounds).fault(cause);
        }
    }
}

void warn_of_rounded_enemies(const RuleBook& book, const json::Node& enemies) {
    const DifficultySpec& usual = book.difficulties[book.default_difficulty];
    const EnemyBase& base = book.enemy_base;
    for (std::size_t kind = 0; const json::Node& enemy : enemies.members()) {
        const EnemyScale& scale = book.enemies[kind].scale;
        const EnemyStats stats = enemy_stats(book, static_cast<EnemyKind>(kind++), usual, {});
        if (stats.attack == 0 && base.attack * scale.attack * usual.scale.attack > 0) {
            enemy.fault("its attack keeps one decimal, and so is 0 on " + usual.name);
        }
        if (round_to(base.gold * scale.gold * usual.scale.gold, 10) < base.min_gold) {
            enemy.fault("pays " + json::number_text(stats.gold) + " gold on " + usual.name +
                        ", since enemy_base.min_gold allows no less");
        }
    }
}

// An export of the first edition needs none: it says all itself.
void warn_of_first_edition(const RuleBook& book, const Laid& laid, json::Reading& warnings) {
    if (!book.campaign || laid.edition > 1 || !laid.any_edition ||
        digest(laid.tree) == digest(laid.standard)) {
        return;
    }
    const std::string key = same_section(laid.tree, laid.standard, "map") ? "campaign" : "map";
    json::Node(warnings, section_of(laid.tree, key), key)
        .fault(R"(these rules fit the campaign's first edition, and get that one, without )"
               R"(conditions or specialisations; "edition": 1 or 2 says which is meant)");
}

} // namespace

std::vector<Fault> rule_warnings(std::span<const std::vector<Source>> folders) {
    const StandardFloatMode float_mode;
    std::vector<Source> sources;
    for (const std::vector<Source>& folder : folders) {
        sources.insert(sources.end(), folder.begin(), folder.end());
    }
    const Result<Rules> rules = load_rules(sources);
    if (!rules) {
        return {};
    }
    json::Reading warnings;
    for (const std::vector<Source>& folder : folders) {
        warn_of_overrides(folder, warnings);
    }
    const RuleBook& book = RuleBook::of(*rules);
    const Laid laid = lay_sources(sources, book.edition, warnings);
    const json::Value& tree = laid.tree;
    warn_of_first_edition(book, laid, warnings);
    if (book.rounds) {
        warn_of_thinned_rounds(book, {warnings, section_of(tree, "rounds"), "rounds"});
    }
    warn_of_rounded_enemies(book, {warnings, section_of(tree, "enemies"), "enemies"});
    warn_of_loose_ends(book, tree, warnings);
    const Status found = warnings.status();
    return {found.faults().begin(), found.faults().end()};
}

} // namespace td
