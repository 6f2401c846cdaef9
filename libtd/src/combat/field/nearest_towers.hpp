// The tower that an enemy attacks from each place on the path. The path is divided into short
// spots. Nearly all have one answer throughout, which is noted when an enemy first comes near.
#pragma once

#include "combat/field/field.hpp"
#include "combat/towers.hpp"

namespace td {

class NearestTowers {
public:
    // Without a route it notes nothing, and each enemy looks.
    NearestTowers(const Route* route, double attack_range);

    // Call when a tower has been built, so that a pass need not allocate.
    void reserve(std::size_t towers) { open_.resize(first_tower + towers); }

    // Call before the attacks of a pass.
    void prepare(const Field& field, const Towers& towers, double load_limit) {
        if (layout_ != towers.layout() || (!noting_ && pays(towers, field.size())) ||
            spots_per_cell_ < spots_for(field.size())) {
            start_over(towers, field.size());
        }
        const double* const load = towers.load.data();
        std::uint8_t* const open = open_.data() + first_tower;
        for (std::size_t slot = 0, count = field.slots() > few ? towers.size() : 0; slot < count;
             ++slot) {
            open[slot] = has_room(load[slot], load_limit) ? 1 : 0;
        }
    }

    [[nodiscard]] Spots spots() const {
        return {static_cast<double>(spots_per_cell_), static_cast<double>(notes_.size()) - 2};
    }

    // Of up to 64 slots with the spots that the sweep gave them, calls `attack(enemy, tower)` in
    // spawn order for those that are ready, and whose tower has room or is no_slot.
    template <class Attack>
    void for_each_attacker(Field& field, EnemySlot first, std::size_t count,
                           const std::int32_t* spot_of, const Towers& towers,
                           const CombatSpec& rules, Attack attack) {
        const Note* const notes = notes_.data() + 1;
        const auto try_attack = [&](EnemySlot enemy, Note note) {
            const TowerSlot tower = tower_for(note, towers, field, enemy);
            if (tower == no_slot || has_room(towers.load[tower], rules.load_limit)) {
                attack(enemy, tower);
            }
            return tower;
        };
        if (field.slots() <= few) {
            for (EnemySlot i = 0; i < count; ++i) {
                if (spot_of[i] >= 0) {
                    try_attack(first + i, notes[spot_of[i]]);
                }
            }
            return;
        }

        // In a crowd nearly every enemy finds its tower busy, which three loads then tell.
        std::uint8_t* const open = open_.data();
        std::uint64_t hopeful = 0;
        for (std::size_t end = whole_blocks(count); end > 0; end -= block) {
            for (std::size_t back = 1; back <= block; ++back) {
                hopeful = 2 * hopeful + open[notes[spot_of[end - back]]];
            }
        }
        while (hopeful != 0) {
            const std::size_t i = take_lowest(hopeful);
            if (const Note note = notes[spot_of[i]]; open[note] != 0) {
                const TowerSlot tower = try_attack(static_cast<EnemySlot>(first + i), note);
                if (tower != no_slot) {
                    open[first_tower + tower] = has_room(towers.load[tower], rules.load_limit);
                }
            }
        }
    }

private:
    using Note = std::uint16_t;
    static constexpr Note not_ready = 0;
    static constexpr Note none = 1;
    static constexpr Note contested = 2; // Each enemy there is looked up.
    static constexpr Note unknown = 3;
    static constexpr Note first_tower = 4; // Plus its slot.
    static constexpr std::size_t few = 24;
    static constexpr std::size_t crowd = 96;
    static constexpr int coarse = 16; // Spots a cell. As powers of two, they divide it exactly.
    static constexpr int fine = 128;

    // The towers that may be nearest in a step's contested spots, unless there are too many.
    struct Rivals {
        std::array<std::uint16_t, 7> slots{}; // Rising.
        std::uint16_t count = 0;

        void add(std::uint16_t slot);
    };
    struct Candidate {
        TowerSlot slot;
        Point at;
    };

    TowerSlot tower_for(Note note, const Towers& towers, const Field& field, EnemySlot enemy) {
        if (note >= first_tower) {
            return note - first_tower;
        }
        return note == none ? no_slot : look_up(towers, field, enemy);
    }
    // Fine spots are seldom contested. Coarse ones are quick to note anew, and stay in the cache.
    static int spots_for(std::size_t enemies) { return enemies > crowd ? fine : coarse; }
    [[nodiscard]] bool pays(const Towers& towers, std::size_t enemies) const;
    void start_over(const Towers& towers, std::size_t enemies);
    TowerSlot look_up(const Towers& towers, const Field& field, EnemySlot enemy);
    void note_step(const Towers& towers, std::size_t step);
    void note_spots(int first, int last);
    Note answer_between(Point from, Point to, Rivals* rivals) const;

    const Route* route_;
    double range_;
    std::uint64_t layout_ = ~std::uint64_t{0};
    bool noting_ = false;
    int spots_per_cell_ = coarse;
    // By spot, from -1, which is not_ready. The last is contested, and stands for all beyond it.
    Pool<Note> notes_;
    Pool<Rivals> rivals_;            // By step.
    std::vector<std::uint8_t> open_; // By note: whether an enemy there needs a closer look.
    std::array<Candidate, 32> candidates_{};
    std::size_t candidate_count_ = 0;
};

} // namespace td
