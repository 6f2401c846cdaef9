// What a command of td-sim is. Each has a file of its own, and a line in subcommands.hpp.
#pragma once

#include "options.hpp"
#include "printing.hpp"

#include <td/files.hpp>

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace td::cli {

enum class Exit : std::uint8_t { done = 0, check_failed = 1, bad_input = 2 };

// What the options that every command takes have given.
struct Context {
    Rules rules;
    std::vector<Source> sources{}; // The files of --game and --rules, to lay further ones over.
    bool json = false;
    std::vector<std::string> arguments{}; // As typed, after the program's name.
    std::vector<std::string> folders{};   // Of --rules.
    std::string game{};                   // Empty for the standard one.
};

class Subcommand {
public:
    virtual ~Subcommand() = default;

    struct Help {
        std::string name;
        std::string summary;
        std::string example; // The arguments after the command's name.
    };
    // Binds the command's options to its members.
    virtual Help declare(Options& options) = 0;
    virtual Exit run(const Context& context) = 0;
};

Exit refuse(std::string_view reason);
Exit refuse(const Status& status);

} // namespace td::cli
