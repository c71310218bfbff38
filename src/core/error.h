#pragma once

#include <fmt/format.h>

#include <functional>
#include <stdexcept>
#include <string>
#include <utility>

namespace hairpin {

/// An error that the user can fix. Its message is one line that names the file, place and cause.
/// Only loaders and commands throw. Programming errors are assertions.
struct Error : std::runtime_error {
  template <class... Arguments>
  explicit Error(fmt::format_string<Arguments...> message, Arguments&&... arguments)
      : std::runtime_error(fmt::format(message, std::forward<Arguments>(arguments)...)) {}
};

/// An error in the command itself, such as naming a stage or car that does not exist.
struct UsageError : Error {
  using Error::Error;
};

/// Receives a one-line warning for the user about a problem that is not fatal.
using LogSink = std::function<void(const std::string&)>;

}  // namespace hairpin
