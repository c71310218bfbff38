#pragma once

#include <memory>
#include <string>

#include "platform/http_client.h"

namespace hairpin::platform {

/// Makes requests with libcurl, and keeps connections open between them.
class CurlClient : public HttpClient {
 public:
  /// libcurl is not initialised until the first request.
  explicit CurlClient(std::string user_agent);
  ~CurlClient() override;

  [[nodiscard]] HttpResponse send(const HttpRequest& request) override;

 private:
  struct Connections;

  std::string user_agent_;
  std::unique_ptr<Connections> connections_;
};

}  // namespace hairpin::platform
