#include "printing.hpp"

#include "common/terminal.hpp"

#include <optional>
#include <utility>
#include <vector>

namespace td::cli {
namespace {

std::optional<std::vector<std::string>> held_lines;

} // namespace

void print_line(std::string_view text) {
    if (held_lines) {
        held_lines->emplace_back(text);
    } else {
        common::write_line(stdout, text);
    }
}

void print_note(std::string_view text) { common::write_line(stderr, text); }

void warn(std::string_view file, std::span<const std::string> warnings) {
    for (const std::string& warning : warnings) {
        print_note(common::as_warning({.file = std::string(file), .cause = warning}));
    }
}

void hold_printing() { held_lines.emplace(); }

void release_printing() {
    if (const auto lines = std::exchange(held_lines, std::nullopt)) {
        for (const std::string& line : *lines) {
            print_line(line);
        }
    }
}

} // namespace td::cli
