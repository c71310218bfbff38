#pragma once

#include <memory>
#include <optional>

#include "net/client.h"
#include "net/server.h"

namespace hairpin {

/// The game that the player has joined, and may also be holding.
struct Online {
  std::unique_ptr<Server> server;
  std::unique_ptr<Client> client;
  std::string invitation;  ///< The address that a host gives to friends.

  // What the pages have taken up of it.
  Client::State shown = Client::State::joining;
  int races_shown = 0, lines_shown = 0;
  std::optional<PlayerChoice> choice;
  std::shared_ptr<const Replay> replay;  ///< Of the last race.
  bool replay_kept = false;
};

}  // namespace hairpin
