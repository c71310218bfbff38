#pragma once

#include <memory>
#include "game/modes/game_mode.h"

namespace hairpin::game {

/// A knockout on one super special, head to head. Two people meet on a split screen.
class Challenge : public GameMode {
 public:
  /// `places` is 2, 4, 8 or 16. The computer's drivers fill them at `level`. With none, the places
  /// that are left are byes, and there must be two crews or more.
  Challenge(Party party, std::string stage, int places, std::optional<ai::Difficulty> level,
            std::uint64_t seed);

  [[nodiscard]] Status status() const override;
  [[nodiscard]] RaceConfig next_race() const override;
  Report record(const content::Stage& stage, const Outcome& outcome) override;
  void restart() override;

 private:
  /// A place in the draw: none is a bye.
  using Slot = std::optional<Starter>;
  struct Tie {
    std::array<Slot, 2> slots;  ///< Once it is settled, the winner is first.
    std::optional<std::array<int, 2>> times_cs;

    [[nodiscard]] bool is_to_drive() const { return !times_cs && slots[1] && slots[0]->person; }
  };

  void draw_round(std::span<const Slot> slots);
  [[nodiscard]] std::size_t next_tie() const;
  /// Gives the computer's pairs their times, and says how the round went.
  Board decide_round(const content::Stage& stage);
  void promote_winners();

  Party party_;
  std::string stage_;
  int places_;
  std::optional<ai::Difficulty> level_;
  std::uint64_t seed_;
  std::vector<Tie> round_;
  Slot champion_;
};

[[nodiscard]] std::unique_ptr<GameMode> make_challenge(const ModeSetup& setup);

}  // namespace hairpin::game
