// The lines of a shard: its header, a line for each iteration or each start of a search, and a
// checksum of them all.
#pragma once

#include "batch/iteration.hpp"
#include "search/climb.hpp"
#include "json/reader.hpp"

namespace td::sim {

struct ShardHeader {
    Batch batch{};
    Shard shard{};
    std::string identity{}; // The same for all shards of one batch.
    std::optional<Search> search{};
};

std::string header_line(const Batch& batch, Shard shard, const std::optional<Search>& search);
std::string iteration_line(const Iteration& iteration);
std::string find_line(const Find& find);

// Faults go to the node's reading. The rules are loaded only if `with_rules`, since that is slow.
ShardHeader read_header(const json::Node& node, bool with_rules);
Iteration read_iteration(const json::Node& node, const Batch& batch);
Find read_find(const json::Node& node);

} // namespace td::sim
