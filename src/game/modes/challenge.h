#pragma once

#include <memory>
#include "game/modes/game_mode.h"

namespace hairpin::game {

/// A head-to-head knockout on one super special. Two players who meet race on a split screen.
class Challenge : public GameMode {
 public:
  /// `places` is 2, 4, 8 or 16. AI drivers fill the spare places at `level`. Without a level the
  /// spare places are byes, and there must be at least two crews. `rival_car` is as in
  /// `RivalField`.
  Challenge(Party party, std::string stage, int places, std::optional<ai::Difficulty> level,
            std::uint64_t seed, std::string rival_car = {}, content::Roster roster = {});

  [[nodiscard]] Status status() const override;
  [[nodiscard]] RaceConfig next_race() const override;
  Report apply_outcome(const content::Stage& stage, const Outcome& outcome,
                       std::span<const Timing> field) override;
  void restart() override;

 private:
  /// A place in the bracket. An empty one is a bye.
  using Slot = std::optional<Starter>;
  struct Match {
    std::array<Slot, 2> slots;  ///< Once the match is decided, the winner is first.
    std::optional<std::array<Timing, 2>> timings;

    [[nodiscard]] bool needs_driving() const { return !timings && slots[1] && slots[0]->is_human; }
  };

  void draw_round(std::span<const Slot> slots);
  [[nodiscard]] std::size_t next_match() const;
  /// Returns the rivals who are still in, with a run each for this round and every later one.
  [[nodiscard]] RivalField remaining_field() const;
  /// Decides the matches between rivals by their `runs`, and returns the round's results.
  Leaderboard decide_round(std::span<const Timing> runs);
  void promote_winners();

  Party party_;
  std::string stage_;
  int places_;
  std::optional<ai::Difficulty> level_;
  std::uint64_t seed_;
  std::string rival_car_;
  content::Roster roster_;
  std::vector<Match> round_;
  Slot champion_;
};

[[nodiscard]] std::unique_ptr<GameMode> make_challenge(const ModeSetup& setup);

}  // namespace hairpin::game
