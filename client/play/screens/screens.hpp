/// @file
/// The screens, and their parts. Each describes itself to the Ui from the App's state.
#pragma once

#include <screens/frame.hpp>

namespace td::play {

/// Draws whatever the App shows now, and returns the part of the window left for the island.
Rect draw_app(const Frame& frame);

/// Of these places, the first that covers least of the panels so far, the portal, the crystal
/// and the road.
[[nodiscard]] Rect clearest(const Frame& frame, std::span<const Rect> places, Rect taken = {});
/// Why a commander of this level earns no XP, in a few words or in a sentence.
[[nodiscard]] std::string why_no_xp(const Frame& frame, int level, bool brief);

Rect draw_start(const Frame& frame);
/// The built-in games under their heading: `listed` one above the other, or else side by side.
[[nodiscard]] float games_height(bool listed);
void draw_games(const Frame& frame, Rect rect, bool listed);
void draw_library(const Frame& frame);
void draw_campaign(const Frame& frame);
[[nodiscard]] Icon icon_of(const ConditionSpec& condition);
/// What the chosen level has in store. Cuts its height off `rest`; false if there is nothing to
/// tell.
bool draw_briefing(const Frame& frame, Rect& rest, float least_height);
void draw_perks(const Frame& frame, Rect& rest);
void draw_equipment(const Frame& frame, Rect& rest);
void draw_fame(const Frame& frame, Rect& rest);

void draw_top_bar(const Frame& frame);
/// Whether the top bar has room for saving and loading, which are otherwise in the menu.
[[nodiscard]] bool bar_has_files(const Layout& layout);
/// Save, then load.
[[nodiscard]] std::array<Item, 2> file_items(const Frame& frame);
[[nodiscard]] float speeds_width(const Frame& frame);
void draw_speeds(const Frame& frame, Rect& from);
void draw_next_round(const Frame& frame);
void draw_cards(const Frame& frame);
/// Whether the cards are large enough to say what each kind does.
[[nodiscard]] bool cards_describe(const Frame& frame);
void draw_details(const Frame& frame);
/// Where the camera's buttons stand; empty if there is no room for them.
[[nodiscard]] Rect camera_tools_place(const Frame& frame);
void draw_fallen(const Frame& frame);
void draw_camera_tools(const Frame& frame);
void draw_battle_hud(const Frame& frame);
void draw_boss_bar(const Frame& frame, Rect box, const BossView& boss);
void draw_waves_hud(const Frame& frame);
[[nodiscard]] bool shows_foe_card(const Frame& frame);
void draw_foe_card(const Frame& frame);
/// Over the previewed tower, if it would close a maze.
void draw_block_warning(const Frame& frame);
void draw_gems(const Frame& frame, Vec target);
void draw_transport(const Frame& frame);
/// Returns the place that it took.
Rect draw_hint(const Frame& frame);
void draw_banner(const Frame& frame, Rect hint = {});
void draw_game_over(const Frame& frame);
void draw_result(const Frame& frame);

void draw_menu(const Frame& frame);
void draw_settings(const Frame& frame);
void draw_files(const Frame& frame);
void draw_help(const Frame& frame);
void draw_question(const Frame& frame, const Question& question);
void draw_toast(const Frame& frame, const Toast& toast);

} // namespace td::play
