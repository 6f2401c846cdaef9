#include "common/paths.hpp"

#include <cstdlib>

#ifdef _WIN32
#include <windows.h>

#include <shellapi.h>
#endif

namespace td::common {
namespace {

namespace fs = std::filesystem;

// Empty unless the variable holds an absolute path, as the XDG specification asks.
fs::path folder_in(const char* variable) {
#ifdef _WIN32
    const wchar_t* value = _wgetenv(fs::path(variable).c_str());
#else
    const char* value = std::getenv(variable);
#endif
    return value != nullptr && fs::path(value).is_absolute() ? fs::path(value) : fs::path();
}

} // namespace

fs::path to_path(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string to_text(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

fs::path real_path(const fs::path& path) {
    std::error_code code;
    const fs::path whole = fs::absolute(path, code);
    const fs::path real = fs::weakly_canonical(whole, code);
    return code ? whole : real;
}

std::vector<std::string> arguments(int argc, [[maybe_unused]] char** argv) {
    std::vector<std::string> words;
#ifdef _WIN32
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &argc);
    for (int i = 1; wide != nullptr && i < argc; ++i) {
        words.push_back(to_text(wide[i]));
    }
    LocalFree(wide);
#else
    for (int i = 1; i < argc; ++i) {
        words.emplace_back(argv[i]);
    }
#endif
    return words;
}

fs::path data_folder() {
    if (const fs::path chosen = folder_in("XDG_DATA_HOME"); !chosen.empty()) {
        return chosen / "td";
    }
#if defined(_WIN32)
    return folder_in("APPDATA") / "td";
#elif defined(__APPLE__)
    return folder_in("HOME") / "Library/Application Support/td";
#else
    return folder_in("HOME") / ".local/share/td";
#endif
}

} // namespace td::common
