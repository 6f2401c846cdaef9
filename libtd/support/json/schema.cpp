#include "schema.hpp"

#include <algorithm>

namespace td::json {
namespace {

void write_schema(Writer& out, const Schema& schema, bool patches) {
    const bool simple = schema.properties.empty() && schema.items.empty();
    write_keywords(out.object(simple ? Layout::compact : Layout::lines), schema, patches);
    out.end();
}

void write_properties(Writer& out, const Schema& schema, bool patches) {
    const auto any = std::ranges::find(schema.properties, "", &Schema::key);
    if (any == schema.properties.end()) {
        if (!patches) {
            out.key("required").array();
            for (const Schema& property : schema.properties) {
                if (property.required) {
                    out.value(property.key);
                }
            }
            out.end();
        }
        out.key("properties").object(Layout::lines);
        for (const Schema& property : schema.properties) {
            write_schema(out.key(property.key), property, patches);
        }
        out.end().field("additionalProperties", false);
    } else {
        write_schema(out.key("additionalProperties"), *any, patches);
    }
    out.key("patternProperties").object();
    out.field(patches ? R"(^\$(comment|replace|schema)$)" : R"(^\$(comment|schema)$)", true).end();
}

void write_items(Writer& out, const Schema& schema) {
    if (schema.items.size() == 1) {
        write_schema(out.key("items"), schema.items.front(), false);
        return;
    }
    out.key("prefixItems").array(Layout::lines);
    for (const Schema& item : schema.items) {
        write_schema(out, item, false);
    }
    out.end();
}

} // namespace

Schema& Schema::property(std::string_view name) {
    const auto known = std::ranges::find(properties, name, &Schema::key);
    return known != properties.end() ? *known : properties.emplace_back(Schema{std::string(name)});
}

void Schema::note(std::string keyword, std::string json) {
    std::erase_if(facts, [&](const auto& fact) { return fact.first == keyword; });
    facts.emplace_back(std::move(keyword), std::move(json));
}

void write_keywords(Writer& out, const Schema& schema, bool patches) {
    if (!schema.description.empty()) {
        out.field("description", schema.description);
    }
    const bool removable = patches && (!schema.required || schema.type == "object");
    if (!schema.type.empty() && removable) {
        out.key("type").array().value(schema.type).value("null").end();
    } else if (!schema.type.empty()) {
        out.field("type", schema.type);
    }
    for (const auto& [keyword, json] : schema.facts) {
        const bool takes_null = keyword == "enum" && removable;
        out.key(keyword).raw(takes_null ? json.substr(0, json.size() - 1) + ",null]" : json);
    }
    if (!schema.properties.empty()) {
        write_properties(out, schema, patches);
    }
    if (!schema.items.empty()) {
        write_items(out, schema);
    }
}

} // namespace td::json
