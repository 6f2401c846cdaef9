// The host's own copies of inline functions that libtd uses too. The linker keeps one copy of each,
// these if it can, and under -ffast-math they take a NaN for a number.
#include <td/td.hpp>

#include <algorithm>
#include <cmath>

namespace host {

using Test = bool (*)(double);
using Choice = const double& (*)(const double&, const double&);

struct Copies {
    Test tests[3] = {std::isfinite, std::isnan, std::isinf};
    Choice choices[2] = {std::min<double>, std::max<double>};
    const double& (*clamp)(const double&, const double&, const double&) = std::clamp<double>;
    td::Point (*centre)(td::Cell) = td::centre;
    bool (td::Point::*equal)(const td::Point&) const = &td::Point::operator==;
};

extern const Copies copies;
const Copies copies;

} // namespace host
