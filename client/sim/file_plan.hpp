// The files that a command reads and will write, checked against each other before any work.
#pragma once

#include "subcommand.hpp"

#include <filesystem>

namespace td::cli {

class FilePlan {
public:
    FilePlan() = default;
    explicit FilePlan(const Context& context) { reads_rules(context.folders); }

    // `role` names the file in a refusal: "--csv", "the script". An empty path is none.
    void reads(std::string role, const std::filesystem::path& path);
    void reads_rules(std::span<const std::string> folders);
    void writes(std::string role, const std::filesystem::path& path);
    void removes(std::string role, const std::filesystem::path& path);

    // Refuses an output that is an input or another output, that would be read as rules, or that
    // cannot be written. If there is any output, printing is held from here on.
    [[nodiscard]] Status begin() const;

private:
    struct Use {
        std::string role;
        std::filesystem::path path;
        bool removed = false;
    };
    [[nodiscard]] bool lands_among_rules(const std::filesystem::path& file) const;

    std::vector<Use> inputs_;
    std::vector<Use> outputs_;
    std::vector<std::filesystem::path> rule_folders_;
};

} // namespace td::cli
