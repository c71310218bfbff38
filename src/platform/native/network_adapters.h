#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace hairpin::platform {

/// An IPv4 address of this machine on a local network. Both are in host byte order.
struct NetworkAdapter {
  std::uint32_t host = 0, broadcast = 0;
};

/// Returns those that are connected and can broadcast, the likeliest first.
[[nodiscard]] std::vector<NetworkAdapter> network_adapters();

/// Describes the failure of this thread's last socket call.
[[nodiscard]] std::string socket_error();

}  // namespace hairpin::platform
