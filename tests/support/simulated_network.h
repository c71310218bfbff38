#pragma once

#include <chrono>
#include <map>

#include "core/hash.h"
#include "core/math/random.h"
#include "net/network.h"

namespace hairpin {

/// Simulates a network in memory, with its own clock and configurable latency, jitter and loss.
class SimulatedNetwork : public net::Network {
 public:
  int delay_ms = 0, jitter_ms = 0;  ///< These apply each way. Jitter reorders unreliable packets.
  int loss_percent = 0;
  int now_ms = 0;
  /// Counts bytes by port, including UDP, IP and ENet headers. Clients get ports from 40000
  /// upwards.
  std::map<int, std::size_t> bytes_transferred;
  std::string captured_bytes;
  int listeners = 0;
  /// The next client connects from this host.
  std::uint32_t next_client_host = Address::loopback_host;

  Address resolve(const std::string& text, std::uint16_t default_port) override {
    return {Address::loopback_host, split_address(text, default_port).port};
  }
  std::unique_ptr<net::Socket> open_socket(std::optional<Address> bound) override {
    listeners += bound ? 1 : 0;
    return std::make_unique<SimulatedSocket>(*this, bound ? bound->port : next_port_++);
  }
  std::unique_ptr<net::Transport> listen(Address address, int /*max_peers*/,
                                         std::size_t /*max_bytes*/) override {
    ++listeners;
    return std::make_unique<SimulatedTransport>(*this, address.port, 0);
  }
  std::unique_ptr<net::Transport> connect(Address host, std::size_t /*max_bytes*/,
                                          std::uint32_t version) override {
    enqueue(host.port,
            {net::Transport::Arrival::Kind::joined, next_port_, {}, next_client_host, version},
            true);
    return std::make_unique<SimulatedTransport>(*this, next_port_++, host.port);
  }

  /// Drops packets that nobody receives, such as telemetry, as a real network does.
  void drop_undelivered() {
    std::erase_if(in_flight_, [](const auto& port) { return port.second.size() > max_queued; });
    captured_bytes.clear();
  }

 private:
  /// A port with more queued packets has no receiver.
  static constexpr std::size_t max_queued = 1000;

  /// Queues a packet for the port `to`. The arrival's peer is the sender's port.
  void enqueue(int to, const net::Transport::Arrival& arrival, bool reliable) {
    constexpr std::size_t header_bytes = 40;
    int due_ms = now_ms + delay_ms + random_below(jitter_ms + 1);
    for (const int port : {to, arrival.peer})
      bytes_transferred[port] += arrival.bytes.size() + header_bytes;
    for (; random_below(100) < loss_percent; due_ms += 2 * delay_ms) {
      if (!reliable) return;
    }
    if (reliable) {
      int& last_ms = last_reliable_ms_[{arrival.peer, to}];
      last_ms = due_ms = std::max(last_ms, due_ms);
      captured_bytes += arrival.bytes;
    }
    in_flight_[to].emplace(due_ms, arrival);
  }

  std::optional<net::Transport::Arrival> dequeue(int port) {
    auto& waiting = in_flight_[port];
    if (waiting.empty() || waiting.begin()->first > now_ms) return std::nullopt;
    return waiting.extract(waiting.begin()).mapped();
  }

  int random_below(int limit) { return static_cast<int>(mix_seed(1, ++random_count_) % limit); }

  struct SimulatedSocket : net::Socket {
    SimulatedSocket(SimulatedNetwork& owner, int local_port) : network(owner), port(local_port) {}
    void send(Address to, std::string_view bytes) override {
      network.enqueue(to.port, {.peer = port, .bytes = std::string(bytes)}, false);
    }
    std::optional<Datagram> receive() override {
      const auto arrival = network.dequeue(port);
      if (!arrival) return std::nullopt;
      return Datagram{{Address::loopback_host, static_cast<std::uint16_t>(arrival->peer)},
                      arrival->bytes};
    }
    SimulatedNetwork& network;
    int port;
  };

  struct SimulatedTransport : net::Transport {
    SimulatedTransport(SimulatedNetwork& owner, int local_port, int host_port)
        : network(owner), port(local_port), host(host_port) {}
    std::vector<Arrival> poll() override {
      std::vector<Arrival> arrivals;
      while (auto arrival = network.dequeue(port)) arrivals.push_back(*arrival);
      return arrivals;
    }
    void send(int peer, std::string_view bytes, Delivery delivery) override {
      network.enqueue(host == 0 ? peer : host, {.peer = port, .bytes = std::string(bytes)},
                      delivery == Delivery::reliable);
    }
    void drop(int peer) override {
      network.enqueue(host == 0 ? peer : host, {Arrival::Kind::left, port}, true);
    }
    [[nodiscard]] Address address() const override {
      return {Address::loopback_host, static_cast<std::uint16_t>(port)};
    }
    SimulatedNetwork& network;
    int port, host;
  };

  std::map<int, std::multimap<int, net::Transport::Arrival>> in_flight_;
  std::map<std::pair<int, int>, int> last_reliable_ms_;
  int next_port_ = 40'000, random_count_ = 0;
};

}  // namespace hairpin
