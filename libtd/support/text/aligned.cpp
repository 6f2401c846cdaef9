#include "text/aligned.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace td {
namespace {

// In a terminal's cells, of which a Korean letter takes two. fmt knows this, but only as it pads.
std::size_t cells_of(const std::string& text) {
    const std::size_t padding = fmt::formatted_size("{:{}}", text, text.size()) - text.size();
    return text.size() - padding;
}

} // namespace

std::vector<std::string> aligned(const std::vector<std::vector<std::string>>& rows,
                                 const std::vector<bool>& flush_left) {
    std::vector<std::size_t> widths(flush_left.size());
    for (const auto& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            widths[i] = std::max(widths[i], cells_of(row[i]));
        }
    }
    std::vector<std::string> lines;
    for (const auto& row : rows) {
        std::string& line = lines.emplace_back();
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string gap(widths[i] - cells_of(row[i]), ' ');
            line += flush_left[i] ? row[i] + gap : gap + row[i];
            line += "  ";
        }
        line.erase(line.find_last_not_of(' ') + 1);
    }
    return lines;
}

} // namespace td
