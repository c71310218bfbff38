#include "procgen/roadside/visuals/house_fittings.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"

namespace hairpin::procgen {
namespace {

constexpr Rgba dressed_stone{186, 178, 162}, wrought_iron{38, 38, 42}, zinc{108, 112, 114};
constexpr Rgba terracotta{150, 88, 60}, old_wood{104, 84, 64}, sash_white{206, 204, 196};

Rgba toned(Rgba colour, float light) { return gfx::to_rgba(gfx::to_rgb(colour) * light); }

/// Works in the space of one wall.
class WallFitter {
 public:
  WallFitter(HouseFittings& meshes, const HousePlan& plan, const HouseBlock& block,
             const HouseWall& wall)
      : meshes_(meshes),
        plan_(plan),
        block_(block),
        wall_(wall),
        seed_(4 * block.seed + static_cast<int>(&wall - block.walls.data())),
        surround_(plan.timber ? block.trim : dressed_stone) {
    meshes.solid.frame = meshes.glass.frame = meshes.leaves.frame = wall.frame;
  }

  void fit() {
    for (const HouseOpening& opening : wall_.openings) {
      fit_surround(opening);
      if (opening.is_glazed()) {
        fit_window(opening);
      } else {
        fit_door(opening);
      }
    }
    fit_corner();
    if (wall_.openings.empty()) return;
    if (chance() < (plan_.timber ? 0.1F : 0.4F)) grow_creeper();
    grow_weeds();
    if (&wall_ == block_.walls.data()) fit_services();
  }

 private:
  float chance() { return hash_noise(93, seed_, ++draws_); }
  glm::vec3 scatter() { return glm::vec3{chance(), chance(), chance()} - 0.5F; }

  void block(Rgba colour, glm::vec3 a, glm::vec3 b) {
    meshes_.solid.pen.colour = colour;
    meshes_.solid.box(glm::min(a, b), glm::max(a, b));
  }

  void patch(Rgba colour, glm::vec2 low, glm::vec2 high, float z) {
    meshes_.solid.pen.colour = colour;
    meshes_.solid.quad(wall_rectangle(low, high, z));
  }

  void rod(Rgba colour, glm::vec3 from, glm::vec3 to, float radius_m, int sides = 3) {
    meshes_.solid.pen.colour = colour;
    meshes_.solid.tube(from, to, radius_m, radius_m, sides);
  }

  void pane(Rgba colour, glm::vec2 low, glm::vec2 high) {
    meshes_.glass.pen = {.colour = colour, .gloss = 255};
    meshes_.glass.quad(wall_rectangle(low, high, plan_.reveal_m()));
  }

  /// Adds cards of leaves. The fraction `blooms` of them are flowers.
  void plant(glm::vec3 middle, glm::vec3 size_m, float card_m, int cards, float blooms) {
    const glm::vec3 petals =
        seed_ % 8 < 4 ? glm::vec3(0.74F, 0.16F, 0.2F) : glm::vec3(0.72F, 0.3F, 0.56F);
    gfx::MeshBuilder& leaves = meshes_.leaves;
    for (int card = 0; card < cards; ++card) {
      const glm::vec3 place = middle + scatter() * size_m;
      const glm::vec3 facing = glm::vec3(0, 0.4F, -1) + 1.5F * scatter();
      const glm::vec3 right = glm::normalize(glm::cross(scatter(), facing)) * card_m;
      const glm::vec3 up = glm::normalize(glm::cross(facing, right)) * card_m;
      const glm::vec3 green =
          glm::mix(glm::vec3(0.2F, 0.33F, 0.14F), {0.42F, 0.5F, 0.22F}, chance());
      leaves.pen.colour = gfx::to_rgba(chance() < blooms ? petals : green);
      leaves.quad({place - right - up, place + right - up, place + right + up, place - right + up});
    }
  }

  void fit_surround(const HouseOpening& opening) {
    const glm::vec2 low = opening.low, high = opening.high;
    const bool has_beam = !plan_.timber && opening.kind == HouseOpening::Kind::cart_door;
    const Rgba stone = toned(surround_, 0.86F + 0.14F * chance());
    block(has_beam ? old_wood : stone, {low.x - 0.16F, high.y - 0.01F, 0.1F},
          {high.x + 0.16F, high.y + 0.18F, -0.04F});
    block(stone, {low.x - 0.13F, low.y + 0.01F, 0.24F},
          {high.x + 0.13F, opening.is_glazed() ? low.y - 0.08F : -1,
           opening.is_glazed() ? -0.11F : -0.22F});
    if (!plan_.timber && block_.seed % 3 == 0) return;
    for (const float x : {low.x - 0.12F, high.x})
      patch(stone, {x, low.y}, {x + 0.12F, high.y}, -0.015F);
  }

  void fit_window(const HouseOpening& opening) {
    const glm::vec2 low = opening.low, high = opening.high;
    const float middle = (low.x + high.x) / 2, sash_z = plan_.reveal_m() - 0.03F;
    const float curtain_m = (middle - low.x) * (0.2F + 0.7F * chance());
    const Rgba curtain = toned({150, 144, 130}, 0.4F + 0.6F * chance());
    pane({14, 18, 22}, {low.x + curtain_m, low.y}, {high.x - curtain_m, high.y});
    pane(curtain, low, {low.x + curtain_m, high.y});
    pane(curtain, {high.x - curtain_m, low.y}, high);
    const Rgba sash = block_.seed % 3 == 1 && !plan_.timber ? old_wood : sash_white;
    for (const float x : {low.x, middle - 0.03F, high.x - 0.06F})
      patch(sash, {x, low.y}, {x + 0.06F, high.y}, sash_z);
    for (const float up : {0.0F, 0.36F, 0.68F, 1.0F}) {
      const float y = std::lerp(low.y, high.y - 0.04F, up);
      patch(sash, {low.x, y}, {high.x, y + 0.04F}, sash_z + 0.01F);
    }
    if (opening.kind == HouseOpening::Kind::shop_window) return fit_awning(opening);
    if (plan_.pantiles && !plan_.timber) {
      for (const float side : {-1.0F, 1.0F}) fit_shutter(opening, side);
    }
    if (opening.kind == HouseOpening::Kind::balcony_door) return fit_balcony(opening);
    if (plan_.barn || opening.is_shuttered() || chance() > 0.3F) return;
    block(terracotta, {low.x + 0.05F, low.y, -0.02F}, {high.x - 0.05F, low.y + 0.15F, -0.2F});
    plant({middle, low.y + 0.16F, -0.2F}, {high.x - low.x, 0.25F, 0.15F}, 0.17F, 14, 0.4F);
  }

  /// A shutter hangs closed, ajar, or back against the wall.
  void fit_shutter(const HouseOpening& opening, float side) {
    const float width_m = (opening.high.x - opening.low.x) / 2 - 0.01F,
                height_m = opening.high.y - opening.low.y - 0.03F;
    const float loose = chance();
    const float open_rad = opening.is_shuttered() ? 0.02F + 0.4F * loose * loose * loose
                                                  : 3.08F - 0.8F * loose * loose * loose;
    const glm::vec3 hinge(side > 0 ? opening.high.x : opening.low.x, opening.low.y + 0.02F, -0.05F);
    meshes_.solid.frame =
        glm::rotate(glm::translate(wall_.frame, hinge), -side * open_rad, {0, 1, 0});
    const Rgba paint = toned(block_.trim, 0.8F + 0.25F * chance());
    block(paint, {0, 0, -0.02F}, {-side * width_m, height_m, 0.02F});
    const int slats = static_cast<int>(height_m / 0.12F);
    const float left = std::min(-side * width_m, 0.0F) + 0.06F;
    for (int slat = 0; slat < slats; ++slat) {
      const float y = 0.08F + (height_m - 0.12F) * slat / slats;
      if (slat != slats / 2)
        patch(toned(paint, 0.55F), {left, y}, {left + width_m - 0.12F, y + 0.055F},
              opening.is_shuttered() ? -0.026F : 0.026F);
    }
    meshes_.solid.frame = wall_.frame;
  }

  void fit_awning(const HouseOpening& opening) {
    constexpr int stripes = 10;
    constexpr float out = -1.1F;
    const float top_m = opening.high.y + 0.5F, hem_m = opening.high.y + 0.05F;
    const float width_m = (opening.high.x - opening.low.x + 0.5F) / stripes;
    for (int stripe = 0; stripe < stripes; ++stripe) {
      const float left = opening.low.x - 0.25F + width_m * stripe, right = left + width_m;
      patch(stripe % 2 == 0 ? block_.trim : sash_white, {left, hem_m - 0.16F}, {right, hem_m}, out);
      meshes_.solid.quad(
          {{{right, hem_m, out}, {left, hem_m, out}, {left, top_m, 0}, {right, top_m, 0}}});
    }
  }

  void fit_balcony(const HouseOpening& opening) {
    constexpr float out = -0.65F;
    constexpr int bars = 12;
    const float left = opening.low.x - 0.45F, right = opening.high.x + 0.45F;
    const float floor_m = opening.low.y, rail_m = floor_m + 0.95F;
    block(dressed_stone, {left, floor_m - 0.11F, 0}, {right, floor_m - 0.01F, out - 0.04F});
    rod(wrought_iron, {left, rail_m, out}, {right, rail_m, out}, 0.025F);
    for (int bar = 0; bar <= bars; ++bar) {
      const float x = std::lerp(left, right, static_cast<float>(bar) / bars);
      rod(wrought_iron, {x, floor_m, out}, {x, rail_m, out}, 0.014F);
    }
    for (const float x : {left, right}) {
      rod(wrought_iron, {x, rail_m, 0}, {x, rail_m, out}, 0.025F);
      rod(wrought_iron, {x, floor_m - 0.5F, 0}, {x, floor_m - 0.1F, out}, 0.025F);
    }
    if (chance() < 0.6F)
      return plant({left + 0.5F, rail_m - 0.15F, out - 0.05F}, {1, 0.5F, 0.2F}, 0.22F, 18, 0.4F);
    // Washing hangs over the rail.
    patch({196, 198, 204}, {left + 0.15F, rail_m - 0.75F}, {left + 0.7F, rail_m + 0.03F},
          out - 0.04F);
    patch({92, 120, 158}, {left + 0.8F, rail_m - 0.5F}, {left + 1.2F, rail_m + 0.03F}, out - 0.04F);
  }

  void fit_door(const HouseOpening& opening) {
    const glm::vec2 low = opening.low, high = opening.high;
    const bool is_cart_door = opening.kind == HouseOpening::Kind::cart_door;
    const Rgba wood = is_cart_door || block_.seed % 4 == 0 ? old_wood : toned(block_.trim, 0.7F);
    const float z = plan_.reveal_m();
    const int planks = is_cart_door ? 12 : 6;
    const float plank_m = (high.x - low.x) / planks;
    patch(toned(wood, 0.3F), low, high, z);
    for (int plank = 0; plank < planks; ++plank) {
      const float x = low.x + plank_m * plank;
      patch(toned(wood, 0.75F + 0.4F * chance()), {x, low.y + 0.08F * chance()},
            {x + plank_m - 0.015F, high.y}, z - 0.02F);
    }
    for (const float y : {low.y + 0.35F, high.y - 0.45F})
      block(is_cart_door ? wrought_iron : wood, {low.x, y, z}, {high.x, y + 0.08F, z - 0.05F});
    if (is_cart_door) return leave_clutter(high.x + 0.45F);
    block(wrought_iron, {high.x + 0.3F, 2.32F, 0}, {high.x + 0.5F, 2.36F, -0.26F});
    block({214, 202, 166}, {high.x + 0.33F, 2.1F, -0.08F}, {high.x + 0.47F, 2.32F, -0.22F});
    patch({44, 66, 122}, {low.x - 0.38F, 1.9F}, {low.x - 0.2F, 2.03F}, -0.03F);
    for (const float x : {low.x - 0.4F, high.x + 0.45F}) leave_clutter(x);
    if (chance() < 0.5F) return;
    // A hood rests on two brackets.
    block(toned(plan_.roof, 0.7F), {low.x - 0.3F, high.y + 0.3F, 0},
          {high.x + 0.3F, high.y + 0.38F, -0.65F});
    for (const float x : {low.x - 0.2F, high.x + 0.2F})
      rod(old_wood, {x, high.y - 0.2F, 0}, {x, high.y + 0.3F, -0.55F}, 0.045F);
  }

  /// Leaves a potted shrub, a barrel, a bin or a stack of firewood against the wall.
  void leave_clutter(float x) {
    const float kind = chance();
    gfx::MeshBuilder& solid = meshes_.solid;
    if (kind < 0.55F) {
      const float height_m = 0.4F + 0.8F * chance();
      solid.pen.colour = terracotta;
      solid.tube({x, -0.6F, -0.25F}, {x, 0.5F, -0.25F}, 0.08F, 0.23F, 8);
      plant({x, 0.55F + height_m / 2, -0.25F}, {0.35F, height_m, 0.2F}, 0.22F, 20, 0.6F * kind);
    } else if (kind < 0.7F) {
      rod(old_wood, {x, -0.6F, -0.24F}, {x, 0.9F, -0.24F}, 0.25F, 10);
      for (const float y : {0.25F, 0.7F})
        rod(wrought_iron, {x, y, -0.24F}, {x, y + 0.05F, -0.24F}, 0.26F, 10);
    } else if (kind < 0.85F) {
      block({52, 78, 60}, {x - 0.22F, -0.6F, -0.03F}, {x + 0.22F, 1, -0.44F});
      block({40, 58, 46}, {x - 0.25F, 1, -0.01F}, {x + 0.25F, 1.06F, -0.48F});
    } else {
      for (int log = 0; log < 20; ++log) {
        const glm::ivec2 place(log % 4, log / 4);
        const glm::vec3 end(x + 0.16F * (place.x - 1.7F + 0.5F * (place.y % 2)),
                            0.145F * place.y + 0.05F, 0);
        rod(toned({164, 132, 94}, 0.6F + 0.4F * chance()), end,
            end - glm::vec3(0, 0, 0.3F + 0.12F * chance()), 0.085F, 5);
      }
    }
  }

  /// Fits the board or the corner stones at one end of the wall.
  void fit_corner() {
    constexpr float course_m = 0.42F;
    const float x = wall_.half_m, top_m = block_.half.y;
    if (plan_.timber)
      return block(block_.trim, {x + 0.025F, -1, -0.025F}, {x - 0.13F, top_m, 0.13F});
    if (!block_.bare_stone && block_.seed % 4 != 0) return;
    for (int course = 0; (course + 1) * course_m < top_m; ++course) {
      const glm::vec2 reach =
          (course % 2 == 0 ? glm::vec2(0.42F, 0.22F) : glm::vec2(0.22F, 0.42F)) *
          (0.8F + 0.4F * chance());
      const float proud_m = 0.012F + 0.02F * chance();
      block(toned(block_.bare_stone ? block_.paint : dressed_stone, 0.72F + 0.22F * chance()),
            {x + proud_m, course * course_m + 0.025F, -proud_m},
            {x - reach.x, (course + 1) * course_m, reach.y});
    }
  }

  /// Fits a drainpipe, a meter, a cable and perhaps a satellite dish.
  void fit_services() {
    const float x = wall_.half_m - 0.2F, top_m = block_.half.y;
    const glm::vec3 bend(-x, top_m - 0.75F, -0.08F);
    if (wall_.gable_m == 0) rod(zinc, {-x, top_m - 0.2F, -HousePlan::eaves_m}, bend, 0.045F, 5);
    rod(zinc, wall_.gable_m == 0 ? bend : bend + glm::vec3(0, 0.7F, 0), {-x, -1, bend.z}, 0.045F,
        5);
    if (plan_.barn) return;
    block({168, 166, 158}, {x - 0.25F, 0.9F, 0}, {x + 0.05F, 1.35F, -0.1F});
    glm::vec3 clip(x - 0.1F, 2.72F, -0.03F);
    rod(wrought_iron, {clip.x, 1.3F, clip.z}, clip, 0.014F);
    for (int span = 1; span <= 6; ++span) {
      const glm::vec3 next(x * (1 - span / 3.0F), 2.72F - 0.07F * (span % 2), -0.03F);
      rod(wrought_iron, clip, next, 0.014F);
      clip = next;
    }
    if (top_m < 5 || chance() < 0.6F) return;
    const glm::vec3 dish(x - 0.2F, top_m - 1.1F, -0.3F), aim(0.025F, 0.02F, -0.03F);
    rod(sash_white, dish, dish + aim * 0.5F, 0.3F, 10);
    rod(zinc, dish * glm::vec3(1, 1, 0), dish + aim * 9.0F, 0.018F);
  }

  /// It climbs from one end of the wall, spreads out, and keeps off the openings.
  void grow_creeper() {
    const float side = chance() < 0.5F ? -1 : 1, top_m = std::min(block_.half.y, 3 + 3 * chance());
    const float blooms = plan_.pantiles && chance() < 0.4F ? 0.45F : 0;
    for (int sprig = 0; sprig < 70; ++sprig) {
      const float up = std::sqrt(chance()), spread = chance();
      const glm::vec2 place(side * (wall_.half_m - 0.2F - spread * (0.4F + 2.6F * up * up)),
                            top_m * up * (1 - 0.2F * spread));
      const auto covers = [&](const HouseOpening& opening) {
        return place == glm::clamp(place, opening.low - 0.2F, opening.high + 0.2F);
      };
      if (std::ranges::none_of(wall_.openings, covers))
        plant({place, -0.14F}, {0.4F, 0.4F, 0.15F}, 0.3F, 3, blooms);
    }
  }

  void grow_weeds() {
    for (int tuft = 0; tuft < 5; ++tuft)
      plant({wall_.half_m * (2 * chance() - 1), 0.1F, -0.08F}, {0.7F, 0.2F, 0.1F}, 0.2F, 4, 0);
  }

  HouseFittings& meshes_;
  const HousePlan& plan_;
  const HouseBlock& block_;
  const HouseWall& wall_;
  int seed_, draws_ = 0;
  Rgba surround_;
};

}  // namespace

void add_house_fittings(HouseFittings& fittings, const HousePlan& plan, const HouseBlock& block) {
  for (const HouseWall& wall : block.walls) WallFitter(fittings, plan, block, wall).fit();
  if (plan.barn || block.seed % 6 != 2) return;
  gfx::MeshBuilder& aerial = fittings.solid;
  const glm::vec3 top(0, block.rise_m() + 1.7F, 0);
  aerial.frame = block.roof_frame();
  aerial.pen.colour = zinc;
  aerial.tube({}, top, 0.02F, 0.02F, 3);
  for (const float down_m : {0.1F, 0.3F, 0.5F})
    aerial.tube(top - glm::vec3(0.3F, down_m, 0.3F), top + glm::vec3(0.3F, -down_m, 0.3F), 0.014F,
                0.014F, 3);
}

}  // namespace hairpin::procgen
