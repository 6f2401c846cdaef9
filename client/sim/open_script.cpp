#include "open_script.hpp"

#include "common/paths.hpp"
#include "subcommand.hpp"

namespace td::cli {

Result<Player> open_script(const Rules& rules, const std::string& script_path,
                           const std::string& save_path) {
    const Result<Source> file = read_file(common::to_path(script_path));
    Result<LoadedScript> loaded = file ? load_script(rules, file->text, file->name) : file.status();
    if (!loaded) {
        return loaded.status();
    }
    warn(file->name, loaded->warnings);
    if (!save_path.empty()) {
        const Result<Source> save = read_file(common::to_path(save_path));
        Result<Loaded> saved = save ? load(rules, save->text, save->name) : save.status();
        if (!saved) {
            return saved.status();
        }
        warn(save->name, saved->warnings);
        loaded->script.save = std::move(saved->game);
    }
    Result<Player> player = Player::create(rules, std::move(loaded->script));
    if (!player) {
        return Status(player.error(), file->name + ": " + std::string(player.reason()));
    }
    player->set_events(false);
    return player;
}

} // namespace td::cli
