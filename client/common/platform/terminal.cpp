#include "common/terminal.hpp"

#include "json/text.hpp"

#include <csignal>

namespace td::common {

void write_line(std::FILE* stream, std::string_view text) {
    const std::string line = json::with_controls_escaped(text, "\n") + '\n';
#ifdef SIGPIPE
    // That nobody reads a warning is no reason to stop short of the work.
    if (stream == stderr) {
        const auto usual = std::signal(SIGPIPE, SIG_IGN);
        std::fwrite(line.data(), 1, line.size(), stream);
        std::signal(SIGPIPE, usual);
        return;
    }
#endif
    std::fwrite(line.data(), 1, line.size(), stream);
}

std::string as_warning(const Fault& fault) {
    Fault warning = fault;
    warning.place = fault.place.empty() ? "warning" : "warning: " + fault.place;
    return describe(warning);
}

} // namespace td::common
