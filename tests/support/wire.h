#pragma once

#include <chrono>
#include <map>

#include "core/hash.h"
#include "core/math/random.h"
#include "net/network.h"

namespace hairpin {

/// A network inside the process, on a clock of its own, that can be made as bad as a test likes.
class Wire : public net::Network {
 public:
  int delay_ms = 0, jitter_ms = 0;  ///< Each way. Jitter reorders the hasty packets.
  int loss_percent = 0;
  int now_ms = 0;
  /// By port, with what UDP, IP and ENet add to each packet. Peers get ports from 40000, in turn.
  std::map<int, std::size_t> bytes_moved;
  std::string overheard;
  int listeners = 0;
  std::uint32_t callers_host = Address::loopback_host;  ///< Where the next to connect seems to be.

  Address resolve(const std::string& text, std::uint16_t default_port) override {
    return {Address::loopback_host, split_address(text, default_port).port};
  }
  std::unique_ptr<net::Socket> open_socket(std::optional<Address> bound) override {
    listeners += bound ? 1 : 0;
    return std::make_unique<Box>(*this, bound ? bound->port : next_port_++);
  }
  std::unique_ptr<net::Transport> listen(Address address, int /*max_peers*/,
                                         std::size_t /*max_bytes*/) override {
    ++listeners;
    return std::make_unique<End>(*this, address.port, 0);
  }
  std::unique_ptr<net::Transport> connect(Address host, std::size_t /*max_bytes*/,
                                          std::uint32_t version) override {
    post(host.port, {net::Transport::Arrival::Kind::joined, next_port_, {}, callers_host, version},
         true);
    return std::make_unique<End>(*this, next_port_++, host.port);
  }

  /// As a real network does with what nobody receives, such as telemetry.
  void lose_unclaimed() {
    std::erase_if(under_way_, [](const auto& port) { return port.second.size() > max_waiting; });
    overheard.clear();
  }

 private:
  static constexpr std::size_t max_waiting = 1000;  ///< More at one port, and nobody is there.

  /// An arrival's peer is the port that it comes from.
  void post(int to, const net::Transport::Arrival& arrival, bool reliable) {
    constexpr std::size_t header_bytes = 40;
    int due_ms = now_ms + delay_ms + dice(jitter_ms + 1);
    for (const int port : {to, arrival.peer})
      bytes_moved[port] += arrival.bytes.size() + header_bytes;
    for (; dice(100) < loss_percent; due_ms += 2 * delay_ms) {
      if (!reliable) return;
    }
    if (reliable) {
      int& last_ms = last_reliable_ms_[{arrival.peer, to}];
      last_ms = due_ms = std::max(last_ms, due_ms);
      overheard += arrival.bytes;
    }
    under_way_[to].emplace(due_ms, arrival);
  }

  std::optional<net::Transport::Arrival> collect(int port) {
    auto& waiting = under_way_[port];
    if (waiting.empty() || waiting.begin()->first > now_ms) return std::nullopt;
    return waiting.extract(waiting.begin()).mapped();
  }

  int dice(int sides) { return static_cast<int>(mix_seed(1, ++rolls_) % sides); }

  struct Box : net::Socket {
    Box(Wire& on, int own) : wire(on), port(own) {}
    void send(Address to, std::string_view bytes) override {
      wire.post(to.port, {.peer = port, .bytes = std::string(bytes)}, false);
    }
    std::optional<Datagram> receive() override {
      const auto arrival = wire.collect(port);
      if (!arrival) return std::nullopt;
      return Datagram{{Address::loopback_host, static_cast<std::uint16_t>(arrival->peer)},
                      arrival->bytes};
    }
    Wire& wire;
    int port;
  };

  struct End : net::Transport {
    End(Wire& on, int own, int its_host) : wire(on), port(own), host(its_host) {}
    std::vector<Arrival> poll() override {
      std::vector<Arrival> arrivals;
      while (auto arrival = wire.collect(port)) arrivals.push_back(*arrival);
      return arrivals;
    }
    void send(int peer, std::string_view bytes, Delivery delivery) override {
      wire.post(host == 0 ? peer : host, {.peer = port, .bytes = std::string(bytes)},
                delivery == Delivery::reliable);
    }
    void drop(int peer) override {
      wire.post(host == 0 ? peer : host, {Arrival::Kind::left, port}, true);
    }
    [[nodiscard]] Address address() const override {
      return {Address::loopback_host, static_cast<std::uint16_t>(port)};
    }
    Wire& wire;
    int port, host;
  };

  std::map<int, std::multimap<int, net::Transport::Arrival>> under_way_;
  std::map<std::pair<int, int>, int> last_reliable_ms_;
  int next_port_ = 40'000, rolls_ = 0;
};

}  // namespace hairpin
