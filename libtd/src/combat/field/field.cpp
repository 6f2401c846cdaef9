#include "combat/field/field.hpp"

#include "base/assert.hpp"

namespace td {

Field::Field(const RuleBook& book)
    : book_(&book), statuses_(book.statuses.size()), index_(book.route()) {}

template <class Change>
void Field::for_each_column(Change change) {
    for (Column<double>* column :
         {&progress, &hp, &max_hp, &cooldown, &attack, &regen_, &own_speed_, &speed_}) {
        change(*column);
    }
    change(marks);
    change(defences);
    change(enemies_);
}

void Field::reserve(std::size_t enemies) {
    const std::size_t before = enemies_.size();
    const std::size_t slots = whole_blocks(enemies + enemies / 4 + 1); // With room for the gaps.
    if (slots <= before) {
        return;
    }
    for_each_column([slots](auto& column) { column.resize(slots); });
    std::ranges::fill(std::span(cooldown).subspan(before), infinity);
    std::ranges::fill(std::span(progress).subspan(before), not_a_number);
    for (StatusList& status : statuses_) {
        status.set_capacity(slots);
    }
    index_.set_capacity(slots);
    found_.resize(slots / word_bits + 1);
    gaps_.reserve(slots);
    watched_.reserve(slots);
    leaving_.reserve(slots);
    listed_.reserve(slots);
}

void Field::add(const EnemyState& enemy) {
    TD_ASSERT(leaving_.empty());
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
    const double unit = book_->combat.defence_unit;
    defences[slot].damage_taken = unit / (unit + enemy.stats.defence);
    defences[slot].shield = enemy.boss ? enemy.boss->shield : 0;
    if (const std::optional<BossState>& boss = enemy.boss) {
        enemies_[slot].boss = {boss->kind, boss->phase, boss->enraged};
    }
    update_traits(slot);
    if (enemy.slow != Slow{}) {
        lay(slot, {StatusKind::slow, enemy.slow.factor, enemy.slow.seconds});
    }
    if (needs_watching(slot)) {
        watched_.push_back(slot);
    }
    index_.add(slot);
    entered_at_ = std::max(entered_at_, enemy.progress + slack);
}

void Field::update_traits(EnemySlot slot) {
    const Enemy& enemy = enemies_[slot];
    const EnemyTraits& now =
        enemy.boss ? book_->traits(*enemy.boss) : book_->traits(enemy.stats.kind);
    defences[slot].traits = &now;
    marks[slot] = {.defended = now != EnemyTraits{} || defences[slot].damage_taken != 1,
                   .harasses = now.boss || now.stun > 0 || now.chain > 0};
    attack[slot] = held_finite(enemy.stats.attack * now.rage);
    own_speed_[slot] = held_finite(enemy.stats.speed * now.haste * now.rage);
    update_speed(slot);
}

void Field::make_gap(EnemySlot slot) {
    defences[slot].traits = nullptr;
    progress[slot] = not_a_number;
    speed_[slot] = 0;
    cooldown[slot] = infinity;
}

void Field::remove_leaving(std::vector<Departure>& departures) {
    std::ranges::sort(leaving_);
    bool any_watched = false;
    for (const EnemySlot slot : leaving_) {
        const Enemy& enemy = enemies_[slot];
        departures.push_back(
            {enemy.id, enemy.stats.kind, enemy.stats.rank, progress[slot], enemy.stats.gold});
        any_watched = any_watched || needs_watching(slot);
        for (StatusList& status : statuses_) {
            status.remove(slot);
        }
        make_gap(slot);
    }
    index_.drift(0);
    if (any_watched) {
        std::erase_if(watched_, [this](EnemySlot slot) { return is_gap(slot); });
    }
    listed_.clear();
    std::ranges::merge(gaps_, leaving_, std::back_inserter(listed_));
    gaps_.swap(listed_);
    leaving_.clear();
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
        for (StatusList& status : statuses_) {
            status.move(listed_[slot], slot);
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
    while (used_ > 0) {
        make_gap(--used_);
        for (StatusList& status : statuses_) {
            status.remove(used_);
        }
    }
    gaps_.clear();
    watched_.clear();
    top_speed_ = 0;
    index_.reset(0);
}

} // namespace td
