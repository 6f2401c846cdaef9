#include "files/saves/table_writer.hpp"

#include "base/bits.hpp"

namespace td {

void TableWriter::write(TraitSet traits, shape::Traits /*shape*/) {
    out_->array();
    while (traits != 0) {
        out_->value(book_->trait_words[take_lowest(traits)].name);
    }
    out_->end();
}

// A host may lay one status twice, to stack it, and an object has each key once.
void TableWriter::write_list(const std::vector<StatusDose>& doses, shape::Doses /*shape*/) {
    write(doses, shape::List<>{});
}

void TableWriter::write_list(const Levels& levels, shape::ByStat /*shape*/) {
    out_->object();
    for (const Stat stat : all_stats) {
        out_->field(name(stat), levels[index(stat)]);
    }
    out_->end();
}

void TableWriter::write_list(const std::vector<int>& ranks, shape::ByPerk /*shape*/) {
    out_->object();
    for (std::size_t perk = 0; perk < ranks.size(); ++perk) {
        if (ranks[perk] > 0) {
            out_->field(book_->campaign->perks[perk].name, ranks[perk]);
        }
    }
    out_->end();
}

void TableWriter::write_list(const std::vector<std::int64_t>& ticks, shape::BySkill /*shape*/) {
    out_->object();
    for (std::size_t skill = 0; skill < ticks.size(); ++skill) {
        out_->field(book_->campaign->skills[skill].name, ticks[skill]);
    }
    out_->end();
}

void TableWriter::write_list(const std::vector<std::uint16_t>& queue, shape::Queue /*shape*/) {
    write(std::vector(queue.rbegin(), queue.rend()), shape::List<>{});
}

void TableWriter::write_list(const std::vector<EnemyStats>& roster, shape::Roster /*shape*/) {
    write(roster, shape::List<>{.on_lines = true});
}

void TableWriter::write_list(const std::vector<Origin>& origins, shape::Phases /*shape*/) {
    out_->array();
    for (const Origin& origin : origins) {
        out_->value(origin.phase);
    }
    out_->end();
}

} // namespace td
