#pragma once

#include <functional>

#include "app/photo/photo_input.h"
#include "app/photo/photo_settings.h"
#include "app/screens/screen.h"
#include "scene/cameras/free_camera.h"

namespace hairpin::app {

/// Draws lists to an image of the given size. It throws an Error if it cannot.
using CaptureImage = std::function<gfx::Image(std::span<const gfx::DrawList>, glm::ivec2 size)>;

/// The photo mode. It is pushed over a paused race or a replay, which stands still beneath it.
class PhotoScreen : public Screen {
 public:
  /// Borrows the settings, which outlast the screen.
  PhotoScreen(const ScreenContext& context, PhotoSettings& settings);

  void run(const Frame& frame) override;
  void draw_overlay(ui::Painter& painter, int view) override;
  void describe(Json& dump) const override;
  void leave() override { context_.presenter.show_photo(std::nullopt); }
  [[nodiscard]] bool is_finished() const override { return is_finished_; }
  [[nodiscard]] bool hides_menus() const override { return true; }

  [[nodiscard]] bool wants_picture() const { return wants_picture_; }
  /// Draws the picture at its own size, with no interface.
  [[nodiscard]] gfx::Image take_picture(const CaptureImage& capture);

 private:
  [[nodiscard]] ui::Page make_page();
  void add_camera_items(ui::Page& page);
  void roll_by(float angle_rad);
  void fly(const PhotoCommands& commands, float elapsed_s);
  /// Returns the request, with what the pointer adds to it.
  [[nodiscard]] input::MenuRequest follow_pointer(const Frame& frame, input::MenuRequest request);
  void use_panel(const input::MenuRequest& request);
  /// Turns and moves the camera as the picture shows it, which may be mirrored.
  void turn(glm::vec2 angles_rad);
  /// Shows the camera's view at this aspect.
  void show(float view_aspect) const;

  ScreenContext context_;
  PhotoSettings& settings_;
  const view::RaceView race_;
  const float mirror_sign_;
  int car_;
  scene::FreeCamera camera_;
  PhotoInput input_;
  ui::Page page_;
  gfx::Viewport picture_{0, 0, 16, 9};
  std::size_t focus_ = 0;
  std::optional<glm::vec2> dragged_to_;  ///< It is set while the pointer turns the camera.
  float dragged_pixels_ = 0;             ///< How far the pointer has moved since it was pressed.
  bool shows_interface_ = true, wants_picture_ = false, is_finished_ = false;
};

}  // namespace hairpin::app
