/// @file
/// The commander's profile, between battles and at their end.
#pragma once

#include <model/store.hpp>

namespace td::play {

class App;

enum class CampaignTab : std::uint8_t { battle, perks, equipment, fame };

/// What the campaign screen shows.
struct Camp {
    Profile profile{};
    CampaignTab tab = CampaignTab::battle;
    int level = 1;
    StageLength stage = StageLength::blitz;
};

class Campaign {
public:
    explicit Campaign(App& app) : app_(app) {}

    void open();
    void start_battle();
    /// The same level and stage, with the commander as they are now.
    void fight_again(const Loadout& last);
    void buy(PerkKind perk);
    void wear(EquipmentKind piece, bool on);
    /// Pays the finished battle into the profile, unless that is done.
    void settle();

    Camp camp;

private:
    void change_profile(const Store::ProfileChange& change);

    App& app_;
};

} // namespace td::play
