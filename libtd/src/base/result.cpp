#include <td/result.hpp>

namespace td {
namespace {

struct Wording {
    std::string_view name;
    std::string_view sentence;
};

Wording wording(Error error) {
    switch (error) {
    case Error::none: return {"none", ""};
    case Error::game_over: return {"game_over", "the game is over"};
    case Error::paused: return {"paused", "the game is paused"};
    case Error::off_map: return {"off_map", "that is outside the map"};
    case Error::on_path: return {"on_path", "that cell is on the path"};
    case Error::unbuildable: return {"unbuildable", "that cell cannot be built on"};
    case Error::occupied: return {"occupied", "a tower already stands there"};
    case Error::no_tower: return {"no_tower", "no tower stands there"};
    case Error::full_hp: return {"full_hp", "the tower is at full HP"};
    case Error::not_enough_gold: return {"not_enough_gold", "not enough gold"};
    case Error::unknown_kind: return {"unknown_kind", "the rules have no such kind"};
    case Error::not_available: return {"not_available", "this game does not offer that"};
    case Error::on_cooldown: return {"on_cooldown", "the skill is not ready yet"};
    case Error::invalid_argument: return {"invalid_argument", "a number is out of range"};
    case Error::limit_reached: return {"limit_reached", "that would pass one of libtd's limits"};
    case Error::bad_file: return {"bad_file", "the file is damaged"};
    case Error::newer_version: return {"newer_version", "a later release wrote the file"};
    case Error::io: return {"io", "the file could not be read or written"};
    case Error::not_enough_shards: return {"not_enough_shards", "not enough shards"};
    case Error::already_paid: return {"already_paid", "this battle has already paid its rewards"};
    case Error::cancelled: return {"cancelled", "the simulation was cancelled"};
    case Error::blocks_path: return {"blocks_path", "a tower there would block the way"};
    case Error::unknown_enemy: return {"unknown_enemy", "no such enemy is on the field"};
    case Error::out_of_range: return {"out_of_range", "that is out of the tower's range"};
    }
    return {"unknown", "unknown error"};
}

} // namespace

struct Status::Details {
    std::string reason;
    std::vector<Fault> faults;
};

std::string_view name(Error error) { return wording(error).name; }

std::string describe(const Fault& fault) {
    std::string text = fault.file;
    if (fault.line > 0) {
        text += ':' + std::to_string(fault.line) + ':' + std::to_string(fault.column);
    }
    for (const std::string* part : {&fault.place, &fault.cause}) {
        if (!part->empty()) {
            text += text.empty() ? "" : ": ";
            text += *part;
        }
    }
    return text;
}

Status::Status(Error error, std::string reason)
    : error_(error), details_(std::make_shared<Details>(Details{std::move(reason), {}})) {}

Status::Status(Error error, std::vector<Fault> faults) : error_(error) {
    std::string lines;
    for (const Fault& fault : faults) {
        lines += lines.empty() ? "" : "\n";
        lines += describe(fault);
    }
    details_ = std::make_shared<Details>(Details{std::move(lines), std::move(faults)});
}

std::string_view Status::reason() const {
    return details_ ? std::string_view(details_->reason) : wording(error_).sentence;
}

std::span<const Fault> Status::faults() const {
    return details_ ? std::span<const Fault>(details_->faults) : std::span<const Fault>();
}

} // namespace td
