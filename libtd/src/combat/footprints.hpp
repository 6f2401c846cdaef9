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
    bool operator==(const Area&) const = default;
};

struct Footprint {
    std::span<const Patch> patches; // Lasts until the next footprint is asked for.
    int enemies = 0;
};

// Many towers shoot at one enemy, with few different radii, so footprints are remembered for as
// long as no enemy moves.
class Footprints {
public:
    Footprints() = default;
    // All of it is working space: a copy starts afresh.
    Footprints(const Footprints& /*other*/) {}
    Footprints& operator=(const Footprints& other);
    ~Footprints() = default;

    // Call when enemies have moved, come or gone.
    void forget() { surveyed_ = false; }

    template <class Kernels>
    Footprint of(Field& field, const Route& route, const Area& area) {
        if (!surveyed_) {
            survey(field, route);
        }
        Known& known = known_[slot_for(area)];
        if (known.survey != surveys_ || known.spared != area.spared ||
            known.radius != area.radius) {
            known = {surveys_, area.spared, area.radius, used_};
            known.enemies = trace<Kernels>(field, route, area);
            known.count = used_ - known.first;
        }
        return {std::span(patches_).subspan(known.first, known.count), known.enemies};
    }

private:
    static constexpr std::size_t known_bits = 7;
    // More than rounding can move a chord's end, for each cell of radius, even in a graze.
    static constexpr double doubt_per_cell = 1e-6;

    struct Known {
        std::uint64_t survey = 0;
        EnemyRef spared{}; // Within a survey, it fixes the centre.
        double radius = 0;
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        int enemies = 0;
    };

    // The parts of stretches that lanes occupy.
    struct Occupied {
        Pieces pieces;
        std::array<std::uint16_t, word_bits> lane;
    };

    static std::size_t slot_for(const Area& area) {
        const std::uint64_t key = std::bit_cast<std::uint64_t>(area.radius) +
                                  (std::uint64_t{area.spared.lane} << 32 | area.spared.position);
        return key * 0x9e3779b97f4a7c15 >> (word_bits - known_bits);
    }

    void survey(const Field& field, const Route& route);
    // Moves both ends of a run in until the rules' own test puts them inside the circle.
    static void trim(const Route& route, const Lane& lane, const Area& area, std::size_t& first,
                     std::size_t& last);

    // Appends the area's patches, and returns how many enemies they hold.
    template <class Kernels>
    int trace(Field& field, const Route& route, const Area& area) {
        // The circle is drawn a little too large, and only what is near its edge is tested.
        const double radius = std::min(area.radius, 1e4); // Past any map, and safe to square.
        const double doubt = doubt_per_cell * (1 + radius);
        const Circle circle{area.at.x, area.at.y, radius + doubt * doubt};
        Chords chords;
        int enemies = 0;
        for (const Occupied& occupied : std::span(occupied_).first(groups_)) {
            const Pieces& pieces = occupied.pieces;
            for (std::uint64_t cut = Kernels::cut_chords(pieces, circle, chords); cut != 0;) {
                const std::size_t i = take_lowest(cut);
                const double begin = chords.middle[i] - chords.half[i];
                const double end = chords.middle[i] + chords.half[i];
                Lane& lane = field.lanes()[occupied.lane[i]];
                const Lane::Seeker seeker = lane.seeker();
                std::size_t first = seeker.seek<Kernels>(std::min(end + doubt, pieces.end[i]));
                std::size_t last = seeker.seek<Kernels>(std::max(begin - doubt, pieces.begin[i]));
                if (lane.progress[first] > end - 3 * doubt ||
                    lane.progress[last - 1] < begin + 3 * doubt) [[unlikely]] {
                    trim(route, lane, area, first, last);
                }
                const bool own_lane = occupied.lane[i] == area.spared.lane;
                enemies +=
                    add_run(occupied.lane[i], first, last, own_lane ? area.spared.position : 0);
            }
        }
        return enemies;
    }

    int add_run(std::uint16_t number, std::size_t first, std::size_t last, std::size_t spared) {
        // A word of members makes four patches. All four are written, and the empty ones not kept.
        constexpr std::size_t patches_per_word = word_bits / patch_size;
        int enemies = 0;
        std::size_t at = block_start(first);
        std::uint64_t members = ~std::uint64_t{0} << (first - at);
        do {
            const std::size_t span = std::min(last - at, word_bits);
            members &= bits_below(span);
            members &=
                ~(static_cast<std::uint64_t>(spared - at < word_bits) << (spared - at) % word_bits);
            enemies += std::popcount(members);
            if (patches_.size() < used_ + patches_per_word) [[unlikely]] {
                grow();
            }
            Patch* patches = &patches_[used_];
            for (std::size_t i = 0; i < patches_per_word; ++i) {
                patches[i] = {static_cast<std::uint16_t>(members >> i * patch_size), number,
                              static_cast<std::uint32_t>(at + i * patch_size)};
            }
            used_ += static_cast<std::uint32_t>((span + patch_size - 1) / patch_size);
            members = ~std::uint64_t{0};
            at += word_bits;
        } while (at < last);
        return enemies;
    }
    void grow();

    bool surveyed_ = false;
    std::uint64_t surveys_ = 0;
    std::vector<Occupied> occupied_;
    std::size_t groups_ = 0; // Those of occupied_ in use.
    std::vector<Known> known_;
    std::vector<Patch> patches_;
    std::uint32_t used_ = 0;
};

} // namespace td
