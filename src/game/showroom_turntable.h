#pragma once

#include "game/race_source.h"

namespace hairpin::game {

/// What is behind a turntable.
enum class ShowroomTheme : std::uint8_t { none, service, fireworks };

/// One car turning on a turntable on a stage's road, to be looked at from behind the menus.
class ShowroomTurntable : public RaceSource {
 public:
  /// Borrows the stage. `podium_place` is from 1 to 3, or 0 for no podium.
  ShowroomTurntable(const content::Stage& stage, const sim::Entry& entry,
                    const content::Conditions& conditions, ShowroomTheme theme, int podium_place,
                    int first_step);

  void step() override;
  void set_damage(const content::Damage& damage) { damage_ = damage; }
  /// The road where it stands.
  [[nodiscard]] const content::RouteSample& road() const { return road_; }
  [[nodiscard]] Fixed at_m() const { return at_m_; }

 private:
  Fixed at_m_;
  content::RouteSample road_;
  content::Damage damage_;
  ShowroomTheme theme_;
  int podium_place_;
};

}  // namespace hairpin::game
