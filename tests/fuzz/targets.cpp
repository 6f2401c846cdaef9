#include "targets.hpp"

#include "play.hpp"

#include <algorithm>
#include <array>

namespace td::fuzz {
namespace {

constexpr std::array every_mode{Mode::endless, Mode::campaign, Mode::hosted, Mode::waves};

const Rules& usual_rules() {
    static const Rules rules = standard_rules();
    return rules;
}

std::vector<Source> other_sources() {
    return {meadow_rules(), harbour_rules(), warren_rules(), spiced_rules()};
}

// The standard rules come first.
std::span<const Rules> every_rule_set() {
    static const std::vector<Rules> all = [] {
        std::vector<Rules> loaded{usual_rules()};
        for (const Source& source : other_sources()) {
            const Result<Rules> rules = load_rules(std::span(&source, 1));
            require(bool(rules), rules.reason());
            loaded.push_back(*rules);
        }
        return loaded;
    }();
    return all;
}

std::vector<Mode> modes_of(const Rules& rules) {
    std::vector<Mode> modes(every_mode.begin(), every_mode.end());
    std::erase_if(modes, [&](Mode mode) { return !rules.offers(mode); });
    return modes;
}

template <class T>
bool accepted(const Result<T>& result) {
    require(result || !result.status().faults().empty(), "a refusal named no fault");
    return static_cast<bool>(result);
}

// JSON has no infinity or NaN, so a report shows them as null.
void require_sound(const Game& game) {
    const std::size_t most_enemies = 2000; // More would only slow the search.
    if (game.enemies().size() + game.queued() > most_enemies) {
        return;
    }
    require(report(game).find("\":null") == std::string::npos, "a number is not finite");
    require_sound_views(game);
    // An edited save can start a counter at its limit, and play then takes it past.
    if (load(game.rules(), save(game)).reason().find("limit of 2^53") == std::string_view::npos) {
        reloaded(game);
    }
}

void play_on(Game game, std::uint64_t seed) {
    const std::string bytes = random_bytes(seed, 200);
    Choices choices(bytes);
    static_cast<void>(game.apply(Resume{}));
    while (!choices.exhausted()) {
        static_cast<void>(game.apply(choose_command(game, choices)));
        static_cast<void>(game.step(0.1, game.rules().speeds().front()));
    }
    game.tick();
    require_sound(game);
}

bool run_rules(std::string_view bytes) {
    const Result<Rules> rules = load_rules(std::vector<Source>{{"rules", std::string(bytes)}});
    if (!accepted(rules)) {
        return false;
    }
    const std::string setups = random_bytes(rules->fingerprint(), 50);
    Choices choices(setups);
    for (const Mode mode : every_mode) {
        if (rules->offers(mode)) {
            Setup setup = choose_setup(*rules, mode, choices);
            setup.pacing = std::nullopt;
            Result<Game> game = Game::create(*rules, setup);
            require(bool(game), game.reason());
            static_cast<void>(game->apply(NextRound{}));
            play_on(std::move(*game), rules->fingerprint());
        }
    }
    return true;
}

bool run_save(std::string_view bytes) {
    bool opened = false;
    for (const Rules& rules : every_rule_set()) {
        if (Result<Loaded> loaded = load(rules, bytes); accepted(loaded)) {
            require_sound(loaded->game);
            play_on(std::move(loaded->game), bytes.size());
            opened = true;
        }
    }
    return opened;
}

Script read_back(const Rules& rules, const Script& script) {
    const Result<std::string> text = save_script(rules, script);
    require(bool(text), text.reason());
    const Result<LoadedScript> again = load_script(rules, *text);
    require(bool(again), again.reason());
    return again->script;
}

bool run_script_under(const Rules& rules, std::string_view bytes) {
    const Result<LoadedScript> loaded = load_script(rules, bytes);
    Result<Player> player =
        accepted(loaded) ? Player::create(rules, loaded->script) : loaded.status();
    if (!player) {
        return false;
    }
    require(read_back(rules, loaded->script).entries == loaded->script.entries,
            "a script changed on being written and read");
    const std::int64_t most_frames = 100;
    player->seek(most_frames);
    require_sound(player->game());
    return true;
}

bool run_script(std::string_view bytes) {
    const auto plays = [&](const Rules& rules) { return run_script_under(rules, bytes); };
    return std::ranges::count_if(every_rule_set(), plays) > 0;
}

bool run_profile(std::string_view bytes) {
    const Rules& rules = usual_rules();
    const Result<LoadedProfile> loaded = load_profile(rules, bytes);
    if (!accepted(loaded)) {
        return false;
    }
    const Profile& profile = loaded->profile;
    const Result<Loadout> loadout = loadout_for(rules, profile, profile.level, StageLength::blitz);
    require(bool(loadout), loadout.reason());
    Result<Game> game = Game::create(rules, {.mode = Mode::campaign, .loadout = *loadout});
    require(game && game->apply(NextRound{}) && game->step(0.1, 8), "a profile cannot fight");
    require(bool(game->apply(EndGame{})), "a battle cannot be given up");
    const Result<Settlement> paid = settle(rules, profile, *outcome(*game));
    const Result<Profile> spent = choose_as_usual(rules, paid ? paid->profile : profile);
    const Result<std::string> text = spent ? save_profile(rules, *spent) : spent.status();
    const Result<LoadedProfile> again = text ? load_profile(rules, *text) : text.status();
    require(bool(again), again.reason());
    require(again->profile.level == spent->level && again->profile.xp == spent->xp,
            "a profile changed in a file");
    return true;
}

struct Recording {
    Game game;
    Script script;
};

Recording record(const Rules& rules, Mode mode, Choices& choices) {
    const Setup setup = choose_setup(rules, mode, choices);
    Game game = *Game::create(rules, setup);
    Recorder recorder(setup);
    while (!choices.exhausted()) {
        if (choices.below(2) == 0) {
            const Command command = choose_command(game, choices);
            const Error expected = game.check(command).error;
            const std::uint64_t before = game.hash();
            require(recorder.apply(game, command).error() == expected, "check and apply disagree");
            require(expected == Error::none || game.hash() == before, "a refusal changed the game");
            continue;
        }
        const double dt = choose_dt(choices);
        const double speed = choose_speed(rules, choices);
        const bool ticks = choices.below(8) == 7;
        for (int frames = choices.among({1, 1, 3, 12}); frames > 0; --frames) {
            if (ticks) {
                recorder.tick(game);
            } else {
                static_cast<void>(recorder.step(game, dt, speed));
            }
        }
    }
    return {game, recorder.script(game)};
}

bool run_commands(std::string_view bytes) {
    Choices choices(bytes);
    const Rules& rules = every_rule_set()[choices.below(every_rule_set().size())];
    const std::vector<Mode> modes = modes_of(rules);
    const auto [game, script] = record(rules, modes[choices.below(modes.size())], choices);
    require_sound(game);
    Result<Player> player = Player::create(rules, read_back(rules, script));
    require(bool(player), player.reason());
    player->play_to_end();
    require(!player->mismatch() && player->refusals().empty() && player->game() == game,
            "a recording played back differently");
    return true;
}

std::vector<Recording> seed_recordings() {
    std::vector<Recording> recordings;
    const auto add = [&](const Rules& rules) {
        for (const Mode mode : modes_of(rules)) {
            const std::string bytes = random_bytes(recordings.size(), 300);
            Choices choices(bytes);
            recordings.push_back(record(rules, mode, choices));
        }
    };
    add(usual_rules());
    add(usual_rules());
    std::ranges::for_each(every_rule_set(), add);
    return recordings;
}

// Random play seldom has projectiles, zones, statuses and guards at work all at once.
Game busy_game(const Rules& rules) {
    Game game = *Game::create(rules, {.mode = Mode::waves, .gold = 1e4});
    std::size_t kind = 0;
    for (const Cell cell : rules.board().plots().first(16)) {
        static_cast<void>(
            game.apply(Build{static_cast<TowerKind>(kind++ % rules.towers().size()), cell}));
    }
    require(bool(game.apply(NextRound{})), "the first wave cannot be called");
    const auto any_status = [&] {
        return std::ranges::any_of(game.enemies(),
                                   [](const EnemyView& enemy) { return enemy.statuses != 0; });
    };
    while (game.projectiles().empty() || game.zones().empty() || game.guards().empty() ||
           !any_status()) {
        require(!game.over(), "a seed lacks a mechanic");
        game.tick();
    }
    return game;
}

Game battle_with_boss(int level) {
    Game game = *Game::create(
        usual_rules(), {.mode = Mode::campaign, .lives = 100'000, .loadout = {.level = level}});
    for (Status going = game.apply(NextRound{}); going && !game.boss() && !game.over();) {
        going = game.step(0.1, 8);
    }
    return game;
}

std::vector<std::string> rule_seeds() {
    std::vector<std::string> seeds{R"({"towers": {"rapid": null}, "enemies": {"fast": null}})"};
    for (const Source& file : other_sources()) {
        seeds.push_back(file.text);
    }
    for (const Source& file : standard_rule_files()) {
        seeds.push_back(file.text);
    }
    return seeds;
}

std::vector<std::string> save_seeds() {
    std::vector<std::string> seeds{save(battle_with_boss(100))};
    for (const Rules& rules : every_rule_set()) {
        if (rules.offers(Mode::waves)) {
            seeds.push_back(save(busy_game(rules)));
        }
    }
    for (const Recording& recording : seed_recordings()) {
        if (recording.game.enemies().size() < 100) {
            seeds.push_back(save(recording.game));
        }
    }
    return seeds;
}

std::vector<std::string> script_seeds() {
    std::vector<std::string> seeds;
    for (const Recording& recording : seed_recordings()) {
        seeds.push_back(*save_script(recording.game.rules(), recording.script));
    }
    const Game game = *Game::create(usual_rules());
    seeds.push_back(*save_script(usual_rules(), Recorder(game).script(game)));
    return seeds;
}

std::vector<std::string> profile_seeds() {
    std::vector<std::string> seeds;
    for (const int level : {1, 20, 55, 100}) {
        Profile profile = *usual_profile(usual_rules(), level);
        profile.settled = {1, 0xfedcba9876543210};
        seeds.push_back(*save_profile(usual_rules(), profile));
    }
    return seeds;
}

std::vector<std::string> command_seeds() {
    std::vector<std::string> seeds(40);
    for (std::size_t i = 0; i < seeds.size(); ++i) {
        seeds[i] = random_bytes(i, 400);
    }
    return seeds;
}

} // namespace

std::span<const Target> targets() {
    static constexpr std::array all{
        Target{"rules", run_rules, rule_seeds}, Target{"script", run_script, script_seeds},
        Target{"save", run_save, save_seeds}, Target{"profile", run_profile, profile_seeds},
        Target{"commands", run_commands, command_seeds}};
    return all;
}

} // namespace td::fuzz
