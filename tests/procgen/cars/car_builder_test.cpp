#include "procgen/cars/visuals/car_builder.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

#include "content/visuals/assembly.h"
#include "core/math/floats.h"
#include "procgen/cars/garage.h"
#include "procgen/cars/visuals/baked_occlusion.h"
#include "procgen/cars/visuals/livery_layout.h"
#include "support/testing.h"

namespace hairpin::procgen {
namespace {

using content::CarVisuals;

/// Returns the texture coordinates at which a ray meets a mesh, if it does. The ray is level, or
/// its z is -1.
std::optional<glm::vec2> uv_hit_by_ray(const gfx::Mesh& mesh, glm::vec3 from, glm::vec3 direction) {
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    const gfx::Vertex& a = mesh.vertices[mesh.indices[first]];
    const gfx::Vertex &b = mesh.vertices[mesh.indices[first + 1]],
                      &c = mesh.vertices[mesh.indices[first + 2]];
    // This keeps an unoptimised build quick. Most triangles are wholly above or below the ray.
    const auto is_above = [&](const gfx::Vertex& vertex) {
      return vertex.position.y > from.y + direction.y * (from.z - vertex.position.z);
    };
    if (is_above(a) == is_above(b) && is_above(b) == is_above(c)) continue;
    const glm::mat3 system(b.position - a.position, c.position - a.position, -direction);
    const glm::vec3 hit = glm::inverse(system) * (from - a.position);
    if (hit.x >= 0 && hit.y >= 0 && hit.x + hit.y <= 1 && hit.z > 0)
      return a.uv + hit.x * (b.uv - a.uv) + hit.y * (c.uv - a.uv);
  }
  return std::nullopt;
}

std::size_t triangles_of_car(const CarVisuals& car) {
  std::size_t indices = 0;
  for (const gfx::PlacedModel& placed : content::assembly_of(car, 0)) {
    for (const gfx::Part& part : placed.model) indices += part.mesh->indices.size();
  }
  return indices / 3;
}

void expect_wheels_in_arches(const CarVisuals& car, glm::vec3 half_m) {
  const content::CellBounds wheel = content::CellBounds().include(*car.tarmac_wheel.front().mesh);
  for (const glm::vec3 hub : {car.hubs[1], car.hubs[3]}) {
    EXPECT_NEAR(hub.y + wheel.low.y, -half_m.y, 0.005) << "the tyre stands on the ground";
    float arch_m = 0;
    for (const gfx::Vertex& vertex : car.shell.front().mesh->vertices) {
      if (std::abs(vertex.position.z - hub.z) < 0.2F) arch_m = std::max(arch_m, vertex.position.x);
    }
    EXPECT_NEAR(hub.x + wheel.high.x, arch_m, 0.04) << "the tyre fills its arch";
  }
}

void expect_clear_view(const CarVisuals& car) {
  gfx::Model solid = car.cabin;
  for (const gfx::Model* model : {&car.shell, &car.dashboard})
    solid.insert(solid.end(), model->begin(), model->end());
  for (const CarVisuals::Piece& piece : car.pieces)
    solid.insert(solid.end(), piece.model.begin(), piece.model.end());
  // These are the road at 15 m, to the left and to the right, and the top of a hill.
  for (const glm::vec3 sight : {glm::vec3(-0.2F, -0.06F, -1), {0.3F, -0.06F, -1}, {0, 0.17F, -1}}) {
    for (const gfx::Part& part : solid)
      EXPECT_FALSE(uv_hit_by_ray(*part.mesh, car.eye, sight)) << sight.x << ' ' << sight.y;
  }
}

TEST(CarBodiesSlow, EachClassFitsItsBoxAndItsDriverSeesTheRoad) {
  using Kind = CarVisuals::Lamp::Kind;
  for (const std::string& name : content::car_class_names()) {
    SCOPED_TRACE(name);
    const content::Car car = own_car_of_class(name);
    const auto visuals = car.make_visuals();
    const glm::vec3 half_m = to_float(car.spec.half_size_m);
    const content::CellBounds bounds = content::bounds_of(content::assembly_of(*visuals, half_m.y));
    EXPECT_NEAR(bounds.high.z - bounds.low.z, 2 * half_m.z, 0.2);
    EXPECT_NEAR(bounds.high.x, half_m.x, 0.12);
    expect_wheels_in_arches(*visuals, half_m);
    expect_clear_view(*visuals);
    for (const Kind kind : {Kind::head, Kind::tail, Kind::reverse, Kind::hazard})
      EXPECT_GE(std::ranges::count(visuals->lamps, kind, &CarVisuals::Lamp::kind), 2);

    const CarVisuals& simplified = *visuals->simplified;
    EXPECT_LT(triangles_of_car(simplified) * 3, triangles_of_car(*visuals));
    EXPECT_EQ(simplified.lamps.size(), visuals->lamps.size());
    EXPECT_TRUE(std::ranges::equal(simplified.pieces, visuals->pieces, {},
                                   &CarVisuals::Piece::car_part, &CarVisuals::Piece::car_part));
  }
}

TEST(Liveries, APictureCoversTheSideThatItsChartNamesButNotTheGlass) {
  constexpr Rgba magenta{255, 0, 255};
  // The picture is at a quarter of the template's size, and only its left side is painted.
  gfx::Image picture = gfx::Image::filled(livery_size.x / 4, livery_size.y / 4, {.a = 0});
  const TexelBox left = chart_box(BodyView::side, true);
  for (int y = 0; y < left.size.y / 4; ++y)
    std::fill_n(&picture.at(0, y), left.size.x / 4, magenta);
  Livery livery = own_livery("kestrel");
  livery.picture = std::make_shared<const gfx::Image>(picture);
  const auto car = build_car("works-hatch", livery, content::car_class("works-hatch"));
  const auto paint_at = [](const gfx::Part& part, float side, float y) {
    const glm::ivec2 texel(uv_hit_by_ray(*part.mesh, {0.5F * side, y, 0}, {side, 0, 0}).value() *
                           glm::vec2(livery_size));
    return part.material.texture->at(texel.x, texel.y);
  };
  EXPECT_EQ(paint_at(car->shell.front(), -1, -0.1F), magenta);
  EXPECT_NE(paint_at(car->shell.front(), 1, -0.1F), magenta);
  EXPECT_LT(paint_at(car->distant.front(), -1, 0.4F).r, 40) << "the distant model's window";
}

TEST(CarBodiesSlow, TheDriversViewIsCheapAndItsMirrorLooksBack) {
  const content::Car car = own_car_of_class(content::car_class_names().front());
  const auto visuals = car.make_visuals();
  const auto triangles = [](const content::CarVisuals& level) {
    std::size_t count = 0;
    for (const gfx::Model* model : {&level.shell, &level.cabin, &level.dashboard}) {
      for (const gfx::Part& part : *model) count += part.mesh->indices.size() / 3;
    }
    return count;
  };
  EXPECT_LT(4 * triangles(*visuals->driver_view), triangles(*visuals));
  const auto mirror = std::ranges::find_if(
      visuals->dashboard, [](const gfx::Part& part) { return part.material.is_mirror(); });
  ASSERT_NE(mirror, visuals->dashboard.end());
  for (const gfx::Vertex& vertex : mirror->mesh->vertices)
    EXPECT_GT(glm::reflect(glm::normalize(vertex.position - visuals->eye), vertex.normal).z, 0.9F);
}

TEST(CarBodiesSlow, TheCentralSpeedometersNeedleTurnsAboutTheMiddleOfItsDial) {
  const auto visuals = own_car_of_class("tiny-front-drive").make_visuals();
  const glm::mat4& pivot = visuals->needles.at(0).pivot;
  const auto dials = std::ranges::find_if(visuals->dashboard, [](const gfx::Part& part) {
    return part.material.shading == gfx::Shading::unlit;
  });
  ASSERT_NE(dials, visuals->dashboard.end());
  const auto uv =
      uv_hit_by_ray(*dials->mesh, glm::vec3(pivot[3]) + glm::vec3(1e-3F, 1e-3F, 0.1F), {0, 0, -1});
  EXPECT_LT(glm::distance(uv.value(), tile_uv(CarTile::speedometer, {0.5F, 0.5F})), 0.01F);
}

TEST(BakedOcclusion, DarkensAFloorAtTheFootOfAWallAndLeavesTheRestAlone) {
  gfx::Mesh corner;
  for (const glm::vec2 row : {glm::vec2(0, 0.4F), {0, 0}, {0.4F, 0}}) {
    for (const float x : {-0.2F, 0.2F})
      corner.vertices.push_back({.position = {x, row}, .normal = {0, row.x == 0, row.x > 0}});
  }
  corner.indices = {0, 1, 3, 0, 3, 2, 2, 3, 5, 2, 5, 4};
  gfx::Model model{{std::make_shared<const gfx::Mesh>(corner), {}}};
  OcclusionGrid grid(glm::vec3(-0.3F), glm::vec3(0.5F), 0.01F);
  grid.add(model);
  EXPECT_EQ(grid.openness({0, 0, 0.3F}, {0, 1, 0}), 1);
  EXPECT_LT(grid.openness({0, 0, 0.02F}, {0, 1, 0}), 0.7F);
  bake_occlusion(model, grid, {0, 0.5F, 2});
  const std::vector<gfx::Vertex>& baked = model.front().mesh->vertices;
  EXPECT_EQ(baked[0].sky, 255);
  EXPECT_LT(baked[2].sky, 230);
}

}  // namespace
}  // namespace hairpin::procgen
