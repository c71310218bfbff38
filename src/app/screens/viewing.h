#pragma once

#include "app/screens/screen.h"
#include "game/replay/playback.h"
#include "game/replay/venue.h"

namespace hairpin {

/// A replay: looping behind the results, or in front with its own controls.
class Viewing : public Screen {
 public:
  Viewing(const Theatre& theatre, Venue venue, const std::shared_ptr<const Replay>& replay,
          bool in_front);

  void run(const Frame& frame) override;
  void decorate(Painter& painter, int view) override;
  void describe(Json& dump) const override;
  [[nodiscard]] bool hides_menus() const override { return in_front_; }

  [[nodiscard]] bool shows(const Replay& replay) const { return &playback_.replay() == &replay; }
  /// From the start.
  void come_forward();

 private:
  void obey(const Frame& frame);
  void go_back();
  void seek(int step);

  Theatre theatre_;
  Venue venue_;
  Playback playback_;
  bool in_front_;
  const bool behind_results_;
  int car_ = 0;
  std::size_t camera_ = 0, speed_;
  bool shows_hud_ = true;
};

}  // namespace hairpin
