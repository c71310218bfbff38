#pragma once

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "net/network.h"

namespace hairpin::club {

/// The two queues between the server's I/O thread and one room's thread.
class Mailbox {
 public:
  /// The inbox grows only while the room is building a stage.
  static constexpr std::size_t max_inbox_bytes = 1 << 20;

  struct Outgoing {
    int peer = 0;
    std::optional<std::string> bytes;  ///< With none, the peer is to be disconnected.
  };

  /// Returns false, and drops a packet, if the inbox is full.
  bool post(net::Transport::Arrival arrival) {
    {
      const std::scoped_lock lock(mutex_);
      if (arrival.kind == net::Transport::Arrival::Kind::packet && inbox_bytes_ > max_inbox_bytes)
        return false;
      inbox_bytes_ += sizeof arrival + arrival.bytes.size();
      inbox_.push_back(std::move(arrival));
    }
    posted_.notify_one();
    return true;
  }
  [[nodiscard]] std::vector<Outgoing> take_outbox() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(outbox_, {});
  }

  // The room calls these.
  void wait_for_post(std::chrono::milliseconds at_most) {
    std::unique_lock lock(mutex_);
    posted_.wait_for(lock, at_most, [this] { return !inbox_.empty(); });
  }
  [[nodiscard]] std::vector<net::Transport::Arrival> take_inbox() {
    const std::scoped_lock lock(mutex_);
    inbox_bytes_ = 0;
    return std::exchange(inbox_, {});
  }
  void send(Outgoing outgoing) {
    const std::scoped_lock lock(mutex_);
    outbox_.push_back(std::move(outgoing));
  }

 private:
  std::mutex mutex_;
  std::condition_variable posted_;
  std::vector<net::Transport::Arrival> inbox_;
  std::size_t inbox_bytes_ = 0;
  std::vector<Outgoing> outbox_;
};

}  // namespace hairpin::club
