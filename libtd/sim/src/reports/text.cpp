#include "reports/highlights.hpp"
#include "reports/tables.hpp"
#include "text/aligned.hpp"

#include <limits>

namespace td::sim {
namespace {

std::string indented(std::string_view text) {
    std::string out;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        out += "  " + printable(line) + '\n';
        text.remove_prefix(std::min(text.size(), line.size() + 1));
    }
    return out;
}

} // namespace

std::string to_text(const Results& results, Detail detail) {
    std::string out;
    for (const std::string& line : provenance(results)) {
        out += line + '\n';
    }
    const std::size_t rows = detail == Detail::full ? std::numeric_limits<std::size_t>::max() : 8;
    for (const Table& table : tables_of(results, rows)) {
        if (table.detail <= detail) {
            out += '\n' + table.title + '\n';
            for (const std::string& line : aligned(table.rows, table.is_text)) {
                out += "  " + line + '\n';
            }
            out += table.note.empty() ? "" : "  " + table.note + '\n';
        }
    }
    for (std::size_t variant = 0; variant < results.variants.size(); ++variant) {
        const std::vector<std::string> lines = highlights(results.mode, results.variants[variant]);
        out += lines.empty() ? "" : '\n' + titled(results, variant, "In short") + '\n';
        for (const std::string& line : lines) {
            out += "  " + printable(line) + '\n';
        }
    }
    out += results.searched ? "\nThe strategy\n" + indented(results.variants.at(0).strategy) : "";
    const bool judged = detail != Detail::brief || results.variants.size() > 1;
    for (std::size_t variant = 0; judged && variant < variants_judged(results); ++variant) {
        out += (variant == 0 ? "\n" : "") + verdict(results, variant) + '\n';
        for (const std::string& miss : results.variants[variant].misses) {
            out += "  " + printable(miss) + '\n';
        }
    }
    return out;
}

} // namespace td::sim
