#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "core/error.h"
#include "core/network.h"
#include "net/allowance.h"
#include "net/messages.h"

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
    Allowance packets{1000, 250}, chat{4, 1};
  };

  /// Borrows the network. Throws an Error if it cannot listen there.
  Reception(Network& network, Address address, std::string password, Tell log);

  /// What the guests have sent that is not for the reception itself, each with its peer's number.
  [[nodiscard]] std::vector<std::pair<int, ToHost>> poll(std::chrono::nanoseconds elapsed,
                                                         int seats);
  void send(int peer, const ToPeer& message,
            Transport::Delivery delivery = Transport::Delivery::sure);
  void flush() { transport_->flush(); }
  /// `why` follows the player's name, as in "was silent for too long".
  void dismiss(int peer, const std::string& why);
  void announce(const std::string& text);
  void log(const std::string& text) const { log_(text); }

  [[nodiscard]] Address address() const { return transport_->address(); }
  [[nodiscard]] bool is_locked() const { return !password_.empty(); }

  std::map<int, Guest> guests;  ///< By peer, so in the order in which they came.
  bool changed = false;         ///< Set when one comes or goes.

 private:
  struct Caller {
    std::string challenge;
    std::chrono::nanoseconds waited{};
  };

  void pass_time(std::chrono::nanoseconds elapsed);
  void answer_caller(int peer, const std::string& bytes, int seats);
  [[nodiscard]] std::string why_not_admitted(const Hello& hello, const Caller& caller, int seats);
  [[nodiscard]] std::string free_name(const std::string& wanted) const;
  void hear(int peer, const std::string& bytes, std::vector<std::pair<int, ToHost>>& heard);
  void turn_away(int peer, const std::string& why);
  void part_with(int peer, const std::string& how);

  Network& network_;
  std::unique_ptr<Transport> transport_;
  std::string password_;
  Tell log_;
  std::map<int, Caller> callers_;  ///< Not yet let in.
  Allowance wrong_passwords_{5, 0.5}, admissions_{16, 1};
};

}  // namespace hairpin
