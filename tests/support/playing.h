#pragma once

#include "app/puppet.h"
#include "core/memory_storage.h"
#include "input/key_names.h"

namespace hairpin {

/// The whole game with no window, opened on a user's folder.
struct Sitting {
  explicit Sitting(Storage& storage, const Options& options = {}, Network* network = nullptr)
      : game(options, storage, 1, network) {
    if (options.stage != Options().stage) game.open_on_stage();
    puppet.emplace(game);
  }

  Puppet* operator->() { return &*puppet; }
  void key(std::string_view name) { puppet->press(key_named(name).value()); }
  void choose(std::initializer_list<const char*> labels) {
    for (const char* label : labels) puppet->choose(label);
  }
  /// Moves to an item by the keys, and presses right on it `times`, or left if that is negative.
  void adjust(const std::string& label, int times) {
    for (int moves = 0; game.describe()["focused"] != label && moves < 50; ++moves) key("down");
    for (int press = 0; press < std::abs(times); ++press) key(times > 0 ? "right" : "left");
  }
  [[nodiscard]] std::string page() const { return game.describe()["page"]; }
  [[nodiscard]] std::string notices() const { return game.describe()["notices"].dump(); }
  [[nodiscard]] const CarState& car(int index = 0) const {
    return game.race()->state().cars[index];
  }

  Game game;
  std::optional<Puppet> puppet;
};

}  // namespace hairpin
