#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>

namespace hairpin::net {

/// A non-blocking HTTP and HTTPS client.
class WebClient {
 public:
  static constexpr std::size_t max_response_bytes = 8 << 20;
  static constexpr int timeout_s = 60;

  struct Response {
    int status = 0;  ///< It is 0 if no whole response came, and `body` then says why.
    std::string body;
  };

  /// A request that is under way. Destroying it cancels the request.
  class Transfer {
   public:
    virtual ~Transfer() = default;
    /// Returns nothing until the request has ended. It must not be called after that.
    [[nodiscard]] virtual std::optional<Response> poll() = 0;
  };

  virtual ~WebClient() = default;
  /// Starts a GET, or a POST if there is a body. It never throws.
  [[nodiscard]] virtual std::unique_ptr<Transfer> start(const std::string& url,
                                                        const std::string& body) = 0;
};

}  // namespace hairpin::net
