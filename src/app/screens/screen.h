#pragma once

#include "app/audio_system.h"
#include "app/console.h"
#include "app/presenter.h"
#include "app/telemetry_sender.h"
#include "input/force_feedback.h"
#include "ui/menu_context.h"

namespace hairpin {

/// What every screen borrows.
struct ScreenContext {
  MenuContext& menu;
  Presenter& presenter;
  AudioSystem& audio_system;
  TelemetrySender& telemetry;
};

/// What one frame brings.
struct Frame {
  std::chrono::nanoseconds elapsed;
  const DeviceState& devices;
  MenuRequest request;
  bool in_menus = false;  ///< They have had the devices.
  Viewport picture;
};

/// What goes on in the world: behind the menus, or with none.
class Screen {
 public:
  Screen() = default;
  Screen(const Screen&) = delete;
  virtual ~Screen() = default;

  virtual void run(const Frame& frame) = 0;
  /// Draws over one view, while no menu does.
  virtual void draw_overlay(Painter& /*painter*/, int /*view*/) {}
  /// Adds `page` and what it shows to a script's dump.
  virtual void describe(Json& /*dump*/) const {}
  /// It is about to go, or the game to end.
  virtual void leave() {}

  [[nodiscard]] virtual bool hides_menus() const { return false; }
  [[nodiscard]] virtual std::vector<Feedback> feedback() const { return {}; }
  [[nodiscard]] virtual const Race* race() const { return nullptr; }
  /// Someone is at the wheel, so the keys are not the menus'.
  [[nodiscard]] virtual bool is_driven() const { return race() != nullptr; }
};

void describe_race(const RaceSource& race, Json& dump);
/// As strong as the settings ask.
[[nodiscard]] Feedback feedback_for(const MenuContext& menu, const ForceFeedback& feel, int player,
                                    bool mirrored);

/// A camera beside one car might be inside another.
[[nodiscard]] inline bool is_crowded(const RaceView& race) {
  return race.contact && race.cars.size() > 1;
}

/// The camera that a director would be on: mostly by the road, and now and then on the
/// car.
[[nodiscard]] inline CameraKind directed_camera(const RaceView& race) {
  constexpr std::array shots{CameraKind::front, CameraKind::trackside, CameraKind::trackside,
                             CameraKind::chase, CameraKind::trackside, CameraKind::trackside,
                             CameraKind::far};
  const CameraKind kind =
      shots[(race.step + countdown_steps) / (7 * steps_per_second) % shots.size()];
  return kind == CameraKind::front && is_crowded(race) ? CameraKind::far : kind;
}

inline void cut_to(CameraRig& rig, CameraKind kind) {
  if (rig.kind() != kind) rig.change_to(kind);
}

}  // namespace hairpin
