#include "combat/footprints.hpp"

namespace td {

Footprints& Footprints::operator=(const Footprints& other) {
    surveyed_ = surveyed_ && this == &other;
    return *this;
}

void Footprints::survey(const Field& field, const Route& route) {
    surveyed_ = true;
    surveys_ += 1;
    used_ = 0;
    groups_ = 0;
    known_.resize(single_bit(known_bits));

    for (std::size_t number = 0; number < field.lanes().size(); ++number) {
        const Lane& lane = field.lanes()[number];
        const double back = lane.progress[lane.tail() - 1];
        const double front = lane.progress[lane.head()];
        for (const Stretch& stretch : route.stretches_between(back, front)) {
            if (groups_ == 0 || occupied_[groups_ - 1].pieces.count == word_bits) {
                occupied_.resize(std::max(occupied_.size(), ++groups_));
                occupied_[groups_ - 1].pieces.count = 0;
            }
            Occupied& group = occupied_[groups_ - 1];
            Pieces& pieces = group.pieces;
            const std::size_t i = pieces.count++;
            group.lane[i] = static_cast<std::uint16_t>(number);
            pieces.heading_x[i] = stretch.heading.x;
            pieces.heading_y[i] = stretch.heading.y;
            pieces.middle_offset[i] = stretch.begin + stretch.ahead({});
            pieces.aside_offset[i] = stretch.aside({});
            pieces.begin[i] = std::max(stretch.begin, back - 0.001);
            pieces.end[i] = std::min(stretch.end, front + 0.001);
        }
    }
}

void Footprints::trim(const Route& route, const Lane& lane, const Area& area, std::size_t& first,
                      std::size_t& last) {
    const auto outside = [&](std::size_t position) {
        return !within(route.position(lane.progress[position]), area.at, area.radius);
    };
    while (first < last && outside(first)) {
        ++first;
    }
    while (first < last && outside(last - 1)) {
        --last;
    }
}

void Footprints::grow() { patches_.resize(2 * patches_.size() + word_bits); }

} // namespace td
