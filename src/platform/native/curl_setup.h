#pragma once

#include <curl/curl.h>

#include <cstdlib>
#include <string>

#include "core/io/url.h"

// What every use of libcurl has in common.

namespace hairpin::platform {

/// Returns false if libcurl is not installed, or cannot be started.
[[nodiscard]] inline bool start_curl() {
  static const bool has_started = curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK;
  return has_started;
}

/// Sets a handle's address, and how it is to be reached.
inline void set_curl_url(CURL* easy, const std::string& url) {
  curl_easy_setopt(easy, CURLOPT_URL, url.c_str());
  curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
  // A proxy cannot reach a server on this machine.
  if (const std::string host = host_of_url(url) + ':'; host.starts_with("localhost:") ||
                                                       host.starts_with("127.0.0.1:") ||
                                                       host.starts_with("[::1]:"))
    curl_easy_setopt(easy, CURLOPT_NOPROXY, "*");
  // The curl program honours this variable, but the library does not.
  if (const char* certificates = std::getenv("SSL_CERT_FILE"))
    curl_easy_setopt(easy, CURLOPT_CAINFO, certificates);
}

}  // namespace hairpin::platform
