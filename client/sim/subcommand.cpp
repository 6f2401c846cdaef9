#include "subcommand.hpp"

#include <cstdio>

namespace td::cli {
namespace {

void write_line(std::FILE* stream, std::string_view text) {
    const std::string line = std::string(text) + '\n';
    std::fwrite(line.data(), 1, line.size(), stream);
}

} // namespace

void print_line(std::string_view text) { write_line(stdout, text); }

Exit refuse(std::string_view reason) {
    write_line(stderr, "td-sim: " + std::string(reason));
    return Exit::bad_input;
}

Exit refuse(const Status& status) {
    if (status.faults().empty()) {
        return refuse(status.reason());
    }
    write_line(stderr, status.reason()); // Each line begins with its file, as editors expect.
    return Exit::bad_input;
}

void warn(std::string_view file, std::span<const std::string> warnings) {
    for (const std::string& warning : warnings) {
        write_line(stderr, std::string(file) + ": warning: " + warning);
    }
}

} // namespace td::cli
