// Writes plain JSON, with numbers that read back bit for bit.
//
//     json::Writer out;
//     out.object(json::Layout::lines).field("version", 1);
//     out.key("cell").array().value(row).value(col).end();
//     return out.end().take();
#pragma once

#include "value.hpp"

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

namespace td::json {

// The shortest text that reads back as the same double, in any locale.
std::string number_text(double number);
// "0x" and 16 digits. JavaScript would round a 64-bit number, so files hold them as such strings.
std::string hex_text(std::uint64_t bits);

enum class Layout : std::uint8_t {
    compact, // On one line, without spaces.
    lines    // An entry a line, indented.
};

enum class Escapes : std::uint8_t {
    all_controls, // The text is safe to show on a terminal.
    fewest        // Only what JSON demands. Fingerprints are made of such text, so it is frozen.
};

class Writer {
public:
    explicit Writer(Escapes escapes = Escapes::all_controls) : escapes_(escapes) {}

    Writer& object(Layout layout = Layout::compact) { return open('{', '}', layout); }
    Writer& array(Layout layout = Layout::compact) { return open('[', ']', layout); }
    Writer& end(); // Of the innermost object or array.
    Writer& key(std::string_view key);

    Writer& value(double number);         // Null if it is not finite.
    Writer& value(std::string_view text); // Bytes that are not UTF-8 become U+FFFD.
    Writer& value(const Value& tree);
    template <std::integral T>
    Writer& value(T whole) {
        if constexpr (std::same_as<T, bool>) {
            return raw(whole ? "true" : "false");
        } else {
            return raw(std::to_string(whole));
        }
    }
    Writer& raw(std::string_view json); // A value that is JSON already.

    template <class T>
    Writer& field(std::string_view name, const T& content) {
        return key(name).value(content);
    }

    // The text, which ends with a newline if its outermost layout is `lines`.
    [[nodiscard]] std::string take() { return std::move(text_); }

private:
    struct Level {
        char closer;
        Layout layout;
        bool empty = true;
    };
    Writer& open(char opener, char closer, Layout layout);
    void begin_entry();
    void new_line();

    Escapes escapes_;
    std::string text_;
    std::vector<Level> levels_;
    bool after_key_ = false;
};

} // namespace td::json
