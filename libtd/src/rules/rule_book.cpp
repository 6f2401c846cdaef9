#include "rules/rule_book.hpp"

#include "base/bits.hpp"
#include "base/float_mode.hpp"
#include "base/names.hpp"
#include "rules/campaign/spec.hpp"

namespace td {
namespace {

// Notes which mechanics the rules use, so that a pass spends nothing on the others.
void survey_mechanics(RuleBook& book) {
    book.standard_combat = !book.any_forms && book.route() != nullptr &&
                           book.combat.conventions == Conventions{} && book.statuses.empty() &&
                           book.trait_words.empty();
    book.picky = !book.combat.conventions.overkill || !book.trait_words.empty();
    for (std::size_t kind = 0; kind < book.towers.size(); ++kind) {
        const TowerSpec& spec = book.towers[kind];
        const TowerTraits& traits = book.tower_traits[kind];
        book.standard_combat = book.standard_combat && traits == TowerTraits{};
        book.any_chance = book.any_chance || traits.crit_chance > 0 || spec.stats.damage_max > 0 ||
                          spec.targeting == Targeting::random;
        book.widest_aura = std::max(book.widest_aura, traits.aura ? traits.aura->radius : -1);
    }
    for (const EnemyTraits& traits : book.enemy_traits) {
        book.ordinary.push_back(traits == EnemyTraits{});
        book.any_children = book.any_children || !traits.children.empty();
    }
    for (std::size_t kind = 0; kind < book.statuses.size(); ++kind) {
        const StatusSpec& status = book.statuses[kind];
        book.hurting |= status.damage > 0 ? single_bit(kind) : 0;
        book.exposing |= status.damage_taken != 1 ? single_bit(kind) : 0;
        book.disarming |= status.disarms ? single_bit(kind) : 0;
    }
}

} // namespace

RuleBook::RuleBook(RuleData data)
    : RuleData(std::move(data)), board(map), arenas(campaign ? campaign->max_level : 0) {
    enemy_traits.resize(enemies.size());
    tower_traits.resize(towers.size());
    add_own_kinds(tower_kinds, towers.size());
    add_own_kinds(enemy_kinds, enemies.size());
    // Forms come last.
    any_forms = index(tower_kinds.back()) + 1 != tower_kinds.size() ||
                index(enemy_kinds.back()) + 1 != enemy_kinds.size();
    for (const BossSpec& boss : bosses) {
        boss_traits.emplace_back(boss, traits(boss.kind));
    }
    survey_mechanics(*this);
    if (economy.heal) {
        heal_growth = PowerTable(economy.heal->curve.growth);
    }
    for (const Stat stat : all_stats) {
        if (const std::optional<UpgradeSpec>& upgrade = economy.upgrades[index(stat)]) {
            cost_growth[index(stat)] = PowerTable(upgrade->curve.growth);
            stat_growth[index(stat)] = PowerTable(upgrade->per_level);
        }
    }
}

int RuleBook::stars_for(int lives, int at_the_start) const {
    const double kept = static_cast<double>(lives) / std::max(at_the_start, 1);
    const auto earned = [kept](double share) { return kept >= share; };
    return 1 + static_cast<int>(std::ranges::count_if(stars, earned));
}

Result<std::size_t> RuleBook::find_difficulty(std::string_view wanted) const {
    if (wanted.empty()) {
        return default_difficulty;
    }
    if (const std::optional<std::size_t> found = find_named<std::size_t>(difficulties, wanted)) {
        return *found;
    }
    std::string reason = "there is no difficulty \"" + std::string(wanted) + "\"; the rules have";
    for (const DifficultySpec& difficulty : difficulties) {
        reason += (&difficulty == difficulties.data() ? " " : ", ") + difficulty.name;
    }
    return Status(Error::unknown_kind, std::move(reason));
}

Rules RuleBook::publish(RuleData data) {
    const StandardFloatMode float_mode;
    return share(std::make_shared<const RuleBook>(std::move(data)));
}

std::string_view Rules::name() const { return book_->name; }
const Look& Rules::look() const { return book_->look; }
std::uint64_t Rules::fingerprint() const { return book_->fingerprint; }
const Board& Rules::board() const { return book_->board; }
std::span<const TowerSpec> Rules::towers() const { return book_->towers; }
std::span<const EnemySpec> Rules::enemies() const { return book_->enemies; }
std::span<const BossSpec> Rules::bosses() const { return book_->bosses; }
std::span<const StatusSpec> Rules::statuses() const { return book_->statuses; }
std::span<const WaveSpec> Rules::waves() const { return book_->waves.list; }
std::span<const DifficultySpec> Rules::difficulties() const { return book_->difficulties; }
std::span<const TierSpec> Rules::tiers() const { return book_->tiers; }
std::span<const double> Rules::speeds() const { return book_->speeds; }
double Rules::max_dt() const { return book_->combat.max_dt; }

double Rules::tick_seconds() const {
    const StandardFloatMode float_mode;
    return 1 / book_->combat.ticks_per_second;
}

double Rules::default_speed() const {
    return std::ranges::min(speeds(), {}, [](double speed) { return std::abs(speed - 1); });
}

const DifficultySpec& Rules::default_difficulty() const {
    return book_->difficulties[book_->default_difficulty];
}

bool Rules::offers(Mode mode) const {
    switch (mode) {
    case Mode::endless: return book_->rounds.has_value();
    case Mode::campaign: return book_->campaign != nullptr;
    case Mode::hosted: return true;
    case Mode::waves: return !book_->waves.list.empty();
    }
    return false;
}

bool Rules::offers(Stat upgrade) const {
    const auto& upgrades = book_->economy.upgrades;
    return index(upgrade) < upgrades.size() && upgrades[index(upgrade)].has_value();
}

std::optional<TowerKind> Rules::find_tower(std::string_view name) const {
    return find_named<TowerKind>(book_->towers, name);
}

std::optional<EnemyKind> Rules::find_enemy(std::string_view name) const {
    return find_named<EnemyKind>(book_->enemies, name);
}

std::optional<StatusKind> Rules::find_status(std::string_view name) const {
    return find_named<StatusKind>(book_->statuses, name);
}

std::optional<DamageType> Rules::find_damage_type(std::string_view name) const {
    return find_named<DamageType>(book_->damage_types, name);
}

} // namespace td
