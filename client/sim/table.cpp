#include "table.hpp"

#include "subcommand.hpp"
#include "text/aligned.hpp"
#include "json/text.hpp"

#include <fmt/format.h>

#include <cmath>

namespace td::cli {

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
    for (const std::string& line : aligned(rows_, left_)) {
        print_line(line);
    }
}

} // namespace td::cli
