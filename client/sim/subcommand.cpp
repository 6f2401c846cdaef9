#include "subcommand.hpp"

namespace td::cli {

Exit refuse(std::string_view reason) {
    print_note("td-sim: " + std::string(reason));
    return Exit::bad_input;
}

Exit refuse(const Status& status) {
    if (status.faults().empty()) {
        return refuse(status.reason());
    }
    print_note(status.reason()); // Each line begins with its file, as editors expect.
    return Exit::bad_input;
}

} // namespace td::cli
