#pragma once

#include <fmt/format.h>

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

/// Escapes text for a URL's query.
[[nodiscard]] inline std::string percent_encoded(std::string_view text) {
  std::string encoded;
  for (const char letter : text) {
    const bool is_plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
    encoded += is_plain || letter == '-'
                   ? std::string(1, letter)
                   : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
  }
  return encoded;
}

}  // namespace hairpin
