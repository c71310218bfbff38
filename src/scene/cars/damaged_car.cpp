#include "scene/cars/damaged_car.h"

#include <algorithm>
#include <utility>

#include "scene/cars/dents.h"
#include "scene/cars/lamp_mounting.h"
#include "scene/cars/scrapes.h"

namespace hairpin::scene {

DamagedCar::DamagedCar(std::shared_ptr<const content::CarVisuals> undamaged)
    : undamaged_(std::move(undamaged)) {
  rebuild({});
}

void DamagedCar::update(const content::HitLog& hits, glm::vec3 half_size_m) {
  if (std::ranges::equal(hits_, hits)) return;
  hits_ = hits;
  rebuild(half_size_m);
}

void DamagedCar::rebuild(glm::vec3 half_size_m) {
  visuals = *undamaged_;
  const auto press = [&](gfx::Part& part) {
    if (!hits_.empty())
      part.mesh = std::make_shared<const gfx::Mesh>(dented(*part.mesh, hits_, half_size_m));
  };
  // A model's first part is its paint.
  const auto press_panel = [&](gfx::Model& model) -> std::optional<gfx::Part> {
    if (model.empty()) return std::nullopt;
    const gfx::Part paint = model.front();
    std::ranges::for_each(model, press);
    return scrapes_on(paint, *model.front().mesh, hits_, half_size_m);
  };
  shell_scrapes = press_panel(visuals.shell);
  piece_scrapes.clear();
  for (content::CarVisuals::Piece& piece : visuals.pieces)
    piece_scrapes.push_back(press_panel(piece.model));
  // Procedural dents suit only the outer skin and our own cabins, but modelled ones are made for
  // each part.
  if (visuals.driver_rig) std::ranges::for_each(visuals.cabin, press);
  for (gfx::Model* model : {&visuals.cockpit, &visuals.distant}) {
    for (gfx::Part& part : *model) {
      if (!part.mesh->zone_dents.empty()) press(part);
    }
  }
  for (content::CarVisuals::Lens& lens : visuals.lenses) press(lens.glow);

  lamp_dents.clear();
  for (const content::CarVisuals::Lamp& lamp : visuals.lamps)
    lamp_dents.push_back(hits_.empty() ? glm::vec3(0) : dent_under(lamp, *undamaged_, visuals));
  cracked.clear();
  broken.clear();
  for (content::CarVisuals::Window& window : visuals.windows) {
    press(window.glass);
    cracked.push_back({window.glass.mesh, window.cracked.value_or(visuals.cracked_glass)});
    broken.push_back({window.glass.mesh, window.broken.value_or(gfx::Material())});
  }
}

}  // namespace hairpin::scene
