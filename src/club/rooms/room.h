#pragma once

#include <atomic>
#include <chrono>
#include <string>
#include <thread>

#include "club/rooms/mailbox.h"
#include "net/server.h"

namespace hairpin::club {

/// One room: a `net::Server` that talks through a mailbox. On a thread of its own, nothing that it
/// does can stall another room.
class Room {
 public:
  /// A room closes when it has started no race for this long.
  static constexpr std::chrono::minutes idle_timeout{30};

  /// Borrows the provider.
  Room(const content::ContentProvider& provider, const std::string& code);
  Room(const Room&) = delete;
  /// It waits for the room's thread, which takes no time once the room `has_ended`.
  ~Room();

  /// Throws a std::system_error if the system has no thread to spare.
  void start_thread();
  /// Runs the room, if it has no thread.
  void pump(std::chrono::nanoseconds elapsed);

  // Any thread may call these.
  [[nodiscard]] Mailbox& mailbox() { return mailbox_; }
  /// Asks the room to end.
  void close() { is_closing_ = true; }
  [[nodiscard]] bool is_closing() const { return is_closing_; }
  [[nodiscard]] bool has_ended() const { return has_ended_; }
  /// Returns true if it has no players, nor seats that are kept for any.
  [[nodiscard]] bool is_empty() const { return is_empty_; }

 private:
  Mailbox mailbox_;
  net::Server server_;
  std::chrono::nanoseconds idle_{};
  std::atomic<bool> is_closing_ = false, has_ended_ = false, is_empty_ = true;
  std::thread thread_;
};

}  // namespace hairpin::club
