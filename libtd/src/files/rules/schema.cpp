#include "json/schema.hpp"

#include "files/rules/campaign.hpp"
#include "files/rules/layers.hpp"
#include "files/rules/sections.hpp"

namespace td {
namespace {

json::Writer& begin_schema(json::Writer& out, std::string_view title) {
    return out.object(json::Layout::lines)
        .field("$schema", "https://json-schema.org/draft/2020-12/schema")
        .field("title", title);
}

} // namespace

std::vector<Source> rule_schemas() {
    json::Schema rules{.description =
                           "A part of a rule set. Objects merge with the standard rules, "
                           "null removes, and lists replace. td-sim validate makes the "
                           "full check.",
                       .required = true};
    json::Schema apart;
    json::Reading reading;
    RuleData data;
    {
        json::Object root = reading.describe(rules).object();
        root.find("version", "Of the file format.").note("const", std::to_string(rules_version));
        read_base(root);
        read_edition(root);
        read_sections(root, {}, data);
        read_waves(root, data);
        json::Object others = reading.describe(apart).object();
        read_campaign_sections(others.find("bosses", "Bosses by name."),
                               others.find("campaign", "The campaign. null removes it."), data);
    }

    json::Writer second;
    begin_schema(second, "libtd rules: bosses and the campaign")
        .key("$defs")
        .object(json::Layout::lines);
    for (const json::Schema& section : apart.properties) {
        write_keywords(second.key(section.key).object(json::Layout::lines), section, true);
        second.end();
        rules.property(section.key)
            .note("$ref", "\"campaign.schema.json#/$defs/" + section.key + '"');
    }
    json::Writer first;
    rules.type.clear(); // A whole file cannot be null.
    write_keywords(begin_schema(first, "libtd rule file").field("type", "object"), rules, true);
    return {{"rules.schema.json", first.end().take()},
            {"campaign.schema.json", second.end().end().take()}};
}

} // namespace td
