#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/modes/game_mode.h"
#include "net/host_connection.h"
#include "net/network.h"
#include "net/rollback_race.h"

namespace hairpin::net {

/// One player's side of a game that a `Server` runs.
class Client {
 public:
  enum class State : std::uint8_t {
    joining,
    lobby,  ///< It is also used between stages, and while others are still in service.
    service,
    loading,  ///< The caller must call `load` and then `report_loaded`.
    racing,
    ended,
  };

  /// Borrows the network and the provider.
  Client(Network& network, Address host, const content::ContentProvider& provider, std::string name,
         std::string password);

  /// Sends and receives messages. Call it often; it never blocks.
  void pump(std::chrono::nanoseconds elapsed);
  void choose(PlayerChoice choice);
  void say(const std::string& text) { send(ChatMessage{text}); }
  void end_visit();
  /// Throws an Error, and ends the client, if this machine cannot load the same race as the host.
  std::shared_ptr<RollbackRace> load(const game::Race::DriverFactory& make_driver,
                                     std::shared_ptr<const content::Stage> cached_stage = {});
  void report_loaded();

  /// Set it if the client drives faster than real time, so that it polls the host more often.
  bool unthrottled = false;

  [[nodiscard]] State state() const { return state_; }
  /// Returns the reason that the client has ended.
  [[nodiscard]] const std::string& ending() const { return ending_; }
  [[nodiscard]] const Lobby& lobby() const { return lobby_; }
  /// Returns the name that the host assigned, which may differ from the one requested.
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] bool is_ready() const {
    return lobby_.own < lobby_.players.size() && lobby_.players[lobby_.own].ready;
  }
  [[nodiscard]] const std::deque<ChatLine>& chat() const { return chat_; }
  [[nodiscard]] int chat_lines_received() const { return chat_lines_received_; }
  /// Returns the last service visit that was opened, or null.
  [[nodiscard]] game::ServiceVisit* visit() { return visit_ ? &*visit_ : nullptr; }
  [[nodiscard]] int service_left_s() const;
  /// Returns the name of the stage to load.
  [[nodiscard]] const std::string& next_stage() const { return load_request_.head.stage_name; }
  [[nodiscard]] const std::shared_ptr<RollbackRace>& race() const { return race_; }
  /// Returns the host's last results, or the results so far if the host left during a race.
  [[nodiscard]] const std::optional<Results>& results() const { return results_; }
  [[nodiscard]] int races_decided() const { return races_decided_; }

 private:
  void send(const ToHost& message, Transport::Delivery delivery = Transport::Delivery::reliable);
  void end(const std::string& why);
  void introduce();
  void take(const PasswordProof& /*proof*/) {}
  void take(const Refusal& refusal) { end(refusal.why); }
  void take(const Lobby& lobby);
  void take(const ChatLine& said);
  void take(const OpenService& call);
  void take(const LoadRace& load_request);
  void take(const Go& go);
  void take(const Relay& relay);
  void take(const Results& results);
  void send_inputs(std::chrono::nanoseconds elapsed);

  HostConnection connection_;
  Address host_;
  const content::ContentProvider& provider_;
  std::string name_, ending_;
  bool introduced_ = false;
  State state_ = State::joining;
  Lobby lobby_;
  std::deque<ChatLine> chat_;
  std::vector<game::Leg> legs_;
  std::optional<game::ServiceVisit> visit_;
  LoadRace load_request_;
  std::shared_ptr<RollbackRace> race_;
  std::optional<Results> results_;
  int chat_lines_received_ = 0, races_decided_ = 0;
  std::size_t steps_sent_ = 0;
  std::chrono::nanoseconds in_service_{}, since_last_sent_{}, since_last_received_{};
};

}  // namespace hairpin::net
