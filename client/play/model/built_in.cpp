#include <model/built_in.hpp>
#include <model/home.hpp>

#include <common/games.hpp>
#include <json/text.hpp>

#include <stdexcept>

namespace td::play {
namespace {

std::vector<BuiltInGame> load_built_in_games() {
    std::vector<BuiltInGame> games;
    for (const std::string& name : common::game_names()) {
        const Result<Rules> rules = load_rules(*common::game_files(name));
        if (!rules) {
            throw std::logic_error(std::string(rules.reason()));
        }
        games.push_back({name, *rules});
    }
    return games;
}

} // namespace

std::span<const BuiltInGame> built_in_games() {
    static const std::vector<BuiltInGame> games = load_built_in_games();
    return games;
}

const BuiltInGame* find_game(std::string_view name) {
    for (const BuiltInGame& game : built_in_games()) {
        if (json::same_word(game.name, name)) {
            return &game;
        }
    }
    return nullptr;
}

const BuiltInGame* game_of(const Source& file) {
    const std::string named = rules_named_in(file).value_or("");
    for (const BuiltInGame& game : built_in_games()) {
        if (json::same_word(game.rules.name(), named)) {
            return &game;
        }
    }
    return nullptr;
}

} // namespace td::play
