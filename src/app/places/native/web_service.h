#pragma once

#include <chrono>
#include <string>

#include "app/places/native/progress_sink.h"
#include "platform/http_client.h"

namespace hairpin::app {

/// Returns the User-Agent, by which the services' operators can tell who is calling.
[[nodiscard]] std::string user_agent();

/// Sends requests to one service, and waits and tries again while it says that it is busy.
class WebService {
 public:
  /// Borrows the client. Unless the service says how long to wait, the wait starts at `first_wait`
  /// and doubles.
  WebService(platform::HttpClient& client, std::string url, std::chrono::seconds first_wait);

  [[nodiscard]] const std::string& url() const { return url_; }
  [[nodiscard]] const std::string& host() const { return host_; }

  /// Throws an Error that names the host if it gives no answer, or stays busy.
  [[nodiscard]] platform::HttpResponse send(const platform::HttpRequest& request,
                                            const ProgressSink& progress);
  void prefetch(const platform::HttpRequest& request) { client_.prefetch(request); }

 private:
  using Clock = std::chrono::steady_clock;

  void wait_until_allowed(const ProgressSink& progress) const;

  platform::HttpClient& client_;
  std::string url_, host_;
  std::chrono::seconds first_wait_;
  /// It outlasts a request, so that cancelling and starting again does not shorten a wait.
  Clock::time_point allowed_at_;
  int busy_answers_ = 0;  ///< It is a member because a browser runs the work again after a wait.
};

}  // namespace hairpin::app
