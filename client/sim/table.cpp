#include "table.hpp"

#include "subcommand.hpp"
#include "json/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace td::cli {
namespace {

// The columns that a text takes in a terminal, where Korean, Chinese and Japanese take two.
std::size_t terminal_width(std::string_view text) {
    std::size_t width = 0;
    while (!text.empty()) {
        const auto first = static_cast<unsigned char>(text[0]);
        width += (first >= 0xe3 && first <= 0xed) || first >= 0xf0 ? 2 : 1;
        text.remove_prefix(std::max<std::size_t>(json::character_size(text), 1));
    }
    return width;
}

} // namespace

std::string figure(double number, int decimals) {
    if (!(std::abs(number) < 1e15)) {
        return fmt::format("{:.3e}", number);
    }
    std::string text = fmt::format("{:.{}f}", number, decimals);
    if (decimals > 0) {
        text.erase(text.find_last_not_of('0') + 1);
        text.erase(text.find_last_not_of('.') + 1);
    }
    return text == "-0" ? "0" : text;
}

Table::Table(std::vector<std::string> headings) {
    for (std::string& heading : headings) {
        left_.push_back(heading.starts_with('<'));
        heading.erase(0, left_.back() ? 1 : 0);
    }
    add(std::move(headings));
}

void Table::add(std::vector<std::string> cells) {
    cells.resize(left_.size());
    for (std::string& cell : cells) {
        cell = json::with_controls_escaped(cell);
    }
    rows_.push_back(std::move(cells));
}

void Table::print() const {
    std::vector<std::size_t> widths(left_.size());
    for (const auto& row : rows_) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            widths[i] = std::max(widths[i], terminal_width(row[i]));
        }
    }
    for (const auto& row : rows_) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string padding(widths[i] - terminal_width(row[i]), ' ');
            line += left_[i] ? row[i] + padding : padding + row[i];
            line += "  ";
        }
        print_line(line.erase(line.find_last_not_of(' ') + 1));
    }
}

} // namespace td::cli
