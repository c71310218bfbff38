#include "app/screens/showroom_screen.h"

#include "core/math/floats.h"

namespace hairpin::app {
namespace {

/// Looks along the road, with the turntable as large as fits beside the menu.
/// Where the road falls away it looks down, so that the car does not hide all that is behind it.
gfx::Camera showroom_camera(const content::RouteSample& road, float fall_m,
                            const gfx::Viewport& picture, float free_units) {
  constexpr float distance_m = 9.5F;
  constexpr float turntable_width_m = 6.4F;
  constexpr float max_turntable_units = 760;
  const glm::vec2 units = ui::Painter::size_of(picture);
  const float rad_per_unit =
      turntable_width_m / distance_m / std::min(free_units, max_turntable_units);
  const glm::vec3 car = to_float(road.position) + glm::vec3(0, 0.9F, 0);
  const glm::vec3 from =
      car - to_float(at_height(road.direction, 0_fx)) * distance_m + glm::vec3(0, 0.9F + fall_m, 0);
  return {.position = from,
          .orientation = glm::quatLookAt(glm::normalize(car - from), {0, 1, 0}),
          .vertical_fov_rad = 2 * std::atan(rad_per_unit * units.y / 2)};
}

/// Looks at the podium from the foot of its ramp, with the arch as tall as the picture.
gfx::Camera podium_camera(const content::RouteSample& road, const gfx::Viewport& picture,
                          float free_units) {
  constexpr float distance_m = 9, eye_m = 1.3F;
  constexpr glm::vec2 framed_m{5.8F, 3.9F};
  const float height_m =
      std::max(framed_m.y, framed_m.x * ui::Painter::size_of(picture).y / free_units);
  const glm::vec3 aim = to_float(road.position) + glm::vec3(0, view::podium_height_m + eye_m, 0);
  return gfx::look_at(aim - to_float(at_height(road.direction, 0_fx)) * distance_m, aim,
                      glm::degrees(2 * std::atan(height_m / 2 / distance_m)));
}

}  // namespace

ShowroomScreen::ShowroomScreen(const ScreenContext& context,
                               std::shared_ptr<const content::Stage> stage,
                               ui::ShowroomRequest backdrop)
    : context_(context), stage_(std::move(stage)), backdrop_(std::move(backdrop)) {
  update_car();
  context.audio_system.end();
}

void ShowroomScreen::resume() {
  turntable_.reset();
  update_car();
  context_.audio_system.end();
}

void ShowroomScreen::update_car() {
  ui::MenuContext& menu = context_.menu;
  const std::optional<ui::ShowroomCar> asked =
      menu.menus.is_open() ? menu.menus.page().showroom_car : std::nullopt;
  const ui::ShowroomCar showroom_car = asked.value_or(ui::ShowroomCar{menu.session.profile().car});
  const content::Car& car = menu.session.content_index.car(showroom_car.car);
  if (!turntable_ || turntable_->setup().entries.front().car != car.id ||
      turntable_->view().podium_place != showroom_car.podium_place) {
    // The showroom is in daylight, so that the car can be seen. A podium has its own lamps.
    const bool on_podium = showroom_car.podium_place > 0;
    const Fixed hour = on_podium ? 22_fx : std::clamp(stage_->conditions.start_hour, 8.5_fx, 16_fx);
    auto next = std::make_unique<game::ShowroomTurntable>(
        *stage_, sim::Entry{car.spec, {}, showroom_car.damage, car.id},
        content::Conditions{hour, hour, backdrop_.weather, backdrop_.weather}, backdrop_.theme,
        showroom_car.podium_place, turntable_ ? turntable_->view().time_cs : 0);
    context_.presenter.show(*next, stage_, {&car, 1});
    constexpr Fixed to_van_m = 9_fx, max_fall_m = 2_fx;
    const Fixed fall_m = std::clamp(
        next->road().position.y - stage_->route.sample(next->at_m() + to_van_m).position.y, 0_fx,
        max_fall_m);
    context_.presenter.fixed_camera = [road = next->road(), fall_m, on_podium](
                                          const gfx::Viewport& picture, float free_units) {
      return on_podium ? podium_camera(road, picture, free_units)
                       : showroom_camera(road, to_float(fall_m), picture, free_units);
    };
    context_.presenter.beside_menu = true;
    context_.presenter.has_column = !on_podium;
    context_.presenter.follow();
    turntable_ = std::move(next);
  }
  turntable_->set_damage(showroom_car.damage);
}

void ShowroomScreen::run(const Frame& frame) {
  update_car();
  turntable_->advance(frame.elapsed, [this] {
    context_.presenter.follow();
    return true;
  });
  context_.audio_system.set_scene(0, true);
}

}  // namespace hairpin::app
