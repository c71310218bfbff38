#pragma once

#include <memory>
#include "game/modes/game_mode.h"

namespace hairpin::game {

/// Circuit races with contact and no damage. Several circuits make a championship.
class Arcade : public GameMode {
 public:
  static constexpr int max_grid_size = 6;
  static constexpr int classes = 2;

  struct Config {
    std::vector<std::string> circuits;
    std::string event;  ///< The event's name in the records. It is empty for a single race.
    ai::Difficulty level = ai::Level::novice;
    int laps = 3;
    bool own_hour = false;  ///< Uses the circuit's own time of day, and not the difficulty's.
    int computers = max_grid_size - 1;  ///< It is clamped to the free grid places.
    /// The AI drivers take these cars in turn. If it is empty, each drives their own.
    std::vector<std::string> models;
    Duel duel;  ///< This and `catch_up` apply only to two players with no AI cars.
    bool catch_up = false;
    content::Roster roster;
  };
  /// Returns the three circuits of class 1 or 2.
  [[nodiscard]] static Config championship(int arcade_class, ai::Difficulty level);

  /// An arcade grid has two each of three models: the player's, and the two with the same
  /// drivetrain and the closest acceleration. A car with no close match races only its own model.
  [[nodiscard]] static std::vector<std::string> models_against(
      const content::ContentProvider& provider, const std::string& car_id,
      content::Handling handling);

  /// The party is one player, or up to four on a split screen.
  Arcade(Party party, Config arcade, std::uint64_t seed);

  [[nodiscard]] Status status() const override {
    return next_ < arcade_.circuits.size() ? Status::running : Status::over;
  }
  [[nodiscard]] RaceConfig next_race() const override;
  Report apply_outcome(const content::Stage& stage, const Outcome& outcome,
                       std::span<const Timing> field) override;
  void restart() override;

 private:
  Party party_;
  Config arcade_;
  std::uint64_t seed_;
  std::size_t next_ = 0;
  std::array<int, max_grid_size> points_{};
};

[[nodiscard]] std::unique_ptr<GameMode> make_arcade_championship(const ModeSetup& setup);
[[nodiscard]] std::unique_ptr<GameMode> make_quick_race(const ModeSetup& setup);

}  // namespace hairpin::game
