#include "platform/native/curl_client.h"

#include <curl/curl.h>

#include <utility>

#include "core/error.h"
#include "core/io/files.h"
#include "platform/native/curl_setup.h"

namespace hairpin::platform {
namespace {

template <auto Release>
struct CurlDeleter {
  void operator()(auto* handle) const { Release(handle); }
};
using CurlText = std::unique_ptr<char, CurlDeleter<curl_free>>;

/// One request. Destroying it abandons the transfer.
class CurlTransfer {
 public:
  CurlTransfer(CURLM* multi, const HttpRequest& request, const std::string& user_agent)
      : multi_(multi), request_(request) {
    if (!easy_) throw Error("libcurl cannot be started");
    set_options(user_agent);
    curl_multi_add_handle(multi_, easy_.get());
  }
  CurlTransfer(const CurlTransfer&) = delete;
  ~CurlTransfer() { curl_multi_remove_handle(multi_, easy_.get()); }

  /// It polls, so that `on_progress` can throw without unwinding through libcurl.
  HttpResponse finish() {
    constexpr int poll_ms = 50;
    for (int running = 1; running > 0;) {
      if (request_.on_progress) request_.on_progress(body_.size());
      CURLMcode code = curl_multi_perform(multi_, &running);
      if (code == CURLM_OK && running > 0)
        code = curl_multi_poll(multi_, nullptr, 0, poll_ms, nullptr);
      if (code != CURLM_OK) throw Error("{}", curl_multi_strerror(code));
    }
    int queued = 0;
    const CURLMsg* const message = curl_multi_info_read(multi_, &queued);
    check(message == nullptr ? CURLE_RECV_ERROR : message->data.result);

    long status = 0;
    curl_off_t retry_after_s = 0;
    curl_easy_getinfo(easy_.get(), CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(easy_.get(), CURLINFO_RETRY_AFTER, &retry_after_s);
    HttpResponse response{static_cast<int>(status), std::move(body_)};
    if (retry_after_s > 0) response.retry_after = std::chrono::seconds(retry_after_s);
    return response;
  }

 private:
  void set_options(const std::string& user_agent) {
    constexpr long connect_timeout_s = 15, max_redirects = 3;
    const auto set = [this](CURLoption option, auto value) {
      curl_easy_setopt(easy_.get(), option, value);
    };
    set_curl_url(easy_.get(), request_.url);
    set(CURLOPT_REDIR_PROTOCOLS_STR, request_.url.starts_with("https:") ? "https" : "http,https");
    set(CURLOPT_FOLLOWLOCATION, 1L);
    set(CURLOPT_MAXREDIRS, max_redirects);
    set(CURLOPT_POSTREDIR, long{CURL_REDIR_POST_301 | CURL_REDIR_POST_302});
    set(CURLOPT_USERAGENT, user_agent.c_str());
    set(CURLOPT_ACCEPT_ENCODING, "");
    set(CURLOPT_CONNECTTIMEOUT, connect_timeout_s);
    set(CURLOPT_TIMEOUT_MS, static_cast<long>(request_.timeout.count()));
    set(CURLOPT_MAXFILESIZE_LARGE, static_cast<curl_off_t>(request_.max_bytes));
    set(CURLOPT_WRITEFUNCTION, &CurlTransfer::receive);
    set(CURLOPT_WRITEDATA, this);
    if (!request_.body.empty()) {
      set(CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(request_.body.size()));
      set(CURLOPT_POSTFIELDS, request_.body.data());
    }
    if (request_.field_name.empty()) return;
    const CurlText value(curl_easy_escape(easy_.get(), request_.field_value.c_str(), 0));
    set(CURLOPT_COPYPOSTFIELDS, (request_.field_name + '=' + value.get()).c_str());
  }

  static std::size_t receive(char* bytes, std::size_t /*one*/, std::size_t count, void* self) {
    auto& transfer = *static_cast<CurlTransfer*>(self);
    if (count > transfer.request_.max_bytes - transfer.body_.size()) return 0;
    transfer.body_.append(bytes, count);
    return count;
  }

  void check(CURLcode result) const {
    switch (result) {
      case CURLE_OK: return;
      case CURLE_COULDNT_RESOLVE_HOST:
      case CURLE_COULDNT_RESOLVE_PROXY:
      case CURLE_COULDNT_CONNECT: throw Error("it cannot be reached; there may be no network");
      case CURLE_OPERATION_TIMEDOUT: throw Error("it did not answer in time");
      case CURLE_PARTIAL_FILE: throw Error("its answer was cut short");
      case CURLE_WRITE_ERROR:
      case CURLE_FILESIZE_EXCEEDED:
        throw Error("its answer is larger than {} MB", request_.max_bytes >> 20);
      default: throw Error("the download failed ({})", curl_easy_strerror(result));
    }
  }

  CURLM* multi_;
  const HttpRequest& request_;
  std::unique_ptr<CURL, CurlDeleter<curl_easy_cleanup>> easy_{curl_easy_init()};
  std::string body_;
};

}  // namespace

struct CurlClient::Connections {
  std::unique_ptr<CURLM, CurlDeleter<curl_multi_cleanup>> multi{curl_multi_init()};
};

CurlClient::CurlClient(std::string user_agent) : user_agent_(std::move(user_agent)) {}

CurlClient::~CurlClient() = default;

HttpResponse CurlClient::send(const HttpRequest& request) {
  if (const std::string url = lower_case(request.url);
      !url.starts_with("http://") && !url.starts_with("https://"))
    throw Error("an address must begin with http:// or https://");
  if (start_curl() && !connections_) connections_ = std::make_unique<Connections>();
  if (!connections_ || !connections_->multi)
    throw Error("libcurl is not installed, or cannot be started");
  return CurlTransfer(connections_->multi.get(), request, user_agent_).finish();
}

}  // namespace hairpin::platform
