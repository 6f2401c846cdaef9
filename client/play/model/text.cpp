#include <model/text.hpp>

#include <json/reader.hpp>

#include <embedded/text.hpp>

#include <stdexcept>

namespace td::play {
namespace {

std::string_view text_file(const std::string& language) {
    for (const auto& [name, contents] : embedded::text) {
        if (name == language + ".json") {
            return contents;
        }
    }
    return {};
}

const std::string& translated(const Look& look, std::string_view language,
                              std::string Translation::* words, std::string Look::* otherwise) {
    for (const Translation& translation : look.translations) {
        if (translation.language == language && !(translation.*words).empty()) {
            return translation.*words;
        }
    }
    return look.*otherwise;
}

} // namespace

Text::Text(std::string_view language)
    : language_(language.substr(0, language.find_first_of("_-.:@"))) {
    if (text_file(language_).empty()) {
        language_ = "en";
    }
    json::Reading reading;
    for (const json::Node& entry : reading.open(language_, text_file(language_)).members()) {
        table_.emplace(entry.key(), entry.text());
    }
    if (!reading.ok()) {
        throw std::runtime_error(std::string(reading.status().reason()));
    }
}

std::string Text::operator()(std::string_view key,
                             std::initializer_list<std::string_view> values) const {
    const auto found = table_.find(key);
    if (found == table_.end()) {
        throw std::logic_error("data/text has no \"" + std::string(key) + "\"");
    }
    std::string filled;
    for (std::string_view rest = found->second; !rest.empty();) {
        const std::size_t which = rest.size() > 2 && rest[0] == '{' ? rest[1] - '0' : values.size();
        const bool slot = which < values.size();
        filled += slot ? values.begin()[which] : rest.substr(0, 1);
        rest.remove_prefix(slot ? 3 : 1);
    }
    return filled;
}

std::string Text::find(std::string_view key, std::string_view otherwise) const {
    const auto found = table_.find(key);
    return found == table_.end() ? std::string(otherwise) : found->second;
}

std::string Text::warning(const Warning& warning) const {
    const std::vector<std::string>& values = warning.values;
    // The kind may be gone from the rules, so its name is all there is to go by.
    const auto named = [&](const std::string& name) {
        std::string words = name;
        for (std::string key : {"field.", "difficulty.", "perk.", "equipment.", "boss."}) {
            words = find(key.append(name), words);
        }
        return words;
    };
    const Text& text = *this;
    switch (warning.kind) {
    case WarningKind::other_rules: return text("warning.other_rules", {values[0], values[1]});
    case WarningKind::changed_rules: return text("warning.changed_rules", {values[0]});
    case WarningKind::difficulty_replaced:
        return text("warning.difficulty", {named(values[0]), named(values[1])});
    case WarningKind::speed_replaced: return text("warning.speed", {values[0]});
    case WarningKind::tower_removed:
        return text("warning.tower", {values[0], values[1], values[2]});
    case WarningKind::path_shortened: return text("warning.path");
    case WarningKind::value_lowered:
        return text("warning.lowered", {named(values[0]), values[1], values[2]});
    case WarningKind::kind_left_out: return text("warning.left_out", {named(values[0])});
    }
    return "";
}

const std::string& Text::label(const Look& look) const {
    return translated(look, language_, &Translation::label, &Look::label);
}

const std::string& Text::description(const Look& look) const {
    return translated(look, language_, &Translation::description, &Look::description);
}

std::string Text::phase(const BossSpec& boss, int phase) const {
    if (!boss.look.translations.empty() && !is_standard(boss)) { // Rules cannot translate a phase.
        return (*this)("boss.phase", {std::to_string(phase + 1)});
    }
    const std::string& name = boss.phases[phase].name;
    return is_standard(boss) ? find("phase." + name, name) : name;
}

std::string Text::about(const Rules& rules, const TowerSpec& spec) const {
    if (!description(spec.look).empty()) {
        return description(spec.look);
    }
    if (fits_description(rules, spec)) {
        return find("tower." + spec.name + ".about");
    }
    if (spec.stats.rate == 0) {
        return (*this)(spec.guards > 0        ? "trait.guards"
                       : spec.aura_radius > 0 ? "trait.aura"
                       : spec.income > 0      ? "trait.income"
                                              : "trait.none");
    }
    const bool slows = spec.stats.slow.seconds > 0 && spec.stats.slow.factor < 1;
    const bool splashes = spec.stats.splash > 0 && spec.stats.splash_share > 0;
    return (*this)(slows      ? splashes ? "trait.slow_splash" : "trait.slow"
                   : splashes ? "trait.splash"
                              : "trait.single");
}

std::string Text::about(const EnemySpec& spec, const EnemyStats& stats) const {
    return description(spec.look).empty() && fits_description(spec, stats)
               ? find("enemy." + spec.name + ".about")
               : description(spec.look);
}

std::string Text::about(const DifficultySpec& spec) const {
    return description(spec.look).empty() && fits_description(spec)
               ? find("difficulty." + spec.name + ".about")
               : description(spec.look);
}

std::string Text::about(const Rules& rules, const BossSpec& spec) const {
    return description(spec.look).empty() && fits_description(rules, spec)
               ? find("boss." + spec.name + ".about")
               : description(spec.look);
}

std::string Text::about(const Rules& rules, const BossSpec& spec, int phase) const {
    if (fits_description(rules, spec)) {
        return find("phase." + spec.phases[phase].name + ".about");
    }
    const BossEffects& has = spec.phases[phase].effects;
    const double haste_before = phase > 0 ? spec.phases[phase - 1].effects.haste : has.haste;
    std::string words;
    for (const auto& [does, key] : {std::pair{has.chain > 0, "power.chain"},
                                    {has.stun > 0, "power.stun"},
                                    {has.heal > 0, "power.heal"},
                                    {has.ward > 0, "power.ward"},
                                    {has.hit_cap > 0, "power.hit_cap"},
                                    {has.summon.count > 0, "power.summon"},
                                    {has.shield > 0, "power.shield"},
                                    {has.reach > 0, "power.reach"},
                                    {has.haste > haste_before, "banner.haste"}}) {
        if (does) {
            words += (words.empty() ? "" : " · ") + (*this)(key);
        }
    }
    return words;
}

std::string Text::about(const SkillSpec& spec) const {
    std::string words;
    for (const auto& [does, key] : {std::pair{spec.damage > 0, "trait.strikes"},
                                    {spec.slow.seconds > 0 && spec.slow.factor < 1, "trait.slows"},
                                    {spec.repair > 0, "trait.repairs"},
                                    {spec.haste > 1, "trait.hastens"}}) {
        if (does) {
            words += (words.empty() ? "" : "\n") + (*this)(key);
        }
    }
    return words;
}

} // namespace td::play
