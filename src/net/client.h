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

/// One player's side of a game that a `Server` holds.
class Client {
 public:
  enum class State : std::uint8_t {
    joining,
    lobby,  ///< Also between stages, and after service while others are still there.
    service,
    loading,  ///< It is for the caller to `load`, and then to `report_loaded`.
    racing,
    ended,
  };

  /// Borrows the network and the catalogue.
  Client(Network& network, Address host, const content::ContentProvider& provider, std::string name,
         std::string password);

  /// Call often; it never waits.
  void pump(std::chrono::nanoseconds elapsed);
  void choose(PlayerChoice choice);
  void say(const std::string& text) { send(ChatMessage{text}); }
  void end_visit();
  /// Throws an Error, and has then ended, if this machine cannot hold the same race as the host.
  std::shared_ptr<RollbackRace> load(const game::Race::DriverFactory& make_driver,
                                     std::shared_ptr<const content::Stage> at_hand = {});
  void report_loaded();

  /// It drives faster than real time, so it asks the host for news more often.
  bool hurries = false;

  [[nodiscard]] State state() const { return state_; }
  /// Why, once it has ended.
  [[nodiscard]] const std::string& ending() const { return ending_; }
  [[nodiscard]] const Lobby& lobby() const { return lobby_; }
  /// As the host has it, which may differ from what was asked for.
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] bool is_ready() const {
    return lobby_.own < lobby_.players.size() && lobby_.players[lobby_.own].ready;
  }
  [[nodiscard]] const std::deque<ChatLine>& chat() const { return chat_; }
  [[nodiscard]] int lines_heard() const { return lines_heard_; }
  /// The last that was opened.
  [[nodiscard]] game::ServiceVisit* visit() { return visit_ ? &*visit_ : nullptr; }
  [[nodiscard]] int service_left_s() const;
  /// The name of the stage that is to be loaded.
  [[nodiscard]] const std::string& next_stage() const { return load_request_.head.stage_name; }
  [[nodiscard]] const std::shared_ptr<RollbackRace>& race() const { return race_; }
  /// The host's last; if it has gone in a race, those so far.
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
  int lines_heard_ = 0, races_decided_ = 0;
  std::size_t steps_sent_ = 0;
  std::chrono::nanoseconds in_service_{}, unsent_{}, unheard_{};
};

}  // namespace hairpin::net
