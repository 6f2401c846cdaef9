// A command's arguments, declared without the parser, which is slow to compile.
#pragma once

#include "json/reader.hpp"

#include <deque>
#include <functional>
#include <string>
#include <vector>

namespace td::cli {

struct Option {
    enum class Takes : std::uint8_t { nothing, one, many };
    std::string name; // "--seed", or "SCRIPT" for one that goes by its position.
    std::string help;
    std::string placeholder{};
    bool is_text = true; // If not, a word that reads as a number is one.
    std::function<void(const json::Node&)> store{};
    Takes takes = Takes::one;
    bool is_required = false;

    // Stores one word of the command line, read as a file's value would be, for the same checks
    // and the same messages. Returns what is wrong with it, or nothing.
    [[nodiscard]] std::string take(const std::string& word) const;

    Option& required() {
        is_required = true;
        return *this;
    }
    Option& shown_as(std::string word) {
        placeholder = std::move(word);
        return *this;
    }
};

// A target keeps the value that it has unless its option is given.
class Options {
public:
    Option& flag(std::string name, std::string help, bool& target);
    Option& text(std::string name, std::string help, std::string& target);
    // Gathers every use of an option, or all the remaining positional arguments.
    Option& texts(std::string name, std::string help, std::vector<std::string>& target);
    Option& integer(std::string name, std::string help, int& target, int min, int max);
    Option& number(std::string name, std::string help, double& target, json::Range range);
    Option& seed(std::string name, std::string help, std::uint64_t& target); // Decimal, or 0x hex.

    // One of an enumeration's values, by its name().
    template <class Values>
    Option& one_of(std::string name, std::string help, typename Values::value_type& target,
                   const Values& values) {
        return value(
            std::move(name), std::move(help), "NAME", true,
            [&target, values](const json::Node& node) { target = node.one_of(values, "value"); });
    }

    [[nodiscard]] const std::deque<Option>& all() const { return options_; }

private:
    Option& value(std::string name, std::string help, std::string placeholder, bool is_text,
                  std::function<void(const json::Node&)> store);

    std::deque<Option> options_;
};

} // namespace td::cli
