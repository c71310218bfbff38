#pragma once

#include <cstddef>
#include <functional>
#include <memory>

#include "core/io/address.h"
#include "net/web_server.h"

namespace hairpin::platform {

/// An HTTP and WebSocket server on libwebsockets. One thread runs all of its sockets.
class WebServer : public net::WebSockets {
 public:
  static constexpr int max_connections = 1000;
  static constexpr std::size_t max_message_bytes = 16 << 10;

  /// Starts listening, or throws an Error. A request with a larger body is refused unread.
  WebServer(Address address, std::size_t max_body_bytes);
  ~WebServer() override;

  [[nodiscard]] Address address() const;
  /// Serves until `should_stop` returns true. With no `sockets`, WebSockets are refused.
  void run(const net::RequestHandler& requests, net::WebSocketHandler* sockets,
           const std::function<bool()>& should_stop);

  void send(net::SocketId socket, std::string_view bytes) override;
  void close(net::SocketId socket) override;

 private:
  class EventLoop;
  std::unique_ptr<EventLoop> loop_;
};

}  // namespace hairpin::platform
