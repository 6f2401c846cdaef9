#include <model/file_names.hpp>
#include <model/home.hpp>
#include <model/owner.hpp>

#include <common/disk.hpp>
#include <common/paths.hpp>
#include <json/reader.hpp>
#include <json/text.hpp>

#include <td/files.hpp>
#include <td/script.hpp>

#include <algorithm>
#include <map>

namespace td::play {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<fs::path>;

Paths entries_of(const fs::path& folder) {
    Paths found;
    std::error_code code;
    for (fs::directory_iterator entry(folder, code), end; !code && entry != end;
         entry.increment(code)) {
        found.push_back(entry->path());
    }
    return found;
}

/// Relative to the folder.
Paths games_in(const fs::path& folder) {
    Paths games;
    for (const char* pile : {"", "recovery", "replays"}) {
        for (const fs::path& file : entries_of(folder / pile)) {
            std::error_code code;
            if ((file.extension() == ".json" || file.extension() == ".bak") &&
                file.filename() != owner_file && fs::is_regular_file(file, code)) {
                games.push_back(pile / file.filename());
            }
        }
    }
    return games;
}

Status copy_each(const Paths& games, const fs::path& from, const fs::path& to) {
    for (const fs::path& game : games) {
        if (std::error_code code; fs::exists(to / game, code)) {
            continue;
        }
        const Result<Source> file = read_file(from / game);
        if (Status copied = file ? common::write_file(to / game, file->text) : file.status();
            !copied) {
            return copied;
        }
        std::error_code ignored; // Lists show when a game was played.
        fs::last_write_time(to / game, fs::last_write_time(from / game, ignored), ignored);
    }
    return {};
}

/// What a save, a profile or a script calls its rules.
std::optional<std::string> rules_named_in(const Source& file) {
    json::Reading reading;
    json::Object root = reading.open(file.name, file.text).object();
    json::Object rules = root.find("rules").object();
    const json::Node name = rules.find("name");
    return name ? std::optional(name.text()) : std::nullopt;
}

/// Whether a save or a replay comes from other rules than exactly these. A profile does not tell.
bool is_foreign(const Rules& rules, const fs::path& game, const Source& file) {
    const auto judge = [](const auto& opened) {
        return opened ? !opened->warnings.empty() : opened.error() == Error::unknown_kind;
    };
    if (game.parent_path() == "replays") {
        return judge(load_script(rules, file.text));
    }
    return !common::to_text(game).starts_with("profile.") && judge(load(rules, file.text));
}

/// Games to start a new home with.
struct Legacy {
    fs::path folder{};
    Paths games{};
    bool exclusive = false; ///< No other rules have played there.
};

/// A folder without an owner's note went by title alone, so several rule sets may have used it.
/// Rules with an empty title used the standard rules' folder.
Legacy unowned_games(const fs::path& root, const Rules& rules, const std::string& title) {
    Legacy legacy{title.empty() ? root
                                : root / common::to_path("rules-" + as_raw_file_name(title))};
    if (std::error_code code; !fs::is_directory(legacy.folder, code) || read_owner(legacy.folder)) {
        return {};
    }
    legacy.exclusive = !title.empty();
    for (const fs::path& game : games_in(legacy.folder)) {
        const Result<Source> file = read_file(legacy.folder / game);
        if (!file) {
            continue;
        }
        const std::optional<std::string> name = rules_named_in(*file);
        const bool namesake = name ? *name == rules.name() : !title.empty();
        if (namesake) {
            legacy.games.push_back(game);
        }
        legacy.exclusive = legacy.exclusive && namesake && !is_foreign(rules, game, *file);
    }
    return legacy;
}

/// Differs from its neighbours by more than letter case, so the data folder can move anywhere.
fs::path unused_folder(const fs::path& root, const std::string& name) {
    const Paths taken = entries_of(root);
    for (int number = 1;; ++number) {
        const std::string wish = number == 1 ? name : name + "." + std::to_string(number);
        const auto same = [&](const fs::path& other) {
            return json::same_word(common::to_text(other.filename()), wish);
        };
        if (std::error_code code;
            std::ranges::none_of(taken, same) && !fs::exists(root / common::to_path(wish), code)) {
            return root / common::to_path(wish);
        }
    }
}

bool has_left(const Owner& owner) {
    return std::ranges::any_of(owner.paths, [](const std::string& path) {
        std::error_code code;
        return !fs::exists(common::to_path(path), code);
    });
}

class Claim {
public:
    Claim(const fs::path& root, const Rules& rules, std::span<const fs::path> paths)
        : root_(root), rules_(rules), me_(owner_of(rules, paths)), named_(me_.name != "custom"),
          title_(named_ || paths.empty() ? me_.name : common::to_text(paths.back().stem())),
          lock_(common::FileLock::take(root / "rules")) {
        for (const fs::path& folder : entries_of(root)) {
            if (std::optional<Owner> owner = read_owner(folder)) {
                owners_.emplace(folder, std::move(*owner));
            }
        }
    }

    [[nodiscard]] Home settle() const {
        Home home{find([&](const fs::path&, const Owner& owner) {
            return owner.name == me_.name && owner.paths == me_.paths;
        })};
        if (home.folder.empty()) {
            home.folder = find([&](const fs::path&, const Owner& owner) {
                return owner.fingerprint == me_.fingerprint && has_left(owner);
            });
        }
        if (home.folder.empty()) {
            home = found();
        } else if (owners_.at(home.folder) != me_) {
            home.status = sign(home.folder);
        }
        home.relative = find([&](const fs::path& folder, const Owner& owner) {
            const bool alike = (named_ && owner.name == me_.name) || owner.paths == me_.paths;
            return folder != home.folder && alike && has_games(folder);
        });
        return home;
    }

private:
    template <class Wanted>
    [[nodiscard]] fs::path find(Wanted wanted) const {
        const auto last = std::find_if(owners_.rbegin(), owners_.rend(), [&](const auto& entry) {
            return wanted(entry.first, entry.second);
        });
        return last == owners_.rend() ? fs::path() : last->first;
    }

    [[nodiscard]] Status sign(const fs::path& folder) const {
        return lock_ ? write_owner(folder, me_) : lock_.status();
    }

    /// Games that other rules may want too are copied, and stay where they were.
    [[nodiscard]] Home found() const {
        const std::string name = "rules-" + as_file_name(title_);
        Legacy legacy = unowned_games(root_, rules_, title_);
        if (legacy.exclusive && legacy.folder.filename() == common::to_path(name)) {
            return {legacy.folder, sign(legacy.folder)};
        }
        if (const fs::path twin = find([&](const fs::path&, const Owner& owner) {
                return owner.fingerprint == me_.fingerprint;
            });
            !twin.empty()) {
            legacy = {twin, games_in(twin)};
        }
        Home home{unused_folder(root_, name), lock_.status()};
        if (home.status) {
            home.status = copy_each(legacy.games, legacy.folder, home.folder);
        }
        if (home.status) {
            home.status = sign(home.folder);
        }
        if (std::error_code ignored; lock_ && !home.status) {
            fs::remove_all(home.folder, ignored); // It holds nothing but these copies.
        }
        return home;
    }

    fs::path root_;
    Rules rules_;
    Owner me_;
    bool named_;
    std::string title_;
    Result<common::FileLock> lock_;
    std::map<fs::path, Owner> owners_;
};

} // namespace

Home find_home(const fs::path& root, const Rules& rules, std::span<const fs::path> paths) {
    if (root.empty() || rules.fingerprint() == standard_rules().fingerprint()) {
        return {root};
    }
    return Claim(root, rules, paths).settle();
}

bool has_games(const fs::path& folder) { return !games_in(folder).empty(); }

Status copy_games(const fs::path& from, const fs::path& to) {
    return copy_each(games_in(from), from, to);
}

} // namespace td::play
