#include <model/file_names.hpp>
#include <model/home.hpp>
#include <model/owner.hpp>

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
using common::Storage;
using Games = std::vector<Storage::Entry>; ///< With paths relative to their folder.

Games games_in(Storage& storage, const fs::path& folder) {
    Games games;
    for (const char* pile : {"", "recovery", "replays"}) {
        for (const auto& [file, is_folder, written] : storage.list(folder / pile)) {
            if ((file.extension() == ".json" || file.extension() == ".bak") &&
                file.filename() != owner_file && !is_folder) {
                games.push_back({.path = pile / file.filename(), .written = written});
            }
        }
    }
    return games;
}

Status copy_each(Storage& storage, const Games& games, const fs::path& from, const fs::path& to) {
    for (const Storage::Entry& game : games) {
        if (storage.exists(to / game.path)) {
            continue;
        }
        const Result<Source> file = storage.read(from / game.path);
        if (Status copied =
                file ? storage.write(to / game.path, file->text, game.written) : file.status();
            !copied) {
            return copied;
        }
    }
    return {};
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
    Games games{};
    bool exclusive = false; ///< No other rules have played there.
};

/// A folder without an owner's note went by title alone, so several rule sets may have used it.
/// Rules with an empty title used the standard rules' folder.
Legacy unowned_games(Storage& storage, const fs::path& root, const Rules& rules,
                     const std::string& title) {
    Legacy legacy{title.empty() ? root
                                : root / common::to_path("rules-" + as_raw_file_name(title))};
    if (!storage.exists(legacy.folder) || read_owner(storage, legacy.folder)) {
        return {};
    }
    legacy.exclusive = !title.empty();
    for (const Storage::Entry& game : games_in(storage, legacy.folder)) {
        const Result<Source> file = storage.read(legacy.folder / game.path);
        if (!file) {
            continue;
        }
        const std::optional<std::string> name = rules_named_in(*file);
        const bool namesake = name ? *name == rules.name() : !title.empty();
        if (namesake) {
            legacy.games.push_back(game);
        }
        legacy.exclusive = legacy.exclusive && namesake && !is_foreign(rules, game.path, *file);
    }
    return legacy;
}

/// Differs from its neighbours by more than letter case, so the data folder can move anywhere.
fs::path unused_folder(Storage& storage, const fs::path& root, const std::string& name) {
    const std::vector<Storage::Entry> taken = storage.list(root);
    for (int number = 1;; ++number) {
        const std::string wish = number == 1 ? name : name + "." + std::to_string(number);
        const auto same = [&](const Storage::Entry& other) {
            return json::same_word(common::to_text(other.path.filename()), wish);
        };
        if (std::ranges::none_of(taken, same) && !storage.exists(root / common::to_path(wish))) {
            return root / common::to_path(wish);
        }
    }
}

bool has_left(Storage& storage, const Owner& owner) {
    return std::ranges::any_of(owner.paths, [&](const std::string& path) {
        return !storage.exists(common::to_path(path));
    });
}

class Claim {
public:
    Claim(Storage& storage, const fs::path& root, const Rules& rules,
          std::span<const fs::path> paths)
        : storage_(storage), root_(root), rules_(rules), me_(owner_of(rules, paths)),
          named_(me_.name != "custom"),
          title_(named_ || paths.empty() ? me_.name : common::to_text(paths.back().stem())),
          lock_(storage.lock(root / "rules")) {
        for (const Storage::Entry& folder : storage.list(root)) {
            if (std::optional<Owner> owner = read_owner(storage, folder.path)) {
                owners_.emplace(folder.path, std::move(*owner));
            }
        }
    }

    [[nodiscard]] Home settle() const {
        Home home{find([&](const fs::path&, const Owner& owner) {
            return owner.name == me_.name && owner.paths == me_.paths;
        })};
        if (home.folder.empty()) {
            home.folder = find([&](const fs::path&, const Owner& owner) {
                return owner.fingerprint == me_.fingerprint && has_left(storage_, owner);
            });
        }
        if (home.folder.empty()) {
            home = found();
        } else if (owners_.at(home.folder) != me_) {
            home.status = sign(home.folder);
        }
        home.relative = find([&](const fs::path& folder, const Owner& owner) {
            const bool alike = (named_ && owner.name == me_.name) || owner.paths == me_.paths;
            return folder != home.folder && alike && has_games(storage_, folder);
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
        return lock_ ? write_owner(storage_, folder, me_) : lock_.status();
    }

    /// Games that other rules may want too are copied, and stay where they were.
    [[nodiscard]] Home found() const {
        const std::string name = "rules-" + as_file_name(title_);
        Legacy legacy = unowned_games(storage_, root_, rules_, title_);
        if (legacy.exclusive && legacy.folder.filename() == common::to_path(name)) {
            return {legacy.folder, sign(legacy.folder)};
        }
        if (const fs::path twin = find([&](const fs::path&, const Owner& owner) {
                return owner.fingerprint == me_.fingerprint;
            });
            !twin.empty()) {
            legacy = {twin, games_in(storage_, twin)};
        }
        Home home{unused_folder(storage_, root_, name), lock_.status()};
        if (home.status) {
            home.status = copy_each(storage_, legacy.games, legacy.folder, home.folder);
        }
        if (home.status) {
            home.status = sign(home.folder);
        }
        if (lock_ && !home.status) {
            storage_.remove(home.folder); // It holds nothing but these copies.
        }
        return home;
    }

    Storage& storage_;
    fs::path root_;
    Rules rules_;
    Owner me_;
    bool named_;
    std::string title_;
    Result<Storage::Lock> lock_;
    std::map<fs::path, Owner> owners_;
};

} // namespace

Home find_home(Storage& storage, const fs::path& root, const Rules& rules,
               std::span<const fs::path> paths) {
    // An export of the first edition was the standard rules when it was made.
    const Rules standard = standard_rules();
    if (root.empty() || rules.fingerprint() == standard.fingerprint() ||
        rules.fingerprint() == in_edition(standard, 1)->fingerprint()) {
        return {root};
    }
    return Claim(storage, root, rules, paths).settle();
}

fs::path built_in_home(const fs::path& root, std::string_view game) {
    return root / common::to_path("game-" + as_file_name(game));
}

std::optional<std::string> rules_named_in(const Source& file) {
    json::Reading reading;
    json::Object root = reading.open(file.name, file.text).object();
    json::Object rules = root.find("rules").object();
    const json::Node name = rules.find("name");
    return name ? std::optional(name.text()) : std::nullopt;
}

bool has_games(Storage& storage, const fs::path& folder) {
    return !games_in(storage, folder).empty();
}

Status copy_games(Storage& storage, const fs::path& from, const fs::path& to) {
    return copy_each(storage, games_in(storage, from), from, to);
}

} // namespace td::play
