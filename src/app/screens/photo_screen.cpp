#include "app/screens/photo_screen.h"

#include <algorithm>
#include <cmath>

#include "core/math/floats.h"
#include "render/renderer.h"
#include "ui/hud/photo_panel.h"
#include "ui/localisation.h"

namespace hairpin::app {

using ui::tr;

PhotoScreen::PhotoScreen(const ScreenContext& context, PhotoSettings& settings)
    : context_(context),
      settings_(settings),
      race_(context.presenter.source().view_now()),
      mirror_sign_(context.presenter.source().setup().cheats.has(content::Cheat::mirror) ? -1 : 1),
      car_(context.presenter.watched_car(0)),
      camera_(context.presenter.source().stage().ground, race_.cars[car_],
              context.presenter.camera(0).camera(race_.cars[car_], 1, 16.0F / 9).position) {
  // The lens and the size are kept for the next picture, but these belong to one scene.
  settings_.focus_m.reset();
  settings_.hour.reset();
  page_ = make_page();
  show(picture_.aspect());
}

void PhotoScreen::add_camera_items(ui::Page& page) {
  using Mode = scene::FreeCamera::Mode;
  const bool orbits = camera_.mode() == Mode::orbit;
  page.add(
      tr("Camera"), orbits ? tr("Orbit") : tr("Fly"),
      [this, orbits](int) { camera_.set_mode(orbits ? Mode::fly : Mode::orbit); },
      orbits ? tr("It circles the car.") : tr("It looks and moves wherever you like."));
  if (const int cars = static_cast<int>(race_.cars.size()); cars > 1)
    page.add(tr("Car"), context_.presenter.source().setup().entries[car_].driver,
             [this, cars](int direction) {
               car_ = ui::cycled(car_, direction, 0, cars - 1);
               camera_.set_subject(race_.cars[car_]);
             });
  page.add(
      tr("Distance"), fmt::format("{:.1f} m", camera_.distance_m()),
      [this](int direction) { camera_.move({0, 0, -0.08F * direction * camera_.distance_m()}); },
      tr("The camera stays within {:g} m of the car.", scene::FreeCamera::max_range_m));
  page.add(tr("Height"), fmt::format("{:.1f} m", camera_.height_m()), [this](int direction) {
    camera_.move({0, 0.03F * direction * camera_.distance_m(), 0});
  });
  page.add(tr("Roll"),
           fmt::format("{}°", std::lround(glm::degrees(camera_.roll_rad) * mirror_sign_)),
           [this](int direction) {
             // It snaps to whole steps, so that the horizon can be made level again.
             constexpr float stride_rad = glm::radians(2.0F);
             camera_.roll_rad = std::round(camera_.roll_rad / stride_rad) * stride_rad;
             roll_by(stride_rad * direction);
           });
}

ui::Page PhotoScreen::make_page() {
  ui::Page page{"photo", tr("Photo mode")};
  add_camera_items(page);
  settings_.add_lens_items(page, camera_.subject_depth_m(),
                           render::scene_settings_for(context_.presenter.quality()).physical_light);
  settings_.add_picture_items(
      page, to_float(race_.conditions.hour_at(to_fixed(race_.cars[car_].progress))));
  page.add(tr("Take the picture"), [this] { wants_picture_ = true; });
  page.add(
      tr("Hide all this"), [this] { shows_interface_ = false; },
      tr("A click or a tap brings it back."));
  page.add(tr("Leave"), [this] { is_finished_ = true; });
  return page;
}

void PhotoScreen::roll_by(float angle_rad) {
  constexpr float max_rad = glm::radians(90.0F);
  camera_.roll_rad = std::clamp(camera_.roll_rad + angle_rad * mirror_sign_, -max_rad, max_rad);
}

void PhotoScreen::turn(glm::vec2 angles_rad) {
  // Through a long lens a small turn sweeps the whole picture, unless the car holds it in place.
  const float factor = camera_.mode() == scene::FreeCamera::Mode::fly
                           ? settings_.vertical_fov_rad(picture_.aspect()) / 2
                           : 1;
  camera_.turn(angles_rad * glm::vec2(mirror_sign_, 1) * factor);
}

void PhotoScreen::fly(const PhotoCommands& commands, float elapsed_s) {
  constexpr float turn_rad_per_s = 1.5F, roll_rad_per_s = 0.6F;
  const float m_per_s = std::clamp(0.8F * camera_.distance_m(), 2.0F, 14.0F);
  camera_.move(commands.move * glm::vec3(mirror_sign_, 0.6F, 1) * (m_per_s * elapsed_s));
  turn(commands.turn * (turn_rad_per_s * elapsed_s));
  roll_by(commands.roll * roll_rad_per_s * elapsed_s);
}

input::MenuRequest PhotoScreen::follow_pointer(const Frame& frame, input::MenuRequest request) {
  constexpr float rad_per_height = 2.4F, tap_fraction = 0.015F;
  const input::Pointer& pointer = frame.devices.pointer;
  const ui::PhotoPanel panel(page_, picture_, context_.menu.menus.touch_scale);
  const auto hit_at = [&](glm::vec2 pixel) {
    return shows_interface_ ? panel.hit(pixel) : std::nullopt;
  };
  if (pointer.pressed_at) {
    dragged_to_ = hit_at(*pointer.pressed_at) ? std::nullopt : pointer.pressed_at;
    dragged_pixels_ = 0;
  }
  camera_.move({0, 0, camera_.distance_m() * (1 - 1 / pointer.pinch)});
  if (dragged_to_) {
    const glm::vec2 moved = pointer.place - *std::exchange(dragged_to_, pointer.place);
    dragged_pixels_ += glm::length(moved);
    turn(moved * glm::vec2(1, -1) * (rad_per_height / picture_.height));
    if (pointer.held) return request;
    dragged_to_.reset();
    if (dragged_pixels_ < tap_fraction * picture_.height) shows_interface_ = true;
    return request;
  }

  const std::optional<ui::PhotoPanel::Hit> hit = hit_at(pointer.place);
  if (!hit) {
    settings_.zoom(-pointer.scrolled);
    if (pointer.clicked && dragged_pixels_ == 0) shows_interface_ = true;
    return request;
  }
  if (pointer.moved || pointer.clicked || pointer.scrolled != 0) focus_ = hit->item;
  if (pointer.scrolled != 0) request.right = pointer.scrolled < 0 ? 1 : -1;
  if (pointer.clicked && dragged_pixels_ == 0) {
    request.right = hit->direction;
    request.confirm = !page_.items[focus_].adjust;
  }
  return request;
}

void PhotoScreen::use_panel(const input::MenuRequest& request) {
  using Sound = ui::Menus::Sound;
  focus_ = ui::cycled(static_cast<int>(focus_), request.down, 0,
                      static_cast<int>(page_.items.size()) - 1);
  const ui::Item& item = page_.items[focus_];
  if (request.confirm && item.choose) {
    item.choose();
    context_.audio_system.click(Sound::choose);
  } else if (item.adjust && (request.confirm || request.right != 0)) {
    item.adjust(request.confirm ? 1 : request.right);
    context_.audio_system.click(Sound::toggle);
  } else if (request.down != 0) {
    context_.audio_system.click(Sound::move);
  }
}

void PhotoScreen::run(const Frame& frame) {
  constexpr float longest_frame_s = 0.2F;
  picture_ = frame.picture;
  const PhotoCommands commands =
      input_.read(frame.devices, frame.elapsed, context_.menu.settings.menu_bindings);
  fly(commands, std::min(std::chrono::duration<float>(frame.elapsed).count(), longest_frame_s));
  const input::MenuRequest request = follow_pointer(frame, commands.menu);
  if (shows_interface_) {
    use_panel(request);
    is_finished_ = is_finished_ || request.back;
  } else {
    shows_interface_ = request.back || request.confirm;
  }
  if (commands.toggles_interface) shows_interface_ = !shows_interface_;
  wants_picture_ = wants_picture_ || commands.takes_picture;

  page_ = make_page();
  show(picture_.aspect());
  context_.menu.input.discard_presses();
  context_.audio_system.set_scene(0, false);
}

void PhotoScreen::show(float view_aspect) const {
  context_.presenter.show_photo(
      Presenter::Photo{car_, camera_.camera(settings_.vertical_fov_rad(view_aspect)),
                       settings_.lens(view_aspect, camera_.subject_depth_m()),
                       settings_.hour ? std::optional(to_fixed(*settings_.hour)) : std::nullopt});
}

gfx::Image PhotoScreen::take_picture(const CaptureImage& capture) {
  wants_picture_ = false;
  Presenter& presenter = context_.presenter;
  std::vector<gfx::DrawList> lists(1);
  show(settings_.aspect());
  presenter.prepare(Presenter::all_cells);
  presenter.compose(settings_.size(), {}, lists);
  show(picture_.aspect());
  return capture(lists, settings_.size());
}

void PhotoScreen::draw_overlay(ui::Painter& painter, int /*view*/) {
  ui::draw_crop_bars(painter, settings_.aspect());
  if (!shows_interface_) return;
  const ui::MenuContext& menu = context_.menu;
  ui::PhotoPanel(page_, picture_, menu.menus.touch_scale).draw(painter, focus_);
  if (menu.menus.touch_scale == 0)
    ui::draw_key_hints(painter,
                       PhotoInput::hints(menu.input.device_in_use(0), control_names(menu),
                                         menu.settings.menu_bindings),
                       {18, painter.size().y - 18});
}

void PhotoScreen::describe(Json& dump) const {
  describe_page(page_, focus_, dump);
  dump["interface"] = shows_interface_;
  const ui::PhotoPanel panel(page_, picture_, context_.menu.menus.touch_scale);
  for (std::size_t item = 0; item < page_.items.size(); ++item) {
    const glm::vec2 place = panel.middle_of(item) / glm::vec2(picture_.width, picture_.height);
    dump["places"].push_back({place.x, place.y});
  }
}

}  // namespace hairpin::app
