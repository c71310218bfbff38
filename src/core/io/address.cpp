#include "core/io/address.h"

#include <charconv>

#include "core/error.h"

namespace hairpin {

HostAndPort split_address(const std::string& text, std::uint16_t default_port) {
  const std::size_t colon = text.find(':');
  if (colon == std::string::npos) return {text, default_port};
  const char* last = text.data() + text.size();
  std::uint16_t port = 0;
  const auto [end, problem] = std::from_chars(&text[colon + 1], last, port);
  if (problem != std::errc() || end != last || port == 0)
    throw UsageError("{}: give an address as HOST or HOST:PORT, with a port from 1 to 65535", text);
  return {text.substr(0, colon), port};
}

}  // namespace hairpin
