#include "files/saves/opening.hpp"

#include "base/names.hpp"
#include "rules/campaign/design.hpp"
#include "json/text.hpp"

#include <td/limits.hpp>

#include <algorithm>

namespace td {

void Opening::compare_rules(const json::Node& node) {
    json::Object named = node.object();
    const std::string name = named.find("name").text(rules_.name());
    const json::Node fingerprint = named.find("fingerprint");
    const std::uint64_t named_bits = fingerprint.bits();
    const bool same_title = json::same_word(name, rules_.name());
    const RuleBook& own = RuleBook::of(rules_);
    if (fingerprint
            ? named_bits == own.fingerprint || named_bits == own.fingerprint_without_campaign
            : same_title) {
        return;
    }
    if (const Result<Rules> first = in_edition(rules_, 1);
        first && first->fingerprint() == named_bits) {
        named_edition_ = *first;
        return;
    }
    foreign_ = true;
    const std::string in_use(rules_.name());
    if (same_title) {
        warn({WarningKind::changed_rules, {in_use}},
             "made with another version of the rules " + json::in_quotes(in_use));
    } else {
        warn({WarningKind::other_rules, {name, in_use}},
             "made with the rules " + json::in_quotes(name) + " but opened with " +
                 json::in_quotes(in_use));
    }
}

void Opening::read_edition(const json::Node& node) {
    if (const int edition = node.integer(1, limits::kinds); edition > 0) {
        if (const Result<Rules> named = in_edition(rules_, edition)) {
            named_edition_ = *named;
        } else {
            node.fault(std::string(named.reason()));
        }
    }
}

void Opening::enter_battle(const json::Value* loadout) {
    if (named_edition_ && named_edition_->offers(Mode::campaign)) {
        rules_ = *named_edition_;
    }
    if (const CampaignSpec* spec = campaign_of(rules_)) {
        json::Reading trial;
        json::Object keys = json::Node(trial, loadout).object();
        const int level = keys.find("level").integer(1, most_levels, 1);
        keys.ignore_rest();
        arena_ = make_arena(rules_, std::min(level, spec->max_level));
    }
}

std::optional<Mode> Opening::read_mode(json::Object& root) const {
    const json::Node node = root.find("mode");
    const std::size_t faults = node.reading().fault_count();
    const bool only_waves = rules_.offers(Mode::waves) && !rules_.offers(Mode::endless);
    const Mode mode = node.one_of(all_modes, "mode", only_waves ? Mode::waves : Mode::endless);
    if (node.reading().fault_count() == faults && !rules_.offers(mode)) {
        (node ? node : root.node())
            .fault("the rules " + json::in_quotes(rules_.name()) + " have no " +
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

} // namespace td
