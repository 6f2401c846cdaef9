#include "capi/boundary.hpp"

namespace td::capi {
namespace {

/// Opens a script, and hands its player to `use`.
template <class Use>
Answer with_player(const Rules& rules, std::string_view json, const Use& use) {
    Result<LoadedScript> loaded = load_script(rules, json);
    Result<Player> player =
        loaded ? Player::create(rules, std::move(loaded->script)) : loaded.status();
    if (!player) {
        return player.status();
    }
    const Answer warned = succeed_with(loaded->warnings);
    const Status used = use(*player);
    return used ? warned : used;
}

template <class Handle, class Use>
td_status with_replay(Handle* replay, const Use& use) {
    return call({replay}, nullptr, [&]() -> Answer {
        auto* player = std::get_if<Player>(&replay->source);
        return player != nullptr ? Answer(use(*player)) : TD_ERROR_NOT_AVAILABLE;
    });
}

} // namespace
} // namespace td::capi

using namespace td::capi;

td_status td_game_record(td_game* game) {
    return change({game}, game, nullptr, [&](const td::Game& live) {
        const auto first =
            game->setup ? td::Game::create(live.rules(), *game->setup) : td::Error::not_available;
        game->recorder = first && *first == live ? td::Recorder(*game->setup) : td::Recorder(live);
        return TD_OK;
    });
}

td_status td_game_get_script(const td_game* game, td_text* json) {
    return call({game, json}, nullptr, [&]() -> Answer {
        if (!game->recorder) {
            return TD_ERROR_NOT_AVAILABLE;
        }
        const auto text =
            td::save_script(game->view().rules(), game->recorder->script(game->view()));
        return text ? write_text(*text, json) : text.status();
    });
}

td_status td_script_run(const td_rules* rules, const char* json, size_t length, td_game** game,
                        td_text* why) {
    return make({rules, json}, game, why, [&] {
        return with_player(rules->rules, {json, length}, [&](td::Player& player) -> td::Status {
            player.set_events(false);
            player.play_to_end();
            if (const std::optional<td::Mismatch> mismatch = player.mismatch()) {
                return {td::Error::bad_file, "the game differs from the checkpoint at entry " +
                                                 std::to_string(mismatch->entry)};
            }
            td::Game end = player.game();
            end.set_events(true);
            *game = new td_game{std::move(end)};
            return {};
        });
    });
}

td_status td_script_open(const td_rules* rules, const char* json, size_t length, td_game** replay,
                         td_text* why) {
    return make({rules, json}, replay, why, [&] {
        return with_player(rules->rules, {json, length}, [&](td::Player& player) {
            *replay = new td_game{std::move(player)};
            return td::Status();
        });
    });
}

td_status td_game_play_frame(td_game* replay) {
    return with_replay(replay, [](td::Player& player) {
        player.play_frame();
        return TD_OK;
    });
}

td_status td_game_seek(td_game* replay, int64_t frame) {
    return with_replay(replay, [&](td::Player& player) {
        if (frame < 0) {
            return TD_ERROR_INVALID_ARGUMENT;
        }
        player.seek(frame);
        return TD_OK;
    });
}

td_status td_game_get_playback(const td_game* replay, td_playback* playback, size_t size) {
    return with_replay(playback != nullptr ? replay : nullptr, [&](const td::Player& player) {
        const std::optional<td::Mismatch> mismatch = player.mismatch();
        return write_struct(td_playback{player.frame(), player.frames(),
                                        mismatch ? mismatch->frame : -1, player.seconds(),
                                        player.done(), 0},
                            playback, size);
    });
}
