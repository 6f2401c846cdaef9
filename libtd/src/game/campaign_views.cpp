// What td/campaign.hpp reads from a game.
#include "base/float_mode.hpp"
#include "game/game_state.hpp"

namespace td {
namespace {

const CampaignDirector* campaign_in(const Game& game) {
    return std::get_if<CampaignDirector>(&GameState::of(game).director);
}

} // namespace

std::optional<BattleView> battle_view(const Game& game) {
    const CampaignDirector* director = campaign_in(game);
    if (director == nullptr) {
        return std::nullopt;
    }
    const StandardFloatMode float_mode;
    return director->view(GameState::of(game).battle);
}

std::optional<SkillView> skill_view(const Game& game, SkillKind skill) {
    const CampaignDirector* director = campaign_in(game);
    if (director == nullptr || index(skill) >= director->state().skills_ready.size()) {
        return std::nullopt;
    }
    const StandardFloatMode float_mode;
    return director->view(GameState::of(game).battle, skill);
}

std::optional<Outcome> outcome(const Game& game) {
    const CampaignDirector* director = campaign_in(game);
    if (director == nullptr || !game.over()) {
        return std::nullopt;
    }
    const StandardFloatMode float_mode;
    return director->outcome(GameState::of(game).battle);
}

} // namespace td
