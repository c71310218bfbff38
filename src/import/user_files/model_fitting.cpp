#include "import/user_files/model_fitting.h"

#include <glm/gtc/matrix_transform.hpp>
#include <numbers>

#include "core/error.h"

namespace hairpin::importer {
namespace {

gfx::Model baked(const gfx::PlacedModel& placed, const glm::mat4& then) {
  const glm::mat4 transform = then * placed.transform;
  gfx::Model model = placed.model;
  for (gfx::Part& part : model) {
    gfx::Mesh mesh = *part.mesh;
    for (gfx::Vertex& vertex : mesh.vertices) {
      vertex.position = transform * glm::vec4(vertex.position, 1);
      vertex.normal = glm::normalize(glm::mat3(transform) * vertex.normal + glm::vec3(0, 1e-9F, 0));
    }
    part.mesh = std::make_shared<const gfx::Mesh>(std::move(mesh));
  }
  return model;
}

bool is_road_wheel(const gfx::PlacedModel& placed) { return placed.name == "wheel"; }

/// Sets up turning wheels and returns true, if the model has one at each corner.
bool fit_wheels(const gfx::Assembly& wheels, const glm::mat4& fit, content::CarVisuals& visuals) {
  std::array<gfx::Assembly, 4> corners;
  for (const gfx::PlacedModel& wheel : wheels) {
    const glm::vec3 middle = fit * glm::vec4(content::bounds_of({&wheel, 1}).middle(), 1);
    corners[(middle.x > 0 ? 1 : 0) + (middle.z > 0 ? 2 : 0)].push_back(wheel);
  }
  if (std::ranges::any_of(corners, &gfx::Assembly::empty)) return false;
  for (std::size_t corner = 0; corner < corners.size(); ++corner)
    visuals.hubs[corner] = fit * glm::vec4(content::bounds_of(corners[corner]).middle(), 1);
  // A rear wheel is drawn for all four, because a model's front wheels may be posed in a turn.
  for (const gfx::PlacedModel& piece : corners[3])
    std::ranges::copy(baked(piece, glm::translate(glm::mat4(1), -visuals.hubs[3]) * fit),
                      std::back_inserter(visuals.wheel));
  return true;
}

}  // namespace

std::shared_ptr<const content::CarVisuals> visuals_with_model(const gfx::Assembly& model,
                                                              const content::CarVisuals& usual,
                                                              glm::vec3 half_size_m) {
  const content::CellBounds bounds = content::bounds_of(model);
  const glm::vec3 size = bounds.high - bounds.low;
  // A replay's model has not been through the checks of `read_car_model`.
  const bool has_length = size.z > 1e-4F && size.z < 1e10F && size.z >= size.x;
  if (!has_length) throw Error("its model must be longer than it is wide");
  const glm::mat4 turned = glm::rotate(glm::translate(glm::mat4(1), {0, -half_size_m.y, 0}),
                                       std::numbers::pi_v<float>, {0, 1, 0});
  const glm::mat4 fit =
      glm::translate(glm::scale(turned, glm::vec3(2 * half_size_m.z / size.z)),
                     -glm::vec3(bounds.middle().x, bounds.low.y, bounds.middle().z));

  content::CarVisuals visuals{.lamps = usual.lamps,
                              .hubs = usual.hubs,
                              .instruments = usual.instruments,
                              .rev_counter = usual.rev_counter,
                              .eye = usual.eye,
                              .exhaust = usual.exhaust};
  // The model has no pod for the spot lamps, so they would hang in the air.
  std::erase_if(visuals.lamps, [](const content::CarVisuals::Lamp& lamp) {
    return lamp.kind == content::CarVisuals::Lamp::Kind::spot;
  });
  gfx::Assembly wheels;
  std::ranges::copy_if(model, std::back_inserter(wheels), is_road_wheel);
  const bool wheels_turn = fit_wheels(wheels, fit, visuals);
  for (const gfx::PlacedModel& placed : model) {
    for (const gfx::Part& part : baked(placed, fit)) {
      visuals.distant.push_back(part);
      if (wheels_turn && is_road_wheel(placed)) continue;
      // Every alpha-blended part is treated as glass, which is drawn after the rest.
      if (part.material.blend == gfx::Blend::alpha) {
        visuals.windows.push_back(
            {.glass = part, .cracked = part.material, .broken = part.material});
      } else {
        visuals.shell.push_back(part);
      }
    }
  }
  return std::make_shared<const content::CarVisuals>(std::move(visuals));
}

}  // namespace hairpin::importer
