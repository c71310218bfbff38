#pragma once

#include "game/race_source.h"

namespace hairpin::game {

/// The scenery behind the showroom's turntable.
enum class ShowroomTheme : std::uint8_t { none, service, fireworks };

/// The menus' 3D backdrop: one car on a turntable that stands on a stage's road.
class ShowroomTurntable : public RaceSource {
 public:
  /// Borrows the stage. `podium_place` is from 1 to 3, or 0 for no podium.
  ShowroomTurntable(const content::Stage& stage, const sim::Entry& entry,
                    const content::Conditions& conditions, ShowroomTheme theme, int podium_place,
                    int first_cs);

  void step() override;
  void set_damage(const content::Damage& damage) { damage_ = damage; }
  /// Returns the road at the turntable.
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
