#include "platform/native/network_adapters.h"

#include <winsock2.h>
#include <ws2tcpip.h>

#include <array>
#include <span>
#include <system_error>

namespace hairpin::platform {

std::vector<NetworkAdapter> network_adapters() {
  std::array<INTERFACE_INFO, 64> found{};
  DWORD bytes = 0;
  const SOCKET handle = socket(AF_INET, SOCK_DGRAM, 0);
  const int status = WSAIoctl(handle, SIO_GET_INTERFACE_LIST, nullptr, 0, found.data(),
                              sizeof found, &bytes, nullptr, nullptr);
  closesocket(handle);
  if (status != 0) return {};
  constexpr unsigned wanted = IFF_UP | IFF_BROADCAST;
  std::vector<NetworkAdapter> adapters;
  for (const INTERFACE_INFO& each : std::span(found).first(bytes / sizeof(INTERFACE_INFO))) {
    const std::uint32_t host = ntohl(each.iiAddress.AddressIn.sin_addr.s_addr);
    const std::uint32_t mask = ntohl(each.iiNetmask.AddressIn.sin_addr.s_addr);
    if ((each.iiFlags & (wanted | IFF_LOOPBACK)) == wanted)
      adapters.push_back({host, host | ~mask});
  }
  return adapters;
}

std::string socket_error() { return std::system_category().message(WSAGetLastError()); }

}  // namespace hairpin::platform
