#pragma once

#include <chrono>
#include <cstddef>
#include <exception>
#include <functional>
#include <optional>
#include <string>

namespace hairpin::platform {

struct HttpRequest {
  std::string url;
  /// If it has a name, the request is a POST of a form with this one field.
  std::string field_name, field_value;
  std::size_t max_bytes = 0;  ///< It limits the body after decompression.
  std::chrono::milliseconds timeout{};
  /// It is called many times a second with the bytes received. It cancels the request by throwing.
  std::function<void(std::size_t)> on_progress;
  std::string body;  ///< If there is one, the request is a POST of these bytes.
};

struct HttpResponse {
  int status = 0;
  std::string body;
  std::optional<std::chrono::seconds> retry_after;
};

/// A client that cannot block throws this. The work should be run again once nothing is left.
struct ResponsePending : std::exception {
  struct Status {
    std::size_t requests_left = 0, bytes = 0;
  };
  /// Destroying the last copy of it cancels the requests that are left.
  std::function<Status()> poll;
};

/// An HTTP and HTTPS client, for one thread at a time. It blocks, except in a browser.
class HttpClient {
 public:
  virtual ~HttpClient() = default;

  /// Returns a response of any status. If no whole response comes, it throws an Error that gives
  /// the cause but not the address.
  [[nodiscard]] virtual HttpResponse send(const HttpRequest& request) = 0;
  /// Hints that this request is about to be sent.
  virtual void prefetch(const HttpRequest& /*request*/) {}
};

}  // namespace hairpin::platform
