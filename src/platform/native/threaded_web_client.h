#pragma once

#include <future>
#include <string>
#include <utility>

#include "net/web_client.h"

namespace hairpin::platform {

/// Makes each request with libcurl on a thread of its own.
class ThreadedWebClient : public net::WebClient {
 public:
  /// With a deferred policy, a request blocks its first poll instead, which suits a script.
  explicit ThreadedWebClient(std::string user_agent, std::launch policy = std::launch::async)
      : user_agent_(std::move(user_agent)), policy_(policy) {}

  [[nodiscard]] std::unique_ptr<Transfer> start(const std::string& url,
                                                const std::string& body) override;

 private:
  std::string user_agent_;
  std::launch policy_;
};

}  // namespace hairpin::platform
