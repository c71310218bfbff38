#include "procgen/pad_visuals.h"

#include <glm/glm.hpp>

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "core/math/floats.h"
#include "gfx/colour.h"
#include "gfx/mesh_builder.h"
#include "gfx/painting.h"
#include "procgen/roadside/visuals/roadside_textures.h"
#include "procgen/terrain/terrain_style.h"
#include "procgen/terrain/visuals/ground_textures.h"

namespace hairpin::procgen {
namespace {

constexpr int pad_cell_m = 200;
constexpr int pad_cells_each_way = 45;

class PadVisuals : public content::StageVisuals {
 public:
  explicit PadVisuals(const content::Stage& stage) : stage_(stage) {
    const content::Surface surface = stage.route.points.front().surface;
    gfx::Image grain =
        paint_terrain(surface == content::Surface::gravel ? content::Surface::gravel
                                                          : content::Surface::deep_snow);
    for (Rgba& texel : grain.pixels) texel.r = texel.b = texel.g;
    ground_ = {.texture = gfx::as_texture(std::move(grain)),
               .shading = gfx::Shading::ground,
               .repeats = true,
               .grain = RoadFinish::of(surface, content::RoadClass::lane, stage.country).grain()};
    masonry_ = {.texture = gfx::as_texture(paint_masonry()), .repeats = true};
    colour_ = TerrainStyle(stage.country)
                  .colours[surface == content::Surface::tarmac ? "tarmac" : "road"]
                  .colour();
    for (int row = -pad_cells_each_way; row < pad_cells_each_way; ++row) {
      for (int column = -pad_cells_each_way; column < pad_cells_each_way; ++column) {
        const glm::vec3 low(column * pad_cell_m, 0, row * pad_cell_m);
        cells_.push_back({low, low + glm::vec3(pad_cell_m, 4, pad_cell_m)});
      }
    }
    gfx::MeshBuilder plain{};
    plain.pen.colour = colour_;
    plain.skin(61, 61, [](int row, int column) {
      return glm::vec3(column - 30, -0.002F, 30 - row) * 400.0F;
    });
    surroundings_ = {.far_terrain = {plain.take({})},
                     .sky = content::sky_of(stage.country),
                     .noon_heading_rad = 0.3F};
  }

  [[nodiscard]] const content::Surroundings& surroundings() const override { return surroundings_; }
  [[nodiscard]] std::span<const content::CellBounds> cells() const override { return cells_; }
  [[nodiscard]] float cell_range_m() const override { return 700; }

  [[nodiscard]] content::CellVisuals build(std::size_t index,
                                           content::Detail detail) const override {
    content::CellVisuals cell{.origin = cells_[index].low};
    const int squares = detail == content::Detail::near ? 40 : 4;
    const float square_m = static_cast<float>(pad_cell_m) / squares;
    gfx::MeshBuilder mesh{};
    for (int place = 0; place < squares * squares; ++place) {
      const glm::vec3 low = glm::vec3(place % squares, 0, place / squares) * square_m;
      // A faint chequer of 50 m squares gives the eye a scale.
      const bool dark = (static_cast<int>(low.x / 50) + static_cast<int>(low.z / 50)) % 2 == 0;
      mesh.pen = {.colour = gfx::to_rgba(gfx::to_rgb(colour_) * (dark ? 0.92F : 1)), .gloss = 255};
      mesh.quad({low + glm::vec3(0, 0, square_m), low + glm::vec3(square_m, 0, square_m),
                 low + glm::vec3(square_m, 0, 0), low},
                glm::vec2(square_m / 5));
    }
    cell.land.push_back(mesh.take(ground_));

    for (const content::Wall& wall : stage_.walls) {
      const glm::vec2 a = to_float(wall.a) - glm::vec2(cell.origin.x, cell.origin.z);
      const float end_x = a.x + to_float(wall.b.x - wall.a.x);
      if (a.y < 0 || a.y >= pad_cell_m || a.x > 0 || end_x < pad_cell_m) continue;
      mesh.pen = {.colour = {196, 188, 176}};
      mesh.box({0, 0, a.y - 0.4F}, {pad_cell_m, to_float(wall.top_m), a.y}, 2);
      cell.land.push_back(mesh.take(masonry_));
    }
    return cell;
  }

 private:
  const content::Stage& stage_;
  gfx::Material ground_, masonry_;
  Rgba colour_;
  std::vector<content::CellBounds> cells_;
  content::Surroundings surroundings_;
};

}  // namespace

std::unique_ptr<content::StageVisuals> pad_visuals(const content::Stage& stage) {
  return std::make_unique<PadVisuals>(stage);
}

}  // namespace hairpin::procgen
