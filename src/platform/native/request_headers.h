#pragma once

#include <cstddef>
#include <optional>

#include "net/web_server.h"

struct lws;

namespace hairpin::platform {

/// Reads the request line and the headers that libwebsockets has parsed.
[[nodiscard]] net::ServerRequest read_request_head(lws* connection);
/// Returns nothing if the request has no valid Content-Length.
[[nodiscard]] std::optional<std::size_t> content_length(lws* connection);

}  // namespace hairpin::platform
