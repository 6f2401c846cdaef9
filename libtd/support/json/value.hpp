// A JSON tree that remembers where each value was written.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace td::json {

struct Origin {
    const std::string* file = nullptr; // Owned by the Reading that parsed the value.
    int line = 0;
    int column = 0;
};

struct Value;
struct Member;
using Items = std::vector<Value>;
using Members = std::vector<Member>; // In the order of the text.

// A list that was checked and left as text, because its tree would take many times the memory.
struct LongList {
    std::string_view text{};
    std::size_t count = 0;
};

struct Value {
    // A whole number is a std::uint64_t only if it is too large for a double to hold exactly.
    std::variant<std::monostate, bool, double, std::uint64_t, std::string, Items, Members, LongList>
        data;
    Origin origin{};

    template <class T>
    [[nodiscard]] const T* as() const {
        return std::get_if<T>(&data);
    }
    template <class T>
    [[nodiscard]] T* as() {
        return std::get_if<T>(&data);
    }
    [[nodiscard]] bool is_null() const { return data.index() == 0; }
};

struct Member {
    std::string key{};
    Origin origin{}; // Of the key.
    Value value{};
};

} // namespace td::json
