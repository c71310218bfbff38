#pragma once

#include <cerrno>
#include <cstring>
#include <filesystem>

#include "core/error.h"

namespace hairpin::platform {

[[noreturn]] inline void throw_unwritable(const std::filesystem::path& name, int cause = errno) {
  throw Error("{}: cannot be written: {}", name.string(), std::strerror(cause));
}

}  // namespace hairpin::platform
