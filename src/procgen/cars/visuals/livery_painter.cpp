#include "procgen/cars/visuals/livery_painter.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/jobs.h"
#include "gfx/colour.h"
#include "gfx/lettering.h"
#include "procgen/cars/visuals/decals.h"
#include "procgen/cars/visuals/livery_layout.h"
#include "procgen/cars/visuals/logos.h"

namespace hairpin::procgen {
namespace {

/// A colour, with its gloss from 0 to 1.
using Coat = glm::vec4;

Coat coat_of(Rgba colour) { return glm::vec4(colour.r, colour.g, colour.b, colour.a) / 255.0F; }

Rgba texel_of(Coat coat) { return gfx::to_rgba(coat, 0.75F + 0.25F * coat.a); }

/// Samples bilinearly, and returns the colour multiplied by its alpha.
glm::vec4 sample_premultiplied(const gfx::Image& image, glm::vec2 uv) {
  const glm::ivec2 last(image.width - 1, image.height - 1);
  const glm::vec2 place = glm::max(uv * glm::vec2(last + 1) - 0.5F, 0.0F);
  const glm::ivec2 low = glm::min(glm::ivec2(place), last), high = glm::min(low + 1, last);
  const glm::vec2 t = place - glm::vec2(low);
  const auto at = [&](int x, int y) {
    const Coat texel = coat_of(image.at(x, y));
    return glm::vec4(glm::vec3(texel) * texel.a, texel.a);
  };
  return glm::mix(glm::mix(at(low.x, low.y), at(high.x, low.y), t.x),
                  glm::mix(at(low.x, high.y), at(high.x, high.y), t.x), t.y);
}

Coat under(glm::vec4 premultiplied, Coat coat) {
  return coat * (1 - premultiplied.a) + premultiplied;
}

/// Returns a pattern's layers as markings. Along the car it is measured in thousandths of the
/// length. Up the side, the sill is at 0, the belt line at 1000 and the roof at 2000.
std::vector<Marking> pattern_layers(const Livery& livery, const BodyDesign& body) {
  std::vector<Marking> layers;
  const TomlValue patterns = TomlValue::from_asset("cars/liveries.toml")["patterns"];
  const float roof_m = body.roof.height_m(0, body.eye.z);
  for (const TomlValue& table : patterns[livery.pattern].items()) {
    const bool is_side = table.has("side");
    std::vector<RoundedCorner> corners = read_corners(table[is_side ? "side" : "top"]);
    for (RoundedCorner& corner : corners) {
      corner.point[is_side ? 0 : 1] *= body.length_m;
      if (!is_side) continue;
      const float z = std::clamp(corner.point.x, body.axles_m.x, body.axles_m.y);
      const float belt_m = body.deck.height_m(body.half_width_m, z), up = corner.point.y;
      corner.point.y =
          up < 1 ? std::lerp(body.floor_m, belt_m, up) : std::lerp(belt_m, roof_m, up - 1);
    }
    ProjectedOutline area{is_side ? BodyView::side : BodyView::top, Outline(corners),
                          BodyZone::both};
    if (table.has("zone"))
      area.zone = static_cast<BodyZone>(table["zone"].one_of(std::array{"body", "greenhouse"}));
    // Each colour is a band round the next, and the last fills the outline.
    const std::vector<TomlValue> colours = table["colours"].items();
    const float band_m = read_mm(table, "band", 0.025F);
    for (std::size_t at = 0; at < colours.size(); ++at)
      layers.push_back({area, livery.colours[colours[at].integer(1, 3) - 1],
                        band_m * (colours.size() - 1 - at)});
  }
  return layers;
}

/// One triangle of the right half, with what may be painted on it.
struct PaintedTriangle {
  /// A marking that reaches the triangle, with the edges of its outline that are nearest to it.
  struct Layer {
    const Marking* marking;
    std::size_t first_edge, edge_count;
    bool covers_centre;
  };
  struct Edge {
    glm::vec2 from, to;
  };

  std::array<glm::vec3, 3> corners;
  glm::vec3 normal;
  BodyZone zone;
  std::vector<Layer> pattern, markings;
  std::vector<Edge> edges;
  std::vector<const Decal*> decals;
  /// In each view, a circle round the triangle, with a margin for anti-aliasing.
  std::array<glm::vec2, 4> middles;
  std::array<float, 4> radii_m;

  [[nodiscard]] glm::vec3 centre() const { return (corners[0] + corners[1] + corners[2]) / 3.0F; }

  void measure() {
    for (std::size_t index = 0; index < middles.size(); ++index) {
      const auto view = static_cast<BodyView>(index);
      middles[index] = seen_from(view, centre());
      radii_m[index] = 0;
      for (const glm::vec3 corner : corners)
        radii_m[index] = std::max(radii_m[index],
                                  glm::distance(seen_from(view, corner), middles[index]) + 0.008F);
    }
  }

  void gather(const std::vector<Marking>& all, std::vector<Layer>& layers) {
    layers.clear();
    for (const Marking& marking : all) {
      const ProjectedOutline& area = marking.area;
      const glm::vec2 middle = middles[index_of(area.view)];
      const float reach_m = radii_m[index_of(area.view)] + std::abs(marking.margin_m);
      if (!area.outline.is_near(middle, reach_m) || !area.applies_to(zone, normal) ||
          std::min({area.behind_m(corners[0]), area.behind_m(corners[1]),
                    area.behind_m(corners[2])}) > 0.01F)
        continue;
      const std::span<const glm::vec2> polygon = area.outline.fine_polygon();
      const std::size_t first = edges.size();
      glm::vec2 from = polygon.back();
      for (const glm::vec2 to : polygon) {
        if (squared_distance_to_segment(middle, from, to) < reach_m * reach_m)
          edges.push_back({from, to});
        from = to;
      }
      const bool is_cut_short = std::ranges::any_of(
          corners, [&](glm::vec3 corner) { return area.behind_m(corner) > -0.01F; });
      const bool covers_centre = polygon_contains(polygon, middle);
      if (edges.size() > first || (covers_centre && (!marking.is_line || is_cut_short)))
        layers.push_back({&marking, first, edges.size() - first, covers_centre});
    }
  }

  /// Returns the signed distance from a point to what a layer paints.
  [[nodiscard]] float outside_m(const Layer& layer, glm::vec3 point) const {
    const Marking& marking = *layer.marking;
    float distance_m = -1;
    if (layer.edge_count > 0) {
      const glm::vec2 place = seen_from(marking.area.view, point);
      const glm::vec2 middle = middles[index_of(marking.area.view)], path = place - middle;
      float nearest = 1;
      // Each edge between the triangle's centre and the point changes whether it is inside.
      bool is_inside = layer.covers_centre;
      for (const Edge& edge : std::span(edges).subspan(layer.first_edge, layer.edge_count)) {
        nearest = std::min(nearest, squared_distance_to_segment(place, edge.from, edge.to));
        const glm::vec2 from = edge.from - middle, to = edge.to - middle;
        if ((cross_2d(path, from) > 0) != (cross_2d(path, to) > 0))
          is_inside ^= (cross_2d(to - from, -from) > 0) != (cross_2d(to - from, path - from) > 0);
      }
      distance_m = std::sqrt(nearest) * (is_inside ? -1 : 1);
    }
    return std::max(distance_m, marking.area.behind_m(point));
  }

  /// Paints layers over a premultiplied coat. `texel` holds the steps to the next two texels.
  [[nodiscard]] std::pair<Coat, float> paint(const std::vector<Layer>& layers, glm::vec3 point,
                                             const std::array<glm::vec3, 2>& texel) const {
    Coat coat(0);
    float cover = 0;
    for (const Layer& layer : layers) {
      const Marking& marking = *layer.marking;
      const float distance_m = outside_m(layer, point);
      float beyond_m = (marking.is_line ? std::abs(distance_m) : distance_m) - marking.margin_m;
      float amount = beyond_m < 0 ? 1 : 0;
      if (std::abs(beyond_m) < 0.006F) {
        // A slanting projection stretches the edge, so its width comes from the distance's
        // gradient.
        const float width_m = glm::length(glm::vec2(outside_m(layer, point + texel[0]),
                                                    outside_m(layer, point + texel[1])) -
                                          distance_m) +
                              1e-5F;
        if (marking.is_line)
          beyond_m = std::abs(distance_m) - std::min(marking.margin_m, 0.85F * width_m);
        amount = glm::clamp(0.5F - beyond_m / (1.2F * width_m), 0.0F, 1.0F);
      }
      coat = glm::mix(coat, coat_of(marking.colour), amount);
      cover = std::lerp(cover, 1.0F, amount);
    }
    return {coat, cover};
  }
};

Coat with_decal(Coat coat, const Decal& decal, glm::vec3 point) {
  glm::vec2 offset = (seen_from(decal.view, point) - decal.middle_m) / decal.size_m;
  offset.y += decal.droop_m / decal.size_m.y * 4 * offset.x * offset.x;
  if (std::abs(offset.x) > 0.5F || std::abs(offset.y) > 0.5F) return coat;
  const bool reads_forwards =
      decal.view == BodyView::side ? point.x < 0 : decal.view == BodyView::rear;
  return under(
      sample_premultiplied(decal.image, 0.5F + offset * glm::vec2(reads_forwards ? 1 : -1, -1)),
      coat);
}

class LiveryPainter {
 public:
  LiveryPainter(const Livery& livery, const BodyDesign& body, const BodyOutlines& outlines,
                const Skin& skin, Rgba background)
      : livery_(livery),
        body_(body),
        markings_(outlines.markings),
        pattern_(pattern_layers(livery, body)),
        decals_(lay_out_decals(body, outlines, skin, livery, pattern_)),
        image_(gfx::Image::filled(livery_size.x, livery_size.y, background)) {}

  gfx::Image paint(const Skin& skin) && {
    // Each chart has texels of its own, so they can be painted at the same time.
    parallel_for(4, 1, [&](int chart) { paint_chart(static_cast<BodyView>(chart), skin); });
    paint_tiles();
    return std::move(image_);
  }

 private:
  /// A chart shows the outermost surface, so it has a depth buffer, in millimetres.
  struct Chart {
    BodyView view;
    TexelBox box;
    std::vector<std::int16_t> depths_mm;
  };

  void paint_chart(BodyView view, const Skin& skin) {
    Chart chart{view, chart_box(view, false)};
    chart.depths_mm.assign(static_cast<std::size_t>(chart.box.size.x) * chart.box.size.y, -30'000);
    PaintedTriangle triangle{};
    for (const Skin::Face& face : skin.faces) {
      if (face.corners.empty()) continue;
      const Skin::Vertex centre = skin.centre_of(face);
      // A chart extends well beyond where it is the best, since other meshes divide differently.
      if (glm::dot(centre.normal, towards_viewer(view)) <
              (view == BodyView::side ? -0.05F : 0.25F) ||
          !chart_covers(view, centre.position, face.zone, body_.length_m))
        continue;
      triangle.normal = centre.normal;
      triangle.zone = face.zone;
      for (std::size_t at = 2; at < face.corners.size(); ++at) {
        triangle.corners = {skin.vertices[face.corners[0]].position,
                            skin.vertices[face.corners[at - 1]].position,
                            skin.vertices[face.corners[at]].position};
        rasterise(chart, triangle);
      }
    }
  }

  void gather(PaintedTriangle& triangle) const {
    triangle.measure();
    triangle.edges.clear();
    triangle.gather(pattern_, triangle.pattern);
    triangle.gather(markings_, triangle.markings);
    triangle.decals.clear();
    for (const Decal& decal : decals_) {
      const glm::vec2 offset = triangle.middles[index_of(decal.view)] - glm::abs(decal.middle_m);
      if (decal.zone == triangle.zone &&
          glm::dot(triangle.normal, towards_viewer(decal.view)) > 0.2F &&
          chart_covers(decal.view, triangle.centre(), triangle.zone, body_.length_m) &&
          glm::all(glm::lessThan(
              glm::abs(offset),
              decal.size_m / 2.0F + triangle.radii_m[index_of(decal.view)] + decal.droop_m)))
        triangle.decals.push_back(&decal);
    }
  }

  void rasterise(Chart& chart, PaintedTriangle& triangle) {
    const auto& [a, b, c] = triangle.corners;
    const glm::vec2 origin = chart_texel(chart.view, a, false);
    const glm::mat2 spans(chart_texel(chart.view, b, false) - origin,
                          chart_texel(chart.view, c, false) - origin);
    if (std::abs(glm::determinant(spans)) < 1e-3F) return;
    bool is_gathered = false;
    const glm::mat2 to_weights = glm::inverse(spans);
    const glm::mat2x3 to_body = glm::mat2x3(b - a, c - a) * to_weights;
    const glm::ivec2 low(glm::ceil(origin + glm::min(glm::min(spans[0], spans[1]), 0.0F) - 0.5F));
    const glm::ivec2 high(origin + glm::max(glm::max(spans[0], spans[1]), 0.0F) - 0.5F);
    const glm::vec3 axis = towards_viewer(chart.view) * 1000.0F;
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) {
        const glm::vec2 offset = glm::vec2(x, y) + 0.5F - origin;
        const glm::vec2 weights = to_weights * offset;
        if (weights.x < -1e-3F || weights.y < -1e-3F || weights.x + weights.y > 1.001F) continue;
        const glm::vec3 point = a + to_body * offset;
        const auto depth_mm = static_cast<std::int16_t>(glm::dot(point, axis));
        std::int16_t& outermost_mm =
            chart.depths_mm[(y - chart.box.low.y) * chart.box.size.x + x - chart.box.low.x];
        if (depth_mm <= outermost_mm) continue;
        outermost_mm = depth_mm;
        if (!std::exchange(is_gathered, true)) gather(triangle);
        paint_texel(chart, {x, y}, triangle, point, {to_body[0], to_body[1]});
      }
    }
  }

  /// Paints a texel of the right half, and its twin on the left.
  void paint_texel(const Chart& chart, glm::ivec2 texel, const PaintedTriangle& triangle,
                   glm::vec3 point, const std::array<glm::vec3, 2>& steps) {
    const glm::ivec2 twin(2 * chart.box.low.x + chart.box.size.x - 1 - texel.x,
                          texel.y - (chart.view == BodyView::side ? chart.box.low.y : 0));
    if (triangle.pattern.empty() && triangle.markings.empty() && triangle.decals.empty() &&
        !livery_.picture) {
      image_.at(texel.x, texel.y) = image_.at(twin.x, twin.y) = livery_.colours[0];
      return;
    }
    const auto [pattern, pattern_cover] = triangle.paint(triangle.pattern, point, steps);
    const auto [marks, marks_cover] = triangle.paint(triangle.markings, point, steps);
    const Coat base = coat_of(livery_.colours[0]) * (1 - pattern_cover) + pattern;
    for (const glm::ivec2 at : {texel, twin}) {
      Coat coat = base;
      for (const Decal* decal : triangle.decals) coat = with_decal(coat, *decal, point);
      image_.at(at.x, at.y) = texel_of(with_picture(coat, at) * (1 - marks_cover) + marks);
      point.x = -point.x;
    }
  }

  [[nodiscard]] Coat with_picture(Coat coat, glm::ivec2 texel) const {
    if (!livery_.picture) return coat;
    return under(
        sample_premultiplied(*livery_.picture, (glm::vec2(texel) + 0.5F) / glm::vec2(livery_size)),
        coat);
  }

  void paint_tile(CarTile tile, Rgba background, const gfx::Image& graphic = {}) {
    // The margin keeps a tile's colour in its smaller mipmaps.
    constexpr int margin = 8;
    const TexelBox box = livery_tile_box(tile);
    gfx::Image image =
        gfx::Image::filled(box.size.x + 2 * margin, box.size.y + 2 * margin, background);
    gfx::overlay(image, graphic, (image.width - graphic.width) / 2,
                 (image.height - graphic.height) / 2);
    for (int at = 0; at < image.width * image.height; ++at) {
      const glm::ivec2 texel = box.low - margin + glm::ivec2(at % image.width, at / image.width);
      image_.at(texel.x, texel.y) = texel_of(with_picture(coat_of(image.pixels[at]), texel));
    }
  }

  void paint_tiles() {
    const TeamColours& colours = livery_.colours;
    const auto logo = [&](glm::ivec2 size, Rgba background) {
      return livery_.number == 0 ? gfx::Image()
                                 : draw_logo(livery_.sponsor, size, legible_on(background));
    };
    paint_tile(CarTile::first_colour, colours[0]);
    paint_tile(CarTile::second_colour, colours[1]);
    paint_tile(CarTile::third_colour, colours[2]);
    const Rgba wing = colours[livery_.number == 0 ? 0 : 1];
    paint_tile(CarTile::wing, wing, logo({200, 80}, wing));
    paint_tile(CarTile::end_plate, wing, logo({124, 40}, wing));
    const Rgba flap = livery_.number % 2 == 0 ? Rgba{24, 24, 26} : colours[2];
    paint_tile(CarTile::mud_flap, flap, logo({140, 40}, flap));
    const Rgba plate{236, 236, 228};
    const std::string registration = fmt::format("HP {:03} RL", (livery_.number * 37 + 104) % 1000);
    paint_tile(CarTile::number_plate, plate,
               draw_fitted(registration, {360, 64}, legible_on(plate)));
  }

  const Livery& livery_;
  const BodyDesign& body_;
  const std::vector<Marking>& markings_;
  std::vector<Marking> pattern_;
  std::vector<Decal> decals_;
  gfx::Image image_;
};

}  // namespace

gfx::Image paint_livery(const Livery& livery, const BodyDesign& body, const BodyOutlines& outlines,
                        const Skin& skin) {
  return LiveryPainter(livery, body, outlines, skin, livery.colours[0]).paint(skin);
}

gfx::Image paint_template(const Livery& livery, const BodyDesign& body,
                          const BodyOutlines& outlines, const Skin& skin) {
  gfx::Image image = LiveryPainter(livery, body, outlines, skin, {120, 124, 130}).paint(skin);
  for (Rgba& texel : image.pixels) texel.a = 255;
  const auto label = [&](std::string_view text, glm::ivec2 place) {
    gfx::overlay(image, gfx::draw_lettering(text, gfx::Face::text, 9), place.x, place.y);
  };
  label("LEFT", chart_box(BodyView::side, true).low + 12);
  label("RIGHT", chart_box(BodyView::side, false).low + 12);
  label("TOP", chart_box(BodyView::top, false).low + 4);
  label("FRONT", chart_box(BodyView::front, false).low + 12);
  label("REAR", chart_box(BodyView::rear, false).low + 12);
  for (std::size_t tile = index_of(CarTile::first_colour); tile < index_of(CarTile::body); ++tile) {
    const TexelBox box = livery_tile_box(static_cast<CarTile>(tile));
    label(names_of<CarTile>[tile], box.low + glm::ivec2(0, box.size.y + 10));
  }
  return image;
}

}  // namespace hairpin::procgen
