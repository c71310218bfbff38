#include "import/nfspu/car_visuals.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <numbers>

#include "import/nfspu/car_cabin.h"
#include "import/nfspu/car_lamps.h"
#include "procgen/cars/visuals/glass.h"

namespace hairpin::importer::nfspu {
namespace {

constexpr int rear_bumper_option = 4, exhaust_option = 17;

formats::nfspu::IniFile ini_of(const SideFiles& files, const std::string& name,
                               std::string_view fallback) {
  formats::nfspu::IniFile ini;
  files.read_if_there(name, fallback,
                      [&](const ByteReader& file) { ini = formats::nfspu::IniFile(file.bytes()); });
  return ini;
}

content::CellBounds box_of(const gfx::Model& model) {
  content::CellBounds box;
  for (const gfx::Part& part : model) box.include(*part.mesh);
  return box;
}

/// Returns the loose panel that the article belongs to, if any.
std::optional<content::CarPart> panel_of(const CarArticle& part) {
  using enum formats::nfspu::CarRole::Mover;
  const bool at_rear = part.bounds.middle().z > 0;
  if (part.role().mover == bonnet || part.role().mover == boot)
    return at_rear ? content::CarPart::tailgate : content::CarPart::bonnet;
  if (part.role().mover == spoiler) return content::CarPart::spoiler;
  if (part.role().option == rear_bumper_option && at_rear) return content::CarPart::rear_bumper;
  return std::nullopt;
}

/// Returns the window or the lamp that a triangle of glass belongs to.
content::CarPart pane_at(std::span<const gfx::Vertex> face, glm::vec3 half_size_m) {
  constexpr float end_fraction = 0.72F, side_normal = 0.7F;
  const glm::vec3 middle = (face[0].position + face[1].position + face[2].position) / 3.0F;
  if (std::abs(middle.z) > end_fraction * half_size_m.z) return lamp_at(middle);
  glm::vec3 normal =
      glm::cross(face[1].position - face[0].position, face[2].position - face[0].position);
  if (std::abs(normal.x) > side_normal * glm::length(normal))
    return middle.x < 0 ? content::CarPart::left_windows : content::CarPart::right_windows;
  // The glass may be seen from either side, and both ends of a cabin lean inwards.
  if (normal.y < 0) normal = -normal;
  const bool leans = normal.y > 0.1F * glm::length(normal);
  return (leans ? normal.z : middle.z) < 0 ? content::CarPart::windscreen
                                           : content::CarPart::rear_window;
}

void add_windows(const gfx::Model& glass, std::optional<std::size_t> piece, glm::vec3 half_size_m,
                 content::CarVisuals& visuals) {
  for (const gfx::Part& part : glass) {
    std::map<content::CarPart, gfx::Mesh> panes;
    const gfx::Mesh& whole = *part.mesh;
    for (std::size_t index = 0; index < whole.vertices.size(); ++index) {
      gfx::Mesh& pane =
          panes[pane_at(std::span(whole.vertices).subspan(index / 3 * 3, 3), half_size_m)];
      pane.indices.push_back(pane.vertices.size());
      pane.vertices.push_back(whole.vertices[index]);
      if (!whole.zone_dents.empty()) pane.zone_dents.push_back(whole.zone_dents[index]);
    }
    for (auto& [car_part, pane] : panes)
      visuals.windows.push_back(
          {.car_part = car_part,
           .glass{std::make_shared<const gfx::Mesh>(std::move(pane)), part.material},
           .piece = piece});
  }
}

void import_panels(const CarShape& shape, const CarMeshes& meshes, std::vector<CarArticle>& parts,
                   content::CarVisuals& visuals) {
  using enum content::CarPart;
  for (const content::CarPart panel : {bonnet, tailgate, spoiler, rear_bumper}) {
    const std::vector<CarArticle> own =
        take_articles(parts, [&](const CarArticle& part) { return panel_of(part) == panel; });
    if (own.empty()) continue;
    content::CarVisuals::Piece piece{panel, meshes.model_of(own), pivot_of(own)};
    const content::CellBounds box = box_of(piece.model);
    // A lid lifts at the end that is away from its hinge.
    piece.swing_rad = {piece.hinge.z > box.middle().z ? 0.7F : -0.7F, 0, 0};
    if (panel == spoiler) piece.swing_rad = {0.3F, 0, -0.3F};
    if (panel == rear_bumper && !piece.model.empty()) {
      piece.hinge = {box.low.x, box.middle().y, box.middle().z};
      piece.swing_rad = {0, -0.15F, -0.12F};
    }
    add_windows(meshes.model_of(own, CarMeshes::Layer::glass), visuals.pieces.size(),
                shape.half_size_m, visuals);
    visuals.pieces.push_back(std::move(piece));
  }
}

/// A model whose wheels cannot be found keeps them as part of its body.
void import_wheels(const CarShape& shape, const CarMeshes& meshes, std::vector<CarArticle>& parts,
                   content::CarVisuals& visuals) {
  for (std::size_t corner = 0; corner < visuals.hubs.size(); ++corner)
    visuals.hubs[corner] = shape.half_size_m * glm::vec3(corner % 2 == 0 ? -0.8F : 0.8F, -0.55F,
                                                         corner < 2 ? -0.58F : 0.58F);
  for (std::size_t number = 0; shape.hubs && number < shape.hubs->size(); ++number) {
    const glm::vec3 hub = (*shape.hubs)[number];
    const std::size_t corner = (hub.z < 0 ? 0 : 2) + (hub.x < 0 ? 0 : 1);
    const glm::mat4 to_hub = glm::translate(glm::mat4(1), -hub);
    const glm::mat4 turn =
        glm::rotate(glm::mat4(1), hub.x < 0 ? std::numbers::pi_v<float> : 0, {0, 1, 0});
    visuals.hubs[corner] = hub;
    visuals.own_wheels[corner] = meshes.model_of(
        take_articles(parts, [&](const CarArticle& part) { return part.wheel() == number; }),
        CarMeshes::Layer::solid, turn * to_hub);
  }
}

/// Positions the engine's own effects: the exhaust's smoke, and the rain on the windscreen.
void place_effects(const CarShape& shape, std::span<const CarArticle> parts,
                   content::CarVisuals& visuals) {
  visuals.exhaust = shape.half_size_m * glm::vec3(0.45F, -0.62F, 1);
  for (const CarArticle& part : parts) {
    if (part.role().option != exhaust_option) continue;
    const auto& corners = part.batches.front().corners;
    visuals.exhaust = std::ranges::max(corners, {}, [](const auto& corner) {
                        return corner.position.z;
                      }).position;
  }
  gfx::Model screen;
  for (const content::CarVisuals::Window& window : visuals.windows) {
    if (window.car_part == content::CarPart::windscreen) screen.push_back(window.glass);
  }
  const content::CellBounds pane =
      screen.empty() ? content::CellBounds{shape.half_size_m * glm::vec3(-0.7F, 0.35F, -0.4F),
                                           shape.half_size_m * glm::vec3(0.7F, 0.9F, -0.15F)}
                     : box_of(screen);
  for (std::size_t point = 0; point < visuals.windscreen.size(); ++point) {
    const float up = static_cast<int>(point / 5) / 2.0F;
    visuals.windscreen[point] = glm::mix(pane.low, pane.high, glm::vec3(point % 5 / 4.0F, up, up));
  }
  visuals.bonnet_eye = glm::vec3(0, pane.low.y + 0.2F, pane.low.z - 0.15F);
}

}  // namespace

content::CarVisuals import_car_visuals(const ModelFile& file, const SideFiles& files,
                                       const std::string& name, std::size_t paint) {
  const CarShape shape(file);
  const formats::nfspu::IniFile layout = ini_of(files, name + ".tpg", "it has its base style");
  const auto styles = layout.numbered("style");
  const std::array sections{styles.empty() ? formats::nfspu::IniSection() : *styles.front(),
                            layout["header"]};
  const CarStyle style(sections.front());
  const CarMeshes meshes(
      file, shape, build_pages(file, layout, style, &files),
      paint_of(ini_of(files, name + ".clr", "it has a paint of ours"),
               ini_of(files, "packages.ini", "it has no stripes"), sections.front(), paint));

  content::CarVisuals visuals;
  std::vector<CarArticle> outside = shape.articles(style, CarShape::finest_level);
  std::vector<CarArticle> inside = shape.articles(style, CarShape::cabin_level);
  import_cabin(shape, meshes, sections, inside, visuals);
  // The steering wheel, the road wheels and the loose panels serve both views.
  std::erase_if(inside, [&](const CarArticle& part) {
    return part.is_driver() || panel_of(part) || (shape.hubs && part.wheel());
  });
  std::erase_if(outside, [&](const CarArticle& part) {
    return part.role().mover == formats::nfspu::CarRole::Mover::steering_wheel &&
           visuals.shares_steering_wheel;
  });
  visuals.cockpit = meshes.model_of(inside);
  visuals.driver = meshes.model_of(take_articles(outside, &CarArticle::is_driver));
  import_wheels(shape, meshes, outside, visuals);
  import_panels(shape, meshes, outside, visuals);
  visuals.shell = meshes.model_of(outside);
  add_windows(meshes.model_of(outside, CarMeshes::Layer::glass), {}, shape.half_size_m, visuals);
  visuals.cracked_glass = procgen::cracked_glass();
  place_effects(shape, outside, visuals);
  visuals.lamps = import_lamps(file, shape, style, [&](const CarArticle& part) {
    const auto panel =
        std::ranges::find(visuals.pieces, panel_of(part), &content::CarVisuals::Piece::car_part);
    return panel == visuals.pieces.end()
               ? std::nullopt
               : std::optional<std::size_t>(panel - visuals.pieces.begin());
  });

  const std::vector<CarArticle> distant = shape.articles(style, CarShape::distant_level);
  visuals.distant = meshes.model_of(distant);
  std::ranges::copy(meshes.model_of(distant, CarMeshes::Layer::glass),
                    std::back_inserter(visuals.distant));
  return visuals;
}

}  // namespace hairpin::importer::nfspu
