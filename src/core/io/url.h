#pragma once

#include <string>
#include <string_view>

namespace hairpin {

/// Returns the host and port of a URL, without the password or key that the rest may hold.
[[nodiscard]] inline std::string host_of_url(std::string_view url) {
  if (const std::size_t scheme = url.find("://"); scheme != std::string_view::npos)
    url.remove_prefix(scheme + 3);
  url = url.substr(0, url.find_first_of("/?#"));
  return std::string(url.substr(url.rfind('@') + 1));
}

}  // namespace hairpin
