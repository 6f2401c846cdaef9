// Enemies come and go.
#include "combat/field/field.hpp"

#include "base/assert.hpp"

namespace td {

Field::Field(const RuleBook& book)
    : book_(&book), route_(book.route()), statuses_(1 + book.statuses.size()), paths_(book),
      index_(book) {
    for (StatusList& status : std::span(statuses_).subspan(1)) {
        status.named = true;
    }
    if (!on_legs() && !book.combat.conventions.enemies_attack) {
        exits_.assign(word_bits, book.board.length());
    }
}

template <class Change>
void Field::for_each_column(Change change) {
    for (Column<double>* column :
         {&progress, &hp, &max_hp, &cooldown, &attack, &regen_, &own_speed_, &speed_}) {
        change(*column);
    }
    change(marks);
    change(defences);
    change(enemies_);
    if (!rarities_.empty()) {
        change(rarities_);
    }
    if (any_named_status()) {
        change(status_set);
    }
    if (on_legs()) {
        change(paths_.legs);
        change(paths_.turn_at);
    }
}

void Field::reserve(std::size_t enemies) {
    const std::size_t before = enemies_.size();
    const std::size_t slots = whole_blocks(enemies + enemies / 4 + 1); // With room for the gaps.
    if (slots <= before) {
        return;
    }
    if (book_->any_forms) { // A battle must not allocate when its first healer enters.
        rarities_.resize(slots);
    }
    for_each_column([slots](auto& column) { column.resize(slots); });
    std::ranges::fill(std::span(cooldown).subspan(before), infinity);
    std::ranges::fill(std::span(progress).subspan(before), not_a_number);
    for (StatusList& status : statuses_) {
        status.set_capacity(slots, status.named ? std::min(slots, 16 * group_size) : slots);
    }
    index_.set_capacity(slots);
    found_.resize(slots / word_bits + 1);
    gaps_.reserve(slots);
    watched_.reserve(slots);
    leaving_.reserve(slots);
    pushed_.reserve(slots);
    listed_.reserve(slots);
}

Rarities& Field::rarities(EnemySlot slot) {
    rarities_.resize(enemies_.size());
    return rarities_[slot];
}

void Field::add(const EnemyState& enemy, bool child) {
    TD_ASSERT(used_ == 0 || enemies_[used_ - 1].id < enemy.id);
    if (used_ == enemies_.size()) {
        reserve(used_ + used_ / 4 + group_size);
    }
    const EnemySlot slot = used_++;
    enemies_[slot] = {enemy.id, enemy.stats};
    progress[slot] = enemy.progress;
    hp[slot] = enemy.hp;
    max_hp[slot] = enemy.stats.max_hp;
    cooldown[slot] = enemy.cooldown;
    regen_[slot] = enemy.stats.regen;
    any_regen_ = any_regen_ || enemy.stats.regen != 0;
    marks[slot] = {};
    const double unit = book_->combat.defence_unit;
    defences[slot].damage_taken = unit / (unit + enemy.stats.defence);
    defences[slot].shield = enemy.boss ? enemy.boss->shield : 0;
    if (const std::optional<BossState>& boss = enemy.boss) {
        enemies_[slot].boss = {boss->kind, boss->phase, boss->enraged};
    }
    update_traits(slot);
    if (enemy.slow != Slow{}) {
        slow(slot, enemy.slow);
    }
    if (enemy.extras) {
        add_extras(slot, *enemy.extras);
    } else if (on_legs() || !rarities_.empty()) {
        add_extras(slot, {});
    }
    if (needs_watching(slot)) {
        watched_.push_back(slot);
    }
    index_.add(slot);
    entered_at_ = std::max(entered_at_, child ? 0 : enemy.progress + slack);
}

void Field::add_extras(EnemySlot slot, const EnemyExtras& extras) {
    if (on_legs()) {
        paths_.enter(slot, progress[slot], extras.path, extras.step);
    }
    if (!rarities_.empty() || extras.lineage != Lineage{} || extras.charge > 0) {
        rarities(slot) = {extras.lineage, extras.charge};
    }
    if (extras.shield > 0) {
        defences[slot].shield = extras.shield;
        marks[slot].defended = true;
    }
    for (const StatusState& status : extras.statuses) {
        set_status(slot, status);
    }
}

void Field::update_traits(EnemySlot slot) {
    const Enemy& enemy = enemies_[slot];
    const EnemyTraits& now =
        enemy.boss ? book_->traits(*enemy.boss) : book_->traits(enemy.stats.kind);
    defences[slot].traits = &now;
    marks[slot].defended = now.boss || !book_->ordinary[td::index(enemy.stats.kind)] ||
                           defences[slot].damage_taken != 1;
    marks[slot].harasses = now.boss || now.stun > 0 || now.chain > 0 || now.reach > 0;
    attack[slot] = held_finite(enemy.stats.attack * now.rage);
    own_speed_[slot] = held_finite(enemy.stats.speed * now.haste * now.rage);
    update_speed(slot);
}

void Field::set_status(EnemySlot slot, const StatusState& now) {
    StatusList& list = status(now.kind);
    const std::uint64_t bit = single_bit(td::index(now.kind));
    if (now.seconds > 0) {
        const StatusList::Entry entry = list.has(slot) ? list.entry(slot) : list.add(slot);
        list.seconds[entry] = now.seconds;
        list.details[entry].tower = now.tower;
        list.details[entry].stacks = now.stacks;
        list.speed[entry] = stacked(book_->statuses[td::index(now.kind)].speed, now.stacks);
        status_set[slot] |= bit;
        kinds_laid_ |= bit;
    } else {
        list.remove(slot);
        status_set[slot] &= ~bit;
    }
    marks[slot].defended = marks[slot].defended || (bit & book_->exposing) != 0;
    marks[slot].disarmed = false;
    for (std::uint64_t set = status_set[slot] & book_->disarming; set != 0;) {
        const StatusList& other = statuses_[1 + take_lowest(set)];
        marks[slot].disarmed = marks[slot].disarmed || other.details[other.entry(slot)].stacks > 0;
    }
    update_speed(slot);
}

void Field::make_gap(EnemySlot slot) {
    defences[slot].traits = nullptr;
    progress[slot] = not_a_number;
    speed_[slot] = 0;
    cooldown[slot] = infinity;
    if (any_named_status()) {
        status_set[slot] = 0;
    }
}

// Takes an enemy out of every list that it is in.
void Field::strip(EnemySlot slot) {
    statuses_.front().remove(slot);
    for (std::uint64_t set = statuses_on(slot); set != 0;) {
        statuses_[1 + take_lowest(set)].remove(slot);
    }
    if (paths_.any_maze()) {
        paths_.leave(slot);
    }
}

std::span<const Leaver> Field::leaving() {
    std::ranges::sort(leaving_, {}, &Leaver::slot);
    return leaving_;
}

void Field::remove_leaving(std::vector<Departure>& departures) {
    bool any_watched = false;
    listed_.clear();
    auto gap = gaps_.begin();
    for (const Leaver& leaver : leaving()) {
        const EnemySlot slot = leaver.slot;
        const Enemy& enemy = enemies_[slot];
        const Lineage lineage = rarities_.empty() ? Lineage{} : rarities_[slot].lineage;
        departures.push_back({enemy.id, enemy.stats.kind, enemy.stats.rank, progress[slot],
                              enemy.stats.gold, leaver.tower,
                              on_legs() ? paths_.legs[slot].path : PathId{}, traits(slot).lives,
                              lineage.wave, lineage.tag, position(slot)});
        any_watched = any_watched || needs_watching(slot);
        strip(slot);
        make_gap(slot);
        const auto later = std::upper_bound(gap, gaps_.end(), slot);
        listed_.insert(listed_.end(), std::exchange(gap, later), later);
        listed_.push_back(slot);
    }
    listed_.insert(listed_.end(), gap, gaps_.end());
    gaps_.swap(listed_);
    leaving_.clear();
    index_.drift(0);
    if (any_watched) {
        std::erase_if(watched_, [this](EnemySlot slot) { return is_gap(slot); });
    }
    if (gaps_.size() > used_ / 8) {
        close_gaps();
    }
}

void Field::close_gaps() {
    listed_.clear();
    for_each([this](EnemySlot slot) { listed_.push_back(slot); });
    const auto count = static_cast<EnemySlot>(listed_.size());
    for_each_column([&](auto& column) {
        for (EnemySlot slot = gaps_.front(); slot < count; ++slot) {
            column[slot] = column[listed_[slot]];
        }
    });
    watched_.clear();
    top_speed_ = 0;
    for (EnemySlot slot = 0; slot < count; ++slot) {
        statuses_.front().move(listed_[slot], slot);
        for (std::uint64_t set = statuses_on(slot); set != 0;) {
            statuses_[1 + take_lowest(set)].move(listed_[slot], slot);
        }
        if (needs_watching(slot)) {
            watched_.push_back(slot);
        }
        top_speed_ = std::max(top_speed_, speed_[slot]);
    }
    while (used_ > count) {
        make_gap(--used_);
    }
    gaps_.clear();
    index_.reset(count);
}

void Field::clear() {
    for_each([this](EnemySlot slot) { strip(slot); });
    while (used_ > 0) {
        make_gap(--used_);
    }
    gaps_.clear();
    watched_.clear();
    top_speed_ = 0;
    index_.reset(0);
}

} // namespace td
