#pragma once

#include <chrono>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "core/error.h"
#include "core/network.h"
#include "net/allowance.h"
#include "net/messages.h"
#include "net/player_connections.h"

namespace hairpin {

/// Who is connected to a host. It lets players in, passes their chat on, and drops whoever sends
/// nonsense or too much.
class Reception {
 public:
  struct Guest {
    std::string name;
    std::vector<std::string> games;
    Choice choice;
    std::chrono::nanoseconds silent{};
    Allowance chat{4, 1};
  };

  /// Throws an Error if it cannot listen there.
  Reception(Network& network, Address address, const std::string& password, Tell log);

  /// What the guests have sent that is not for the reception itself, each with its peer's number.
  [[nodiscard]] std::vector<std::pair<int, ToHost>> poll(std::chrono::nanoseconds elapsed,
                                                         int seats);
  void send(int peer, const ToPeer& message,
            Transport::Delivery delivery = Transport::Delivery::sure);
  void flush() { connections_.flush(); }
  /// `why` follows the player's name, as in "was silent for too long".
  void dismiss(int peer, const std::string& why);
  void announce(const std::string& text);
  void log(const std::string& text) const { log_(text); }

  [[nodiscard]] Address address() const { return connections_.address(); }
  [[nodiscard]] bool is_locked() const { return connections_.is_locked(); }

  std::map<int, Guest> guests;  ///< By peer, so in the order in which they came.
  bool changed = false;         ///< Set when one comes or goes.

 private:
  void admit(int peer, const Hello& hello, int seats);
  [[nodiscard]] std::string free_name(const std::string& wanted) const;
  void hear(int peer, ToHost message, std::vector<std::pair<int, ToHost>>& heard);
  void part_with(int peer, const std::string& how);

  PlayerConnections connections_;
  Tell log_;
};

}  // namespace hairpin
