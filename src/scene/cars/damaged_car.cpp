#include "scene/cars/damaged_car.h"

#include <algorithm>
#include <utility>

#include "scene/cars/creases.h"
#include "scene/cars/lamp_mounting.h"
#include "scene/cars/scrapes.h"

namespace hairpin::scene {
namespace {

/// Returns the scrapes on the panel's paint, which is its first part.
std::optional<gfx::Part> crease_panel(gfx::Model& panel, bool tents, const content::HitLog& hits,
                                      glm::vec3 half_size_m) {
  if (panel.empty() || hits.empty()) return std::nullopt;
  const BonnetTent tent = tents ? tent_of(*panel.front().mesh, hits, half_size_m) : BonnetTent();
  std::optional<gfx::Part> scrapes;
  for (gfx::Part& part : panel) {
    CreasedMesh mesh = creased(*part.mesh, hits, half_size_m, tent);
    if (&part == &panel.front() && part.material.shading == gfx::Shading::glossy)
      scrapes = scrapes_on(mesh, hits, half_size_m);
    part.mesh = std::make_shared<const gfx::Mesh>(std::move(mesh.bent));
  }
  return scrapes;
}

}  // namespace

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
      part.mesh = std::make_shared<const gfx::Mesh>(creased(*part.mesh, hits_, half_size_m).bent);
  };
  shell_scrapes = crease_panel(visuals.shell, false, hits_, half_size_m);
  piece_scrapes.clear();
  for (content::CarVisuals::Piece& piece : visuals.pieces) {
    // An imported bonnet may carry lamps and glass, which would not fold with it.
    const bool tents = visuals.driver_rig && piece.car_part == content::CarPart::bonnet;
    piece_scrapes.push_back(crease_panel(piece.model, tents, hits_, half_size_m));
  }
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
