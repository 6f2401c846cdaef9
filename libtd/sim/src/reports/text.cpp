#include "reports/sheets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace td::sim {
namespace {

// In a terminal's cells, of which a Korean letter takes two. fmt knows this, but only as it pads.
std::size_t cells_of(const std::string& text) {
    const std::size_t padding = fmt::formatted_size("{:{}}", text, text.size()) - text.size();
    return text.size() - padding;
}

void write_aligned(std::string& out, const Table& table) {
    std::vector<std::size_t> widths(table.is_text.size());
    for (const auto& row : table.rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            widths[i] = std::max(widths[i], cells_of(row[i]));
        }
    }
    out += '\n' + table.title + '\n';
    for (const auto& row : table.rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string gap(widths[i] - cells_of(row[i]), ' ');
            out += "  " + (table.is_text[i] ? row[i] + gap : gap + row[i]);
        }
        out.erase(out.find_last_not_of(' ') + 1) += '\n';
    }
}

} // namespace

std::string to_text(const Results& results, Detail detail) {
    std::string out;
    for (const std::string& line : provenance(results)) {
        out += line + '\n';
    }
    for (const Table& table : tables_of(results, detail == Detail::full ? 1000 : 8)) {
        if (table.detail <= detail) {
            write_aligned(out, table);
        }
    }
    if (detail != Detail::brief && results.mode == Mode::campaign && !results.variants.empty()) {
        out += '\n' + verdict(results) + '\n';
        for (const std::string& miss : results.variants.front().misses) {
            out += "  " + printable(miss) + '\n';
        }
    }
    return out;
}

} // namespace td::sim
