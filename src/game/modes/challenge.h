#pragma once

#include <memory>
#include "game/modes/game_mode.h"

namespace hairpin::game {

/// A head-to-head knockout on one super special. Two players who meet race on a split screen.
class Challenge : public GameMode {
 public:
  /// `places` is 2, 4, 8 or 16. AI drivers fill the spare places at `level`. Without a level the
  /// spare places are byes, and there must be at least two crews.
  Challenge(Party party, std::string stage, int places, std::optional<ai::Difficulty> level,
            std::uint64_t seed);

  [[nodiscard]] Status status() const override;
  [[nodiscard]] RaceConfig next_race() const override;
  Report apply_outcome(const content::Stage& stage, const Outcome& outcome) override;
  void restart() override;

 private:
  /// A place in the bracket. An empty one is a bye.
  using Slot = std::optional<Starter>;
  struct Match {
    std::array<Slot, 2> slots;  ///< Once the match is decided, the winner is first.
    std::optional<std::array<int, 2>> times_cs;

    [[nodiscard]] bool needs_driving() const { return !times_cs && slots[1] && slots[0]->is_human; }
  };

  void draw_round(std::span<const Slot> slots);
  [[nodiscard]] std::size_t next_match() const;
  /// Generates times for the matches between AI drivers, and returns the round's results.
  Leaderboard decide_round(const content::Stage& stage);
  void promote_winners();

  Party party_;
  std::string stage_;
  int places_;
  std::optional<ai::Difficulty> level_;
  std::uint64_t seed_;
  std::vector<Match> round_;
  Slot champion_;
};

[[nodiscard]] std::unique_ptr<GameMode> make_challenge(const ModeSetup& setup);

}  // namespace hairpin::game
