#include "platform/native/network_adapters.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <cerrno>
#include <cstring>
#include <memory>

namespace hairpin::platform {

std::vector<NetworkAdapter> network_adapters() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
  const auto host_of = [](const sockaddr* address) {
    return ntohl(reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr);
  };
  constexpr unsigned wanted = IFF_RUNNING | IFF_BROADCAST;
  std::vector<NetworkAdapter> adapters;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    if (each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET &&
        each->ifa_netmask != nullptr && (each->ifa_flags & wanted) == wanted) {
      adapters.push_back(
          {host_of(each->ifa_addr), host_of(each->ifa_addr) | ~host_of(each->ifa_netmask)});
    }
  }
  return adapters;
}

std::string socket_error() { return std::strerror(errno); }

}  // namespace hairpin::platform
