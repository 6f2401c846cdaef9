/// @file
/// The player's files: where each lives, and how it is judged.
#pragma once

#include <model/built_in.hpp>
#include <model/home.hpp>
#include <model/owner.hpp>
#include <model/records.hpp>

#include <common/stored_file.hpp>

#include <td/profile.hpp>

#include <map>

namespace td::play {

/// Enough of a game to name it in a list.
struct Summary {
    Mode mode{};
    std::string variant{}; ///< The name of its difficulty, or of its stage's length.
    int reached = 0;       ///< Its round, or its level.
};

/// A saved or recorded game.
struct Shelved {
    std::filesystem::path file{};
    std::optional<Summary> summary{}; ///< Empty if it is not known.
    std::string date{};
};

class Store {
public:
    /// The folders of games that are kept without being asked for.
    enum class Pile : std::uint8_t { recovery, replays };
    using ProfileChange = std::function<Result<Profile>(const Profile&)>;

    /// Every rule set has its own games, and all share the settings.
    Store(common::Storage& storage, const std::filesystem::path& folder, const Rules& rules,
          std::vector<std::filesystem::path> rule_paths);
    Store(common::Storage& storage, const std::filesystem::path& folder, const BuiltInGame& game);

    [[nodiscard]] common::Storage& storage() const { return *storage_; }
    /// False if nobody is playing, and nothing is to be kept.
    [[nodiscard]] bool is_open() const { return !root_.empty(); }

    /// While these rules have no games: a rule set whose games the player may want to go on with.
    [[nodiscard]] std::optional<Owner> relative() const;
    Status copy_from_relative();

    [[nodiscard]] common::StoredFile settings() const;
    [[nodiscard]] common::StoredFile profile() const;
    [[nodiscard]] common::StoredFile records(Mode mode = Mode::endless) const;
    [[nodiscard]] common::StoredFile slot(Mode mode) const;
    [[nodiscard]] common::StoredFile save_at(const std::filesystem::path& file) const;

    /// Looks at a slot without moving anything; empty if it holds nothing, not even a backup.
    std::optional<Shelved> peek(Mode mode);
    /// Unless `anyway`, refuses with Error::occupied if another copy has saved since peek().
    Status write_slot(const Game& game, bool anyway);
    /// Changes the profile as it is on disk now, so that another copy's progress is built on.
    [[nodiscard]] Result<Profile> change_profile(const ProfileChange& change);
    /// The same for the personal bests.
    Status change_records(Mode mode, const std::function<void(Records&)>& change);
    /// The best games of waves, without moving anything; none if their file will not do.
    [[nodiscard]] Records peek_wave_records() const;

    /// The one that was there stays beside it, as profile.replaced-N.json.
    Status replace_profile(std::string_view json);

    /// Newest first. Unfinished games that the player has renamed come last.
    [[nodiscard]] std::vector<Shelved> list(Pile pile) const;
    /// Writes a new file in place of `file`, which then names it, and trims the pile.
    Status keep(Pile pile, const Game& game, std::string_view json, std::filesystem::path& file);

private:
    /// Tries again for a home that could not be had at the start.
    Status claim();
    void trim(Pile pile, const std::filesystem::path& spared) const;
    [[nodiscard]] std::filesystem::path folder_of(Pile pile) const;

    common::Storage* storage_;
    Rules rules_;
    std::vector<std::filesystem::path> rule_paths_;
    std::filesystem::path root_;
    Home home_;
    std::map<std::filesystem::path, std::string> seen_; ///< Each slot's text, as last looked at.
};

} // namespace td::play
