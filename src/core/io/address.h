#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>

namespace hairpin {

/// An IPv4 address and a UDP port.
struct Address {
  static constexpr std::uint32_t any_host = 0, loopback_host = 0x7f00'0001,
                                 broadcast_host = 0xffff'ffff;

  std::uint32_t host = any_host;  ///< The first octet is the most significant byte.
  std::uint16_t port = 0;

  [[nodiscard]] std::string text() const {
    return fmt::format("{}.{}.{}.{}:{}", host >> 24, host >> 16 & 255, host >> 8 & 255, host & 255,
                       port);
  }

  friend auto operator<=>(const Address&, const Address&) = default;
};

struct HostAndPort {
  std::string host;
  std::uint16_t port;
};

/// Parses HOST or HOST:PORT. A bad port throws a UsageError.
[[nodiscard]] HostAndPort split_address(const std::string& text, std::uint16_t default_port);

}  // namespace hairpin
