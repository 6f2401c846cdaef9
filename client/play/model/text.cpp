#include <model/text.hpp>

#include <json/reader.hpp>

#include <stdexcept>

namespace td::play {
namespace {

constexpr std::pair<std::string_view, std::string_view> text_files[] = {
#include "text.inc"
};

std::string_view text_file(const std::string& language) {
    for (const auto& [name, contents] : text_files) {
        if (name == language + ".json") {
            return contents;
        }
    }
    return {};
}

std::set<std::string> labels_of(const Rules& rules) {
    std::set<std::string> labels{""};
    const auto add = [&](const auto&... lists) {
        const auto add_list = [&](const auto& specs) {
            for (const auto& spec : specs) {
                labels.insert(spec.look.label);
            }
        };
        (add_list(lists), ...);
    };
    add(rules.towers(), rules.enemies(), rules.bosses(), rules.difficulties());
    if (const CampaignRules* campaign = campaign_rules(rules)) {
        add(campaign->bands, campaign->perks, campaign->skills, campaign->equipment);
    }
    return labels;
}

} // namespace

Text::Text(std::string_view language, const Rules& standard)
    : language_(language.substr(0, language.find_first_of("_-.:@"))),
      standard_labels_(labels_of(standard)) {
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

std::string Text::name(std::string_view group, const std::string& name, const Look& look) const {
    if (!standard_labels_.contains(look.label)) {
        return look.label;
    }
    return find(std::string(group) + "." + name, look.label.empty() ? name : look.label);
}

} // namespace td::play
