#include <model/file_names.hpp>
#include <model/settings.hpp>
#include <model/store.hpp>

#include <common/paths.hpp>
#include <json/writer.hpp>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <ctime>
#include <random>

namespace td::play {
namespace {

namespace fs = std::filesystem;
using std::chrono::system_clock;

constexpr std::size_t replays_kept = 20;
constexpr std::size_t latest_recoveries_kept = 5;
constexpr std::size_t furthest_recoveries_kept = 5;

std::string formatted(const std::tm* time, const char* pattern) {
    std::array<char, 32> text{};
    return {text.data(),
            time != nullptr ? std::strftime(text.data(), text.size(), pattern, time) : 0};
}

std::string date_of(const common::Storage::Entry& file) {
    return file.written == 0 ? "" : formatted(std::localtime(&file.written), "%Y-%m-%d %H:%M");
}

Summary summary_of(const Game& game) {
    if (const std::optional<BattleView> battle = battle_view(game)) {
        return {game.mode(), std::string(name(battle->loadout->stage)), battle->loadout->level};
    }
    return {game.mode(), game.difficulty().name, game.round()};
}

/// "20270102-150405123456-789.endless.normal.12.json": the time in UTC, so that names sort by age,
/// a number that keeps two running copies apart, and the summary, so that lists open no file.
std::string file_name(const Summary& summary) {
    const system_clock::time_point now = system_clock::now();
    const std::time_t seconds = system_clock::to_time_t(now);
    const auto micros =
        std::chrono::duration_cast<std::chrono::microseconds>(now.time_since_epoch());
    return formatted(std::gmtime(&seconds), "%Y%m%d-%H%M%S") +
           std::to_string(1'000'000 + micros.count() % 1'000'000).substr(1) + "-" +
           std::to_string(std::random_device{}() % 1000) + "." + std::string(name(summary.mode)) +
           "." + as_file_name(summary.variant) + "." + std::to_string(summary.reached) + ".json";
}

std::optional<Summary> summary_in(fs::path name) {
    std::array<std::string, 3> parts;
    for (std::string& part : parts) {
        name = name.stem();
        part = common::to_text(name.extension()).erase(0, 1);
    }
    const auto& [reached, variant, mode] = parts;
    Summary summary{Mode::endless, variant};
    for (const Mode other : {Mode::campaign, Mode::waves}) {
        summary.mode = mode == td::name(other) ? other : summary.mode;
    }
    const auto read =
        std::from_chars(reached.data(), reached.data() + reached.size(), summary.reached);
    return read.ec == std::errc() && !mode.empty() ? std::optional(summary) : std::nullopt;
}

} // namespace

Store::Store(common::Storage& storage, const fs::path& folder, const Rules& rules,
             std::vector<fs::path> rule_paths)
    : storage_(&storage), rules_(rules), rule_paths_(std::move(rule_paths)), root_(folder),
      home_(find_home(storage, root_, rules_, rule_paths_)) {}

Store::Store(common::Storage& storage, const fs::path& folder, const BuiltInGame& game)
    : storage_(&storage), rules_(game.rules), root_(folder),
      home_{built_in_home(root_, game.name)} {}

Status Store::claim() {
    if (!home_.status) {
        home_ = find_home(*storage_, root_, rules_, rule_paths_);
    }
    return home_.status;
}

std::optional<Owner> Store::relative() const {
    return home_.relative.empty() || has_games(*storage_, home_.folder)
               ? std::nullopt
               : read_owner(*storage_, home_.relative);
}

Status Store::copy_from_relative() {
    const Status claimed = claim();
    return claimed ? copy_games(*storage_, home_.relative, home_.folder) : claimed;
}

common::StoredFile Store::settings() const {
    return {root_ / "settings.json",
            [](const Source& file) { return load_settings(file.text, file.name).status(); },
            *storage_};
}

common::StoredFile Store::profile() const {
    return {home_.folder / "profile.json",
            [rules = rules_](const Source& file) {
                return load_profile(rules, file.text, file.name).status();
            },
            *storage_};
}

common::StoredFile Store::records(Mode mode) const {
    return {home_.folder / (mode == Mode::waves ? "wave-records.json" : "records.json"),
            [](const Source& file) { return load_records(file.text, file.name).status(); },
            *storage_};
}

common::StoredFile Store::save_at(const fs::path& file) const {
    return {
        file,
        [rules = rules_](const Source& save) { return load(rules, save.text, save.name).status(); },
        *storage_};
}

common::StoredFile Store::slot(Mode mode) const {
    return save_at(home_.folder / (mode == Mode::campaign ? "battle.json"
                                   : mode == Mode::waves  ? "wave-save.json"
                                                          : "glidev.defense3d.save.v1.json"));
}

std::optional<Shelved> Store::peek(Mode mode) {
    const fs::path file = slot(mode).path();
    const Result<Source> source = storage_->read(file);
    seen_[file] = source ? source->text : "";
    if (const Result<Loaded> loaded = load(rules_, seen_[file])) {
        return Shelved{file, summary_of(loaded->game)};
    }
    if (storage_->exists(file) || storage_->exists(fs::path(file).concat(".bak"))) {
        return Shelved{file};
    }
    return std::nullopt;
}

Status Store::write_slot(const Game& game, bool anyway) {
    if (Status claimed = claim(); !claimed) {
        return claimed;
    }
    const common::StoredFile file = slot(game.mode());
    std::string& seen = seen_[file.path()];
    const std::string json = save(game);
    Status status = file.update([&](const std::optional<Source>&) -> Result<std::string> {
        const Result<Source> now = storage_->read(file.path());
        if (now && now->text != seen && !anyway) {
            return Error::occupied;
        }
        return json;
    });
    if (status) {
        seen = json;
    }
    return status;
}

Result<Profile> Store::change_profile(const ProfileChange& change) {
    if (Status claimed = claim(); !claimed) {
        return claimed;
    }
    Result<Profile> changed = Profile{};
    const Status status =
        profile().update([&](const std::optional<Source>& now) -> Result<std::string> {
            const LoadedProfile loaded = now ? *load_profile(rules_, now->text) : LoadedProfile{};
            if (!loaded.warnings.empty()) {
                const std::string name = "profile.before-" + json::hex_text(rules_.fingerprint());
                if (Status kept = storage_->write(home_.folder / (name + ".json"), now->text);
                    !kept) {
                    return kept;
                }
            }
            changed = change(loaded.profile);
            return changed ? save_profile(rules_, *changed) : changed.status();
        });
    return status ? changed : status;
}

Status Store::change_records(Mode mode, const std::function<void(Records&)>& change) {
    if (Status claimed = claim(); !claimed) {
        return claimed;
    }
    return records(mode).update([&](const std::optional<Source>& now) -> Result<std::string> {
        Records all = now ? *load_records(now->text) : Records{};
        change(all);
        return save_records(all);
    });
}

Records Store::peek_wave_records() const {
    const Result<Source> file = storage_->read(records(Mode::waves).path());
    const Result<Records> found = file ? load_records(file->text) : file.status();
    return found ? *found : Records{};
}

Status Store::replace_profile(std::string_view json) {
    if (Status claimed = claim(); !claimed) {
        return claimed;
    }
    return profile().update([&](const std::optional<Source>& now) -> Result<std::string> {
        fs::path aside;
        for (int number = 1; aside.empty() || storage_->exists(aside); ++number) {
            aside = home_.folder / ("profile.replaced-" + std::to_string(number) + ".json");
        }
        const Status kept = now && now->text != json ? storage_->write(aside, now->text) : Status();
        return kept ? Result(std::string(json)) : kept;
    });
}

fs::path Store::folder_of(Pile pile) const {
    return home_.folder / (pile == Pile::replays ? "replays" : "recovery");
}

std::vector<Shelved> Store::list(Pile pile) const {
    std::vector<Shelved> found;
    for (const common::Storage::Entry& file : storage_->list(folder_of(pile))) {
        if (file.path.extension() == ".json" && !file.is_folder) {
            found.push_back({file.path, summary_in(file.path), date_of(file)});
        }
    }
    std::sort(found.begin(), found.end(), [pile](const Shelved& a, const Shelved& b) {
        const bool apart = pile == Pile::recovery && !a.summary != !b.summary;
        return apart ? a.summary.has_value() : a.file > b.file;
    });
    return found;
}

Status Store::keep(Pile pile, const Game& game, std::string_view json, fs::path& file) {
    if (Status claimed = claim(); !claimed) {
        return claimed;
    }
    const fs::path fresh = folder_of(pile) / common::to_path(file_name(summary_of(game)));
    Status status = storage_->write(fresh, json);
    if (!status) {
        return status;
    }
    if (!file.empty()) {
        storage_->remove(file);
    }
    file = fresh;
    trim(pile, fresh);
    return status;
}

void Store::trim(Pile pile, const fs::path& spared) const {
    std::vector<Shelved> games = list(pile);
    // Only what td-play named itself is dropped: a player may keep other files here.
    std::erase_if(games, [](const Shelved& game) { return !game.summary; });
    std::size_t kept = pile == Pile::replays ? replays_kept : latest_recoveries_kept;
    if (pile == Pile::recovery && games.size() > kept) {
        // So that a run of quick loads cannot push a long game out. No battle is as long.
        std::ranges::sort(std::span(games).subspan(kept), std::greater{}, [](const Shelved& game) {
            return std::tuple(game.summary->mode == Mode::endless, game.summary->reached,
                              game.file);
        });
        kept += furthest_recoveries_kept;
    }
    for (std::size_t i = kept; i < games.size(); ++i) {
        if (games[i].file != spared) {
            storage_->remove(games[i].file);
        }
    }
}

} // namespace td::play
