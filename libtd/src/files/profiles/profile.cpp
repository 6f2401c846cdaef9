// A profile as JSON.
#include "base/float_mode.hpp"
#include "base/names.hpp"
#include "files/profiles/tables.hpp"
#include "files/saves/table_reader.hpp"
#include "files/saves/table_writer.hpp"
#include "modes/campaign/validation.hpp"
#include "json/memory.hpp"
#include "json/text.hpp"

namespace td {
namespace {

constexpr int profile_version = 2;

// Whether a name is of a kind that the profile's own rules had, and these have not.
template <class Specs>
bool is_gone(std::string_view name, const Specs& specs, Opening& opening) {
    const bool gone = opening.foreign() && !find_named<std::size_t>(specs, name);
    if (gone) {
        opening.warn({WarningKind::kind_left_out, {std::string(name)}},
                     "these rules have no " + json::in_quotes(name) + ", so it is left out");
    }
    return gone;
}

} // namespace

void read(const json::Node& node, int& into, shape::Attainment /*shape*/, Opening& opening) {
    into = read_attainment(node, 1, opening.book().campaign->max_level, opening);
}

void read(const json::Node& node, std::vector<int>& into, shape::RemainingPerks /*shape*/,
          Opening& opening) {
    json::Object perks = node.object();
    for (const json::Node& perk : perks ? node.members() : std::vector<json::Node>()) {
        if (is_gone(perk.key(), opening.book().campaign->perks, opening)) {
            perks.find(perk.key());
        }
    }
    into = read_perk_ranks(perks, opening);
}

template <Kind Item>
void read(const json::Node& node, std::vector<Item>& into, shape::List<shape::Remaining> list,
          Opening& opening) {
    for (const json::Node& item : node.items(0, list.most)) {
        if (!item.is<std::string>() ||
            !is_gone(item.text(), kinds(Item{}, opening.book()).all, opening)) {
            read(item, into.emplace_back(), shape::Plain{}, opening);
        }
    }
}

namespace {

Profile read_profile(const json::Node& node, Opening& opening) {
    json::Object root = node.object();
    Profile profile;
    if (root.version(profile_version) == 0) {
        return profile;
    }
    opening.compare_rules(root.find("rules"));
    read_keys(root, profile, opening);
    if (const std::optional<Flaw> flaw =
            node.reading().ok() ? find_flaw(opening.rules(), profile) : std::nullopt) {
        report_flaw(root, *flaw);
    }
    return profile;
}

} // namespace

Result<std::string> save_profile(const Rules& rules, const Profile& profile) {
    const StandardFloatMode float_mode;
    if (Status sound = validate(rules, profile); !sound) {
        return sound;
    }
    json::Writer out;
    // The lowest that can hold it, so that an older release opens whatever it can.
    out.object(json::Layout::lines).field("version", profile.stars.empty() ? 1 : 2);
    write_rules_name(out, rules, Mode::campaign);
    TableWriter(out, RuleBook::of(rules)).write_keys(profile);
    return out.end().take();
}

Result<LoadedProfile> load_profile(const Rules& rules, std::string_view json,
                                   std::string_view name) {
    const StandardFloatMode float_mode;
    if (Status offered = check_level(rules, 1); !offered) {
        return offered;
    }
    json::Reading reading;
    Opening opening(rules);
    LoadedProfile loaded{
        json::while_reading(name, [&] { return read_profile(reading.open(name, json), opening); })};
    if (!reading.ok()) {
        return opening.refusal(reading);
    }
    // That the rules are others is no news by itself: a profile is meant to outlast them.
    if (opening.warnings().size() > 1) {
        loaded.warnings = opening.warnings();
        loaded.details = opening.details();
    }
    return loaded;
}

} // namespace td
