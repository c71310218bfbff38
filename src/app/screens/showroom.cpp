#include "app/screens/showroom.h"

#include "core/floats.h"

namespace hairpin {
namespace {

/// Looks along the road, with the stand as large as fits beside the menu.
/// Where the road falls away it looks down, so that the car does not hide all that is behind it.
Camera stand_camera(const RouteSample& road, float fall_m, const Viewport& picture,
                    float free_units) {
  constexpr float distance_m = 9.5F;
  constexpr float stand_width_m = 6.4F;
  constexpr float most_stand_units = 760;
  const glm::vec2 units = Painter::size_of(picture);
  const float rad_per_unit = stand_width_m / distance_m / std::min(free_units, most_stand_units);
  const glm::vec3 car = to_float(road.position) + glm::vec3(0, 0.9F, 0);
  const glm::vec3 from =
      car - to_float(at_height(road.direction, 0_fx)) * distance_m + glm::vec3(0, 0.9F + fall_m, 0);
  return {.position = from,
          .orientation = glm::quatLookAt(glm::normalize(car - from), {0, 1, 0}),
          .vertical_fov_rad = 2 * std::atan(rad_per_unit * units.y / 2)};
}

}  // namespace

Showroom::Showroom(const Theatre& theatre, std::shared_ptr<const Stage> stage,
                   Host::Backdrop backdrop)
    : theatre_(theatre), stage_(std::move(stage)), backdrop_(std::move(backdrop)) {
  put_on_show();
  theatre.soundtrack.end();
}

void Showroom::put_on_show() {
  Front& front = theatre_.front;
  const std::optional<Exhibit> asked =
      front.menus.is_open() ? front.menus.page().exhibit : std::nullopt;
  const Exhibit exhibit = asked.value_or(Exhibit{front.profile().car});
  const Car& car = front.directory.car(exhibit.car);
  if (!stand_ || stand_->setup().entries.front().car != car.id) {
    // By daylight, so that the car can be seen, or at dusk for fireworks.
    const Fixed hour = backdrop_.occasion == Occasion::fireworks
                           ? 18.4_fx
                           : std::clamp(stage_->conditions.start_hour, 8.5_fx, 16_fx);
    auto next = std::make_unique<Stand>(
        *stage_, Entry{car.spec, {}, exhibit.damage, car.id},
        Conditions{hour, hour, backdrop_.weather, backdrop_.weather}, backdrop_.occasion,
        exhibit.podium_place, stand_ ? stand_->view().step : 0);
    theatre_.presenter.show(*next, stage_, {&car, 1});
    constexpr Fixed to_van_m = 9_fx, most_fall_m = 2_fx;
    const Fixed fall_m = std::clamp(
        next->road().position.y - stage_->route.sample(next->at_m() + to_van_m).position.y, 0_fx,
        most_fall_m);
    theatre_.presenter.fixed_camera = [road = next->road(), fall_m](const Viewport& picture,
                                                                    float free_units) {
      return stand_camera(road, to_float(fall_m), picture, free_units);
    };
    theatre_.presenter.beside_menu = true;
    theatre_.presenter.follow();
    stand_ = std::move(next);
  }
  stand_->set_damage(exhibit.damage);
}

void Showroom::run(const Frame& frame) {
  put_on_show();
  stand_->advance(frame.elapsed, [this] {
    theatre_.presenter.follow();
    return true;
  });
  theatre_.soundtrack.set_scene(0, true);
}

}  // namespace hairpin
