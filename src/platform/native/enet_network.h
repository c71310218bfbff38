#pragma once

#include "net/network.h"

namespace hairpin::platform {

/// The real `Network`, over UDP with ENet. It opens no socket until one is requested.
class EnetNetwork : public net::Network {
 public:
  EnetNetwork();
  EnetNetwork(const EnetNetwork&) = delete;
  ~EnetNetwork() override;

  [[nodiscard]] Address resolve(const std::string& text, std::uint16_t default_port) override;
  [[nodiscard]] std::future<Address> resolve_async(const std::string& text,
                                                   std::uint16_t default_port) override;
  [[nodiscard]] std::unique_ptr<net::Socket> open_socket(std::optional<Address> bound) override;
  [[nodiscard]] std::unique_ptr<net::Transport> listen(Address address, int max_peers,
                                                       std::size_t max_bytes) override;
  [[nodiscard]] std::unique_ptr<net::Transport> connect(Address host, std::size_t max_bytes,
                                                        std::uint32_t version) override;
  [[nodiscard]] std::uint32_t lan_host() override;
  [[nodiscard]] std::vector<std::uint32_t> broadcast_hosts() override;
  [[nodiscard]] std::launch slow_work_policy() const override { return std::launch::async; }
};

}  // namespace hairpin::platform
