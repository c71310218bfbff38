#include "procgen/roadside/visuals/house_fittings.h"

#include <glm/gtc/matrix_transform.hpp>

#include <array>
#include <cmath>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "procgen/roadside/visuals/buildings.h"

namespace hairpin::procgen {
namespace {

constexpr Rgba dressed_stone{206, 198, 184}, wrought_iron{44, 44, 48}, zinc{120, 124, 128};

class HouseFitter {
 public:
  HouseFitter(const ModelStyle& style, const HousePlan& plan, int variant)
      : style_(style),
        plan_(plan),
        variant_(variant),
        surround_(plan.timber ? plan.trim : dressed_stone) {}

  gfx::Model build() && {
    for (const HousePlan::Opening& opening : plan_.openings()) {
      solid_.frame = glass_.frame = glm::translate(opening.frame, opening.middle);
      ++number_;
      if (opening.is_door) {
        solid_.frame = glm::translate(solid_.frame, {0, -opening.middle.y, 0});
        fit_door();
      } else {
        fit_window(opening);
      }
    }
    for (const float turn_deg : {0.0F, 180.0F}) {
      solid_.frame = glm::rotate(glm::mat4(1), glm::radians(turn_deg), {0, 1, 0});
      fit_eaves();
      if (!plan_.timber) fit_stonework();
    }
    solid_.frame = glm::mat4(1);
    fit_roof_top();
    gfx::Model model{style_.weathered(solid_, {.two_sided = true})};
    if (!glass_.empty())
      model.push_back(glass_.take({.shading = gfx::Shading::glossy, .roughness = 0.4F}));
    return model;
  }

 private:
  [[nodiscard]] float chance(int draw) const { return hash_noise(93 + variant_, number_, draw); }

  void block(Rgba colour, glm::vec3 a, glm::vec3 b) {
    solid_.pen.colour = colour;
    solid_.box(glm::min(a, b), glm::max(a, b));
  }

  void rod(Rgba colour, glm::vec3 from, glm::vec3 to, float radius_m, int sides = 4) {
    solid_.pen.colour = colour;
    solid_.tube(from, to, radius_m, radius_m, sides);
  }

  void pane(Rgba colour, glm::vec2 low, glm::vec2 high, float z) {
    glass_.pen.colour = colour;
    glass_.pen.gloss = 255;
    glass_.quad({{{high.x, low.y, z}, {low.x, low.y, z}, {low.x, high.y, z}, {high.x, high.y, z}}});
  }

  /// The surround stands out from the wall, so the glass lies in its shadow.
  void fit_window(const HousePlan::Opening& opening) {
    constexpr float x = HousePlan::half_window_m.x, y = HousePlan::half_window_m.y, out = -0.16F;
    const float curtain_m = 0.1F + 0.22F * chance(0);
    pane({20, 26, 32}, {curtain_m - x, -y}, {x - curtain_m, y}, -0.055F);
    pane({150, 144, 130}, {-x, -y}, {curtain_m - x, y}, -0.055F);
    pane({150, 144, 130}, {x - curtain_m, -y}, {x, y}, -0.055F);
    block(paints::warning_white, {-0.025F, -y, 0}, {0.025F, y, -0.08F});
    block(paints::warning_white, {-x, 0.2F, 0}, {x, 0.24F, -0.075F});
    block(surround_, {-x - 0.1F, y - 0.06F, 0}, {x + 0.1F, y + 0.14F, out - 0.03F});
    for (const float side : {-1.0F, 1.0F}) {
      block(surround_, {side * (x - 0.07F), -y, 0}, {side * (x + 0.03F), y, out});
      if (!plan_.timber) fit_shutter(side);
    }
    if (opening.wall != 0 || style_.snowy) return;
    if (opening.storey == 1 && !plan_.timber && opening.middle.x == 0 && !plan_.shop) {
      fit_balcony();
    } else if (chance(1) < 0.5F) {
      fit_flowers({0, -y, -0.25F});
    }
  }

  void fit_shutter(float side) {
    constexpr int slats = 6;
    const Rgba shadow = gfx::to_rgba(gfx::to_rgb(plan_.trim) * 0.6F);
    block(plan_.trim, {side * 0.58F, -0.69F, 0}, {side * 1.05F, 0.69F, -0.08F});
    solid_.pen.colour = shadow;
    for (int slat = 0; slat < slats; ++slat) {
      const float y = 0.21F * slat - 0.57F, left = side * 0.815F - 0.17F, right = left + 0.34F;
      solid_.quad({{{right, y, -0.09F},
                    {left, y, -0.09F},
                    {left, y + 0.09F, -0.09F},
                    {right, y + 0.09F, -0.09F}}});
    }
  }

  void fit_flowers(glm::vec3 middle) {
    block({150, 84, 56}, middle - glm::vec3(0.5F, 0.14F, 0.1F),
          middle + glm::vec3(0.5F, 0.02F, 0.1F));
    // Single leaves and petals trail over the front of the box.
    for (int leaf = 0; leaf < 90; ++leaf) {
      const auto scatter = [&](int draw) {
        return glm::vec3(chance(9 * leaf + draw), chance(9 * leaf + draw + 1),
                         chance(9 * leaf + draw + 2)) -
               0.5F;
      };
      const bool blooms = leaf % 3 == 0;
      const glm::vec3 tint =
          blooms ? glm::vec3(0.82F, 0.16F, 0.22F) : glm::vec3(0.24F, 0.4F, 0.18F);
      solid_.pen.colour = gfx::to_rgba(tint * (0.7F + 0.5F * chance(leaf)));
      const glm::vec3 stem = middle + glm::vec3(0, 0.08F, blooms ? -0.09F : -0.05F) +
                             scatter(2) * glm::vec3(1.05F, 0.3F, 0.2F);
      solid_.triangle(stem + scatter(5) * 0.17F, stem + glm::vec3(0.05F, 0.02F, -0.03F),
                      stem + glm::vec3(-0.04F, 0.05F, 0.03F));
    }
  }

  void fit_balcony() {
    constexpr float x = 1.3F, floor_m = -1.05F, rail_m = -0.05F, out = -0.75F;
    block(dressed_stone, {-x, floor_m - 0.14F, 0}, {x, floor_m, out});
    rod(wrought_iron, {-x, rail_m, out}, {x, rail_m, out}, 0.03F);
    for (int bar = 0; bar <= 14; ++bar) {
      const float along = x * (bar / 7.0F - 1);
      rod(wrought_iron, {along, floor_m, out}, {along, rail_m, out}, 0.016F, 3);
    }
    for (const float side : {-x, x}) {
      rod(wrought_iron, {side, rail_m, 0}, {side, rail_m, out}, 0.03F);
      rod(dressed_stone, {side * 0.8F, floor_m - 0.55F, 0},
          {side * 0.8F, floor_m - 0.1F, out * 0.8F}, 0.08F);
    }
  }

  void fit_door() {
    const float x = plan_.half_door_m();
    const Rgba wood = plan_.barn ? Rgba{108, 84, 62} : gfx::to_rgba(gfx::to_rgb(plan_.trim) * 0.7F);
    block(surround_, {-x - 0.25F, 2.33F, 0}, {x + 0.25F, 2.58F, -0.2F});
    block(dressed_stone, {-x - 0.25F, -1, 0}, {x + 0.25F, 0.16F, -0.35F});
    for (const float side : {-1.0F, 1.0F}) {
      block(surround_, {side * x, 0, 0}, {side * (x + 0.16F), 2.33F, -0.17F});
      block(wood, {side * 0.05F, 0.3F, 0}, {side * (x - 0.08F), 1.05F, -0.1F});
      block(wood, {side * 0.05F, 1.2F, 0}, {side * (x - 0.08F), 2.2F, -0.1F});
      if (plan_.barn)
        rod(surround_, {side * 0.1F, 0.3F, -0.1F}, {side * (x - 0.1F), 2.2F, -0.1F}, 0.06F);
      if (plan_.barn || plan_.shop || (!plan_.timber && plan_.storeys > 1)) continue;
      // A porch roof rests on two brackets.
      solid_.pen.colour = style_.colour("roof");
      solid_.quad({{{side * 1.1F, 2.55F, -0.85F},
                    {0, 3.1F, -0.85F},
                    {0, 3.1F, 0},
                    {side * 1.1F, 2.55F, 0}}});
      rod(surround_, {side * 1.1F, 2.5F, -0.85F}, {0, 3.05F, -0.85F}, 0.06F);
      rod(surround_, {side * 0.95F, 1.9F, 0}, {side * 0.95F, 2.55F, -0.75F}, 0.05F);
    }
    if (plan_.barn) return;
    block(wrought_iron, {x + 0.45F, 2.2F, 0}, {x + 0.65F, 2.25F, -0.26F});
    block({250, 232, 180}, {x + 0.48F, 1.98F, -0.08F}, {x + 0.62F, 2.2F, -0.22F});
  }

  /// Fits the side of the roof that faces -z.
  void fit_eaves() {
    const float x = plan_.half.x + HousePlan::eaves_m, z = plan_.half.z + HousePlan::eaves_m;
    const float low_m = plan_.roof_m(z) - 0.08F, high_m = plan_.roof_m(0) - 0.08F;
    const Rgba boards = plan_.timber ? plan_.trim : Rgba{96, 74, 56};
    rod(zinc, {-x, low_m, -z - 0.04F}, {x, low_m, -z - 0.04F}, 0.08F, 5);
    for (const float side : {-x, x}) rod(boards, {side, low_m, -z}, {side, high_m, 0}, 0.11F);
    for (int rafter = 0; rafter <= 12; ++rafter) {
      const float along = plan_.half.x * (rafter / 6.0F - 1);
      rod(boards, {along, low_m - 0.02F, 0.05F - z}, {along, plan_.half.y - 0.04F, -plan_.half.z},
          0.06F, 3);
    }
    const glm::vec3 bend(plan_.half.x - 0.4F, low_m - 0.5F, -plan_.half.z - 0.1F);
    rod(zinc, {bend.x, low_m, -z}, bend, 0.05F);
    rod(zinc, bend, {bend.x, -1, bend.z}, 0.05F);
  }

  /// Fits the corner stones and the string courses of the wall that faces -z.
  void fit_stonework() {
    constexpr float course_m = 0.42F;
    const glm::vec3 half = plan_.half;
    for (int course = 1; (course + 1) * course_m < half.y; ++course) {
      const glm::vec2 reach = course % 2 == 0 ? glm::vec2(0.55F, 0.28F) : glm::vec2(0.28F, 0.55F);
      const Rgba stone = gfx::to_rgba(gfx::to_rgb(dressed_stone) * (0.78F + 0.2F * chance(course)));
      for (const float side : {-1.0F, 1.0F})
        block(stone, {side * (half.x + 0.035F), course * course_m + 0.02F, -half.z - 0.035F},
              {side * (half.x - reach.x), (course + 1) * course_m, reach.y - half.z});
    }
    // A shop's awning takes the place of the first.
    for (int storey = plan_.shop ? 2 : 1; storey < plan_.storeys; ++storey) {
      const float y = 0.5F + HousePlan::storey_m * storey;
      block(dressed_stone, {-half.x, y, -half.z}, {half.x, y + 0.12F, -half.z - 0.07F});
    }
  }

  void fit_roof_top() {
    const float x = plan_.half.x + HousePlan::eaves_m, top_m = plan_.ridge_m + 0.7F;
    rod(gfx::to_rgba(gfx::to_rgb(style_.colour("roof")) * 0.8F), {-x, plan_.roof_m(0), 0},
        {x, plan_.roof_m(0), 0}, 0.12F, 6);
    if (plan_.barn) return;
    block(dressed_stone, {1.72F, top_m - 0.06F, 0.22F}, {2.58F, top_m + 0.08F, 1.08F});
    for (const float pot : {1.98F, 2.32F})
      rod({168, 96, 64}, {pot, top_m, 0.65F}, {pot, top_m + 0.45F, 0.65F}, 0.11F, 6);
    if (variant_ % 2 == 0) return;
    const glm::vec3 aerial(-2, plan_.ridge_m + 1.7F, 0);
    rod(zinc, {aerial.x, plan_.ridge_m, 0}, aerial, 0.025F, 3);
    for (const float down_m : {0.1F, 0.3F, 0.5F})
      rod(zinc, aerial - glm::vec3(0.3F, down_m, 0.3F), aerial + glm::vec3(0.3F, -down_m, 0.3F),
          0.016F, 3);
  }

  const ModelStyle& style_;
  const HousePlan& plan_;
  int variant_;
  Rgba surround_;
  int number_ = 0;  ///< Counts the openings, so that each varies in its own way.
  gfx::MeshBuilder solid_{}, glass_{};
};

}  // namespace

gfx::Model build_house_fittings(const ModelStyle& style, bool barn, int variant) {
  const HousePlan plan(style.table, barn, variant);
  return plan.round_huts ? gfx::Model() : HouseFitter(style, plan, variant).build();
}

}  // namespace hairpin::procgen
