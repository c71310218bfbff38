#include "platform/native/threaded_web_client.h"

#include <atomic>

#include "core/error.h"
#include "platform/native/curl_client.h"

namespace hairpin::platform {
namespace {

class ThreadedTransfer : public net::WebClient::Transfer {
 public:
  using Response = net::WebClient::Response;

  ThreadedTransfer(const std::string& user_agent, HttpRequest request, std::launch policy) {
    request.on_progress = [this](std::size_t) {
      if (is_cancelled_) throw Error("it was cancelled");
    };
    response_ = std::async(policy, [user_agent, request = std::move(request)] {
      try {
        HttpResponse response = CurlClient(user_agent).send(request);
        return Response{response.status, std::move(response.body)};
      } catch (const Error& error) {
        return Response{0, error.what()};
      }
    });
  }
  ~ThreadedTransfer() override { is_cancelled_ = true; }

  std::optional<Response> poll() override {
    if (response_.wait_for(std::chrono::seconds(0)) == std::future_status::timeout)
      return std::nullopt;
    return response_.get();
  }

 private:
  std::atomic<bool> is_cancelled_ = false;
  std::future<Response> response_;  ///< Its destructor waits for the thread.
};

}  // namespace

std::unique_ptr<net::WebClient::Transfer> ThreadedWebClient::start(const std::string& url,
                                                                   const std::string& body) {
  return std::make_unique<ThreadedTransfer>(user_agent_,
                                            HttpRequest{.url = url,
                                                        .max_bytes = max_response_bytes,
                                                        .timeout = std::chrono::seconds(timeout_s),
                                                        .body = body},
                                            policy_);
}

}  // namespace hairpin::platform
