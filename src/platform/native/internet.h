#pragma once

#include "core/network.h"

namespace hairpin {

/// The real `Network`, over UDP with ENet. It opens no socket until one is requested.
class Internet : public Network {
 public:
  Internet();
  Internet(const Internet&) = delete;
  ~Internet() override;

  [[nodiscard]] Address resolve(const std::string& text, std::uint16_t usual_port) override;
  [[nodiscard]] std::future<Address> look_up(const std::string& text,
                                             std::uint16_t usual_port) override;
  [[nodiscard]] std::unique_ptr<Socket> open_socket(std::optional<Address> bound) override;
  [[nodiscard]] std::unique_ptr<Transport> listen(Address address, int most_peers,
                                                  std::size_t largest_bytes) override;
  [[nodiscard]] std::unique_ptr<Transport> connect(Address host, std::size_t largest_bytes,
                                                   std::uint32_t version) override;
  [[nodiscard]] std::uint32_t host_nearby() override;
  [[nodiscard]] std::launch slow_work_policy() const override { return std::launch::async; }
};

}  // namespace hairpin
