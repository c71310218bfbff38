#pragma once

#include <limits>
#include <memory>
#include <span>
#include <vector>

#include "app/meeting.h"
#include "app/soundtrack.h"
#include "scene/scene.h"
#include "ui/hud.h"

namespace hairpin {

/// Presents a race: its scene and sound, and a camera and a HUD for each player.
class Presenter {
 public:
  /// Borrows the meeting.
  Presenter(Meeting& meeting, const Options& options, Quality quality);

  /// Call once the race has been started, or started again.
  void begin();
  /// Call after each step of the race.
  void follow();

  /// Builds at most `max_cells` of the scenery, and returns the share of it that is ready.
  float prepare(int max_cells);
  [[nodiscard]] std::span<const DrawList> compose(int width, int height);
  [[nodiscard]] std::span<const DrawList> compose_loading(float share, int width, int height);

  [[nodiscard]] CameraRig& camera(int player) { return rigs_[player]; }
  [[nodiscard]] Soundtrack& soundtrack() { return soundtrack_; }
  [[nodiscard]] Hud& hud() { return hud_; }

  static constexpr int all_cells = std::numeric_limits<int>::max();

 private:
  Race& race_;
  bool shows_hud_, mirrored_;
  std::vector<std::shared_ptr<const CarLook>> looks_;
  Scene scene_;
  Soundtrack soundtrack_;
  Hud hud_;
  std::vector<CameraRig> rigs_;
  std::vector<DrawList> lists_;
  float aspect_;
};

}  // namespace hairpin
