/// @file
/// The note in a folder of saves that says which rule set they belong to.
#pragma once

#include <common/storage.hpp>

#include <td/rules.hpp>

#include <filesystem>

namespace td::play {

inline constexpr std::string_view owner_file = "owner.json";

struct Owner {
    std::string name{};
    std::vector<std::string> paths{}; ///< What --rules named, in order.
    std::uint64_t fingerprint = 0;    ///< When it was last played.
    bool operator==(const Owner&) const = default;
};

[[nodiscard]] Owner owner_of(const Rules& rules, std::span<const std::filesystem::path> paths);
/// Empty if the folder has no note that can be read.
[[nodiscard]] std::optional<Owner> read_owner(common::Storage& storage,
                                              const std::filesystem::path& folder);
Status write_owner(common::Storage& storage, const std::filesystem::path& folder,
                   const Owner& owner);

} // namespace td::play
