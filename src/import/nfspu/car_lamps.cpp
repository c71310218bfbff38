#include "import/nfspu/car_lamps.h"

#include <algorithm>

namespace hairpin::importer::nfspu {
namespace {

using CarLamp = content::CarVisuals::Lamp;

/// Returns the glare's place on the car, unless that is outside its box.
std::optional<glm::vec3> glare_position(const formats::nfspu::Article& article, glm::vec3 own,
                                        const CarShape& shape, std::span<const CarArticle> parts) {
  constexpr float margin_m = 0.25F;
  glm::mat4 parent =
      shape.to_car * article.transform(CarShape::finest_level).value_or(glm::mat4(1));
  for (const CarArticle& part : parts) {
    if (article.role.mover != formats::nfspu::CarRole::Mover::none &&
        part.role().mover == article.role.mover && part.pivot)
      parent = part.transform;
  }
  for (const glm::mat4& transform : {parent, shape.to_car}) {
    const glm::vec3 position = transform * glm::vec4(own, 1);
    if (glm::all(glm::lessThan(glm::abs(position), shape.half_size_m + margin_m))) return position;
  }
  return std::nullopt;
}

void add_lamp(CarLamp::Kind kind, glm::vec3 position, bool on_both_sides,
              std::vector<CarLamp>& lamps) {
  constexpr float same_lamp_m = 0.06F;
  constexpr std::size_t max_lamps = 32;
  if (kind == CarLamp::Kind::head && position.z > 0) kind = CarLamp::Kind::tail;
  for (int side = 0; side < (on_both_sides ? 2 : 1); ++side, position.x = -position.x) {
    if (lamps.size() < max_lamps && std::ranges::none_of(lamps, [&](const CarLamp& lamp) {
          return lamp.kind == kind && glm::distance(lamp.position, position) < same_lamp_m;
        }))
      lamps.push_back({kind, lamp_at(position), position});
  }
}

}  // namespace

content::CarPart lamp_at(glm::vec3 position) {
  using enum content::CarPart;
  if (position.z < 0) return position.x < 0 ? left_headlamp : right_headlamp;
  return position.x < 0 ? left_tail_lamp : right_tail_lamp;
}

std::vector<CarLamp> import_lamps(const ModelFile& file, const CarShape& shape,
                                  const CarStyle& style, const PieceOf& piece_of) {
  using enum CarLamp::Kind;
  constexpr std::array kinds{head, tail, hazard, hazard, reverse};
  constexpr int glint = 9;
  const std::vector<CarArticle> parts = shape.articles(style, CarShape::finest_level);
  std::vector<CarLamp> lamps;
  for (const formats::nfspu::Article& article : file.articles) {
    const formats::nfspu::CarRole& role = article.role;
    if (role.value != style[role.option] || role.glare_kind >= glint) continue;
    // An article with a mesh is no glare, whatever its kind says.
    if (!article.chunks().all("pr").empty()) continue;
    const std::size_t first_lamp = lamps.size();
    const CarLamp::Kind kind = kinds[role.glare_kind / 2];
    for (const formats::nfspu::Glare& glare : formats::nfspu::read_glares(article.chunks())) {
      // Only a reversing lamp can be single, whatever the file says.
      if (const auto position = glare_position(article, glare.position, shape, parts))
        add_lamp(kind, *position, glare.on_both_sides || kind != reverse, lamps);
    }
    const auto parent = std::ranges::find(parts, role.mover,
                                          [](const CarArticle& part) { return part.role().mover; });
    if (role.mover == formats::nfspu::CarRole::Mover::none || parent == parts.end()) continue;
    for (CarLamp& lamp : std::span(lamps).subspan(first_lamp)) lamp.piece = piece_of(*parent);
  }
  for (const auto& [kind, end] : {std::pair{head, -0.95F}, {tail, 0.98F}}) {
    if (std::ranges::count(lamps, kind, &CarLamp::kind) == 0)
      add_lamp(kind, shape.half_size_m * glm::vec3(0.7F, -0.05F, end), true, lamps);
  }
  return lamps;
}

}  // namespace hairpin::importer::nfspu
