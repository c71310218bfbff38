#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "net/network.h"
#include "net/web_server.h"

namespace hairpin {

/// Both ends of WebSockets in memory, on a simulated clock.
class SimulatedWebSockets : public net::WebSockets {
 public:
  /// One machine's connections.
  class Machine : public net::WebSocketClient {
   public:
    Machine(SimulatedWebSockets& sockets, std::string peer)
        : address(std::move(peer)), sockets_(sockets) {}

    std::unique_ptr<net::Transport> connect(const std::string& url,
                                            std::size_t /*max_bytes*/) override {
      socket_ = ++sockets_.last_socket_;
      if (is_offline_) sockets_.cut_.insert(socket_);
      sockets_.queue(sockets_.to_server_,
                     {socket_, Kind::joined, url.substr(url.find('/', sizeof "ws://")), address});
      return std::make_unique<End>(sockets_, socket_);
    }
    /// Going offline loses everything on the last connection, and neither end is told.
    void set_offline(bool offline) {
      is_offline_ = offline;
      if (offline) sockets_.cut_.insert(socket_);
    }
    /// Closes the last connection, and both ends are told.
    void close() { sockets_.close(socket_); }

    std::string address;

   private:
    SimulatedWebSockets& sockets_;
    net::SocketId socket_ = 0;
    bool is_offline_ = false;
  };

  std::chrono::milliseconds delay{0};  ///< It applies each way.

  /// Advances the clock, and gives the handler what has arrived.
  void serve(net::WebSocketHandler& handler, std::chrono::milliseconds elapsed) {
    now_ += elapsed;
    for (const Event& event : take_due(to_server_)) {
      if (event.kind == Kind::joined) {
        open_.insert(event.socket);
        if (!handler.on_open(event.socket, event.bytes, event.peer)) close(event.socket);
      } else if (event.kind == Kind::left) {
        if (open_.erase(event.socket) > 0) handler.on_close(event.socket);
      } else if (open_.contains(event.socket)) {
        handler.on_message(event.socket, event.bytes);
      }
    }
    handler.update(now_);
  }

  void send(net::SocketId socket, std::string_view bytes) override {
    if (open_.contains(socket))
      queue(to_clients_[socket], {socket, Kind::packet, std::string(bytes)});
  }
  void close(net::SocketId socket) override {
    queue(to_clients_[socket], {socket, Kind::left});
    queue(to_server_, {socket, Kind::left});
  }

 private:
  using Kind = net::Transport::Arrival::Kind;

  struct Event {
    net::SocketId socket = 0;
    Kind kind = Kind::packet;
    std::string bytes, peer;
    std::chrono::steady_clock::time_point due;
  };

  struct End : net::Transport {
    End(SimulatedWebSockets& owner, net::SocketId id) : sockets(owner), socket(id) {}
    End(const End&) = delete;
    ~End() override { sockets.queue(sockets.to_server_, {socket, Kind::left}); }
    std::vector<Arrival> poll() override {
      std::vector<Arrival> arrivals;
      for (const Event& event : sockets.take_due(sockets.to_clients_[socket]))
        arrivals.emplace_back(Arrival{event.kind, 0, event.bytes});
      return arrivals;
    }
    void send(int /*peer*/, std::string_view bytes, Delivery /*delivery*/) override {
      sockets.queue(sockets.to_server_, {socket, Kind::packet, std::string(bytes)});
    }
    void drop(int /*peer*/) override { sockets.queue(sockets.to_server_, {socket, Kind::left}); }
    [[nodiscard]] Address address() const override { return {}; }
    SimulatedWebSockets& sockets;
    net::SocketId socket;
  };

  void queue(std::vector<Event>& events, Event event) const {
    event.due = now_ + delay;
    events.push_back(std::move(event));
  }

  std::vector<Event> take_due(std::vector<Event>& events) const {
    std::vector<Event> due;
    std::erase_if(events, [&](const Event& event) {
      if (event.due <= now_ && !cut_.contains(event.socket)) due.push_back(event);
      return event.due <= now_;
    });
    return due;
  }

  std::chrono::steady_clock::time_point now_;
  net::SocketId last_socket_ = 0;
  std::vector<Event> to_server_;
  std::map<net::SocketId, std::vector<Event>> to_clients_;
  std::set<net::SocketId> open_, cut_;
};

}  // namespace hairpin
