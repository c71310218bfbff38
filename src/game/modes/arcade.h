#pragma once

#include <memory>
#include "game/modes/game_mode.h"

namespace hairpin::game {

/// Races on circuits, with contact and no damage. Several make a championship.
class Arcade : public GameMode {
 public:
  static constexpr int max_grid_size = 6;
  static constexpr int classes = 2;

  struct Config {
    std::vector<std::string> circuits;
    std::string event;  ///< Its name in the records. A single race has none.
    ai::Difficulty level = ai::Difficulty::novice;
    int laps = 3;
    bool own_hour = false;              ///< The circuit's. Otherwise the level sets it.
    int computers = max_grid_size - 1;  ///< As many of them as there is room for.
    /// The computer's cars, in turn. With none, each driver has their own.
    std::vector<std::string> models;
    Duel duel;  ///< For two people alone, and so is the next.
    bool catch_up = false;
  };
  /// The three circuits of class 1 or 2.
  [[nodiscard]] static Config championship(int arcade_class, ai::Difficulty level);

  /// A field in pairs: the player's model and the two of its kind that pull most like it. A car
  /// that has no near match races its own make.
  [[nodiscard]] static std::vector<std::string> models_against(
      const content::ContentProvider& provider, const std::string& car_id);

  /// One person, or two on a split screen.
  Arcade(Party party, Config arcade, std::uint64_t seed);

  [[nodiscard]] Status status() const override {
    return next_ < arcade_.circuits.size() ? Status::running : Status::over;
  }
  [[nodiscard]] RaceConfig next_race() const override;
  Report record(const content::Stage& stage, const Outcome& outcome) override;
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
