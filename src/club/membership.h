#pragma once

#include <string>
#include <vector>

#include "game/save/stored_file.h"
#include "net/crypto.h"

namespace hairpin::club {

/// The club that the player has joined, and the secret key of each of their drivers.
struct Membership {
  static constexpr const char* folder = "club";
  static constexpr game::FileFormat format{"club/membership.toml", 1};

  struct Driver {
    std::string name;
    net::crypto::Key seed{};  ///< It outlasts leaving a club, so the driver keeps their name there.
    bool has_joined = false;
  };

  std::string address, id, name;  ///< They are empty until a club is joined.
  std::vector<Driver> drivers;

  /// Returns null if the driver has no key yet.
  [[nodiscard]] const Driver* find(const std::string& driver) const;
  Driver& find_or_add(const std::string& driver);

  [[nodiscard]] static Membership read(const TomlValue& table, const LogSink& warn);
  [[nodiscard]] std::string text() const;
};

/// Returns a driver's secret key, which is made and saved the first time. Throws an Error if it
/// cannot be saved, because the driver would then lose their name in the club.
[[nodiscard]] net::crypto::Key seed_of(const std::string& driver, game::Stored<Membership>& saved,
                                       Storage& storage);

}  // namespace hairpin::club
