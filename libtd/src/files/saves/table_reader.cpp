#include "files/saves/table_reader.hpp"

#include "base/bits.hpp"
#include "base/names.hpp"

namespace td {

std::int64_t read_count(const json::Node& node, std::int64_t least, std::int64_t fallback) {
    if (node.is<std::uint64_t>() && node.bits() > std::uint64_t{most_saved_count}) {
        node.fault("past the limit of 2^53", Error::limit_reached);
        return fallback;
    }
    return node.integer64(least, most_saved_count, fallback);
}

int read_attainment(const json::Node& node, int least, int most, Opening& opening) {
    const int read = node.integer(least, opening.foreign() ? most_counted : most, least);
    if (read > most) {
        opening.warn({WarningKind::value_lowered,
                      {std::string(node.key()), std::to_string(read), std::to_string(most)}},
                     std::string(node.key()) + " was " + std::to_string(read) +
                         ", and these rules stop at " + std::to_string(most));
    }
    return std::min(read, most);
}

std::vector<int> read_perk_ranks(json::Object& perks, Opening& opening) {
    std::vector<int> ranks;
    for (const PerkSpec& perk : opening.book().campaign->perks) {
        const auto last = static_cast<int>(perk.costs.size());
        ranks.push_back(read_attainment(perks.find(perk.name), 0, last, opening));
    }
    while (!ranks.empty() && ranks.back() == 0) {
        ranks.pop_back();
    }
    return ranks;
}

void report_flaw(json::Object& object, const Flaw& flaw) {
    const json::Node member = object.find(flaw.key);
    (member ? member : object.node()).fault(flaw.cause);
}

void finish(json::Object& object, BossState& boss, Opening& opening) {
    const std::vector<BossSpec>& bosses = opening.book().bosses;
    const int last =
        bosses.empty() ? 0 : static_cast<int>(bosses[index(boss.kind)].phases.size()) - 1;
    if (boss.phase > last) {
        boss.phase = opening.foreign() ? last : object.at("phase").integer(0, last);
    }
}

void finish(json::Object& object, Loadout& loadout, Opening& opening) {
    if (const std::optional<Flaw> flaw = find_flaw(*opening.book().campaign, loadout)) {
        report_flaw(object, *flaw);
    }
}

// Only a phase's own stream is drawn as it enters.
void finish(json::Object& object, Waiting& run, Opening& /*opening*/) {
    if (run.rank != Rank::normal || run.progress > 0) {
        object.need("kind");
    }
}

// Adding zero turns -0 into 0, since lanes keep a flag in the sign of some timers.
void read(const json::Node& node, double& into, json::Range range, Opening& /*opening*/) {
    into = node.number(range, into) + 0.0;
}

// Under other rules, a trait that is gone no longer matters.
void read(const json::Node& node, TraitSet& into, shape::Traits /*shape*/, Opening& opening) {
    const std::vector<Word>& words = opening.book().trait_words;
    for (const json::Node& item : node.items(0, limits::statuses)) {
        const std::optional<std::size_t> trait = opening.foreign()
                                                     ? find_named<std::size_t>(words, item.text())
                                                     : item.kind<std::size_t>(words, "trait");
        into |= trait ? single_bit(*trait) : 0;
    }
}

void read(const json::Node& node, std::string& into, shape::Note /*shape*/, Opening& /*opening*/) {
    into = node.text();
    if (into.size() > limits::note_bytes) {
        node.fault("the limit is " + std::to_string(limits::note_bytes >> 20) + " MiB",
                   Error::limit_reached);
    }
}

void read(const json::Node& node, std::vector<StatusDose>& into, shape::Doses /*shape*/,
          Opening& opening) {
    if (!node.is<json::Members>()) {
        read(node, into, shape::List<>{limits::statuses}, opening);
        return;
    }
    for (const json::Node& dose : node.members(0, limits::statuses)) {
        into.push_back(
            {dose.key_kind<StatusKind>(opening.book().statuses, "status").value_or(StatusKind{}),
             dose.number(shape::seconds)});
    }
}

// The game once had a speed of 3, which became 4. Any other that is not allowed becomes 1.
void read(const json::Node& node, double& into, shape::Speed /*shape*/, Opening& opening) {
    const std::span<const double> speeds = opening.rules().speeds();
    const auto allowed = [&](double speed) { return std::ranges::binary_search(speeds, speed); };
    into = node.is<double>() ? node.number() : 0;
    if (!allowed(into)) {
        into = into == 3 && allowed(4) ? 4 : opening.rules().default_speed();
        opening.warn({WarningKind::speed_replaced, {json::number_text(into)}},
                     "the saved speed is not offered; going on at " + json::number_text(into));
    }
}

void read(const json::Node& node, bool& into, shape::Plain /*shape*/, Opening& /*opening*/) {
    into = node.boolean(into);
}

// A number too large for an int is as much off the map as the largest that fits.
void read(const json::Node& node, int& into, shape::Coordinate /*shape*/, Opening& /*opening*/) {
    using Int = std::numeric_limits<int>;
    const double number = node.is<double>() || node.is<std::uint64_t>() ? node.number() : 0;
    if (number < Int::min() || number > Int::max()) {
        into = number < 0 ? Int::min() : Int::max();
    } else {
        into = node.integer(Int::min(), Int::max());
    }
}

void read(const json::Node& node, int& into, shape::Level level, Opening& opening) {
    into = node.integer(level.min, opening.book().campaign->max_level, into);
}

void read(const json::Node& node, std::uint64_t& into, shape::Hex /*shape*/, Opening& /*opening*/) {
    into = node.bits(into);
}

void read(const json::Node& node, std::size_t& into, shape::Difficulty /*shape*/,
          Opening& opening) {
    into = opening.read_difficulty(node);
}

void read(const json::Node& node, Levels& into, shape::ByStat /*shape*/, Opening& /*opening*/) {
    json::Object object = node.object();
    for (const Stat stat : all_stats) {
        // Splash came later than the other upgrades, so old saves lack it.
        const json::Node level =
            stat == Stat::splash ? object.find(name(stat)) : object.need(name(stat));
        into[index(stat)] = level.integer(0, limits::upgrade_level);
    }
}

void read(const json::Node& node, std::vector<int>& into, shape::ByPerk /*shape*/,
          Opening& opening) {
    json::Object perks = node.object();
    into = read_perk_ranks(perks, opening);
}

void read(const json::Node& node, std::vector<std::int64_t>& into, shape::BySkill /*shape*/,
          Opening& opening) {
    json::Object skills = node.object();
    for (const SkillSpec& skill : opening.book().campaign->skills) {
        read(skills.find(skill.name), into.emplace_back(), shape::tick, opening);
    }
}

void read(const json::Node& node, std::vector<std::uint16_t>& into, shape::Queue /*shape*/,
          Opening& opening) {
    read(node, into, shape::List{limits::round_enemies, false, shape::Whole{0, limits::kinds - 1}},
         opening);
    std::ranges::reverse(into);
}

// Under other rules, an unknown kind is a fault only if the queue still waits for it.
void read(const json::Node& node, std::vector<EnemyStats>& into, shape::Roster /*shape*/,
          Opening& opening) {
    for (const json::Node& item : node.items(0, limits::kinds)) {
        json::Object entry = item.object();
        EnemyStats& stats = into.emplace_back(EnemyStats{.max_hp = 1, .speed = 1});
        if (const json::Node kind = entry.at("kind"); opening.foreign() && kind.is<std::string>() &&
                                                      !opening.rules().find_enemy(kind.text())) {
            entry.ignore_rest();
        } else {
            read_keys(entry, stats, opening);
        }
    }
}

void read(const json::Node& node, std::vector<Origin>& into, shape::Phases /*shape*/,
          Opening& opening) {
    node.each_item(
        [&](const json::Node& item) {
            read(item, into.emplace_back().phase, shape::phase, opening);
        },
        limits::enemies);
}

} // namespace td
