#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// What a web server and the services behind it know of each other.

namespace hairpin::net {

struct ServerRequest {
  std::string path;  ///< It and the query are already percent-decoded.
  std::map<std::string, std::string> query;
  /// The client's IPv4 address or IPv6 /64 prefix, as a local reverse proxy reports it, if any.
  std::string peer;
  bool is_post = false;
  std::string body;
  bool accepts_gzip = false;
  std::string if_none_match;

  /// Returns an empty text for a parameter that is absent.
  [[nodiscard]] std::string parameter(const std::string& name) const {
    const auto found = query.find(name);
    return found == query.end() ? "" : found->second;
  }
};

struct ServerResponse {
  ServerResponse(int code, std::string type, std::string bytes)
      : status(code),
        content_type(std::move(type)),
        body(std::make_shared<const std::string>(std::move(bytes))) {}

  int status;
  std::string content_type;
  std::shared_ptr<const std::string> body;  ///< It is shared, so that a file is in memory once.
  std::vector<std::pair<std::string, std::string>> headers;
};

/// Sends the response to one request. Any thread may call it, once.
using Responder = std::function<void(ServerResponse)>;
/// It is called on the server's I/O thread, and must not block.
using RequestHandler = std::function<void(ServerRequest, Responder)>;

/// A WebSocket's number, which is never reused.
using SocketId = std::uint64_t;

/// The server's WebSockets. Use it only on the server's I/O thread. A closed socket is ignored.
class WebSockets {
 public:
  virtual ~WebSockets() = default;
  /// Queues a binary message. A client that falls megabytes behind is disconnected.
  virtual void send(SocketId socket, std::string_view bytes) = 0;
  /// Closes a socket once its queue has been sent. `on_close` follows, but no more messages.
  virtual void close(SocketId socket) = 0;
};

/// Receives a server's WebSocket events, on its I/O thread. No call may block.
class WebSocketHandler {
 public:
  virtual ~WebSocketHandler() = default;
  /// Returns false to refuse the socket, for which no other call is then made.
  [[nodiscard]] virtual bool on_open(SocketId socket, const std::string& path,
                                     const std::string& peer) = 0;
  virtual void on_message(SocketId socket, std::string_view bytes) = 0;
  virtual void on_close(SocketId socket) = 0;
  /// It is called every 5 ms while any socket is open, and ten times a second otherwise.
  virtual void update(std::chrono::steady_clock::time_point now) = 0;
};

}  // namespace hairpin::net
