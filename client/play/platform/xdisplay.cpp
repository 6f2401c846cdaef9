// Apart from the rest, because Xlib's macros take names such as None and Status.
#include <platform/system.hpp>

#include <cstdlib>
#include <stdexcept>

#if defined(_WIN32)
#include <windows.h>

#include <imm.h>

void td::play::prepare_display() { ImmDisableIME(0); }
#elif defined(__APPLE__)
void td::play::prepare_display() {}
#else
#include <X11/Xlib.h>

void td::play::prepare_display() {
    setenv("XMODIFIERS", "@im=none", 1);
    // It stays open: a bare X server restarts when its last client leaves.
    static Display* const display = XOpenDisplay(nullptr);
    if (display == nullptr) {
        throw std::runtime_error("cannot open a display. Run it on a desktop, or under xvfb-run; "
                                 "td-sim needs no display");
    }
    if (int unused = 0; XQueryExtension(display, "GLX", &unused, &unused, &unused) == 0) {
        throw std::runtime_error("the display offers no OpenGL (it lacks GLX); td-play needs 2.1");
    }
}
#endif
