#include "platform/native/network_adapters.h"

#include <winsock2.h>

#include <iphlpapi.h>

#include <cstdint>
#include <system_error>

namespace hairpin::platform {

std::vector<NetworkAdapter> network_adapters() {
  constexpr ULONG flags = GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_DNS_SERVER;
  ULONG bytes = 0;
  GetAdaptersAddresses(AF_INET, flags, nullptr, nullptr, &bytes);
  std::vector<IP_ADAPTER_ADDRESSES> found(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
  if (GetAdaptersAddresses(AF_INET, flags, nullptr, found.data(), &bytes) != NO_ERROR) return {};

  std::vector<NetworkAdapter> adapters, without_gateway;
  for (const IP_ADAPTER_ADDRESSES* each = found.data(); each != nullptr; each = each->Next) {
    if (each->OperStatus != IfOperStatusUp || each->IfType == IF_TYPE_SOFTWARE_LOOPBACK) continue;
    for (const auto* address = each->FirstUnicastAddress; address != nullptr;
         address = address->Next) {
      const std::uint32_t host =
          ntohl(reinterpret_cast<const sockaddr_in*>(address->Address.lpSockaddr)->sin_addr.s_addr);
      const auto host_bits =
          static_cast<std::uint32_t>(std::uint64_t{UINT32_MAX} >> address->OnLinkPrefixLength);
      (each->FirstGatewayAddress == nullptr ? without_gateway : adapters)
          .push_back({host, host | host_bits});
    }
  }
  // These come last, because most belong to virtual machines, which no friend can reach.
  adapters.insert(adapters.end(), without_gateway.begin(), without_gateway.end());
  return adapters;
}

std::string socket_error() { return std::system_category().message(WSAGetLastError()); }

}  // namespace hairpin::platform
