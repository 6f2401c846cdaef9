#pragma once

#include <span>
#include <string>

namespace td::cli {

// The command as a report records it, quoted for a shell. It leaves out what the report states
// itself or what changes no result, so that one batch has one report however it was run.
std::string command_of(std::span<const std::string> arguments);

} // namespace td::cli
