// Hashes a struct by its table: first its single values, with those of the structs in it, and then
// its lists.
#pragma once

#include "base/hash.hpp"
#include "game/table.hpp"

#include <ranges>

namespace td {

class TableHasher : public Hasher {
public:
    template <class Value>
    void take(const Value& value) {
        part<Part::singles>(value);
        part<Part::lists>(value);
    }

    [[nodiscard]] bool any_added() const { return any_added_; }

private:
    enum class Part : std::uint8_t { singles, lists };

    template <Part which, Tabled Struct>
    void part(const Struct& value) {
        for_each_row<Struct>([&](const auto& row) {
            const bool added = row.presence == Presence::added;
            if (!row.hashed || (added && row.at_default(value))) {
                return;
            }
            if (added && which == Part::singles) { // So that two of them cannot be confused.
                any_added_ = true;
                std::ranges::for_each(row.key, [this](char letter) { add(letter); });
            }
            this->part<which>(value.*row.member);
        });
    }

    template <Part which, std::ranges::range List>
    void part(const List& list) {
        if constexpr (which == Part::lists) {
            if constexpr (requires { list.capacity(); }) {
                add(list.size());
            }
            for (const auto& item : list) {
                take(item);
            }
        }
    }

    template <Part which, class Value>
    void part(const std::optional<Value>& value) {
        if constexpr (std::is_integral_v<Value>) {
            part<which>(value.value_or(-1));
        } else if constexpr (std::is_enum_v<Value>) {
            part<which>(value.has_value());
            part<which>(value.value_or(Value{}));
        } else {
            part<which>(value.has_value());
            if (value) {
                part<which>(*value);
            }
        }
    }

    template <Part which, class Value>
        requires std::is_scalar_v<Value>
    void part(Value value) {
        if constexpr (which == Part::singles && std::is_same_v<Value, char>) {
            add(static_cast<unsigned char>(value)); // Whether it has a sign is up to the platform.
        } else if constexpr (which == Part::singles) {
            add(value);
        }
    }

    bool any_added_ = false;
};

} // namespace td
