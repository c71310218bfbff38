#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "game/session.h"
#include "net/client.h"
#include "net/server.h"

namespace hairpin::net {

/// The online game that the player is in. It has a client and, if they host, a listen server.
class OnlineSession final : public game::OnlinePlay {
 public:
  // These borrow the network and the session, and read the session's `selection`. They throw an
  // Error if a socket cannot be opened.

  /// Hosts a game, and joins it.
  OnlineSession(Network& network, game::Session& session);
  /// Joins the game at `host`.
  OnlineSession(Network& network, game::Session& session, Address host);
  /// Joins a room, or makes one if the address has no code.
  OnlineSession(WebSocketClient& sockets, game::Session& session, const RoomAddress& room);

  void update(std::chrono::nanoseconds elapsed) override;
  [[nodiscard]] bool is_host() const override { return server_ != nullptr; }
  [[nodiscard]] game::ServiceVisit* visit() override { return client_.visit(); }
  void end_visit() override { client_.end_visit(); }
  [[nodiscard]] int service_left_s() const override { return client_.service_left_s(); }

  [[nodiscard]] Client& client() { return client_; }
  [[nodiscard]] const Client& client() const { return client_; }
  /// Returns true if this player hosts the game, or has that role in a room.
  [[nodiscard]] bool chooses_race() const;
  /// Returns the address that a host gives to friends.
  [[nodiscard]] const std::string& invitation() const { return invitation_; }

  /// Sends the player's car and a host's lobby settings, if they have changed.
  void send_choices(const PlayerChoice& choice);
  /// Saves the player's own run among the recent replays. Returns false if there was no race.
  bool store_finished_race();
  /// Returns the replay of the last stored race, with every car, or null if there is none.
  [[nodiscard]] const std::shared_ptr<const game::Replay>& replay() const { return replay_; }
  void keep_replay();
  [[nodiscard]] bool is_replay_kept() const { return is_replay_kept_; }

 private:
  void send_room_settings();

  game::Session& session_;
  std::unique_ptr<Server> server_;
  Client client_;
  std::string invitation_;
  std::optional<PlayerChoice> sent_choice_;
  /// The race that the room is known to have. It is empty until this player has the host's role.
  std::optional<game::LobbySettings> room_settings_;
  int welcomes_seen_ = 0;
  std::shared_ptr<const game::Replay> replay_;
  bool is_replay_kept_ = false;
};

/// Returns null while the player is offline.
[[nodiscard]] inline OnlineSession* online_session_of(const game::Session& session) {
  return dynamic_cast<OnlineSession*>(session.online());
}

}  // namespace hairpin::net
