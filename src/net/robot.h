#pragma once

#include <chrono>
#include <string>
#include <utility>

#include "net/client.h"

namespace hairpin {

/// Does for a client all that a player would: says it is ready, has the car mended, and drives.
class Robot {
 public:
  /// Borrows the client and the catalogue.
  Robot(Client& client, const Catalogue& catalogue, std::string car, Race::Hire hire)
      : client_(client), catalogue_(catalogue), car_(std::move(car)), hire_(std::move(hire)) {}

  /// Call after each pump. If the client `hurries`, it drives as fast as the host lets it.
  void play(std::chrono::nanoseconds elapsed);

 private:
  void service(Visit& visit);
  void drive(OnlineRace& race, std::chrono::nanoseconds elapsed) const;

  Client& client_;
  const Catalogue& catalogue_;
  std::string car_;
  Race::Hire hire_;
};

}  // namespace hairpin
