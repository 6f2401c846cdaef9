#include "roles.hpp"

#include "json/text.hpp"

#include <algorithm>

namespace td::tiled {
namespace {

constexpr std::string_view word_breaks = " _-.,:";

struct RoleWord {
    std::string_view word;
    Role role;
};
constexpr std::array<RoleWord, 22> role_words{{
    {"ignore", Role::ignore},
    {"entrance", Role::entrance},
    {"spawn", Role::entrance},
    {"start", Role::entrance},
    {"exit", Role::exit},
    {"goal", Role::exit},
    {"end", Role::exit},
    {"wall", Role::wall},
    {"obstacle", Role::wall},
    {"collision", Role::wall},
    {"unbuildable", Role::unbuildable},
    {"nobuild", Role::unbuildable},
    {"plot", Role::plot},
    {"buildable", Role::plot},
    {"slot", Role::plot},
    {"towerslot", Role::plot},
    {"towerspot", Role::plot},
    {"buildspot", Role::plot},
    {"path", Role::path},
    {"road", Role::path},
    {"route", Role::path},
    {"waypoint", Role::path},
}};

// "Tower Slots 2" is "towerslot".
std::optional<Role> role_of_word(std::string_view text) {
    std::string word = json::folded(text);
    std::erase_if(word, [](char c) { return word_breaks.find(c) != std::string_view::npos; });
    word.erase(word.find_last_not_of("0123456789") + 1);
    if (word.ends_with('s')) {
        word.pop_back();
    }
    const auto found = std::ranges::find(role_words, word, &RoleWord::word);
    return found == role_words.end() ? std::nullopt : std::optional(found->role);
}

std::vector<std::string_view> words_of(std::string_view text) {
    std::vector<std::string_view> words;
    for (std::size_t at = text.find_first_not_of(word_breaks); at < text.size();) {
        const std::size_t end = text.find_first_of(word_breaks, at);
        words.push_back(text.substr(at, end - at));
        at = text.find_first_not_of(word_breaks, end);
    }
    return words;
}

// "entrance north", but not "start button": only these two words may lead a longer name.
std::optional<Role> leading_gate(std::string_view text) {
    const std::string first = json::folded(text.substr(0, text.find_first_of(word_breaks)));
    return first == "entrance" || first == "exit" ? role_of_word(first) : std::nullopt;
}

bool is_on(std::string_view value) { return json::same_word(value, "true") || value == "1"; }
bool is_off(std::string_view value) { return json::same_word(value, "false") || value == "0"; }

} // namespace

Lineage lineage_of(const Layer& layer, const Labels* tile, const Labels* own) {
    Lineage lineage{own, tile};
    std::erase(lineage, nullptr);
    for (const Labels& labels : layer.labels) {
        lineage.push_back(&labels);
    }
    return lineage;
}

std::optional<Role> Roles::named(std::string_view text) const {
    const std::optional<Role> role = role_of_word(text);
    const std::optional<Role> meant = role ? role : leading_gate(text);
    // The user's own words for a role stand in for the usual ones.
    return meant && (meant == Role::ignore || aliases_[index(*meant)].empty()) ? meant
                                                                               : std::nullopt;
}

std::optional<Role> Roles::of(const Labels& labels) const {
    for (std::size_t role = 0; role < role_count; ++role) {
        if (std::ranges::any_of(aliases_[role],
                                [&](const std::string& word) { return mentions(labels, word); })) {
            return static_cast<Role>(role);
        }
    }
    std::optional<Role> first;
    for (const auto& [name, value] : labels.properties) {
        std::optional<Role> role = value == "true" ? named(name) : std::nullopt;
        if (name == "buildable" && is_off(value)) {
            role = Role::unbuildable;
        }
        first = role && (!first || role < first) ? role : first;
    }
    if (first) {
        return first;
    }
    const std::optional<Role> classed = named(labels.type);
    return classed ? classed : named(labels.name);
}

std::optional<Role> Roles::of(const Lineage& lineage) const {
    std::optional<Role> nearest;
    for (const Labels* labels : lineage) {
        const std::optional<Role> role = of(*labels);
        nearest = !nearest || role == Role::ignore ? role : nearest;
    }
    return nearest;
}

bool mentions(const Labels& labels, std::string_view word) {
    const auto property = labels.properties.find(json::folded(word));
    return json::same_word(labels.name, word) || json::same_word(labels.type, word) ||
           (property != labels.properties.end() && is_on(property->second));
}

bool has_switch(const Lineage& lineage, std::string_view word) {
    const auto is_word = [word](std::string_view other) { return json::same_word(other, word); };
    for (const Labels* labels : lineage) {
        if (const auto found = labels->properties.find(std::string(word));
            found != labels->properties.end()) {
            return is_on(found->second);
        }
        if (std::ranges::any_of(words_of(labels->type), is_word) ||
            std::ranges::any_of(words_of(labels->name), is_word)) {
            return true;
        }
    }
    return false;
}

std::string gate_name(std::string_view name) {
    const std::optional<Role> role = role_of_word(name);
    std::size_t from = 0;
    if (role == Role::entrance || role == Role::exit) {
        from = name.find_last_not_of("0123456789") + 1;
    } else if (leading_gate(name)) {
        from = name.find_first_not_of(word_breaks, name.find_first_of(word_breaks));
    }
    return std::string(name.substr(std::min(from, name.size())));
}

} // namespace td::tiled
