#include "procgen/cars/visuals/bodywork.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "procgen/cars/visuals/fittings.h"
#include "procgen/cars/visuals/glass.h"
#include "procgen/cars/visuals/kit.h"
#include "procgen/cars/visuals/skin_mesher.h"

namespace hairpin::procgen {
namespace {

using content::CarPart;
using content::CarVisuals;

CarPart lamp_part(BodyView view, bool is_left) {
  if (view == BodyView::rear) return is_left ? CarPart::left_tail_lamp : CarPart::right_tail_lamp;
  return is_left ? CarPart::left_headlamp : CarPart::right_headlamp;
}

/// Turns a pressed skin into a car's outer models.
class BodyworkBuilder {
 public:
  BodyworkBuilder(CarVisuals& visuals, const BodyShape& shape, Skin skin, const CarStyle& style,
                  glm::vec3 origin)
      : visuals_(visuals),
        shape_(shape),
        body_(shape.design),
        skin_(std::move(skin)),
        style_(style),
        origin_(origin) {}

  void build(ModelBuilder& cabin) {
    measure_windscreen();
    for (const ProjectedOutline& arch : shape_.outlines.arches) {
      const Skin::Region opening = skin_.cut(arch);
      skin_.add_walls(opening, {-0.025F, 0, 0}, &car_material("underbody"));
      skin_.remove(opening);
    }
    for (const auto& [part, area] : shape_.outlines.panels) {
      for (const std::size_t face : skin_.cut(area)) skin_.faces[face].panel = part;
    }
    add_windows(cabin);
    add_inlays();
    skin_.close_junctions();
    add_panels();
  }

 private:
  /// Builds faces of one finish as a part.
  gfx::Part part_of(const Skin::Region& region, BodySide side) {
    ModelBuilder model(style_);
    add_skin_faces(model, skin_, region, body_.length_m, side);
    weather(model, body_);
    // Dirt does not cling to glass as it does to paint.
    model.edit([](gfx::Vertex& vertex) { vertex.weight /= 2; });
    return model.take(origin_).front();
  }

  void measure_windscreen() {
    const Outline& screen = shape_.outlines.windows.front().second.outline;
    for (std::size_t point = 0; point < visuals_.windscreen.size(); ++point) {
      const glm::ivec2 cell(point % 5, point / 5);
      const float across = cell.x / 2.0F - 1;
      glm::vec2 place(std::abs(across) * screen.high().x,
                      std::lerp(screen.low().y, screen.high().y, cell.y / 2.0F));
      // The point moves in until it is on the glass.
      const glm::vec2 middle(0, screen.middle().y);
      while (screen.distance_m(place) > -0.004F) place += (middle - place) * 0.01F;
      const Skin::Vertex on = skin_.point_at(BodyView::front, place).value();
      visuals_.windscreen[point] =
          (on.position + on.normal * 0.008F) * glm::vec3(across < 0 ? -1 : 1, 1, 1) - origin_;
    }
  }

  void add_windows(ModelBuilder& cabin) {
    constexpr float lining_m = 0.022F;
    const CarMaterial& glass = car_material("glass");
    for (const auto& [part, area] : shape_.outlines.windows) {
      for (const std::size_t face : skin_.cut(area)) {
        skin_.faces[face].panel = part;
        skin_.faces[face].material = &glass;
      }
    }
    skin_.close_junctions();
    if (style_.tessellation.has_details) {
      // The lining is a copy of the roof and pillars, which faces inwards.
      Skin lining = skin_;
      const Skin::Region frame = faces_where(lining, [&](const Skin::Face& face) {
        return face.zone == BodyZone::greenhouse && face.material != &glass;
      });
      const std::size_t first_wall = lining.faces.size();
      lining.extrude(frame, -lining_m, glm::vec3(1), &car_material("cabin-black"));
      Skin::Region inside = frame;
      for (const std::size_t face : frame)
        lining.faces[face].material = &car_material("cabin-lining");
      for (std::size_t wall = first_wall; wall < lining.faces.size(); ++wall)
        inside.push_back(wall);
      for (const std::size_t face : inside) std::ranges::reverse(lining.faces[face].corners);
      for (Skin::Vertex& vertex : lining.vertices) vertex = {vertex.position, -vertex.normal, 0.7F};
      add_skin_faces(cabin, lining, inside, body_.length_m);
    }
    for (const CarPart part : {CarPart::windscreen, CarPart::rear_window, CarPart::right_windows}) {
      const Skin::Region pane =
          faces_where(skin_, [&](const Skin::Face& face) { return face.panel == part; });
      if (part == CarPart::right_windows) {
        visuals_.windows.push_back(
            {CarPart::left_windows, as_pane(part_of(pane, BodySide::left), BodyView::side)});
        visuals_.windows.push_back({part, as_pane(part_of(pane, BodySide::right), BodyView::side)});
      } else {
        visuals_.windows.push_back({part, as_pane(part_of(pane, BodySide::both), BodyView::front)});
      }
      skin_.remove(pane);
    }
    visuals_.cracked_glass = cracked_glass();
  }

  /// Copies a lamp's faces, lifted a little and in another material, as a part for each side.
  std::array<gfx::Part, 2> lamp_overlay(const Skin::Region& region, const CarMaterial& material) {
    const Skin::Region copy = skin_.duplicate(region);
    for (const std::size_t face : copy) skin_.faces[face].material = &material;
    std::array parts{part_of(copy, BodySide::left), part_of(copy, BodySide::right)};
    skin_.remove(copy);
    return parts;
  }

  void add_lamp(const Inlay& inlay, const Skin::Region& region) {
    const BodyView view = inlay.area.view;
    const auto on = skin_.point_at(view, inlay.area.outline.middle());
    if (!on) return;
    const bool glows =
        inlay.lamp != CarVisuals::Lamp::Kind::hazard && style_.tessellation.has_details;
    std::array<gfx::Part, 2> lenses;
    if (glows) lenses = lamp_overlay(region, *inlay.material);
    for (const bool is_left : {true, false}) {
      const glm::vec3 place =
          (on->position + towards_viewer(view) * 0.03F) * glm::vec3(is_left ? -1 : 1, 1, 1);
      visuals_.lamps.push_back({*inlay.lamp, lamp_part(view, is_left), place - origin_});
      if (glows)
        visuals_.lenses.push_back(
            {visuals_.lamps.back(), as_lit_lens(lenses[is_left ? 0 : 1], *inlay.lamp)});
    }
  }

  void add_cover(const Inlay& inlay, const Skin::Region& region) {
    const std::array<gfx::Part, 2> covers = lamp_overlay(region, car_material("lamp-cover"));
    for (const bool is_left : {true, false}) {
      visuals_.windows.push_back({.car_part = lamp_part(inlay.area.view, is_left),
                                  .glass = as_pane(covers[is_left ? 0 : 1], BodyView::front),
                                  .broken = smashed_lamp()});
    }
  }

  void add_inlays() {
    const Inlay* outer = nullptr;
    for (const Inlay& inlay : body_.inlays) {
      if (!inlay.is_nested) outer = &inlay;
      if (inlay.is_detail && !style_.tessellation.has_details) continue;
      const Skin::Region region = skin_.cut(inlay.area, inlay.is_nested ? outer : nullptr);
      if (region.empty()) continue;
      if (inlay.has_cover && style_.tessellation.has_details) add_cover(inlay, region);
      for (const std::size_t face : region) {
        skin_.faces[face].material = inlay.material;
        skin_.faces[face].inlay = &inlay;
      }
      const glm::vec3 axes =
          inlay.area.view == BodyView::top ? glm::vec3(0, 1, 0) : glm::vec3(1, 0.3F, 1);
      if (inlay.depth_m != 0) skin_.extrude(region, -inlay.depth_m, axes, inlay.wall);
      if (inlay.lamp) add_lamp(inlay, region);
    }
  }

  gfx::Model panel_model(CarPart panel) {
    ModelBuilder model(style_);
    add_skin_faces(model, skin_,
                   faces_where(skin_, [&](const Skin::Face& face) { return face.panel == panel; }),
                   body_.length_m);
    add_fittings(model, shape_, skin_, panel);
    weather(model, body_);
    return model.take(origin_);
  }

  void add_panels() {
    visuals_.shell = panel_model(CarPart::bodywork);
    const auto add = [&](CarPart panel, glm::vec3 hinge, glm::vec3 swing_rad) {
      gfx::Model model = panel_model(panel);
      if (!model.empty())
        visuals_.pieces.push_back({panel, std::move(model), hinge - origin_, swing_rad});
    };
    const float bonnet_m = shape_.outlines.panels[0].second.outline.high().y;
    add(CarPart::bonnet, {0, body_.deck.height_m(0, bonnet_m), bonnet_m}, {0.32F, 0, 0});
    const ProjectedOutline& tailgate = shape_.outlines.panels[1].second;
    const float top_m =
        std::min(tailgate.outline.high().y, body_.deck.height_m(0, tailgate.back_m));
    add(CarPart::tailgate, {0, top_m, tailgate.back_m}, {-0.8F, 0, 0});
    add(CarPart::left_headlamp, {0.75F, 0.45F, 0.4F}, {-0.1F, -0.16F, 0.22F});
    add(CarPart::rear_bumper, {-0.7F, 0.5F, body_.length_m - 0.3F}, {0, -0.15F, -0.2F});
    if (body_.file.has("wing_hinge"))
      add(CarPart::spoiler, read_mm(body_.file["wing_hinge"]), {0.3F, 0, -0.3F});
    add_spot_lamps(visuals_, shape_, skin_, origin_);

    ModelBuilder flaps(style_);
    add_mud_flaps(flaps, body_);
    weather(flaps, body_);
    visuals_.mud_flaps = flaps.take(origin_);
  }

  CarVisuals& visuals_;
  const BodyShape& shape_;
  const BodyDesign& body_;
  Skin skin_;
  const CarStyle& style_;
  glm::vec3 origin_;
};

}  // namespace

BodyShape::BodyShape(std::string_view class_name)
    : design(class_name),
      lower_body(loft_lower_body(design)),
      greenhouse(loft_greenhouse(design)),
      outlines(design, greenhouse) {}

Skin BodyShape::pressed_skin(const Tessellation& tessellation) const {
  Skin skin(tessellation);
  skin.add(lower_body, BodyZone::lower_body);
  for (const Pressing& pressing : design.pressings) {
    if (std::abs(pressing.height_m) > 1.5F * tessellation.tolerance_m) skin.press(pressing);
  }
  skin.remove(skin.cut(outlines.cabin));
  skin.add(greenhouse, BodyZone::greenhouse);
  skin.close_junctions();
  return skin;
}

void add_bodywork(CarVisuals& visuals, const BodyShape& shape, Skin skin, ModelBuilder& cabin,
                  glm::vec3 origin) {
  BodyworkBuilder(visuals, shape, std::move(skin), cabin.style(), origin).build(cabin);
}

gfx::Model build_distant_model(const BodyShape& shape, const CarStyle& style, glm::vec3 origin) {
  const BodyDesign& body = shape.design;
  Skin skin(style.tessellation);
  skin.add(shape.lower_body, BodyZone::lower_body);
  skin.add(shape.greenhouse, BodyZone::greenhouse);
  ModelBuilder model(style);
  add_skin_faces(model, skin, faces_where(skin, [](const Skin::Face&) { return true; }),
                 body.length_m);
  add_fittings(model, shape, skin, content::CarPart::spoiler);
  for (std::size_t wheel = 0; wheel < 4; ++wheel) {
    const glm::vec3 side(wheel % 2 == 0 ? -1 : 1, 1, 1);
    model.frame = glm::scale(glm::translate(glm::scale(glm::mat4(1), side), body.hub(wheel / 2)),
                             glm::vec3(body.wheel_radius_m / 0.32F));
    add_kit_part(model, "distant-wheel");
  }
  weather(model, body);
  return model.take(origin);
}

}  // namespace hairpin::procgen
