#pragma once

#include <chrono>
#include <string>
#include <utility>

#include "net/client.h"

namespace hairpin::net {

/// Plays for a client as a player would: it gets ready, has the car serviced, and drives.
class BotClient {
 public:
  /// Borrows the client and the provider.
  BotClient(Client& client, const content::ContentProvider& provider, std::string car,
            game::Race::DriverFactory make_driver, content::Aids aids = {})
      : client_(client),
        provider_(provider),
        car_(std::move(car)),
        make_driver_(std::move(make_driver)),
        aids_(aids) {}

  /// Call after each `Client::pump`. An `unthrottled` client drives as fast as the host allows.
  void play(std::chrono::nanoseconds elapsed);

 private:
  void service(game::ServiceVisit& visit);
  void drive(RollbackRace& race, std::chrono::nanoseconds elapsed) const;

  Client& client_;
  const content::ContentProvider& provider_;
  std::string car_;
  game::Race::DriverFactory make_driver_;
  content::Aids aids_;
};

}  // namespace hairpin::net
