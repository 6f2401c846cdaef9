#include "command_line.hpp"

#include <algorithm>
#include <array>
#include <cctype>

namespace td::cli {
namespace {

std::string for_a_shell(const std::string& word) {
    const auto plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 ||
               std::string_view("-_=.,/:").find(static_cast<char>(letter)) != std::string::npos;
    };
    // zsh takes "=word" for the path of that program.
    if (!word.empty() && word.front() != '=' && std::ranges::all_of(word, plain)) {
        return word;
    }
    std::string quoted = "'";
    for (const char letter : word) {
        quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
    }
    return quoted + '\'';
}

} // namespace

std::string command_of(std::span<const std::string> arguments) {
    constexpr std::array<std::string_view, 4> flags{"--json", "--check", "--full", "--excel"};
    constexpr std::array<std::string_view, 10> with_values{
        "--threads", "--shard",      "--html", "--csv",          "--scripts",
        "--deaths",  "--iterations", "--seed", "--target-error", "--out"};
    std::string command = "td-sim";
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const std::string& word = arguments[i];
        const std::string option = word.substr(0, word.find('='));
        if (std::ranges::count(with_values, option) > 0) {
            i += option == word ? 1 : 0;
        } else if (std::ranges::count(flags, option) == 0) {
            command += ' ' + for_a_shell(word);
        }
    }
    return command;
}

} // namespace td::cli
