// What an enemy kind has besides its numbers.
#include "base/bits.hpp"
#include "base/names.hpp"
#include "files/rules/payloads.hpp"
#include "files/rules/sections.hpp"
#include "files/rules/values.hpp"

namespace td {
namespace {

std::vector<double> read_damage_taken(const json::Node& node, RuleData& data) {
    std::vector<double> shares;
    for (const json::Node& member : node.members(0, limits::statuses)) {
        const std::size_t type = index(damage_type_named(member.key(), member, data));
        shares.resize(std::max(shares.size(), type + 1), 1);
        shares[type] = member.number({0, 1e6}, 1);
    }
    return shares;
}

// "slow" stands for the built-in one too.
void read_immunities(const json::Node& node, EnemyTraits& traits, const RuleData& data) {
    for (const json::Node& item : node.items()) {
        const bool slow = item.is<std::string>() && json::same_word(item.text(), "slow");
        const std::optional<std::size_t> kind =
            slow ? find_named<std::size_t>(data.statuses, "slow")
                 : item.kind<std::size_t>(data.statuses, "status");
        traits.immune |= kind ? single_bit(*kind) : 0;
        traits.immune_to_slow = traits.immune_to_slow || slow;
    }
}

std::vector<Brood> read_children(json::Object& enemy, std::span<const Word> kinds) {
    constexpr std::string_view carries = "Each child takes what was left of the killing blow.";
    const bool all_carry = enemy.find("carry_damage", carries).boolean();
    std::vector<Brood> children;
    for (const json::Node& item :
         enemy.find("children", "They enter where it dies.").items(0, limits::kinds)) {
        json::Object brood = item.object();
        const auto kind = brood.need("enemy", "An enemy kind.").kind<EnemyKind>(kinds, "enemy");
        const int count = brood.find("count", "1 if absent.").integer(1, limits::descendants, 1);
        const bool carry = brood.find("carry_damage", carries).boolean(all_carry);
        if (kind) {
            children.push_back({*kind, count, carry});
        }
    }
    return children;
}

EnemyAura read_enemy_aura(const json::Node& node, RuleData& data) {
    json::Object aura = node.object();
    if (!aura) {
        return {};
    }
    return {
        aura.need("radius", "In cells.").number(distance),
        aura.find("interval", "Seconds between its pulses. 1 if absent.").number(pulse_interval, 1),
        read_payload(aura, data)};
}

// Counts each kind's descendants, depth first.
class Genealogy {
public:
    Genealogy(std::span<const json::Node> enemies, const RuleData& data)
        : enemies_(enemies), data_(&data), counts_(enemies.size()) {}

    void count(std::size_t root) {
        for (line_ = {root}; !counts_[root];) {
            const std::size_t kind = line_.back();
            const std::vector<Brood>& children = data_->enemy_traits[kind].children;
            const auto uncounted = std::ranges::find_if(
                children, [&](const Brood& brood) { return !counts_[index(brood.kind)]; });
            if (uncounted == children.end()) {
                add_up(kind);
                line_.pop_back();
            } else if (std::ranges::count(line_, index(uncounted->kind)) > 0) {
                report_cycle(index(uncounted->kind));
            } else {
                line_.push_back(index(uncounted->kind));
            }
        }
    }

private:
    void fault(std::size_t kind, std::string cause, Error error = Error::bad_file) const {
        json::Object enemy = enemies_[kind].object();
        enemy.at("children").fault(std::move(cause), error);
        enemy.ignore_rest();
    }

    void add_up(std::size_t kind) {
        std::int64_t total = 0;
        for (const Brood& brood : data_->enemy_traits[kind].children) {
            total += brood.count * (1 + *counts_[index(brood.kind)]);
        }
        if (total > limits::descendants) {
            fault(kind,
                  "with their own children they are " + std::to_string(total) +
                      " enemies, and the limit is " + std::to_string(limits::descendants),
                  Error::limit_reached);
        }
        counts_[kind] = total > limits::descendants ? 0 : total; // One fault is enough.
    }

    void report_cycle(std::size_t again) {
        std::string cycle;
        for (auto kind = std::ranges::find(line_, again); kind != line_.end(); ++kind) {
            cycle += cycle.size() < 200 ? data_->enemies[*kind].name + " > " : "";
        }
        fault(line_.back(),
              "a cycle of children would never end: " + cycle + data_->enemies[again].name);
        for (const std::size_t kind : line_) {
            counts_[kind] = 0;
        }
    }

    std::span<const json::Node> enemies_;
    const RuleData* data_;
    std::vector<std::optional<std::int64_t>> counts_;
    std::vector<std::size_t> line_;
};

} // namespace

EnemyTraits read_enemy_traits(json::Object& enemy, std::span<const Word> kinds, RuleData& data) {
    EnemyTraits traits{
        .armor =
            enemy.find("armor", "Taken off each hit, leaving at least a tenth.").number(amount),
        .path = enemy.find("path", "That it takes unless it is told another. The first if absent.")
                    .kind<PathId>(path_names(data.map), "path")
                    .value_or(PathId{}),
        .lives =
            enemy.find("lives", "What its leak costs. 1 if absent.").integer(0, limits::lives, 1),
        .words = read_trait_set(
            enemy.find("traits", "Free words. Only a tower whose hits lists them all can hurt it."),
            data),
        .defence =
            enemy.find("defence", "At combat.defence_unit, it halves damage.").number(amount),
        .shield = enemy.find("shield", "Damage absorbed before any HP is lost.").number(amount),
        .damage_taken = read_damage_taken(
            enemy.find("damage_taken",
                       "Factors, by damage type. At 0 a hit lays no status either."),
            data),
        .children = read_children(enemy, kinds),
        .aura = read_enemy_aura(enemy.find("aura", "A payload for the other enemies around it."),
                                data)};
    read_immunities(enemy.find("immune", "Statuses that do not take."), traits, data);
    return traits;
}

void check_children(std::span<const json::Node> enemies, const RuleData& data) {
    Genealogy genealogy(enemies, data);
    for (std::size_t kind = 0; kind < enemies.size(); ++kind) {
        genealogy.count(kind);
    }
}

} // namespace td
