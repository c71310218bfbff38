#pragma once

#include <emscripten/val.h>

#include <utility>

#include "platform/http_client.h"

namespace hairpin::platform {

/// Makes requests through web/downloads.js. It throws ResponsePending until the answer has come.
class PageHttpClient : public HttpClient {
 public:
  explicit PageHttpClient(emscripten::val downloads) : downloads_(std::move(downloads)) {}

  [[nodiscard]] HttpResponse send(const HttpRequest& request) override;
  void prefetch(const HttpRequest& request) override;

 private:
  emscripten::val downloads_;
};

}  // namespace hairpin::platform
