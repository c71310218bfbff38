#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace hairpin::platform {

/// A non-blocking TCP stream, which libcurl opens. It therefore has the system's TLS, certificates
/// and proxy. A failure throws an Error whose text follows the host's name, as in "does not
/// answer".
class CurlStream {
 public:
  /// Starts connecting to the host of an http:// or https:// address.
  explicit CurlStream(const std::string& url);
  CurlStream(const CurlStream&) = delete;
  ~CurlStream();

  /// Goes on connecting, and returns true once the stream is open.
  [[nodiscard]] bool connect();
  /// Returns the number of bytes read, which is 0 if none are waiting.
  [[nodiscard]] std::size_t read(std::span<char> bytes);
  /// Queues bytes for `flush`.
  void write(std::string_view bytes) { queued_ += bytes; }
  /// Sends as much as the system takes.
  void flush();

 private:
  struct Handles;
  std::unique_ptr<Handles> handles_;
  bool is_open_ = false;
  /// TLS must be given the same buffer again after a write that would block, so that one is apart.
  std::string sending_, queued_;
};

}  // namespace hairpin::platform
