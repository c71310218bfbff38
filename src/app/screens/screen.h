#pragma once

#include "app/audio_system.h"
#include "app/console.h"
#include "app/presenter.h"
#include "app/telemetry_sender.h"
#include "input/force_feedback.h"
#include "scene/cameras/director.h"
#include "ui/hud/control_hints.h"
#include "ui/menu_context.h"

namespace hairpin::app {

/// What every screen borrows.
struct ScreenContext {
  game::Session& session;
  ui::MenuContext& menu;
  Presenter& presenter;
  AudioSystem& audio_system;
  TelemetrySender& telemetry;
};

/// One frame's time and input.
struct Frame {
  std::chrono::nanoseconds elapsed;
  const input::DeviceState& devices;
  input::MenuRequest request;
  bool in_menus = false;  ///< The menus have consumed this frame's input.
  gfx::Viewport picture;
  bool is_unseen = false;  ///< Nobody is watching, as in a script, so the frame may block.
};

/// One entry of the screen stack. It runs the world, behind the menus or with none open.
class Screen {
 public:
  Screen() = default;
  Screen(const Screen&) = delete;
  virtual ~Screen() = default;

  virtual void run(const Frame& frame) = 0;
  /// Adds to the 3D world of one view.
  virtual void draw_in_world(gfx::DrawList& /*list*/, int /*view*/) {}
  /// Draws over one view while no menu is shown, or over the whole picture if it `hides_world`.
  virtual void draw_overlay(ui::Painter& /*painter*/, int /*view*/) {}
  /// Adds `page` and what it shows to a script's dump.
  virtual void describe(Json& /*dump*/) const {}
  /// Makes a player retire, if the screen is a race.
  virtual void give_up(int /*player*/) {}
  /// Is called before the screen is replaced or the game ends. It may be called more than once.
  virtual void leave() {}
  /// Is called when a screen above this one, which had taken over the presenter, has been popped.
  virtual void resume() {}
  /// A screen that was pushed over another returns true when it should be popped.
  [[nodiscard]] virtual bool is_finished() const { return false; }
  [[nodiscard]] virtual bool hides_world() const { return false; }

  [[nodiscard]] virtual bool hides_menus() const { return false; }
  [[nodiscard]] virtual std::vector<input::Feedback> feedback() const { return {}; }
  [[nodiscard]] virtual const game::Race* race() const { return nullptr; }
  /// Returns true if holding the rewind control would work, so that a touch screen shows it.
  [[nodiscard]] virtual bool offers_rewind() const { return false; }
  /// Returns true if a player is driving, so that the keys do not go to the menus.
  [[nodiscard]] virtual bool is_driven() const { return race() != nullptr; }
};

// These add to the dump that a script reads.
void describe_page(const ui::Page& page, std::size_t focus, Json& dump);
void describe_medal_times(const game::MedalTimes& times_cs, Json& dump);
void describe_race(const game::RaceSource& race, Json& dump);
/// Returns the force feedback and rumble, scaled by the settings.
[[nodiscard]] input::Feedback feedback_for(const ui::MenuContext& menu,
                                           const input::ForceFeedback& force_feedback, int player,
                                           bool mirrored);

[[nodiscard]] inline ui::ControlNames control_names(const ui::MenuContext& menu, int player = 0) {
  const input::Seat seat = menu.input.seat_of(player, menu.input.players);
  return {menu.input.device_in_use(player), menu.settings.bindings[seat.bindings], menu.key_labels};
}

/// Returns true if a camera beside one car might be inside another.
[[nodiscard]] inline bool is_crowded(const view::RaceView& race) {
  return race.contact && race.cars.size() > 1;
}

/// Returns the director's camera for a car, but none that another car might run through.
[[nodiscard]] inline view::CameraKind directed_camera(const content::Stage& stage,
                                                      const view::RaceView& race, int car) {
  const view::CameraKind kind = scene::directed_camera(stage, race.cars[car].at_m);
  return kind == view::CameraKind::front && is_crowded(race) ? view::CameraKind::far : kind;
}

inline void cut_to(scene::CameraRig& rig, view::CameraKind kind) {
  if (rig.kind() != kind) rig.change_to(kind);
}

}  // namespace hairpin::app
