// Writes a struct by its table.
#pragma once

#include "files/saves/names.hpp"
#include "game/state_tables.hpp"
#include "json/writer.hpp"

namespace td {

class TableWriter {
public:
    TableWriter(json::Writer& out, const RuleBook& book) : out_(&out), book_(&book) {}

    // False once it has met a kind that the rules lack.
    [[nodiscard]] bool kinds_known() const { return kinds_known_; }

    template <Tabled Struct>
    void write_keys(const std::optional<Struct>& value) {
        if (value) {
            write_keys(*value);
        }
    }

    // Among the keys of the object that is open.
    template <Tabled Struct>
    void write_keys(const Struct& value) {
        for_each_row<Struct>([&]<class Member, class Shape>(const Row<Struct, Member, Shape>& row) {
            if constexpr (std::same_as<Shape, shape::Flat>) {
                this->write_keys(value.*row.member);
            } else if constexpr (!std::same_as<Shape, shape::Unsaved>) {
                if (row.presence < Presence::sparse || !row.at_default(value)) {
                    out_->key(row.key);
                    this->write(value.*row.member, row.shape);
                }
            }
        });
    }

    template <class Value, class Shape>
    void write(const Value& value, Shape /*shape*/) {
        if constexpr (Tabled<Value>) {
            out_->object();
            write_keys(value);
            out_->end();
        } else if constexpr (Enumerator<Value>) {
            out_->value(name(value));
        } else if constexpr (Kind<Value>) {
            const auto specs = kinds(value, *book_).all;
            kinds_known_ = kinds_known_ && index(value) < specs.size();
            out_->value(kinds_known_ ? std::string_view(specs[index(value)].name) : "");
        } else if constexpr (std::is_enum_v<Value>) {
            out_->value(static_cast<std::underlying_type_t<Value>>(value));
        } else if constexpr (requires { value.has_value(); }) {
            write(*value, Shape{});
        } else if constexpr (std::is_arithmetic_v<Value>) {
            out_->value(value);
        } else {
            write_list(value, Shape{});
        }
    }

    template <class Items, class Shape>
    void write(const Items& items, shape::List<Shape> list) {
        out_->array(list.on_lines ? json::Layout::lines : json::Layout::compact);
        for (const auto& item : items) {
            write(item, list.item);
        }
        out_->end();
    }

    void write(std::uint64_t bits, shape::Hex /*shape*/) { out_->value(json::hex_text(bits)); }
    void write(TraitSet traits, shape::Traits shape);
    void write(const std::string& note, shape::Note /*shape*/) { out_->value(note); }
    void write(std::size_t difficulty, shape::Difficulty /*shape*/) {
        out_->value(book_->difficulties[difficulty].name);
    }

private:
    void write_list(const std::vector<StatusDose>& doses, shape::Doses shape);
    void write_list(const Levels& levels, shape::ByStat shape);
    void write_list(const std::vector<int>& ranks, shape::ByPerk shape);
    void write_list(const std::vector<std::int64_t>& ticks, shape::BySkill shape);
    void write_list(const std::vector<std::uint16_t>& queue, shape::Queue shape);
    void write_list(const std::vector<EnemyStats>& roster, shape::Roster shape);
    void write_list(const std::vector<Origin>& origins, shape::Phases shape);

    json::Writer* out_;
    const RuleBook* book_;
    bool kinds_known_ = true;
};

} // namespace td
