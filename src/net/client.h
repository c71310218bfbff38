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
#include "net/room_connector.h"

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
  /// Joins a room, or makes one if the address has no code. Borrows the sockets and the provider.
  Client(WebSocketClient& sockets, RoomAddress room, const content::ContentProvider& provider,
         std::string name);

  /// Sends and receives messages. Call it often; it never blocks.
  void pump(std::chrono::nanoseconds elapsed);
  void choose(PlayerChoice choice);
  /// It counts only from the host of a room.
  void choose_race(const game::LobbySettings& settings) { send(RaceChoice{settings}); }
  /// Gives up the player's seat in a room. Otherwise it is kept for a while, in case they return.
  void leave();
  /// Adds a line to this player's chat alone.
  void tell(const std::string& text) { take(ChatLine{"", text}); }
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
  /// Returns null unless the game is a room.
  [[nodiscard]] const RoomConnector* room() const { return room_ ? &*room_ : nullptr; }
  [[nodiscard]] bool is_reconnecting() const {
    return room_ && room_->is_reconnecting() && state_ != State::ended;
  }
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
  /// Returns how many races the player has been asked to load.
  [[nodiscard]] int races_offered() const { return races_offered_; }
  [[nodiscard]] const std::shared_ptr<RollbackRace>& race() const { return race_; }
  /// Returns the host's last results, or the results so far if the host left during a race.
  [[nodiscard]] const std::optional<Results>& results() const { return results_; }
  [[nodiscard]] int races_decided() const { return races_decided_; }

 private:
  void send(const ToHost& message, Transport::Delivery delivery = Transport::Delivery::reliable);
  void end(const std::string& why);
  void introduce();
  void take(const PasswordProof& /*proof*/) {}
  void take(const Refusal& refusal);
  void take(const Heartbeat& /*heartbeat*/) {}
  void take(const Welcome& welcome);
  void take(const Lobby& lobby);
  void take(const ChatLine& said);
  void take(const OpenService& call);
  void take(const LoadRace& load_request);
  void take(const Go& go);
  void take(const Relay& relay);
  void take(const Results& results);
  [[nodiscard]] bool is_in_race() const {
    return state_ == State::loading || state_ == State::racing;
  }
  void abandon_race();
  void watch_host(std::chrono::nanoseconds elapsed);
  void watch_room(RoomConnector& room, std::chrono::nanoseconds elapsed);
  void send_inputs(std::chrono::nanoseconds elapsed);

  std::optional<RoomConnector> room_;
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
  int chat_lines_received_ = 0, races_offered_ = 0, races_decided_ = 0;
  int last_decided_ = 0;  ///< The number of the race whose results came last.
  std::size_t steps_sent_ = 0;
  std::chrono::nanoseconds in_service_{}, since_last_sent_{}, since_last_received_{};
};

}  // namespace hairpin::net
