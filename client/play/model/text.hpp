/// @file
/// Every word that the player reads. The texts are data/text/<language>.json, compiled in.
#pragma once

#include <td/campaign_rules.hpp>

#include <initializer_list>
#include <map>
#include <set>
#include <string>

namespace td::play {

class Text {
public:
    using Table = std::map<std::string, std::string, std::less<>>;

    /// Takes a name such as "ko" or "ko_KR.UTF-8". A language that has no file is English.
    explicit Text(std::string_view language, const Rules& standard = standard_rules());

    /// The text with `values` in place of {0}, {1} and so on. Throws if the key is unknown.
    std::string operator()(std::string_view key,
                           std::initializer_list<std::string_view> values = {}) const;
    /// For keys made from the rules' names, which can be anything.
    [[nodiscard]] std::string find(std::string_view key, std::string_view otherwise = {}) const;

    /// What a kind is called: its translation, unless the rules gave it a label of their own.
    [[nodiscard]] std::string name(std::string_view group, const std::string& name,
                                   const Look& look) const;
    template <class Spec>
    [[nodiscard]] std::string name(std::string_view group, const Spec& spec) const {
        return name(group, spec.name, spec.look);
    }
    /// The text of an enumerator, such as `text.of("stat", Stat::rate)`.
    template <class Enum>
    [[nodiscard]] std::string of(std::string_view group, Enum value) const {
        return find(std::string(group) + "." + std::string(td::name(value)), td::name(value));
    }

    [[nodiscard]] const std::string& language() const { return language_; }
    [[nodiscard]] const Table& table() const { return table_; }

private:
    std::string language_;
    Table table_;
    std::set<std::string> standard_labels_;
};

} // namespace td::play
