// From a map's tree to its layers, tiles and objects.
#pragma once

#include "tilesets.hpp"

namespace td::tiled {

// It is of use only if `files` is still ok(), and lasts as long as they and `tilesets` do.
Drawing read_drawing(const std::filesystem::path& path, Files& files, Tilesets& tilesets);

} // namespace td::tiled
