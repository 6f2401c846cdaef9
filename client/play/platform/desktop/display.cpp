#include <platform/desktop/system.hpp>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#if defined(_WIN32)
#include <windows.h>

#include <imm.h>

void td::play::prepare_display() { ImmDisableIME(0); }
char32_t td::play::digit_above(char32_t /*letter*/) { return 0; }
#elif defined(__APPLE__)
void td::play::prepare_display() {}
char32_t td::play::digit_above(char32_t /*letter*/) { return 0; }
#else
#include <X11/Xlib.h>

namespace td::play {
namespace {

// It stays open: a bare X server restarts when its last client leaves.
Display* open_display() {
    static Display* const display = XOpenDisplay(nullptr);
    if (display == nullptr) {
        throw std::runtime_error("cannot open a display. Run it on a desktop, or under xvfb-run; "
                                 "td-sim needs no display");
    }
    return display;
}

} // namespace

void prepare_display() {
    setenv("XMODIFIERS", "@im=none", 1);
    if (int unused = 0; XQueryExtension(open_display(), "GLX", &unused, &unused, &unused) == 0) {
        throw std::runtime_error("the display offers no OpenGL (it lacks GLX); td-play needs 2.1");
    }
}

char32_t digit_above(char32_t letter) {
    int first = 0;
    int last = 0;
    int per_key = 0;
    XDisplayKeycodes(open_display(), &first, &last);
    // Asked each time, since the player may change the layout.
    KeySym* const symbols = XGetKeyboardMapping(open_display(), static_cast<KeyCode>(first),
                                                last - first + 1, &per_key);
    char32_t digit = 0;
    // A key's symbols come in pairs, plain and shifted. Those of Latin-1 are their characters.
    for (int key = 0; key <= last - first; ++key) {
        for (int pair = key * per_key; pair + 1 < key * per_key + std::min(per_key, 4); pair += 2) {
            if (symbols[pair] == letter && symbols[pair + 1] >= '0' && symbols[pair + 1] <= '9') {
                digit = static_cast<char32_t>(symbols[pair + 1]);
            }
        }
    }
    XFree(symbols);
    return digit;
}

} // namespace td::play
#endif
