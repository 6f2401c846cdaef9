// The JSON Schema of a format, taken from its own reader, so that the two cannot differ.
//
//     json::Schema schema;
//     json::Reading reading;
//     read_settings(reading.describe(schema));
//
// Such a node counts as present and reads as its fallback, and notes what was asked of it. Each
// list has one item, and each object of the user's own keys has one member, whose key is empty.
// Asking any object for the empty key stands for all such keys.
#pragma once

#include "writer.hpp"

#include <list>
#include <utility>

namespace td::json {

struct Schema {
    std::string key{};
    std::string description{};
    bool required = false;
    std::string type{};
    std::vector<std::pair<std::string, std::string>> facts{}; // Keywords, and their JSON.
    std::list<Schema> properties{};
    std::list<Schema> items{}; // One for all, or one for each position.

    Schema& property(std::string_view name);
    void note(std::string keyword, std::string json);
};

// Writes its keywords into the object that is open. A file of `patches` is merged with others, so
// outside its lists any key may be left out, and null removes one.
void write_keywords(Writer& out, const Schema& schema, bool patches);

} // namespace td::json
