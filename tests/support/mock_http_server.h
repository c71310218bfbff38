#pragma once

#include <arpa/inet.h>
#include <fmt/format.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <csignal>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "core/error.h"

namespace hairpin {

/// An HTTP server on a free loopback port. It stops when it is destroyed, and by itself after a
/// minute or a thousand requests.
class MockHttpServer {
 public:
  struct Request {
    std::string head, path, body;
  };
  struct Reply {
    int status = 200;
    std::string body;
    std::string headers;            ///< Each line ends in CR LF.
    std::size_t missing_bytes = 0;  ///< The body is this much shorter than its stated length.
    bool stalls = false;            ///< Nothing is sent, until the client gives up.
  };
  using Handler = std::function<Reply(const Request&)>;

  explicit MockHttpServer(Handler handler) : handler_(std::move(handler)) {
    // A client may close its connection before it has read the reply.
    std::signal(SIGPIPE, SIG_IGN);
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t size = sizeof address;
    auto* const any = reinterpret_cast<sockaddr*>(&address);
    if (bind(listener_, any, size) != 0 || listen(listener_, 8) != 0 ||
        getsockname(listener_, any, &size) != 0)
      throw Error("the mock server cannot listen");
    host = fmt::format("127.0.0.1:{}", ntohs(address.sin_port));
    thread_ = std::thread([this] { serve(); });
  }
  MockHttpServer(const MockHttpServer&) = delete;
  ~MockHttpServer() { stop(); }

  /// Connections are refused from then on.
  void stop() {
    is_stopped_ = true;
    if (thread_.joinable()) thread_.join();
  }
  [[nodiscard]] std::vector<Request> requests() const {
    const std::scoped_lock lock(mutex_);
    return requests_;
  }

  std::string host;

 private:
  [[nodiscard]] bool wait_to_read(int socket) const {
    for (pollfd wanted{socket, POLLIN, 0};
         !is_stopped_ && std::chrono::steady_clock::now() < deadline_;) {
      if (poll(&wanted, 1, 5) > 0) return true;
    }
    return false;
  }

  bool receive(int socket, std::string& text) const {
    std::array<char, 4096> bytes{};
    const ssize_t count = wait_to_read(socket) ? read(socket, bytes.data(), bytes.size()) : 0;
    text.append(bytes.data(), std::max<ssize_t>(count, 0));
    return count > 0;
  }

  void answer(int socket) {
    std::string text;
    while (text.find("\r\n\r\n") == std::string::npos) {
      if (!receive(socket, text)) return;
    }
    const std::size_t body = text.find("\r\n\r\n") + 4, path = text.find(' ') + 1;
    const std::size_t length = text.find("Content-Length:");
    const std::size_t end =
        body + (length < body ? std::stoul(text.substr(text.find(':', length) + 1)) : 0);
    while (text.size() < end) {
      if (!receive(socket, text)) return;
    }
    const Request request{text.substr(0, body), text.substr(path, text.find(' ', path) - path),
                          text.substr(body)};
    {
      const std::scoped_lock lock(mutex_);
      requests_.push_back(request);
    }
    const Reply reply = handler_(request);
    if (reply.stalls) {
      receive(socket, text);
      return;
    }
    text = fmt::format("HTTP/1.1 {} Mock\r\nConnection: close\r\nContent-Length: {}\r\n{}\r\n{}",
                       reply.status, reply.body.size() + reply.missing_bytes, reply.headers,
                       reply.body);
    static_cast<void>(send(socket, text.data(), text.size(), 0));
  }

  void serve() {
    for (int served = 0; served < 1000 && wait_to_read(listener_); ++served) {
      const int socket = accept(listener_, nullptr, nullptr);
      const timeval send_timeout{5, 0};
      setsockopt(socket, SOL_SOCKET, SO_SNDTIMEO, &send_timeout, sizeof send_timeout);
      answer(socket);
      close(socket);
    }
    close(listener_);
  }

  Handler handler_;
  int listener_ = socket(AF_INET, SOCK_STREAM, 0);
  std::chrono::steady_clock::time_point deadline_ =
      std::chrono::steady_clock::now() + std::chrono::minutes(1);
  std::atomic<bool> is_stopped_ = false;
  mutable std::mutex mutex_;
  std::vector<Request> requests_;
  std::thread thread_;
};

}  // namespace hairpin
