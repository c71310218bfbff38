#pragma once

#include "app/screens/screen.h"

namespace hairpin {

/// A run by the autopilot, shown when the main menu is left alone. Anything ends it.
class Demonstration : public Screen {
 public:
  Demonstration(const Theatre& theatre, const std::shared_ptr<const Stage>& stage);

  void run(const Frame& frame) override;
  void decorate(Painter& painter, int view) override;
  void describe(Json& dump) const override { dump["page"] = "demonstration"; }
  [[nodiscard]] bool hides_menus() const override { return true; }

 private:
  Theatre theatre_;
  Meeting meeting_;
};

}  // namespace hairpin
