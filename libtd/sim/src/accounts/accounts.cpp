#include "accounts/accounts.hpp"

#include <algorithm>
#include <cmath>

namespace td::sim {
namespace {

// A late endless game's gold can pass the largest double, which no shard could hold.
double held(double sum) { return std::isnan(sum) ? 0 : std::clamp(sum, -1e300, 1e300); }

template <class Line>
void add_lines(Lines<Line>& sums, const Lines<Line>& more) {
    for (const auto& [position, line] : more) {
        Line& sum = sums[position];
        for (const auto column : Line::columns) {
            sum.*column = held(sum.*column + line.*column);
        }
    }
}

} // namespace

void Accounts::add(const Accounts& more) {
    games += more.games;
    add_lines(periods, more.periods);
    add_lines(towers, more.towers);
    add_lines(enemies, more.enemies);
    add_lines(paths, more.paths);
    add_lines(cells, more.cells);
    add_lines(items, more.items);
}

} // namespace td::sim
