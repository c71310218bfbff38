#pragma once

#include "net/network.h"

namespace hairpin::platform {

/// The installed game's WebSocket client. libcurl makes the connection and checks the certificate,
/// and wslay does the framing, because libcurl's own WebSockets are missing from many systems.
class CurlWebSockets : public net::WebSocketClient {
 public:
  [[nodiscard]] std::unique_ptr<net::Transport> connect(const std::string& url,
                                                        std::size_t max_bytes) override;
};

}  // namespace hairpin::platform
