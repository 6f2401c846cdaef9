// A career's accounts and trials, as a shard holds them.
#pragma once

#include "batch/iteration.hpp"
#include "json/reader.hpp"
#include "json/writer.hpp"

namespace td::sim {

// Into and from the career's own object.
void write_accounts(json::Writer& out, const Career& career);
void read_accounts(json::Object& in, const Rules& rules, Career& career);

} // namespace td::sim
