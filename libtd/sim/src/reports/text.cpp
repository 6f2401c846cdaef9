#include "reports/sheets.hpp"
#include "text/aligned.hpp"

namespace td::sim {

std::string to_text(const Results& results, Detail detail) {
    std::string out;
    for (const std::string& line : provenance(results)) {
        out += line + '\n';
    }
    for (const Table& table : tables_of(results, detail == Detail::full ? 1000 : 8)) {
        if (table.detail <= detail) {
            out += '\n' + table.title + '\n';
            for (const std::string& line : aligned(table.rows, table.is_text)) {
                out += "  " + line + '\n';
            }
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
