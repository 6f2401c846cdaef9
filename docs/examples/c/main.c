/* Plays five endless rounds through the C API, saving and reloading after each. */
#include <td/td.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static char message[512];
static td_text why = {message, sizeof message, 0};

static void require(td_status status) {
    if (status != TD_OK) {
        printf("%s: %s\n", td_status_name(status), *message ? message : td_status_message(status));
        exit(EXIT_FAILURE);
    }
}

static td_game_info info_of(const td_game* game) {
    td_game_info info;
    require(td_game_get_info(game, &info, sizeof info));
    return info;
}

/* Builds along the second row for as long as the gold lasts. */
static void build_towers(td_game* game, int32_t kind) {
    for (int32_t col = 1; col < 12; ++col) {
        const td_command build = {.type = TD_COMMAND_BUILD, .kind = kind, .row = 1, .col = col};
        td_quote quote;
        require(td_game_check(game, &build, sizeof build, &quote, sizeof quote));
        if (quote.answer == TD_OK) {
            require(td_game_apply(game, &build, sizeof build, &why));
        }
    }
}

/* Steps until the next round has begun, and returns the shots that were fired. */
static int play_round(td_game* game) {
    const int32_t round = info_of(game).round;
    int shots = 0;
    while (info_of(game).round == round && !info_of(game).over) {
        td_event events[256];
        size_t count = 0;
        require(td_game_step(game, 1.0 / 60, 1, &why));
        require(td_game_get_events(game, events, sizeof *events, 256, &count));
        for (size_t i = 0; i < count; ++i) {
            shots += events[i].type == TD_EVENT_TOWER_FIRED;
        }
    }
    return shots;
}

static td_game* reload(const td_rules* rules, td_game* game) {
    td_text json = {0};
    td_game_save(game, &json); /* With no room, this only tells the length. */
    json.capacity = json.length + 1;
    json.data = malloc(json.capacity);
    require(td_game_save(game, &json));
    td_game_free(game);

    const td_command resume = {.type = TD_COMMAND_RESUME};
    require(td_game_load(rules, json.data, json.length, &game, &why));
    require(td_game_apply(game, &resume, sizeof resume, &why));
    free(json.data);
    return game;
}

int main(void) {
    const td_setup setup = {.seed = 7};
    const td_command start = {.type = TD_COMMAND_NEXT_ROUND};
    td_rules* rules = NULL;
    td_game* game = NULL;
    int32_t basic = 0;
    require(td_rules_load(NULL, 0, &rules, &why));
    require(td_rules_find(rules, TD_LIST_TOWERS, "basic", &basic));
    require(td_game_create(rules, &setup, sizeof setup, &game, &why));
    require(td_game_apply(game, &start, sizeof start, &why));

    for (int round = 1; round <= 5; ++round) {
        build_towers(game, basic);
        const int shots = play_round(game);
        const td_game_info info = info_of(game);
        printf("round %d: %d towers, %d shots, %.0f gold\n", round, info.towers, shots, info.gold);
        game = reload(rules, game);
    }

    uint64_t hash = 0;
    require(td_game_get_hash(game, &hash));
    printf("%" PRId64 " kills, hash %016" PRIx64 "\n", info_of(game).kills, hash);
    td_game_free(game);
    td_rules_free(rules);
    return EXIT_SUCCESS;
}
