/// @file
/// Every word that the player reads. The texts are data/text/<language>.json, compiled in.
#pragma once

#include <model/lore.hpp>

#include <initializer_list>
#include <map>
#include <string>

namespace td::play {

class Text {
public:
    using Table = std::map<std::string, std::string, std::less<>>;

    /// Takes a name such as "ko" or "ko_KR.UTF-8". A language that has no file is English.
    explicit Text(std::string_view language);

    /// The text with `values` in place of {0}, {1} and so on. Throws if the key is unknown.
    std::string operator()(std::string_view key,
                           std::initializer_list<std::string_view> values = {}) const;
    /// For keys made from the rules' names, which can be anything.
    [[nodiscard]] std::string find(std::string_view key, std::string_view otherwise = {}) const;

    /// What a kind is called: a standard one by its translation, any other as the rules call it.
    template <class Spec>
    [[nodiscard]] std::string name(std::string_view group, const Spec& spec) const {
        const std::string& given = label(spec.look);
        const std::string& own = given.empty() ? spec.name : given;
        return given == spec.look.label && is_standard(spec)
                   ? find(std::string(group) + "." + spec.name, own)
                   : own;
    }
    /// @name The rules' own words, in this language if they have it; may be empty
    /// @{
    [[nodiscard]] const std::string& label(const Look& look) const;
    [[nodiscard]] const std::string& description(const Look& look) const;
    /// @}
    [[nodiscard]] std::string phase(const BossSpec& boss, int phase) const;

    /// @name A line about a kind that is true under its rules; empty if there is none
    /// @{
    [[nodiscard]] std::string about(const Rules& rules, const TowerSpec& spec) const;
    [[nodiscard]] std::string about(const EnemySpec& spec, const EnemyStats& stats) const;
    [[nodiscard]] std::string about(const DifficultySpec& spec) const;
    [[nodiscard]] std::string about(const Rules& rules, const BossSpec& spec) const;
    [[nodiscard]] std::string about(const Rules& rules, const BossSpec& spec, int phase) const;
    [[nodiscard]] std::string about(const SkillSpec& spec) const;
    /// @}

    [[nodiscard]] std::string warning(const Warning& warning) const;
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
};

} // namespace td::play
