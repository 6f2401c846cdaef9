#include "capi/boundary.hpp"

namespace td::capi {
namespace {

Result<Loadout> loadout_from(const Rules& rules, const td_setup& setup) {
    const auto stage = static_cast<StageLength>(setup.stage);
    if (setup.profile == nullptr) {
        return Loadout{.level = setup.level == 0 ? 1 : setup.level, .stage = stage};
    }
    if (setup.profile->rules.fingerprint() != rules.fingerprint()) {
        return Status(Error::invalid_argument,
                      "the profile was opened with other rules: save it, and load it with these");
    }
    const Profile& profile = setup.profile->profile;
    return loadout_for(rules, profile, setup.level == 0 ? profile.level : setup.level, stage);
}

Result<Setup> setup_from(const Rules& rules, const td_setup& given) {
    for (const Status& valid : {check_enum("mode", given.mode, TD_MODE_WAVES + 1),
                                check_enum("pacing", given.pacing, TD_PACING_FIXED + 1),
                                check_enum("stage", given.stage, all_stage_lengths.size())}) {
        if (!valid) {
            return valid;
        }
    }
    Setup setup{.seed = given.seed,
                .mode = static_cast<Mode>(given.mode),
                .difficulty = given.difficulty ? given.difficulty : "",
                .round = given.round == 0 ? 1 : given.round};
    if (given.pacing != TD_PACING_FRAME || given.has_pacing != 0) {
        setup.pacing = static_cast<Pacing>(given.pacing);
    }
    if (given.has_gold != 0) {
        setup.gold = given.gold;
    }
    if (given.lives != 0) {
        setup.lives = given.lives;
    }
    if (setup.mode == Mode::campaign) {
        const Result<Loadout> loadout = loadout_from(rules, given);
        if (!loadout) {
            return loadout.status();
        }
        setup.loadout = *loadout;
    }
    return setup;
}

td_game_info info_of(const Game& game) {
    const bool has_difficulty = game.mode() != Mode::campaign;
    return {.time = game.time(),
            .speed = game.speed(),
            .gold = game.gold(),
            .kills = game.kills(),
            .mode = number(game.mode()),
            .pacing = number(game.pacing()),
            .difficulty = has_difficulty
                              ? number(&game.difficulty() - game.rules().difficulties().data())
                              : -1,
            .state = number(game.state()),
            .over = game.over(),
            .paused = game.paused(),
            .lives = game.lives(),
            .round = game.round(),
            .queued = game.queued(),
            .towers = number(game.towers().size()),
            .enemies = number(game.enemies().size()),
            .events = number(game.events().size()),
            .owed = game.owed(),
            .next_wave_in = game.next_wave_in().value_or(-1),
            .next_enemy = id_number(game.next_enemy()),
            .projectiles = number(game.projectiles().size()),
            .zones = number(game.zones().size()),
            .guards = number(game.guards().size()),
            .reserved = 0};
}

} // namespace
} // namespace td::capi

using namespace td::capi;

td_status td_game_create(const td_rules* rules, const td_setup* setup, size_t size, td_game** game,
                         td_text* why) {
    return make({rules}, game, why, [&]() -> Answer {
        td_setup given{};
        if (Answer read = setup ? read_struct(setup, size, given) : TD_OK; !read) {
            return read;
        }
        const td::Result<td::Setup> converted = setup_from(rules->rules, given);
        if (!converted) {
            return converted.status();
        }
        td::Result<td::Game> created = td::Game::create(rules->rules, *converted);
        if (created) {
            *game = new td_game{std::move(*created), *converted};
        }
        return created.status();
    });
}

td_status td_game_copy(const td_game* game, td_game** copy) {
    return make({game}, copy, nullptr, [&] {
        *copy = new td_game{game->view()};
        return TD_OK;
    });
}

td_status td_game_fork(const td_game* game, uint64_t seed, td_game** copy) {
    return make({game}, copy, nullptr, [&] {
        *copy = new td_game{game->view().fork(seed)};
        return TD_OK;
    });
}

void td_game_free(td_game* game) { delete game; }

td_status td_game_step(td_game* game, double dt, double speed, td_text* why) {
    return change({game}, game, why, [&](td::Game& live) {
        return game->recorder ? game->recorder->step(live, dt, speed) : live.step(dt, speed);
    });
}

td_status td_game_tick(td_game* game) {
    return change({game}, game, nullptr, [&](td::Game& live) {
        game->recorder ? game->recorder->tick(live) : live.tick();
        return TD_OK;
    });
}

td_status td_game_get_info(const td_game* game, td_game_info* info, size_t size) {
    return call({game, info}, nullptr,
                [&] { return write_struct(info_of(game->view()), info, size); });
}

td_status td_game_get_hash(const td_game* game, uint64_t* hash) {
    return call({game, hash}, nullptr, [&] {
        *hash = game->view().hash();
        return TD_OK;
    });
}

td_status td_game_get_note(const td_game* game, td_text* note) {
    return call({game, note}, nullptr, [&] { return write_text(game->view().note(), note); });
}

td_status td_game_save(const td_game* game, td_text* json) {
    return call({game, json}, nullptr, [&] { return write_text(td::save(game->view()), json); });
}

td_status td_game_load(const td_rules* rules, const char* json, size_t length, td_game** game,
                       td_text* why) {
    return make({rules, json}, game, why, [&]() -> Answer {
        td::Result<td::Loaded> loaded = td::load(rules->rules, {json, length});
        if (!loaded) {
            return loaded.status();
        }
        Answer warned = succeed_with(loaded->warnings);
        *game = new td_game{std::move(loaded->game)};
        return warned;
    });
}
