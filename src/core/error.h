#pragma once

#include <fmt/core.h>

#include <functional>
#include <stdexcept>
#include <string>
#include <utility>

namespace hairpin {

/// Something that the user can put right, told in one line that names the file, place and cause.
/// Only loaders and commands throw. Our own mistakes are assertions.
struct Error : std::runtime_error {
  template <class... Arguments>
  explicit Error(fmt::format_string<Arguments...> message, Arguments&&... arguments)
      : std::runtime_error(fmt::format(message, std::forward<Arguments>(arguments)...)) {}
};

/// The command itself is wrong, such as a stage or car that does not exist.
struct UsageError : Error {
  using Error::Error;
};

/// Takes one line about something that the user should know, but that stops nothing.
using Tell = std::function<void(const std::string&)>;

}  // namespace hairpin
