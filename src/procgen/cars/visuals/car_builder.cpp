#include "procgen/cars/visuals/car_builder.h"

#include <utility>

#include "core/math/floats.h"
#include "gfx/colour.h"
#include "gfx/painting.h"
#include "procgen/cars/visuals/bodywork.h"
#include "procgen/cars/visuals/driver_view.h"
#include "procgen/cars/visuals/interior.h"
#include "procgen/cars/visuals/livery_painter.h"
#include "procgen/cars/visuals/wheels.h"

namespace hairpin::procgen {
namespace {

constexpr Tessellation detailed_tessellation{0.0015F, 0.05F, 0.11F, true};
constexpr Tessellation simplified_tessellation{0.0084F, 0.23F, 0.3F, false};
constexpr Tessellation driver_view_tessellation{0.005F, 0.22F, 0.3F, true};
constexpr Tessellation distant_tessellation{0.035F, 1, 2, false};

content::CarVisuals build_level(const BodyShape& shape, Skin skin, const CarStyle& style,
                                glm::vec3 origin) {
  const BodyDesign& body = shape.design;
  content::CarVisuals visuals;
  ModelBuilder cabin(style);
  add_bodywork(visuals, shape, std::move(skin), cabin, origin);
  add_interior(visuals, shape, cabin, origin);
  aim_mirrors(visuals.shell, visuals.eye);
  add_wheels(visuals, body, style, origin);
  const float aerial_m = body.greenhouse_top.back().point.x - 0.35F;
  const glm::vec3 aerial = glm::vec3(0, body.roof.height_m(0, aerial_m), aerial_m) - origin;
  visuals.aerials = {{aerial, aerial + glm::vec3(0, 0.42F, 0.1F)}};
  visuals.exhaust = glm::vec3(read_mm(body.file["exhaust"])) - origin;
  const float screen_m = body.greenhouse_base.front().point.x;
  visuals.bonnet_eye =
      glm::vec3(0, body.deck.height_m(0, screen_m) + 0.27F, screen_m + 0.1F) - origin;
  return visuals;
}

/// Gives the simplified body an interior that has its switches and dials.
content::CarVisuals build_driver_view(content::CarVisuals simplified, const BodyShape& shape,
                                      const CarStyle& style, glm::vec3 origin) {
  ModelBuilder cabin(style);
  add_interior(simplified, shape, cabin, origin);
  cull_for_driver(simplified);
  return simplified;
}

}  // namespace

std::shared_ptr<const content::CarVisuals> build_car(std::string_view class_name,
                                                     const Livery& livery,
                                                     const content::CarSpec& spec) {
  const BodyShape shape(class_name);
  const glm::vec3 origin(0, to_float(spec.half_size_m.y), shape.design.length_m / 2);
  Skin skin = shape.pressed_skin(detailed_tessellation);
  const auto texture = gfx::as_texture(paint_livery(livery, shape.design, shape.outlines, skin));
  const auto style = [&](const Tessellation& tessellation, float cockpit_fineness = 1) {
    return CarStyle{tessellation, livery.colours, texture, cockpit_fineness};
  };
  content::CarVisuals visuals =
      build_level(shape, std::move(skin), style(detailed_tessellation, 2.5F), origin);
  visuals.simplified = std::make_shared<const content::CarVisuals>(build_level(
      shape, shape.pressed_skin(simplified_tessellation), style(simplified_tessellation), origin));
  visuals.driver_view = std::make_shared<const content::CarVisuals>(
      build_driver_view(*visuals.simplified, shape, style(driver_view_tessellation, 2), origin));
  visuals.distant = build_distant_model(shape, style(distant_tessellation), origin);
  visuals.paint_colour = gfx::to_rgb(livery.colours[0]);
  return std::make_shared<const content::CarVisuals>(std::move(visuals));
}

gfx::Image build_livery_template(std::string_view class_name, const Livery& livery) {
  const BodyShape shape(class_name);
  return paint_template(livery, shape.design, shape.outlines,
                        shape.pressed_skin(detailed_tessellation));
}

}  // namespace hairpin::procgen
