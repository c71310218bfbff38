#include "platform/web/page_http_client.h"

#include <emscripten/bind.h>

#include <memory>

#include "core/error.h"

namespace hairpin::platform {
namespace {

emscripten::val request_for_page(const HttpRequest& request) {
  emscripten::val asked = emscripten::val::object();
  asked.set("url", request.url);
  asked.set("fieldName", request.field_name);
  asked.set("fieldValue", request.field_value);
  asked.set("maxBytes", static_cast<double>(request.max_bytes));
  asked.set("timeoutMs", static_cast<double>(request.timeout.count()));
  return asked;
}

ResponsePending pending_on(const emscripten::val& downloads) {
  const std::shared_ptr<void> canceller(nullptr,
                                        [downloads](void*) { downloads.call<void>("cancel"); });
  ResponsePending pending;
  pending.poll = [downloads, canceller] {
    return ResponsePending::Status{downloads.call<unsigned>("requestsLeft"),
                                   downloads["arrivedBytes"].as<unsigned>()};
  };
  return pending;
}

}  // namespace

void PageHttpClient::prefetch(const HttpRequest& request) {
  downloads_.call<void>("request", request_for_page(request));
}

HttpResponse PageHttpClient::send(const HttpRequest& request) {
  if (request.on_progress) request.on_progress(0);
  const auto answer = downloads_.call<emscripten::val>("take", request_for_page(request));
  if (answer.isNull()) throw pending_on(downloads_);
  if (const auto failure = answer["failure"].as<std::string>(); !failure.empty())
    throw Error("{}", failure);
  HttpResponse response{answer["status"].as<int>(), answer["body"].as<std::string>()};
  if (const int wait_s = answer["retryAfterS"].as<int>(); wait_s > 0)
    response.retry_after = std::chrono::seconds(wait_s);
  return response;
}

}  // namespace hairpin::platform
