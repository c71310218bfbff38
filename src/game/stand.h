#pragma once

#include "game/feed.h"

namespace hairpin {

/// One car turning on a stand on a stage's road, to be looked at from behind the menus.
class Stand : public Feed {
 public:
  /// Borrows the stage.
  Stand(const Stage& stage, const Entry& entry, const Conditions& conditions, int first_step);

  void step() override;
  void set_damage(const Damage& damage) { damage_ = damage; }
  /// Fireworks go up behind it.
  bool celebrates = false;
  /// The road where it stands.
  [[nodiscard]] const RouteSample& road() const { return road_; }

 private:
  RouteSample road_;
  Damage damage_;
};

}  // namespace hairpin
