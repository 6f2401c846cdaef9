#include "files/save_values.hpp"

#include "base/names.hpp"
#include "files/json/text.hpp"

#include <td/limits.hpp>

#include <algorithm>

namespace td {

void Opening::compare_rules(const json::Node& node) {
    json::Object named = node.object();
    const std::string name = named.find("name").text(rules_->name());
    const json::Node fingerprint = named.find("fingerprint");
    const std::uint64_t named_bits = fingerprint.bits();
    const bool same_title = same_name(name, rules_->name());
    if (fingerprint
            ? named_bits == book().fingerprint || named_bits == book().fingerprint_without_campaign
            : same_title) {
        return;
    }
    foreign_ = true;
    const std::string in_use(rules_->name());
    if (same_title) {
        warn({WarningKind::changed_rules, {in_use}},
             "made with another version of the rules " + json::in_quotes(in_use));
    } else {
        warn({WarningKind::other_rules, {name, in_use}},
             "made with the rules " + json::in_quotes(name) + " but opened with " +
                 json::in_quotes(in_use));
    }
}

std::optional<Mode> Opening::read_mode(json::Object& root) const {
    const json::Node node = root.find("mode");
    const std::size_t faults = node.reading().fault_count();
    const Mode mode = node.one_of(all_modes, "mode");
    if (node.reading().fault_count() == faults && !rules_->offers(mode)) {
        (node ? node : root.node())
            .fault("the rules " + json::in_quotes(rules_->name()) + " have no " +
                   std::string(name(mode)) + " mode");
    }
    if (node.reading().fault_count() != faults) {
        root.ignore_rest();
        return std::nullopt;
    }
    return mode;
}

std::size_t Opening::read_difficulty(const json::Node& node) {
    const std::size_t usual = book().default_difficulty;
    if (foreign_ && node.is<std::string>() &&
        !find_named<std::size_t>(book().difficulties, node.text())) {
        const std::string& instead = book().difficulties[usual].name;
        warn({WarningKind::difficulty_replaced, {node.text(), instead}},
             "these rules have no difficulty " + json::in_quotes(node.text()) + "; going on with " +
                 json::in_quotes(instead));
        return usual;
    }
    return node.kind<std::size_t>(book().difficulties, "difficulty").value_or(usual);
}

void Opening::warn(Warning detail, std::string words) {
    const std::size_t most_warnings = 100;
    if (warnings_.size() < most_warnings && std::ranges::count(warnings_, words) == 0) {
        warnings_.push_back(std::move(words));
        details_.push_back(std::move(detail));
    }
}

Status Opening::refusal(const json::Reading& reading) const {
    Status status = reading.status();
    if (!foreign_ || status.error() != Error::bad_file) {
        return status;
    }
    std::vector<Fault> faults(status.faults().begin(), status.faults().end());
    faults.push_back({.file = faults.front().file, .place = "rules", .cause = warnings_.front()});
    return {Error::unknown_kind, std::move(faults)};
}

void write_rules_name(json::Writer& out, const Rules& rules, Mode mode) {
    const RuleBook& book = RuleBook::of(rules);
    out.key("rules").object().field("name", rules.name());
    out.field("fingerprint",
              json::hex_text(mode == Mode::campaign ? book.fingerprint
                                                    : book.fingerprint_without_campaign))
        .end();
}

Cell read_cell(json::Object& object) {
    const auto coordinate = [&](const char* key) {
        using Int = std::numeric_limits<int>;
        const json::Node node = object.need(key);
        // A number too large for an int is as much off the map as the largest that fits.
        const double number = node.is<double>() || node.is<std::uint64_t>() ? node.number() : 0;
        if (number < Int::min() || number > Int::max()) {
            return number < 0 ? Int::min() : Int::max();
        }
        return node.integer(Int::min(), Int::max());
    };
    return {coordinate("row"), coordinate("col")};
}

void write_cell(json::Writer& out, Cell cell) { out.field("row", cell.row).field("col", cell.col); }

void write_slow(json::Writer& out, const Slow& slow) {
    if (slow != Slow{}) {
        out.key("slow").object().field("factor", slow.factor).field("seconds", slow.seconds).end();
    }
}

EnemyStats read_enemy_stats(json::Object& object, const RuleBook& book) {
    return {.kind =
                object.need("kind").kind<EnemyKind>(book.enemies, "enemy").value_or(EnemyKind{}),
            .max_hp = object.need("max_hp").number(json::positive, json::any_number.max),
            .attack = object.need("attack").number(json::non_negative),
            .speed = object.need("speed").number({.min = limits::min_enemy_speed}),
            .regen = object.need("regen").number(json::non_negative),
            .gold = object.need("gold").number(json::non_negative),
            .defence = object.find("defence").number(json::non_negative),
            .rank = object.find("rank").one_of(all_ranks, "rank")};
}

void write_enemy_stats(json::Writer& out, const RuleBook& book, const EnemyStats& stats) {
    out.field("kind", book.enemies[index(stats.kind)].name).field("max_hp", stats.max_hp);
    out.field("attack", stats.attack).field("speed", stats.speed);
    out.field("regen", stats.regen).field("gold", stats.gold);
    if (stats.defence != 0) {
        out.field("defence", stats.defence);
    }
    if (stats.rank != Rank::normal) {
        out.field("rank", name(stats.rank));
    }
}

} // namespace td
