// Which enemies of the lanes a circle covers. On each straight stretch of the path a circle covers
// a chord, and in each lane that chord is a run of positions.
#pragma once

#include "combat/field.hpp"

namespace td {

// A circle on the map, but for the enemy that it was aimed at.
struct Area {
    Point at{};
    double radius = 0;
    EnemyRef spared = nobody;
};

struct Footprint {
    std::span<const Patch> patches; // Lasts until the next footprint is asked for.
    int enemies = 0;
};

// Many towers shoot at one enemy, with few different radii, so footprints are remembered for as
// long as no enemy moves. All of it is working space, and a copy starts afresh.
class Footprints {
public:
    // Call when enemies have moved, come or gone.
    void forget() {
        era_ += 1;
        used_ = 0;
    }

    // Of the circle around an enemy, which is itself spared.
    template <class Kernels>
    Footprint around(Field& field, const Route& route, const Quarry& target, double radius) {
        if (known_.empty()) [[unlikely]] {
            grow();
        }
        const auto enemy = std::bit_cast<std::uint64_t>(target.enemy);
        const std::uint64_t key = std::bit_cast<std::uint64_t>(radius) + enemy;
        Known& known = known_[key * 0x9e3779b97f4a7c15 >> (word_bits - known_bits)];
        if (((known.era ^ era_) | (known.enemy ^ enemy) | (known.key ^ key)) != 0) {
            const std::size_t first = used_;
            const Footprint fresh =
                of<Kernels>(field, route, {route.position(target.progress), radius, target.enemy});
            known = {era_, enemy, key, first, fresh.patches.size(), fresh.enemies};
        }
        return {{patches_.data() + known.first, known.count}, known.enemies};
    }

    template <class Kernels>
    Footprint of(Field& field, const Route& route, const Area& area) {
        // The circle is drawn a little too large, and only what is near its edge is tested.
        const double radius = std::min(area.radius, 1e4); // Past any map, and safe to square.
        const double doubt = doubt_per_cell * (1 + radius);
        const Circle circle{area.at.x, area.at.y, radius + doubt * doubt / (1 + radius)};
        const std::size_t first = used_;
        int enemies = area.spared.lane == EnemyRef::loose ? 0 : -1;
        for (const StretchColumns& stretches : route.stretch_columns()) {
            Chords chords;
            for (std::uint64_t cut =
                     Kernels::cut_chords(stretches, circle, field.occupied.all, chords);
                 cut != 0;) {
                const std::size_t i = take_lowest(cut);
                const Chord chord{std::max(chords.begin[i] - doubt, stretches.begin[i]),
                                  std::min(chords.end[i] + doubt, stretches.end[i]),
                                  chords.begin[i] + 3 * doubt, chords.end[i] - 3 * doubt};
                enemies += add_chord<Kernels>(field, route, area, chord);
            }
        }
        return {{patches_.data() + first, used_ - first}, enemies};
    }

private:
    static constexpr std::size_t known_bits = 7;
    // More than rounding can move a chord's end, for each cell of radius, even in a graze.
    static constexpr double doubt_per_cell = 1e-5;
    static constexpr std::size_t patches_per_word = word_bits / patch_size;

    struct Known {
        std::uint64_t era = 0;
        std::uint64_t enemy = 0;
        std::uint64_t key = 0;
        std::size_t first = 0;
        std::size_t count = 0;
        int enemies = 0;
    };

    // The progress values that may be in the circle, and those that surely are.
    struct Chord {
        double begin;
        double end;
        double sure_begin;
        double sure_end;
    };

    struct Run {
        std::size_t first;
        std::size_t last;
    };

    template <class Kernels>
    int add_chord(Field& field, const Route& route, const Area& area, const Chord& chord) {
        int enemies = 0;
        std::uint64_t lanes = Kernels::meeting(field.occupied.lanes.data(), field.lanes().size(),
                                               route.zones(chord.begin, chord.end));
        while (lanes != 0) {
            const std::size_t number = take_lowest(lanes);
            Lane& lane = field.lanes()[number];
            const Lane::Seeker seeker = lane.seeker();
            Run run{seeker.seek<Kernels>(chord.end), seeker.seek<Kernels>(chord.begin)};
            if (seeker.progress[run.first] > chord.sure_end ||
                seeker.progress[run.last - 1] < chord.sure_begin) [[unlikely]] {
                run = trimmed(route, lane, area, run);
            }
            const std::size_t spared =
                choose<std::size_t>(number == area.spared.lane, area.spared.position, 0);
            add_run(lane.hp.data(), run, spared);
 enemies += static_cast<int>(run.last - run.first);
        }
        return enemies;
    }

    void add_run(double* hp, Run run, std::size_t spared) {
        std::size_t at = block_start(run.first);
        std::uint64_t members = ~std::uint64_t{0} << (run.first - at);
        for (; run.last - at >= word_bits; at += word_bits, members = ~std::uint64_t{0}) [[unlikely]] {
            add_word(hp + at, members, spared - at, patches_per_word);
        }
        const std::size_t left = run.last - at;
        add_word(hp + at, members & (single_bit(left) - 1), spared - at, (left + patch_size - 1) / patch_size);
    }

    // A word of members makes four patches. All are written, so that no branch depends on `kept`.
    void add_word(double* hp, std::uint64_t members, std::size_t spared, std::size_t kept) {
        if (patches_.size() < used_ + patches_per_word) [[unlikely]] {
            grow();
        }
        members &= ~(static_cast<std::uint64_t>(spared < word_bits) << spared % word_bits);
        Patch* patches = patches_.data() + used_;
        used_ += kept;
        for (std::size_t i = 0; i < patches_per_word; ++i) {
            patches[i] = {hp + i * patch_size, members >> i * patch_size};
        }
    }

    // Moves both ends of a run in until the rules' own test puts them inside the circle.
    static Run trimmed(const Route& route, const Lane& lane, const Area& area, Run run);
    void grow();

    std::uint64_t era_ = 1;
    Scratch<Known> known_;
    Scratch<Patch> patches_;
    std::size_t used_ = 0;
};

} // namespace td
