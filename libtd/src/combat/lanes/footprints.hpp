// Which enemies of the lanes a circle covers. On each straight stretch of the path a circle covers
// a chord, and in each lane that chord is a run of positions.
#pragma once

#include "combat/lanes/crowd.hpp"

#include <cmath>

namespace td {

struct Footprint {
    std::span<const Patch> patches; // Lasts until more footprints are traced.
    int enemies = 0;
};

// The footprints of one volley. Many towers shoot at one enemy, with few different radii, so a
// circle that is asked for again is traced only once. Tracing goes in stages, each over all the
// circles, so that no branch has to wait for the long sums of the stage before.
class Footprints {
public:
    using Ticket = std::uint8_t;

    void clear() {
        circles_ = 0;
        traced_ = 0;
        patches_used_ = 0;
    }

    // For the circle around an enemy, which is itself spared. Up to 64 between two clears.
    Ticket request(const Aim& target, double radius) {
        const auto enemy = std::bit_cast<std::uint64_t>(target.enemy);
        const auto size = std::bit_cast<std::uint64_t>(radius);
        Ticket& known = tickets_[(size + enemy) * 0x9e3779b97f4a7c15 >> 56];
        const Request& earlier = requests_[known];
        const std::uint64_t differences =
            (std::bit_cast<std::uint64_t>(earlier.target.enemy) ^ enemy) |
            (std::bit_cast<std::uint64_t>(earlier.radius) ^ size) |
            static_cast<std::uint64_t>(known >= circles_);
        requests_[circles_] = {target, radius};
        known = static_cast<Ticket>(choose<std::size_t>(differences != 0, circles_, known));
        circles_ += differences != 0 ? 1 : 0;
        return known;
    }

    // Traces the circles that have been requested since the last time.
    template <class Simd>
    void trace(Simd simd, Crowd& crowd, const ZonedRoute& route) {
        for (std::size_t i = traced_; i < circles_; ++i) {
            const auto& [target, radius] = requests_[i];
            // Its runs will count the target, which is spared.
            traces_[i] = {.area = {route.position(target.progress), radius, target.enemy},
                          .enemies = -1};
        }
        trace_areas(simd, crowd, route);
    }

    // Clears, and traces one circle that lies anywhere.
    template <class Simd>
    Footprint of(Simd simd, Crowd& crowd, const ZonedRoute& route, const Area& area) {
        clear();
        traces_[circles_++] = {area};
        trace_areas(simd, crowd, route);
        return (*this)[0];
    }

    Footprint operator[](Ticket ticket) const {
        const Trace& trace = traces_[ticket];
        return {{patches_.data() + trace.first, patches_.data() + trace.last}, trace.enemies};
    }

private:
    static constexpr std::size_t patches_per_word = word_bits / patch_size;

    struct Request {
        Aim target{};
        double radius = 0;
    };
    struct Trace {
        Area area{};
        std::uint32_t first = 0; // Its patches.
        std::uint32_t last = 0;
        int enemies = 0;
    };
    // The progress values that may be in a circle, and those that surely are.
    struct Chord {
        Trace* trace;
        std::uint64_t lanes;
        double begin;
        double end;
        double sure_begin;
        double sure_end;
    };
    struct Run {
        std::size_t first;
        std::size_t last;
    };

    // Circles are drawn a little too large, and only an enemy near a chord's end gets the rules'
    // exact test. This is how near: more than rounding can move an end, even in a graze.
    static double doubt(double radius) { return 1e-5 * (1 + radius); }
    static double drawn_radius(const Area& area) {
        const double radius = std::min(area.radius, 1e4); // Past any map, and safe to square.
        return radius + 1e-10 * (1 + radius);
    }

    template <class Simd>
    void trace_areas(Simd simd, Crowd& crowd, const ZonedRoute& route) {
        const std::span<Trace> traces(&traces_[traced_], circles_ - traced_);
        traced_ = circles_;
        const std::span<const StretchColumns> groups = route.stretch_columns();
        touched_.clear();
        for (const Trace& trace : traces) {
            for (const StretchColumns& stretches : groups) {
                touched_.push_back(touching(simd, stretches, trace.area.at,
                                            drawn_radius(trace.area), crowd.occupied.all));
            }
        }

        chords_.clear();
        const std::uint64_t* touched = touched_.data();
        for (Trace& trace : traces) {
            for (std::size_t group = 0; group < groups.size(); ++group) {
                for (std::uint64_t left = *touched++; left != 0;) {
                    add_chord(simd, crowd, route, trace,
                              route.stretches()[group * word_bits + take_lowest(left)]);
                }
            }
        }

        for (const Chord& chord : chords_) {
            // The chords of a circle come together, so its patches do too.
            Trace& trace = *chord.trace;
            trace.first = trace.last == 0 ? patches_used_ : trace.first;
            for (std::uint64_t lanes = chord.lanes; lanes != 0;) {
                add_run(simd, crowd, route, chord, take_lowest(lanes));
            }
            trace.last = patches_used_;
        }
    }

    template <class Simd>
    void add_chord(Simd simd, const Crowd& crowd, const ZonedRoute& route, Trace& trace,
                   const Stretch& stretch) {
        const double radius = drawn_radius(trace.area);
        const double aside = stretch.aside(trace.area.at);
        const double middle = stretch.begin + stretch.ahead(trace.area.at);
        const double half = std::sqrt(std::abs(radius * radius - aside * aside));
        const double begin = std::max(middle - half - doubt(radius), stretch.begin);
        const double end = std::min(middle + half + doubt(radius), stretch.end);
        const std::uint64_t lanes = meeting(simd, crowd.occupied.lanes.data(), crowd.lanes().size(),
                                            route.zones(begin, end));
        chords_.push_back({&trace, lanes, begin, end, middle - half + 3 * doubt(radius),
                           middle + half - 3 * doubt(radius)});
    }

    template <class Simd>
    void add_run(Simd simd, Crowd& crowd, const ZonedRoute& route, const Chord& chord,
                 std::size_t number) {
        const Area& area = chord.trace->area;
        Lane& lane = crowd.lanes()[number];
        const Lane::Seeker seeker = lane.seeker();
        Run run{seeker.seek(simd, chord.end), seeker.seek(simd, chord.begin)};
        if (seeker.progress[run.first] > chord.sure_end ||
            seeker.progress[run.last - 1] < chord.sure_begin) [[unlikely]] {
            run = trimmed(route, lane, area, run);
        }
        chord.trace->enemies += static_cast<int>(run.last - run.first);

        const auto spared =
            choose<std::size_t>(number == area.spared.lane, area.spared.position, 0);
        std::size_t at = block_start(run.first);
        std::uint64_t members = ~std::uint64_t{0} << (run.first - at);
        for (; run.last - at >= word_bits; at += word_bits, members = ~std::uint64_t{0}) {
            add_word(&lane.hp[at], members, spared - at, word_bits);
        }
        add_word(&lane.hp[at], members & (single_bit(run.last - at) - 1), spared - at,
                 run.last - at);
    }

    // A word of members makes four patches. All are written, so that no branch depends on how many
    // of them reach into `length`.
    void add_word(double* hp, std::uint64_t members, std::size_t spared, std::size_t length) {
        if (patches_.size() < patches_used_ + patches_per_word) [[unlikely]] {
            grow();
        }
        members &= ~(static_cast<std::uint64_t>(spared < word_bits) << spared % word_bits);
        Patch* patches = patches_.data() + patches_used_;
        patches_used_ += static_cast<std::uint32_t>((length + patch_size - 1) / patch_size);
        for (std::size_t i = 0; i < patches_per_word; ++i) {
            patches[i] = {hp + i * patch_size, members >> i * patch_size};
        }
    }

    // Moves both ends of a run in until the rules' own test puts them inside the circle.
    static Run trimmed(const ZonedRoute& route, const Lane& lane, const Area& area, Run run);
    void grow();

    std::size_t circles_ = 0;
    std::size_t traced_ = 0;
    std::array<Ticket, 256> tickets_{}; // By a hash of the request. Checked before it is believed.
    std::array<Request, word_bits + 1> requests_{};
    std::array<Trace, word_bits + 1> traces_{};
    Scratch<std::uint64_t> touched_;
    Scratch<Chord> chords_;
    Scratch<Patch> patches_;
    std::uint32_t patches_used_ = 0;
};

} // namespace td
