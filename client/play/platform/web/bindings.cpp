// A Tab as JavaScript sees it. page/td.d.ts declares the same.
#include <platform/web/tab.hpp>

#include <emscripten/bind.h>

namespace td::play {
namespace {

using emscripten::val;

/// By KeyboardEvent.key's name, or the letter, digit or sign itself.
Key key_named(const std::string& name) {
    constexpr std::pair<std::string_view, Key> named[] = {{"Escape", keys::escape},
                                                          {"Enter", keys::enter},
                                                          {"Tab", keys::tab},
                                                          {"Delete", keys::remove},
                                                          {"Backspace", keys::remove},
                                                          {"Home", keys::home},
                                                          {"ArrowLeft", keys::left},
                                                          {"ArrowRight", keys::right},
                                                          {"ArrowUp", keys::up},
                                                          {"ArrowDown", keys::down},
                                                          {"F1", keys::f1},
                                                          {"F5", keys::f5},
                                                          {"F9", keys::f9}};
    for (const auto& [known, key] : named) {
        if (name == known) {
            return key;
        }
    }
    return name.size() == 1 ? Key{name[0]} : keys::none;
}

bool on_key(Tab& tab, const std::string& name, bool down, bool shift, bool repeated) {
    const Key key = key_named(name);
    if (key != keys::none && !repeated) {
        tab.handle(KeyInput{key, down, shift});
    }
    return key != keys::none;
}

void on_pointer(Tab& tab, const std::string& name, Vec at, int finger, bool secondary, bool shift) {
    using enum PointerInput::Phase;
    constexpr std::pair<std::string_view, PointerInput::Phase> phases[] = {
        {"pointerdown", down},
        {"pointermove", move},
        {"pointerup", up},
        {"pointerleave", leave},
        {"pointercancel", cancel}};
    for (const auto& [known, phase] : phases) {
        if (name == known) {
            tab.handle(PointerInput{phase, at, finger, secondary, shift});
        }
    }
}

void on_wheel(Tab& tab, Vec at, float notches) { tab.handle(WheelInput{at, notches}); }
void on_blur(Tab& tab) { tab.handle(FocusLost{}); }

void on_files(Tab& tab, const val& files) {
    tab.take_files(emscripten::vecFromJSArray<Source>(files));
}

} // namespace

EMSCRIPTEN_BINDINGS(td_play) {
    using Insets = Display::Insets;
    emscripten::value_object<Vec>("Vec").field("x", &Vec::x).field("y", &Vec::y);
    emscripten::value_object<Source>("Source")
        .field("name", &Source::name)
        .field("text", &Source::text);
    emscripten::value_object<Insets>("Insets")
        .field("left", &Insets::left)
        .field("top", &Insets::top)
        .field("right", &Insets::right)
        .field("bottom", &Insets::bottom);
    emscripten::value_object<Display>("Display")
        .field("size", &Display::size)
        .field("density", &Display::density)
        .field("unsafe", &Display::unsafe);
    emscripten::class_<Tab>("Tab")
        .constructor<const val&>()
        .function("frame", &Tab::frame)
        .function("showOn", &Tab::show_on)
        .function("key", &on_key)
        .function("pointer", &on_pointer)
        .function("wheel", &on_wheel)
        .function("blur", &on_blur)
        .function("keep", &Tab::keep)
        .function("takeFiles", &on_files)
        .function("reportUnwritten", &Tab::report_unwritten)
        .function("noteFullScreen", &Tab::note_full_screen)
        .function("setContextLost", &Tab::set_context_lost)
        .function("lacksLetters", &Tab::lacks_letters)
        .function("takeFonts", &Tab::take_fonts)
        .function("inspect", &Tab::inspect);
}

} // namespace td::play
