#include "base/names.hpp"

#include <td/types.hpp>

#include <initializer_list>

namespace td {
namespace {

template <class Enum>
std::string_view spelling(Enum value, std::initializer_list<std::string_view> names) {
    return index(value) < names.size() ? names.begin()[index(value)] : "unknown";
}

} // namespace

std::string_view name(Mode mode) {
    return spelling(mode, {"endless", "campaign", "hosted", "waves"});
}

std::string_view name(Pacing pacing) { return spelling(pacing, {"frame", "fixed"}); }

std::string_view name(State state) {
    return spelling(state, {"ready", "playing", "gameover", "won"});
}

std::string_view name(Stat stat) {
    return spelling(stat, {"regen", "max_hp", "armor", "damage", "range", "rate", "splash"});
}

std::string_view name(Targeting targeting) {
    return spelling(targeting, {"first", "last", "nearest", "strongest", "weakest", "random"});
}

std::string_view name(Rank rank) {
    return spelling(rank, {"normal", "elite", "miniboss", "boss", "final_boss"});
}

} // namespace td
