// libFuzzer's entry points. TD_FUZZ_TARGET names the target; its seeds go to TD_FUZZ_CORPUS.
#include "../play.hpp"
#include "../targets.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>

namespace {

const td::fuzz::Target& chosen_target() {
    const char* name = std::getenv("TD_FUZZ_TARGET");
    const auto all = td::fuzz::targets();
    const auto found = std::ranges::find(all, name ? name : "", &td::fuzz::Target::name);
    td::fuzz::require(found != all.end(), "TD_FUZZ_TARGET names no target");
    return *found;
}

std::string_view as_text(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    if (const char* corpus = std::getenv("TD_FUZZ_CORPUS")) {
        int number = 0;
        for (const std::string& seed : chosen_target().seeds()) {
            std::ofstream(std::filesystem::path(corpus) / std::to_string(++number)) << seed;
        }
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen_target().run(as_text(data, size));
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                    unsigned seed) {
    const std::string text = seed % 4 == 0 ? "" : td::fuzz::mutate_json(as_text(data, size), seed);
    if (text.empty() || text.size() > max_size) {
        return LLVMFuzzerMutate(data, size, max_size);
    }
    std::ranges::copy(text, data);
    return text.size();
}
}
// NOLINTEND(readability-identifier-naming)
