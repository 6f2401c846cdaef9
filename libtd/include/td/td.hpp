/// @file
/// All of libtd's C++ API.
#pragma once

#include <td/actions.hpp>
#include <td/files.hpp>
#include <td/game.hpp>
#include <td/limits.hpp>
#include <td/profile.hpp>
#include <td/script.hpp>
#include <td/version.h>
