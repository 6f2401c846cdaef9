/// @file
/// The pieces that the panels of chosen and of fallen towers share.
#pragma once

#include <screens/screens.hpp>

namespace td::play {

/// In the order shown, each with its key.
inline constexpr std::array<std::pair<Stat, char>, all_stats.size()> upgrade_rows{
    {{Stat::damage, 'A'},
     {Stat::range, 'S'},
     {Stat::rate, 'D'},
     {Stat::splash, 'F'},
     {Stat::max_hp, 'Z'},
     {Stat::armor, 'X'},
     {Stat::regen, 'C'}}};

[[nodiscard]] std::string name_of(const Frame& frame, TowerKind kind);

/// Draws the glass in Layout::details, no higher than its inside needs. Returns that inside.
[[nodiscard]] Rect open_tower_panel(const Frame& frame, float height);
/// Cuts the panel's close button off the end of its title.
void draw_close_button(const Frame& frame, Rect& title);

/// A control that sends a batch. Its tip ends with the price, and with how far the gold goes.
[[nodiscard]] Control buys(const Frame& frame, std::string id, const Batch& batch, std::string tip,
                           Key key = keys::none);
/// A button with a title over the batch's price, and a bar if the gold covers only a part.
void draw_batch_button(const Frame& frame, Rect rect, Control control, const Batch& batch,
                       const std::string& title, Tone tone);
/// "12", or "5/12" if the gold covers only a part.
[[nodiscard]] std::string share_label(const Batch& batch);

/// The height of one of draw_upgrades()'s rows, with the gap after it.
[[nodiscard]] float upgrade_pitch(const Frame& frame);
/// Cuts a row for all stats, and one for each, off `rest`.
void draw_upgrades(const Frame& frame, Rect& rest, std::span<const TowerView> towers);

[[nodiscard]] float promotions_height(const Frame& frame, float width,
                                      std::span<const TowerView> towers);
/// Cuts a card for each kind that they can become off `rest`.
void draw_promotions(const Frame& frame, Rect& rest, std::span<const TowerView> towers);

} // namespace td::play
