#pragma once

#include <cstdint>
#include <utility>

#include "core/error.h"

namespace hairpin::club {

/// The HTTP statuses of a refusal. Any other `Error` is a bad request.
enum class Status : std::uint16_t {
  bad_request = 400,
  forbidden = 403,
  not_found = 404,
  name_taken = 409,
  too_many_requests = 429,
  server_error = 500,
  busy = 503,
  full = 507,
};

struct Refusal : Error {
  template <class... Arguments>
  Refusal(Status code, fmt::format_string<Arguments...> message, Arguments&&... arguments)
      : Error(message, std::forward<Arguments>(arguments)...), status(code) {}

  Status status;
};

}  // namespace hairpin::club
