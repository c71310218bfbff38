#include "procgen/cars/visuals/car_builder.h"

#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "core/math/floats.h"
#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/painting.h"
#include "procgen/cars/visuals/fittings.h"
#include "procgen/sounds/synth.h"

namespace hairpin::procgen {
namespace {

constexpr int livery_texels = 1024;

/// The nose and tail have their own planar-mapped texture. In the skin's coordinates each would be
/// a pole, where lettering smears.
constexpr int end_rows = 6;
constexpr glm::ivec2 ends_texels{1024, 256};

glm::vec2 end_uv(const BodyShape& body, glm::vec3 point) {
  constexpr float over_belt_m = 0.22F;  ///< An estate's tail rises well above the belt line.
  return {point.x / body.size.x / 2 + (point.z < body.size.z / 2 ? 0.25F : 0.75F),
          1 - point.y / (std::max(body.belts_m[0], body.belts_m[2]) + over_belt_m)};
}

/// A patch of the skin, between two columns (x) and two rows (y).
struct Square {
  glm::ivec2 low, high;

  [[nodiscard]] bool is_end() const {
    return low.y < end_rows || low.y >= BodyShape::rows - 1 - end_rows;
  }
  [[nodiscard]] std::array<glm::ivec2, 6> triangles() const {
    return {low, {high.x, low.y}, high, low, high, {low.x, high.y}};
  }
};

/// Divides the whole skin into patches of `stride` rows and columns.
std::vector<Square> squares(int stride) {
  constexpr int last_row = BodyShape::rows - 1;
  std::vector<Square> all;
  for (int row = 0, next = 0; row < last_row; row = next) {
    // The number of rows is odd. A middle row stays single, so that both ends are divided alike.
    next = row + (row == last_row / 4 * 2 ? 1 : stride);
    for (int column = 0; column + 1 < BodyShape::columns; column += stride)
      all.push_back({{column, row}, {column + stride, next}});
  }
  return all;
}

/// Returns the dirt weight, which is highest along the sills, on the tail and behind each wheel.
float dirt_weight_at(const BodyShape& body, const gfx::Vertex& vertex) {
  const glm::vec3 place = vertex.position;
  float fanned = 0;
  for (const float axle_m : body.axles_m) {
    const float behind_m = place.z - axle_m;
    const float fan_top_m = 0.8F + 0.12F * behind_m;
    fanned = std::max(fanned, glm::smoothstep(-0.3F, 0.2F, behind_m) *
                                  (1 - glm::smoothstep(0.5F, 1.7F, behind_m)) *
                                  (1 - glm::smoothstep(fan_top_m - 0.35F, fan_top_m, place.y)));
  }
  const float even = 0.95F - 1.2F * place.y / body.size.y + 0.55F * std::max(vertex.normal.z, 0.0F);
  const float patchy = tiling_noise(121, vertex.uv, {22, 12}, 2);
  return (even + 0.6F * fanned * std::abs(vertex.normal.x)) * (1 + 0.7F * patchy) + 0.1F * patchy;
}

/// The lofted skin, before it is cut into panels.
class Skin {
 public:
  explicit Skin(const BodyShape& body) : body_(body) {
    gfx::MeshBuilder builder{};
    builder.pen.gloss = 255;

    builder.skin(BodyShape::rows, BodyShape::columns, [&](int row, int column) {
      return body.point(row, BodyShape::columns - 1 - column);
    });
    mesh_ = *builder.take({}).mesh;
    for (gfx::Vertex& vertex : mesh_.vertices) {
      vertex.sky = gfx::to_byte(0.6F + vertex.position.y / body.size.y);
      vertex.weight = gfx::to_byte(dirt_weight_at(body, vertex));
    }
  }

  /// Interpolates within the exact triangle that shows `uv`, so that paint lands in the right
  /// place.
  [[nodiscard]] SkinPoint at(glm::vec2 uv) const {
    const glm::vec2 place(uv.x * (BodyShape::columns - 1), (1 - uv.y) * (BodyShape::rows - 1));
    const glm::ivec2 square =
        glm::min(glm::ivec2(place), {BodyShape::columns - 2, BodyShape::rows - 2});
    const glm::vec2 fraction = place - glm::vec2(square);
    const gfx::Vertex* first = &mesh_.vertices[square.y * BodyShape::columns + square.x];
    const gfx::Vertex& between = first[fraction.x > fraction.y ? 1 : BodyShape::columns];
    const auto [less, more] = std::minmax(fraction.x, fraction.y);
    const auto blend = [&](glm::vec3 gfx::Vertex::* part) {
      return first->*part * (1 - more) + between.*part * (more - less) +
             first[BodyShape::columns + 1].*part * less;
    };
    return {blend(&gfx::Vertex::position), blend(&gfx::Vertex::normal),
            BodyShape::half_columns - std::abs(place.x - BodyShape::half_columns)};
  }

  /// Calls `visit` with each texel of the ends' texture, and the point of the skin that it shows.
  void visit_ends(auto visit) const {
    constexpr float samples_a_texel = 2;
    for (const Square& square : squares(1)) {
      if (!square.is_end()) continue;
      const glm::vec2 from = uv_of(square.low);
      const glm::vec2 to = uv_of(square.high);
      const auto texels_between = [&](glm::vec2 a, glm::vec2 b) {
        return glm::length((end_uv(body_, at(a).position) - end_uv(body_, at(b).position)) *
                           glm::vec2(ends_texels));
      };
      const glm::vec2 texels(
          std::max(texels_between(from, {to.x, from.y}), texels_between({from.x, to.y}, to)),
          std::max(texels_between(from, {from.x, to.y}), texels_between({to.x, from.y}, to)));
      const glm::ivec2 samples(texels * samples_a_texel + 1.0F);
      for (int sample = 0; sample < samples.x * samples.y; ++sample) {
        const glm::ivec2 place(sample % samples.x, sample / samples.x);
        const SkinPoint point =
            at(glm::mix(from, to, (glm::vec2(place) + 0.5F) / glm::vec2(samples)));
        const glm::ivec2 texel(end_uv(body_, point.position) * glm::vec2(ends_texels));
        visit(glm::clamp(texel, {0, 0}, ends_texels - 1), point);
      }
    }
  }

  /// Builds a mesh, in the car's space, of the patches whose centres satisfy `wanted`. `ends`
  /// selects the patches of the nose and tail, or the others.
  [[nodiscard]] std::shared_ptr<const gfx::Mesh> cut(bool ends, auto wanted,
                                                     float sunk_m = 0) const {
    gfx::Mesh piece;
    std::map<int, std::uint32_t> copies;
    const auto copy_of = [&](glm::ivec2 corner) {
      const auto [copy, added] = copies.try_emplace(index_of(corner), piece.vertices.size());
      if (added) {
        gfx::Vertex& vertex = piece.vertices.emplace_back(mesh_.vertices[copy->first]);
        if (ends) vertex.uv = end_uv(body_, vertex.position);
        vertex.position -= vertex.normal * sunk_m + body_.size * glm::vec3(0, 0.5F, 0.5F);
      }
      return copy->second;
    };
    const auto cover = [&](std::vector<std::uint32_t>& indices, int stride) {
      for (const Square& square : squares(stride)) {
        if (square.is_end() != ends || !wanted(at((uv_of(square.low) + uv_of(square.high)) / 2.0F)))
          continue;
        for (const glm::ivec2 corner : square.triangles()) indices.push_back(copy_of(corner));
      }
    };
    cover(piece.indices, 1);
    cover(piece.coarse_indices, 2);
    return std::make_shared<const gfx::Mesh>(std::move(piece));
  }

  /// Builds a low level of detail in the car's space, from every third row and second column.
  [[nodiscard]] std::shared_ptr<const gfx::Mesh> coarse() const {
    constexpr std::uint32_t across = BodyShape::columns / 2 + 1;
    gfx::Mesh mesh;
    for (int row = 0; row < BodyShape::rows; row += 3) {
      for (int column = 0; column < BodyShape::columns; column += 2) {
        const auto here = static_cast<std::uint32_t>(mesh.vertices.size());
        mesh.vertices.emplace_back(mesh_.vertices[row * BodyShape::columns + column]).position -=
            body_.size * glm::vec3(0, 0.5F, 0.5F);
        if (row > 0 && column > 0)
          mesh.indices.insert(mesh.indices.end(), {here - across - 1, here - across, here,
                                                   here - across - 1, here, here - 1});
      }
    }
    return std::make_shared<const gfx::Mesh>(std::move(mesh));
  }

  /// Returns the point of the nose or tail that appears at `face` when seen from that end.
  [[nodiscard]] glm::vec3 end_point(glm::vec2 face, bool front) const {
    return std::ranges::min(mesh_.vertices, {},
                            [&](const gfx::Vertex& vertex) {
                              return glm::distance(glm::vec2(vertex.position), face) +
                                     0.2F * (front ? vertex.position.z : -vertex.position.z);
                            })
        .position;
  }

 private:
  [[nodiscard]] static int index_of(glm::ivec2 corner) {
    return corner.y * BodyShape::columns + corner.x;
  }
  [[nodiscard]] glm::vec2 uv_of(glm::ivec2 corner) const {
    return mesh_.vertices[index_of(corner)].uv;
  }

  const BodyShape& body_;
  gfx::Mesh mesh_;
};

content::CarPart panel_at(const BodyShape& body, const SkinPoint& point) {
  const glm::vec3 place = point.position;
  const glm::vec2 tail_lamp = lamp_middle(body, false);
  const bool inboard = std::abs(place.x) < body.size.x * 0.34F;
  if (point.column > BodyShape::eave_column && inboard && place.z > 0.3F &&
      place.z < body.cabin_m[0] - 0.03F)
    return content::CarPart::bonnet;
  if (place.z > body.axles_m[1] + BodyShape::arch_radius_m && place.y < tail_lamp.y - 0.25F)
    return content::CarPart::rear_bumper;
  const bool on_tail = place.z > body.size.z - 0.25F && place.y < body.belts_m[2];
  return on_tail && std::abs(place.x) < tail_lamp.x - 0.16F ? content::CarPart::tailgate
                                                            : content::CarPart::bodywork;
}

gfx::Image paint_ends(const Skin& skin, const Livery& livery) {
  constexpr Rgba unpainted{60, 60, 60, 200};
  gfx::Image image = gfx::Image::filled(ends_texels.x, ends_texels.y, unpainted);
  skin.visit_ends([&](glm::ivec2 texel, const SkinPoint& point) {
    if (image.at(texel.x, texel.y) == unpainted) image.at(texel.x, texel.y) = livery.at(point);
  });
  gfx::dilate_paint(image, unpainted);
  return image;
}

Rgba crack_texel(glm::vec2 uv) {
  const float gap = std::min(
      worley_cell(122, uv, {10, 11}).gap,
      2 * worley_cell(123, uv, {28, 30}).gap + 0.2F * tiling_noise(124, uv, {3, 4}) + 0.02F);
  return gfx::to_rgba({0.84F, 0.92F, 1}, 0.8F - 14 * gap);
}

void glaze(content::CarVisuals& visuals, const BodyShape& body, const Skin& skin) {
  constexpr glm::vec2 cracks_repeats{4, 2};
  const gfx::Material glass{.texture = gfx::as_texture(gfx::Image::filled(1, 1, {16, 26, 32, 140})),
                            .shading = gfx::Shading::glossy,
                            .blend = gfx::Blend::alpha};
  for (const content::CarPart panel :
       {content::CarPart::windscreen, content::CarPart::rear_window, content::CarPart::left_windows,
        content::CarPart::right_windows}) {
    gfx::Mesh pane = *skin.cut(
        false,
        [&](const SkinPoint& point) {
          const WindowGap gap = nearest_window(body, point);
          return gap.car_part == panel && gap.metres < 0.12F;
        },
        0.004F);
    for (gfx::Vertex& vertex : pane.vertices) {
      // The pane fades out behind its frame, or its cracks would show on the pillars from inside.
      const float behind_frame_m = nearest_window(body, skin.at(vertex.uv)).metres;
      vertex.colour.a = gfx::to_byte(1 - glm::smoothstep(0.0F, 0.05F, behind_frame_m));
      vertex.uv *= cracks_repeats;
    }
    visuals.windows.push_back({panel, {std::make_shared<const gfx::Mesh>(std::move(pane)), glass}});
  }
  visuals.cracked_glass = cracked_glass();
}

/// Closes the tops of the front arches from within, where a low car's driver would see the road.
gfx::Part arch_lining(const BodyShape& body, const Skin& skin) {
  gfx::Mesh lining = *skin.cut(
      false,
      [&](const SkinPoint& point) {
        return point.position.z < body.size.z / 2 && point.position.y > BodyShape::arch_radius_m &&
               body.from_hub_m(point.position) < BodyShape::arch_radius_m + 0.08F;
      },
      0.004F);
  std::ranges::reverse(lining.indices);
  std::ranges::reverse(lining.coarse_indices);
  for (gfx::Vertex& vertex : lining.vertices) vertex.colour = {30, 31, 35};
  return {std::make_shared<const gfx::Mesh>(std::move(lining)), {}};
}

void fit_lamps(content::CarVisuals& visuals, const BodyShape& body, const Skin& skin) {
  using Kind = content::CarVisuals::Lamp::Kind;
  for (const float side : {-1.0F, 1.0F}) {
    const auto add = [&](Kind kind, bool front, glm::vec2 offset) {
      const glm::vec2 face = (lamp_middle(body, front) + offset) * glm::vec2(side, 1);
      const content::CarPart panel = static_cast<content::CarPart>(
          index_of(front ? content::CarPart::left_headlamp : content::CarPart::left_tail_lamp) +
          (side > 0 ? 1 : 0));
      visuals.lamps.push_back(
          {kind, panel,
           glm::vec3(face, skin.end_point(face, front).z) - body.size * glm::vec3(0, 0.5F, 0.5F)});
    };
    add(Kind::head, true, {});
    add(Kind::hazard, true, {0.15F, 0});
    add(Kind::tail, false, {});
    add(Kind::reverse, false, {-0.06F, -0.05F});
    add(Kind::hazard, false, {0.08F, -0.05F});
    for (const glm::vec3 lens : spot_lamps(body))
      visuals.lamps.push_back(
          {Kind::spot,
           side > 0 ? content::CarPart::right_headlamp : content::CarPart::left_headlamp,
           lens * glm::vec3(side, 1, 1) - body.size * glm::vec3(0, 0.5F, 0.5F)});
  }
}

void fit_cockpit(content::CarVisuals& visuals, const BodyShape& body) {
  const glm::vec3 middle = body.size * glm::vec3(0, 0.5F, 0.5F);
  visuals.eye = eye_position(body) - middle;
  const auto before_driver = [&](glm::vec3 offset) {
    return glm::rotate(glm::translate(glm::mat4(1), visuals.eye + offset), -0.3F, {1, 0, 0});
  };
  visuals.steering_wheel = build_steering_wheel();
  visuals.hands = build_hands();
  visuals.steering_column = before_driver({0, -0.3F, -0.47F});
  visuals.instruments = glm::scale(before_driver({0.29F, -0.2F, -0.52F}), glm::vec3(0.075F));
  visuals.rev_counter = glm::scale(before_driver({0, -0.238F, -0.53F}), glm::vec3(0.05F));
  for (std::size_t point = 0; point < visuals.windscreen.size(); ++point) {
    const float across = static_cast<float>(point % 5) / 2 - 1;
    const std::size_t row = point / 5;
    const float z = std::lerp(body.cabin_m[0] + 0.05F, body.cabin_m[1] - 0.14F, row / 2.0F) +
                    across * across * 0.72F * (0.1F + 0.2F * body.rounding);
    visuals.windscreen[point] =
        glm::vec3(across * (body.eave(z).x - 0.06F), body.top_m(z, across * 0.8F) + 0.012F, z) -
        middle;
  }
}

}  // namespace

gfx::Material cracked_glass() {
  static const std::shared_ptr<const gfx::Image> cracks =
      gfx::as_texture(gfx::paint(256, 256, crack_texel));
  return {.texture = cracks, .blend = gfx::Blend::alpha, .repeats = true, .two_sided = true};
}

std::shared_ptr<const content::CarVisuals> build_car(std::string_view class_name,
                                                     const TomlValue& paint_job,
                                                     const content::CarSpec& spec) {
  const BodyShape body(TomlValue::from_asset("cars/bodies.toml")[class_name],
                       to_float(spec.half_size_m) * 2.0F);
  const Livery livery(paint_job, body);
  const Skin skin(body);
  const glm::vec3 middle = body.size * glm::vec3(0, 0.5F, 0.5F);
  const gfx::Material paintwork{
      .texture = gfx::as_texture(gfx::paint_flat(
          livery_texels, livery_texels, [&](glm::vec2 uv) { return livery.at(skin.at(uv)); })),
      .shading = gfx::Shading::glossy,
      .blend = gfx::Blend::cut_out,
      .two_sided = true};
  gfx::Material end_paint = paintwork;
  end_paint.texture = gfx::as_texture(paint_ends(skin, livery));
  const auto panel = [&](content::CarPart which) {
    const auto within = [&](const SkinPoint& point) { return panel_at(body, point) == which; };
    gfx::Model model{{skin.cut(false, within), paintwork}, {skin.cut(true, within), end_paint}};
    std::erase_if(model, [](const gfx::Part& part) { return part.mesh->indices.empty(); });
    return model;
  };

  content::CarVisuals visuals{.shell = panel(content::CarPart::bodywork)};
  visuals.pieces = {{content::CarPart::bonnet,
                     panel(content::CarPart::bonnet),
                     glm::vec3(0, body.belts_m[1], body.cabin_m[0]) - middle,
                     {0.75F, 0, 0}},
                    {content::CarPart::rear_bumper,
                     panel(content::CarPart::rear_bumper),
                     glm::vec3(-0.7F, 0.5F, body.size.z - 0.3F) - middle,
                     {0, -0.15F, -0.2F}},
                    {content::CarPart::tailgate,
                     panel(content::CarPart::tailgate),
                     glm::vec3(0, body.belts_m[2], body.size.z - 0.15F) - middle,
                     {-1, 0, 0}}};
  glaze(visuals, body, skin);

  gfx::MeshBuilder mesh{};
  mesh.frame = glm::translate(glm::mat4(1), -middle);
  add_trim(mesh, body, livery);
  visuals.shell.push_back(mesh.take({.shading = gfx::Shading::glossy}));
  if (body.wing != Wing::none) {
    const glm::vec3 hinge = add_wing(mesh, body, livery) - middle;
    visuals.pieces.push_back({content::CarPart::spoiler,
                              {mesh.take({.shading = gfx::Shading::glossy})},
                              hinge,
                              {0.3F, 0, -0.3F}});
  }
  add_cabin(mesh, body);
  visuals.cabin = {mesh.take({}), arch_lining(body, skin)};
  add_dashboard(mesh, body);
  visuals.dashboard = {mesh.take({})};
  add_crew(mesh, body, livery, -1);
  visuals.driver = {mesh.take({})};
  add_crew(mesh, body, livery, 1);
  visuals.co_driver = {mesh.take({})};

  fit_lamps(visuals, body, skin);
  fit_cockpit(visuals, body);
  visuals.wheel = build_wheel(paint_job["rims"].colour(), body.spokes);
  visuals.bare_tyre = {visuals.wheel.front()};
  for (std::size_t wheel = 0; wheel < visuals.hubs.size(); ++wheel) {
    const float x = (body.size.x / 2 - tyre_half_width_m) * (wheel % 2 == 0 ? -1 : 1);
    visuals.hubs[wheel] = glm::vec3(x, BodyShape::wheel_radius_m, body.axles_m[wheel / 2]) - middle;
    const glm::vec3 half_tread(tyre_half_width_m, 0, 0);
    mesh.pen = {.colour = {34, 34, 36}};
    mesh.tube(visuals.hubs[wheel] + middle - half_tread, visuals.hubs[wheel] + middle + half_tread,
              BodyShape::wheel_radius_m, BodyShape::wheel_radius_m, 8);
  }
  // The distant model's windows are dark paint instead of holes.
  visuals.distant = {
      {skin.coarse(), {.texture = paintwork.texture, .shading = gfx::Shading::glossy}},
      mesh.take({})};
  const glm::vec3 aerial =
      glm::vec3(0, body.top_m(body.cabin_m[2] - 0.2F), body.cabin_m[2] - 0.2F) - middle;
  visuals.aerials = {{aerial, aerial + glm::vec3(0, 0.5F, 0.1F)}};
  visuals.exhaust = exhaust_position(body) - middle;
  return std::make_shared<const content::CarVisuals>(std::move(visuals));
}

}  // namespace hairpin::procgen
