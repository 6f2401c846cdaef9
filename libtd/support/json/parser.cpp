#include "parser.hpp"

#include "reader.hpp"
#include "text.hpp"

#include <td/limits.hpp>

#include <boost/json/basic_parser_impl.hpp>
#include <boost/json/src.hpp>

#include <fast_float/fast_float.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <utility>

namespace td::json {
namespace {

namespace bj = boost::json;

// Boost tells its handler no positions, so this follows it through the tokens that it accepts.
class Cursor {
public:
    Cursor(std::string_view text, Origin start) : rest_(text), at_(start) {}

    // Moves to the start of the next token.
    Origin seek() {
        skip_blanks();
        if (rest_.starts_with(',') || rest_.starts_with(':')) {
            take(1);
            skip_blanks();
        }
        return at_;
    }

    void skip_blanks() {
        for (;;) {
            take(rest_.find_first_not_of(" \t\r\n"));
            if (rest_.starts_with("//")) {
                take(rest_.find('\n'));
            } else if (rest_.starts_with("/*")) {
                take(std::min(rest_.find("*/", 2), rest_.size()) + 2);
            } else {
                return;
            }
        }
    }

    std::string_view take(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        for (const char c : taken) {
            const bool begins_character = (c & 0xc0) != 0x80;
            at_.line += c == '\n' ? 1 : 0;
            at_.column = c == '\n' ? 1 : at_.column + static_cast<int>(begins_character);
        }
        return taken;
    }

    void take_string() {
        std::size_t end = 1;
        while (end < rest_.size() && rest_[end] != '"') {
            end += rest_[end] == '\\' ? 2 : 1;
        }
        take(end + 1);
    }

    std::string_view take_number() { return take(rest_.find_first_not_of("0123456789+-.eE")); }
    [[nodiscard]] std::string_view rest() const { return rest_; }

private:
    std::string_view rest_;
    Origin at_;
};

// The handler that Boost's parser calls.
class TreeBuilder {
public:
    using Code = boost::system::error_code;
    using Part = bj::string_view;
    static constexpr std::size_t max_object_size = -1;
    static constexpr std::size_t max_array_size = -1;
    static constexpr std::size_t max_key_size = -1;
    static constexpr std::size_t max_string_size = -1;

    using Take = std::function<void(Value)>;

    // With `take`, the items of the outermost list go there.
    TreeBuilder(Cursor cursor, LongLists long_lists, Reading* reading, Take take)
        : cursor_(cursor), long_lists_(long_lists), reading_(reading), take_(std::move(take)) {}

    static bool on_document_begin(Code&) { return true; }
    static bool on_document_end(Code&) { return true; }
    static bool on_comment_part(Part, Code&) { return true; }
    static bool on_comment(Part, Code&) { return true; }
    static bool on_number_part(Part, Code&) { return true; }

    bool on_object_begin(Code&) { return open({Members{}, token(1)}); }
    bool on_array_begin(Code&) { return open({Items{}, token(1)}); }
    bool on_object_end(std::size_t, Code&) { return close(); }
    bool on_array_end(std::size_t, Code&) { return close(); }
    bool on_null(Code&) { return add({{}, token(4)}); }
    bool on_bool(bool value, Code&) { return add({value, token(value ? 4 : 5)}); }
    // Boost's own doubles can be off in the last bit, so each number is read again from its text.
    bool on_int64(std::int64_t, Part, Code&) { return add(number()); }
    bool on_uint64(std::uint64_t, Part, Code&) { return add(number()); }
    bool on_double(double, Part, Code&) { return add(number()); }

    bool on_string_part(Part part, std::size_t, Code&) {
        pending_.append(part.data(), part.size());
        return true;
    }
    bool on_key_part(Part part, std::size_t size, Code& code) {
        return on_string_part(part, size, code);
    }
    bool on_string(Part part, std::size_t, Code&) { return add(string(part)); }
    bool on_key(Part part, std::size_t, Code&) {
        Value key = string(part);
        open_.back().value.as<Members>()->push_back(
            {std::move(*key.as<std::string>()), key.origin, {}});
        return true;
    }

    Value take_root() { return std::move(root_); }

    // Reports the first token that the parser did not accept.
    void refuse(const Code& code) {
        cursor_.skip_blanks();
        const bool separated = cursor_.rest().starts_with(',') || cursor_.rest().starts_with(':');
        const Origin origin = cursor_.seek();
        if (code == bj::error::too_deep) {
            reading_->fault(origin, "",
                            "nested deeper than the limit of " +
                                std::to_string(limits::json_nesting) + " levels",
                            Error::limit_reached);
        } else if (cursor_.rest().empty() && open_.empty() && !ended_) {
            reading_->fault({origin.file}, "", "the file is empty");
        } else {
            reading_->fault(origin, place(), complaint(separated));
        }
    }

private:
    static constexpr std::ptrdiff_t long_list_bytes = 64 << 10;

    // An object or a list whose end is still to come.
    struct Open {
        Value value;
        const char* start;
        std::size_t items = 0;
    };

    Origin token(std::size_t size) {
        const Origin origin = cursor_.seek();
        cursor_.take(size);
        return origin;
    }

    Value string(Part last_part) {
        const Origin origin = cursor_.seek();
        cursor_.take_string();
        pending_.append(last_part.data(), last_part.size());
        return {std::exchange(pending_, {}), origin};
    }

    Value number() {
        const Origin origin = cursor_.seek();
        const std::string_view text = cursor_.take_number();
        const char* first = text.data();
        const char* end = first + text.size();
        double value = 0;
        fast_float::from_chars(first, end, value);
        if (!std::isfinite(value)) {
            reading_->fault(origin, place(), excerpt(text) + " is too large a number");
            return {0.0, origin};
        }
        if (std::uint64_t whole = 0; value >= 0x1p53) {
            const auto read = std::from_chars(first, end, whole);
            if (read.ec == std::errc{} && read.ptr == end) {
                return {whole, origin};
            }
        }
        return {value, origin};
    }

    bool open(Value container) {
        open_.push_back({std::move(container), cursor_.rest().data() - 1});
        return true;
    }

    bool close() {
        token(1);
        Open closed = std::move(open_.back());
        open_.pop_back();
        if (auto* members = closed.value.as<Members>()) {
            drop_repeated(*members);
        } else if (auto* list = closed.value.as<LongList>()) {
            const auto size = static_cast<std::size_t>(cursor_.rest().data() - closed.start);
            *list = {{closed.start, size}, closed.items};
        }
        return add(std::move(closed.value));
    }

    bool add(Value value) {
        if (open_.empty()) {
            root_ = std::move(value);
            ended_ = true;
        } else if (auto* members = open_.back().value.as<Members>()) {
            members->back().value = std::move(value);
        } else {
            add_item(open_.back(), std::move(value));
        }
        return true;
    }

    void add_item(Open& list, Value item) {
        ++list.items;
        if (take_ && open_.size() == 1) {
            take_(std::move(item));
        } else if (long_lists_ == LongLists::as_text &&
                   cursor_.rest().data() - list.start > long_list_bytes) {
            list.value.data = LongList{};
        } else {
            list.value.as<Items>()->push_back(std::move(item));
        }
    }

    // Most objects are small, and comparing their keys in pairs is quicker than a map.
    static bool may_repeat(const Members& members) {
        return members.size() > 16 || std::ranges::any_of(members, [&](const Member& member) {
                   return std::any_of(members.data(), &member, [&](const Member& earlier) {
                       return same_word(earlier.key, member.key);
                   });
               });
    }

    void drop_repeated(Members& members) {
        if (!may_repeat(members)) {
            return;
        }
        std::map<std::string, int> lines;
        std::erase_if(members, [&](const Member& member) {
            const auto [first, fresh] = lines.emplace(folded(member.key), member.origin.line);
            if (!fresh) {
                reading_->fault(member.origin, place_of(place(), member.key),
                                "repeated key " + in_quotes(member.key) + ", first given on line " +
                                    std::to_string(first->second));
            }
            return !fresh;
        });
    }

    // The way to the value that is being read.
    [[nodiscard]] std::string place() const {
        std::string way;
        for (const Open& container : open_) {
            const auto* members = container.value.as<Members>();
            if (!members) {
                way = place_of(way, container.items);
            } else if (!members->empty() && members->back().value.origin.line == 0) {
                way = place_of(way, members->back().key);
            }
        }
        return way;
    }

    [[nodiscard]] std::string complaint(bool separated) const {
        const std::string_view rest = cursor_.rest();
        if (rest.empty() && !ended_) {
            return "the text ends early: the bracket on line " +
                   std::to_string(open_.back().value.origin.line) + " is not closed";
        }
        std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
        line.remove_suffix(line.size() > 1 && line.ends_with(',') ? 1 : 0);
        const std::string found = "unexpected " + excerpt(line);
        if (ended_) {
            return found + " after the end of the JSON";
        }
        if (open_.empty()) {
            return "not JSON: " + found;
        }
        const auto* members = open_.back().value.as<Members>();
        const bool first = members ? members->empty() : open_.back().items == 0;
        if (!first && !separated) {
            return found + "; is a comma, a colon or a bracket missing before it?";
        }
        if (rest.starts_with('"')) {
            return found + "; a string must be UTF-8, end on its line, and write \\ as \\\\";
        }
        return found + "; keys and text take plain double quotes, and numbers look like 0.5";
    }

    Cursor cursor_;
    LongLists long_lists_;
    Reading* reading_;
    Take take_;
    std::vector<Open> open_;
    std::string pending_;
    Value root_;
    bool ended_ = false;
};

Value build_tree(std::string_view text, Origin start, LongLists long_lists, Reading& reading,
                 TreeBuilder::Take take = {}) {
    bj::parse_options options;
    options.max_depth = limits::json_nesting;
    options.allow_comments = true;
    options.allow_trailing_commas = true;
    bj::basic_parser<TreeBuilder> parser(options, Cursor(text, start), long_lists, &reading,
                                         std::move(take));
    TreeBuilder::Code code;
    const bool whole = parser.write_some(true, text.data(), text.size(), code) == text.size();
    if (whole && !code && !parser.done()) {
        parser.write_some(false, "\n", 1, code); // Ends a comment on the last line.
    }
    if (code || !whole) {
        parser.handler().refuse(code);
        return {};
    }
    return parser.handler().take_root();
}

} // namespace

Value parse(const std::string& file, std::string_view text, LongLists long_lists,
            Reading& reading) {
    return build_tree(text, {&file, 1, 1}, long_lists, reading);
}

void parse_items(const Value& list, const std::function<void(Value)>& take) {
    Reading reported; // The first parse has told of every fault in this text.
    build_tree(list.as<LongList>()->text, list.origin, LongLists::as_text, reported, take);
}

} // namespace td::json
