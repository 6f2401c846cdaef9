#include "writer.hpp"

#include "text/utf8.hpp"

#include "parser.hpp"
#include "text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace td::json {

std::string number_text(double number) { return fmt::format("{}", number); }

std::string hex_text(std::uint64_t bits) { return fmt::format("0x{:016x}", bits); }

void Writer::new_line() {
    text_ += '\n';
    text_.append(2 * levels_.size(), ' ');
}

void Writer::begin_entry() {
    if (std::exchange(after_key_, false) || levels_.empty()) {
        return;
    }
    if (!std::exchange(levels_.back().empty, false)) {
        text_ += ',';
    }
    if (levels_.back().layout == Layout::lines) {
        new_line();
    }
}

Writer& Writer::open(char opener, char closer, Layout layout) {
    begin_entry();
    text_ += opener;
    levels_.push_back({closer, layout});
    return *this;
}

Writer& Writer::end() {
    const Level level = levels_.back();
    levels_.pop_back();
    if (level.layout == Layout::lines && !level.empty) {
        new_line();
    }
    text_ += level.closer;
    if (level.layout == Layout::lines && levels_.empty()) {
        text_ += '\n';
    }
    return *this;
}

Writer& Writer::key(std::string_view key) {
    value(key);
    text_ += levels_.back().layout == Layout::lines ? ": " : ":";
    after_key_ = true;
    return *this;
}

Writer& Writer::raw(std::string_view json) {
    begin_entry();
    text_ += json;
    return *this;
}

Writer& Writer::value(double number) {
    return raw(std::isfinite(number) ? number_text(number) : "null");
}

Writer& Writer::value(std::string_view text) {
    raw("\"");
    while (!text.empty()) {
        const std::size_t size = utf8::first(text).size;
        if (size == 0) {
            text_ += "\\ufffd";
        } else if (text[0] == '"' || text[0] == '\\') {
            text_ += {'\\', text[0]};
        } else if (const auto control = control_at(text);
                   control && (*control < U' ' || escapes_ == Escapes::all_controls)) {
            text_ += with_controls_escaped(text.substr(0, size));
        } else {
            text_ += text.substr(0, size);
        }
        text.remove_prefix(std::max<std::size_t>(size, 1));
    }
    text_ += '"';
    return *this;
}

Writer& Writer::value(const Value& tree) {
    std::visit(
        [&]<class T>(const T& content) {
            if constexpr (std::same_as<T, Items>) {
                array();
                for (const Value& item : content) {
                    value(item);
                }
                end();
            } else if constexpr (std::same_as<T, Members>) {
                object();
                for (const Member& member : content) {
                    field(member.key, member.value);
                }
                end();
            } else if constexpr (std::same_as<T, LongList>) {
                array();
                parse_items(tree, [this](const Value& item) { value(item); });
                end();
            } else if constexpr (std::same_as<T, std::monostate>) {
                raw("null");
            } else {
                value(content);
            }
        },
        tree.data);
    return *this;
}

} // namespace td::json
