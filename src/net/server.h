#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/modes/game_mode.h"
#include "net/connection_manager.h"
#include "net/lan_discovery.h"
#include "net/server_race.h"

namespace hairpin::net {

/// The authoritative server. It runs a `GameMode` for the players who join it, and keeps them in
/// step through the lobby, service, loading and racing. A player who hosts joins like any other.
class Server {
 public:
  /// Borrows the network and the provider. Throws an Error if it cannot listen on `address`.
  Server(Network& network, Address address, const content::ContentProvider& provider,
         game::LobbySettings lobby_settings, const std::string& password, LogSink log);
  /// Runs a room, whose players come through `transport`. One of them chooses the race, and those
  /// who lose their connections can rejoin.
  Server(std::unique_ptr<Transport> transport, const content::ContentProvider& provider,
         std::string room_code);

  /// Sends and receives messages, and advances the event. Call it often; it never blocks.
  void pump(std::chrono::nanoseconds elapsed);
  /// Changes the settings of the next event, and clears every player's ready flag.
  void set_lobby_settings(const game::LobbySettings& lobby_settings);
  /// Disconnects every player, and tells them why.
  void close(const std::string& why) { connections_.dismiss_all(why); }

  /// An event begins when at least this many players are present, and all are ready.
  std::size_t quorum = 1;
  /// If it is false, the first player is the host, who is never dropped for not being ready.
  bool dedicated = false;

  [[nodiscard]] Address address() const { return connections_.address(); }
  [[nodiscard]] const game::LobbySettings& lobby_settings() const { return settings_; }
  [[nodiscard]] std::size_t players() const { return connections_.players.size(); }
  [[nodiscard]] bool is_in_lobby() const { return state_ == State::lobby; }
  [[nodiscard]] int events_held() const { return events_held_; }
  // These describe the last race.
  [[nodiscard]] const std::optional<Results>& results() const { return results_; }
  [[nodiscard]] const ConfirmedRace* race() const { return race_ ? &race_->race() : nullptr; }

 private:
  enum class State : std::uint8_t { lobby, service, loading, racing, intermission };

  struct Entrant {
    int id = 0;
    std::size_t crew = 0;  ///< The index in the mode's party.
    bool done = false;     ///< The player has done what the present state waits for.
  };

  void take(int id, const ToHost& message);

  // These are for rooms alone, and are in server_room.cpp.
  [[nodiscard]] bool is_room() const { return !room_code_.empty(); }
  void welcome(int id, const Hello& hello);
  void resume_event(Entrant& entrant, const Hello& hello, bool keeps_race);
  void take_race_choice(int id, const RaceChoice& choice);
  void withdraw_if_absent(std::size_t car);
  void pass_on_host();

  /// Returns the id of the first player who is here or is awaited, or else of the first player.
  [[nodiscard]] std::optional<int> host() const;
  void take_loaded(Entrant& entrant, const Loaded& loaded);
  void take_service(Entrant& entrant, const ServiceDone& serviced);
  void begin(State state);
  [[nodiscard]] bool all_done() const;
  [[nodiscard]] bool is_here(const Entrant& entrant) const {
    return connections_.players.contains(entrant.id);
  }
  void take_choice(int id, const PlayerChoice& choice);
  [[nodiscard]] bool everyone_has_car(const std::string& id) const;
  [[nodiscard]] std::string car_for(const ConnectionManager::Player& player);
  void wait_until_ready();
  void update_state(std::chrono::nanoseconds elapsed);
  void begin_event();
  void begin_leg();
  void open_service();
  void send_service(const Entrant& entrant);
  void load_race();
  void send_race(const Entrant& entrant);
  void start_race();
  void run_race(std::chrono::nanoseconds elapsed);
  [[nodiscard]] Results score_race();
  void end_race();
  void end_event();
  void abandon_event(const std::string& why, bool may_be_shared);
  [[nodiscard]] Lobby lobby() const;
  [[nodiscard]] ServerInfo server_info() const;
  void send_lobby(int id);
  void show_lobby(std::chrono::nanoseconds elapsed);

  const content::ContentProvider& provider_;
  game::LobbySettings settings_;
  ConnectionManager connections_;
  std::optional<LanAnnouncer> announcer_;
  std::string room_code_;
  std::optional<int> announced_host_;
  TokenBucket lobbies_{2, 10};
  TokenBucket room_events_{3, 0.2};  ///< Starting an event is costly, even if it then fails.
  std::string stage_name_;
  bool stage_is_private_ = false;  ///< It is one of the host's own files.

  State state_ = State::lobby;
  std::chrono::nanoseconds time_in_state_{};
  std::unique_ptr<game::GameMode> game_mode_;  ///< It is null in the lobby.
  int stages_done_ = 0;
  std::vector<Entrant> field_;  ///< During a race they are in the order of the cars.
  std::optional<ServerRace> race_;
  game::Replay race_head_;
  std::optional<Results> results_;
  int races_ = 0, events_held_ = 0;
};

}  // namespace hairpin::net
