#pragma once

#include <emscripten/val.h>

#include <utility>

#include "net/network.h"
#include "net/web_client.h"

namespace hairpin::platform {

/// The browser's WebSockets and `fetch`. It is given the `Network` of web/network.js.
class PageNetwork : public net::WebSocketClient, public net::WebClient {
 public:
  explicit PageNetwork(emscripten::val network) : network_(std::move(network)) {}

  [[nodiscard]] std::unique_ptr<net::Transport> connect(const std::string& url,
                                                        std::size_t max_bytes) override;
  [[nodiscard]] std::unique_ptr<Transfer> start(const std::string& url,
                                                const std::string& body) override;

 private:
  emscripten::val network_;
};

}  // namespace hairpin::platform
