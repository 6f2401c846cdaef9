/// @file
/// The ways to run a Host in a Window.
#pragma once

#include <host/host.hpp>
#include <platform/desktop/window.hpp>

namespace td::play {

/// Plays until the player quits. Unless `mirror` is empty, that file follows inspect().
void run(Host& host, Window& window, const std::filesystem::path& mirror);
/// Prints the frame times of an early round, a siege and a swarm.
void run_benchmark(Host& host, Window& window);

} // namespace td::play
