#include <platform/desktop/system.hpp>

#include <common/paths.hpp>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

#if defined(_WIN32)
#include <windows.h>
#elif defined(__APPLE__)
#include <CoreFoundation/CoreFoundation.h>
#include <mach-o/dyld.h>
#endif

namespace td::play {
namespace {

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::filesystem::path program_file() {
#if defined(_WIN32)
    std::wstring path(32768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return path;
#elif defined(__APPLE__)
    std::string path(4096, '\0');
    auto size = static_cast<std::uint32_t>(path.size());
    return _NSGetExecutablePath(path.data(), &size) == 0 ? path.c_str() : "";
#else
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
#endif
}

/// Empty if the file cannot be read.
std::string contents_of(const std::filesystem::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return std::move(bytes).str();
}

} // namespace

std::string system_language() {
    for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (std::string value = environment(name); !value.empty()) {
            return value;
        }
    }
#if defined(_WIN32)
    return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_KOREAN ? "ko" : "";
#elif defined(__APPLE__)
    char name[32] = "";
    const CFArrayRef preferred = CFLocaleCopyPreferredLanguages();
    if (CFArrayGetCount(preferred) > 0) {
        CFStringGetCString(static_cast<CFStringRef>(CFArrayGetValueAtIndex(preferred, 0)), name,
                           sizeof name, kCFStringEncodingUTF8);
    }
    CFRelease(preferred);
    return name;
#else
    return "";
#endif
}

Font load_font() {
    if (const std::string named = environment("TD_FONT"); !named.empty()) {
        std::string bytes = contents_of(common::to_path(named));
        if (bytes.empty()) {
            throw std::runtime_error("cannot read the font that TD_FONT names: " + named);
        }
        return {std::move(bytes), ""};
    }
    const std::filesystem::path installed =
        program_file().parent_path().parent_path() / "share" / "libtd" / "fonts";
    if (std::string bytes = contents_of(installed / "NanumBarunGothic.ttf"); !bytes.empty()) {
        return {std::move(bytes), contents_of(installed / "NanumBarunGothicBold.ttf")};
    }
    if (std::string bytes = contents_of(common::to_path(TD_FONT_FILE)); !bytes.empty()) {
        return {std::move(bytes), contents_of(common::to_path(TD_FONT_BOLD_FILE))};
    }
    throw std::runtime_error("found no font in " + common::to_text(installed) +
                             " or at " TD_FONT_FILE
                             ": install fonts-nanum, or name a font file in TD_FONT");
}

} // namespace td::play
