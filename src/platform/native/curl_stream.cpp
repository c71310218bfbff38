#include "platform/native/curl_stream.h"

#include <curl/curl.h>

#include <thread>
#include <utility>

#include "core/error.h"
#include "platform/native/curl_setup.h"

namespace hairpin::platform {

struct CurlStream::Handles {
  Handles() = default;
  Handles(const Handles&) = delete;
  ~Handles() {
    curl_multi_remove_handle(multi, easy);
    curl_easy_cleanup(easy);
    curl_multi_cleanup(multi);
  }

  CURLM* multi = curl_multi_init();
  CURL* easy = curl_easy_init();
};

CurlStream::CurlStream(const std::string& url) {
  constexpr long connect_timeout_s = 15;
  if (start_curl()) handles_ = std::make_unique<Handles>();
  if (!handles_ || handles_->multi == nullptr || handles_->easy == nullptr)
    throw Error("cannot be reached, because libcurl is not installed");
  const auto set = [this](CURLoption option, auto value) {
    curl_easy_setopt(handles_->easy, option, value);
  };
  set_curl_url(handles_->easy, url);
  set(CURLOPT_CONNECT_ONLY, 1L);
  // Otherwise TLS could agree on HTTP/2.
  set(CURLOPT_HTTP_VERSION, long{CURL_HTTP_VERSION_1_1});
  set(CURLOPT_HTTPPROXYTUNNEL, 1L);
  set(CURLOPT_CONNECTTIMEOUT, connect_timeout_s);
  curl_multi_add_handle(handles_->multi, handles_->easy);
}

CurlStream::~CurlStream() {
  // libcurl waits for a DNS lookup that is under way, which must not freeze the game.
  if (!is_open_) std::thread([abandoned = std::move(handles_)] {}).detach();
}

bool CurlStream::connect() {
  if (is_open_) return true;
  int running = 0, queued = 0;
  if (curl_multi_perform(handles_->multi, &running) != CURLM_OK) throw Error("does not answer");
  const CURLMsg* const done = curl_multi_info_read(handles_->multi, &queued);
  if (done == nullptr) return false;
  switch (done->data.result) {
    case CURLE_OK: is_open_ = true; return true;
    case CURLE_COULDNT_RESOLVE_HOST: throw Error("cannot be found");
    case CURLE_PEER_FAILED_VERIFICATION: throw Error("has a certificate that cannot be trusted");
    case CURLE_SSL_CONNECT_ERROR: throw Error("does not offer a secure connection");
    default: throw Error("does not answer");
  }
}

std::size_t CurlStream::read(std::span<char> bytes) {
  std::size_t count = 0;
  const CURLcode code = curl_easy_recv(handles_->easy, bytes.data(), bytes.size(), &count);
  if (code == CURLE_AGAIN) return 0;
  if (code != CURLE_OK || count == 0) throw Error("has closed the connection");
  return count;
}

void CurlStream::flush() {
  constexpr std::size_t max_queued_bytes = 1 << 20;
  if (queued_.size() > max_queued_bytes) throw Error("does not answer");
  while (is_open_ && !(sending_.empty() && queued_.empty())) {
    if (sending_.empty()) sending_.swap(queued_);
    std::size_t count = 0;
    const CURLcode code = curl_easy_send(handles_->easy, sending_.data(), sending_.size(), &count);
    if (code == CURLE_AGAIN) return;
    if (code != CURLE_OK) throw Error("has closed the connection");
    sending_.erase(0, count);
  }
}

}  // namespace hairpin::platform
