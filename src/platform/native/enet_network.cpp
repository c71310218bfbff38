#include "platform/native/enet_network.h"

#include <enet/enet.h>

#include <algorithm>
#include <array>
#include <future>
#include <map>
#include <thread>

#include "core/error.h"
#include "platform/native/network_adapters.h"

namespace hairpin::platform {
namespace {

ENetAddress to_enet(Address address) { return {ENET_HOST_TO_NET_32(address.host), address.port}; }
Address from_enet(ENetAddress address) { return {ENET_NET_TO_HOST_32(address.host), address.port}; }

[[noreturn]] void fail_to_listen(Address address) {
  throw Error("cannot listen on {}: {}", address.text(), socket_error());
}

class UdpSocket : public net::Socket {
 public:
  UdpSocket() : socket_(enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM)) {
    if (socket_ == ENET_SOCKET_NULL) throw Error("cannot open a socket: {}", socket_error());
    enet_socket_set_option(socket_, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(socket_, ENET_SOCKOPT_BROADCAST, 1);
  }
  UdpSocket(const UdpSocket&) = delete;
  ~UdpSocket() override { enet_socket_destroy(socket_); }

  void bind(Address address) const {
    // Reusing the address lets several games on one machine all receive a broadcast.
    enet_socket_set_option(socket_, ENET_SOCKOPT_REUSEADDR, 1);
    const ENetAddress own = to_enet(address);
    if (enet_socket_bind(socket_, &own) != 0) fail_to_listen(address);
  }

  void send(Address to, std::string_view bytes) override {
    const ENetAddress address = to_enet(to);
    ENetBuffer buffer{};
    buffer.data = const_cast<char*>(bytes.data());
    buffer.dataLength = bytes.size();
    enet_socket_send(socket_, &address, &buffer, 1);
  }

  std::optional<Datagram> receive() override {
    std::array<char, ENET_PROTOCOL_MAXIMUM_MTU> bytes{};
    ENetAddress from{};
    ENetBuffer buffer{};
    buffer.data = bytes.data();
    buffer.dataLength = bytes.size();
    const int size = enet_socket_receive(socket_, &from, &buffer, 1);
    if (size <= 0) return std::nullopt;
    return Datagram{from_enet(from), std::string(bytes.data(), size)};
  }

 private:
  ENetSocket socket_;
};

class EnetTransport : public net::Transport {
 public:
  EnetTransport(const ENetAddress* own, int max_peers, std::size_t max_bytes)
      : host_(enet_host_create(own, max_peers, 1, 0, 0)) {
    if (host_ == nullptr) fail_to_listen(own == nullptr ? Address() : from_enet(*own));
    host_->maximumPacketSize = std::max<std::size_t>(max_bytes, sent_bytes);
    host_->maximumWaitingData = 2 * host_->maximumPacketSize;
    max_bytes_ = max_bytes;
    // This allows eight players behind one router, yet one address cannot take every connection.
    host_->duplicatePeers = 12;
  }
  EnetTransport(const EnetTransport&) = delete;

  ~EnetTransport() override {
    enet_host_flush(host_);
    for (const auto& [peer, number] : numbers_) enet_peer_disconnect_now(peer, 0);
    enet_host_destroy(host_);
  }

  void connect(Address address, std::uint32_t version) {
    constexpr int answer_within_ms = 5000;
    const ENetAddress to = to_enet(address);
    ENetPeer* peer = enet_host_connect(host_, &to, 1, version);
    enet_peer_timeout(peer, 0, answer_within_ms, answer_within_ms);
    numbers_[peer] = 0;
  }

  std::vector<Arrival> poll() override {
    // The limit stops a flood of packets from stalling a frame.
    constexpr int max_events = 1024;
    std::vector<Arrival> arrivals;
    ENetEvent event{};
    for (int events = 0; events < max_events && enet_host_service(host_, &event, 0) > 0; ++events) {
      if (event.type == ENET_EVENT_TYPE_CONNECT) accept_peer(event.peer);
      const std::unique_ptr<ENetPacket, void (*)(ENetPacket*)> packet(event.packet,
                                                                      enet_packet_destroy);
      const auto known = numbers_.find(event.peer);
      if (known == numbers_.end()) continue;
      if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
        arrivals.push_back({Arrival::Kind::left, known->second});
        numbers_.erase(known);
      } else if (!packet) {
        arrivals.push_back({.kind = Arrival::Kind::joined,
                            .peer = known->second,
                            .from_host = from_enet(event.peer->address).host,
                            .version = event.data});
      } else if (packet->dataLength > max_bytes_) {
        // An oversized packet arrives empty, so the receiver rejects it.
        arrivals.push_back({Arrival::Kind::packet, known->second});
      } else {
        arrivals.push_back({Arrival::Kind::packet,
                            known->second,
                            {packet->data, packet->data + packet->dataLength}});
      }
    }
    return arrivals;
  }

  void send(int peer, std::string_view bytes, Delivery delivery) override {
    ENetPeer* to = peer_numbered(peer);
    if (to == nullptr) return;
    const enet_uint32 flags =
        delivery == Delivery::reliable
            ? ENET_PACKET_FLAG_RELIABLE
            : ENET_PACKET_FLAG_UNSEQUENCED | ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT;
    ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(), flags);
    if (enet_peer_send(to, 0, packet) != 0) enet_packet_destroy(packet);
  }

  void flush() override { enet_host_flush(host_); }

  void drop(int peer) override {
    constexpr int disconnect_timeout_ms = 2000;
    ENetPeer* to = peer_numbered(peer);
    if (to == nullptr) return;
    enet_peer_timeout(to, 0, disconnect_timeout_ms, disconnect_timeout_ms);
    enet_peer_disconnect_later(to, 0);
    numbers_.erase(to);
  }

  [[nodiscard]] Address address() const override { return from_enet(host_->address); }

 private:
  /// ENet has one size limit for both directions, and a host sends far larger packets than it
  /// accepts.
  static constexpr std::size_t sent_bytes = 256 << 10;

  void accept_peer(ENetPeer* peer) {
    // The timeout is long, because a slow machine does not respond while it builds a stage.
    constexpr int timeout_ms = 30'000;
    enet_peer_timeout(peer, 0, timeout_ms, timeout_ms);
    // ENet's throttle is disabled, because it would drop the controls that a slow link is waiting
    // for.
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_SCALE, 0);
    numbers_.try_emplace(peer, ++last_number_);
  }

  [[nodiscard]] ENetPeer* peer_numbered(int number) const {
    const auto found = std::ranges::find_if(
        numbers_, [number](const auto& entry) { return entry.second == number; });
    return found == numbers_.end() ? nullptr : found->first;
  }

  ENetHost* host_;
  std::size_t max_bytes_ = 0;
  std::map<ENetPeer*, int> numbers_;
  int last_number_ = 0;
};

Address find_host(const std::string& text, std::uint16_t default_port) {
  const auto [host, port] = split_address(text, default_port);
  ENetAddress address{0, port};
  if (host.empty() || enet_address_set_host(&address, host.c_str()) != 0)
    throw Error("{}: there is no such host", text);
  return from_enet(address);
}

}  // namespace

EnetNetwork::EnetNetwork() {
  if (enet_initialize() != 0) throw Error("the network cannot be used");
}

EnetNetwork::~EnetNetwork() { enet_deinitialize(); }

Address EnetNetwork::resolve(const std::string& text, std::uint16_t default_port) {
  return find_host(text, default_port);
}

std::future<Address> EnetNetwork::resolve_async(const std::string& text,
                                                std::uint16_t default_port) {
  // A DNS lookup cannot be cancelled, and std::async would block on one that was abandoned.
  std::packaged_task task(find_host);
  std::future<Address> answer = task.get_future();
  std::thread(std::move(task), text, default_port).detach();
  return answer;
}

std::unique_ptr<net::Socket> EnetNetwork::open_socket(std::optional<Address> bound) {
  auto socket = std::make_unique<UdpSocket>();
  if (bound) socket->bind(*bound);
  return socket;
}

std::unique_ptr<net::Transport> EnetNetwork::listen(Address address, int max_peers,
                                                    std::size_t max_bytes) {
  const ENetAddress own = to_enet(address);
  return std::make_unique<EnetTransport>(&own, max_peers, max_bytes);
}

std::unique_ptr<net::Transport> EnetNetwork::connect(Address host, std::size_t max_bytes,
                                                     std::uint32_t version) {
  auto transport = std::make_unique<EnetTransport>(nullptr, 1, max_bytes);
  transport->connect(host, version);
  return transport;
}

std::uint32_t EnetNetwork::lan_host() {
  const std::vector<NetworkAdapter> adapters = network_adapters();
  return adapters.empty() ? Address::loopback_host : adapters.front().host;
}

std::vector<std::uint32_t> EnetNetwork::broadcast_hosts() {
  // 255.255.255.255 leaves by the default route alone, and a network with no gateway has none.
  std::vector<std::uint32_t> hosts;
  for (const NetworkAdapter& adapter : network_adapters()) hosts.push_back(adapter.broadcast);
  return hosts;
}

}  // namespace hairpin::platform
