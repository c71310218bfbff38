#include "import/cmr2/car_import.h"

#include <glm/gtc/matrix_transform.hpp>

#include "content/car/car_spec.h"
#include "core/math/floats.h"
#include "formats/cmr2/car_file.h"
#include "gfx/colour.h"
#include "gfx/painting.h"
#include "import/cmr2/car_parts.h"
#include "import/cmr2/cockpit_displays.h"
#include "import/cmr2/effect_art.h"
#include "procgen/cars/garage.h"

namespace hairpin::importer::cmr2 {
namespace {

using LampKind = content::CarVisuals::Lamp::Kind;

// These are the object types of a car's parts.
constexpr int front_right_wheel = 2, last_wheel = 4, scuttle = 5, simple_interior = 6, glass = 7,
              tailgate = 12, lamp_overlay = 14;
constexpr int first_wiper = 22, second_wiper = 23, hand_at_lever = 26, steering_wheel = 27,
              hand_on_wheel = 28;

struct LoosePart {
  int type;
  content::CarPart car_part;
  glm::vec3 swing_rad;
};
constexpr auto loose_parts =
    std::to_array<LoosePart>({{9, content::CarPart::bonnet, {0.7F, 0, 0}},
                              {10, content::CarPart::rear_bumper, {0, 0.2F, 0.25F}},
                              {tailgate, content::CarPart::tailgate, {-0.9F, 0, 0}},
                              {13, content::CarPart::spoiler, {0.3F, 0, -0.3F}}});

/// The polygon flags of each window.
constexpr auto window_flags =
    std::to_array<std::pair<int, content::CarPart>>({{0x400, content::CarPart::windscreen},
                                                     {0x20, content::CarPart::rear_window},
                                                     {0x40, content::CarPart::left_windows},
                                                     {0x200, content::CarPart::right_windows}});
constexpr int any_window_flag = 0x660;

/// The alpha of a lens's texture identifies the lamp that each texel belongs to.
constexpr auto lens_keys = std::to_array<std::pair<int, LampKind>>({{0x60, LampKind::head},
                                                                    {0xe0, LampKind::head},
                                                                    {0xbf, LampKind::tail},
                                                                    {0x40, LampKind::reverse},
                                                                    {0x80, LampKind::hazard}});

void append(gfx::Model& model, const gfx::Model& more) {
  model.insert(model.end(), more.begin(), more.end());
}

content::CarPart lamp_panel(glm::vec3 position) {
  if (position.z < 0)
    return position.x < 0 ? content::CarPart::left_headlamp : content::CarPart::right_headlamp;
  return position.x < 0 ? content::CarPart::left_tail_lamp : content::CarPart::right_tail_lamp;
}

/// Returns a right-hand wheel, with its origin at the hub.
gfx::Model wheel_of(CarParts& parts) {
  const auto right =
      std::ranges::find_if(parts.objects(), [&](const formats::cmr2::ModelFile::Object& object) {
        return object.type >= 1 && object.type <= last_wheel && parts.place_of(object)[3].x > 0;
      });
  const formats::cmr2::ModelFile::Object* wheel =
      right == parts.objects().end() ? parts.find(front_right_wheel) : &*right;
  return wheel == nullptr ? gfx::Model()
                          : parts.model_of(*wheel, glm::mat4(glm::mat3(parts.place_of(*wheel))));
}

void import_wheels(CarParts& parts, float floor_m, const std::string& code,
                   content::CarVisuals& visuals) {
  visuals.wheel = wheel_of(parts);
  if (visuals.wheel.empty()) throw Error("the model of the car {} has no wheels", code);
  float hub_m = 0;
  for (const formats::cmr2::ModelFile::Object& object : parts.objects()) {
    if (object.type < 1 || object.type > last_wheel) continue;
    const glm::vec3 hub = parts.place_of(object)[3];
    visuals.hubs[(hub.z < 0 ? 0 : 2) + (hub.x < 0 ? 0 : 1)] = hub;
    hub_m = hub.y;
  }
  parts.raised_m = floor_m + bounds_of(visuals.wheel).high.y - hub_m;
  for (glm::vec3& hub : visuals.hubs) hub.y += parts.raised_m;
}

void import_windows(CarParts& parts, const formats::cmr2::ModelFile::Object& object,
                    std::optional<std::size_t> piece, content::CarVisuals& visuals) {
  const std::vector<formats::cmr2::ModelFile::Polygon> polygons = parts.polygons_of(object);
  for (const std::pair<int, content::CarPart>& group : window_flags) {
    // Glass that is in no group goes with the windscreen.
    const auto in_group = [&](const formats::cmr2::ModelFile::Polygon& polygon) {
      const int flags = polygon.flags & (piece ? 0x20 : any_window_flag);
      return flags == 0 ? !piece && group.second == content::CarPart::windscreen
                        : (flags & -flags) == group.first;
    };
    for (gfx::Part pane : parts.model_of(object, in_group)) {
      pane.material.blend = gfx::Blend::alpha;
      const formats::cmr2::ModelFile::Polygon& first = *std::ranges::find_if(polygons, in_group);
      const auto frame = [&](std::int32_t number) {
        gfx::Material material = pane.material;
        material.texture = parts.texture(number);
        return material.texture ? std::optional(material) : std::nullopt;
      };
      const bool is_side = group.second >= content::CarPart::left_windows;
      const content::CarPart side = bounds_of({pane}).middle().x < 0
                                        ? content::CarPart::left_windows
                                        : content::CarPart::right_windows;
      visuals.windows.push_back({is_side ? side : group.second, pane,
                                 frame(first.cracked_texture).value_or(pane.material),
                                 frame(first.broken_texture), piece});
    }
  }
}

/// Adds a lens at each corner of the car for each kind of lamp that has texels.
void import_lenses(const gfx::Model& overlay, content::CarVisuals& visuals) {
  constexpr int key_tolerance = 12;
  constexpr float offset_m = 0.015F;
  for (const gfx::Part& part : overlay) {
    if (!part.material.texture) continue;
    std::map<content::CarPart, gfx::Mesh> corners;
    for (std::size_t first = 0; first < part.mesh->vertices.size(); first += 3) {
      const auto triangle = std::span(part.mesh->vertices).subspan(first, 3);
      gfx::Mesh& mesh =
          corners[lamp_panel(triangle[0].position + triangle[1].position + triangle[2].position)];
      for (const gfx::Vertex& vertex : triangle) {
        mesh.indices.push_back(mesh.vertices.size());
        mesh.vertices.push_back(
            {.position = vertex.position + vertex.normal * offset_m, .uv = vertex.uv});
      }
    }
    for (const auto& [key, kind] : lens_keys) {
      gfx::Image lit = *part.material.texture;
      for (Rgba& texel : lit.pixels) texel.a = std::abs(texel.a - key) <= key_tolerance ? 255 : 0;
      if (std::ranges::count(lit.pixels, 255, &Rgba::a) == 0) continue;
      const gfx::Material material{.texture = gfx::as_texture(std::move(lit)),
                                   .shading = gfx::Shading::unlit,
                                   .blend = gfx::Blend::add};
      for (const auto& [panel, mesh] : corners)
        visuals.lenses.push_back(
            {{kind, panel}, {std::make_shared<const gfx::Mesh>(mesh), material}});
    }
  }
}

void import_body(CarParts& parts, content::CarVisuals& visuals) {
  for (const formats::cmr2::ModelFile::Object& object : parts.objects()) {
    const auto loose = std::ranges::find(loose_parts, object.type, &LoosePart::type);
    if (loose != loose_parts.end()) {
      if (object.type == tailgate) import_windows(parts, object, visuals.pieces.size(), visuals);
      const gfx::Model panel =
          parts.model_of(object, [&](const formats::cmr2::ModelFile::Polygon& polygon) {
            return object.type != tailgate || (polygon.flags & 0x20) == 0;
          });
      visuals.pieces.push_back(
          {loose->car_part, panel, parts.place_of(object)[3], loose->swing_rad});
      append(visuals.distant, panel);
    } else if (object.type == glass) {
      import_windows(parts, object, {}, visuals);
    } else if (object.type == lamp_overlay) {
      import_lenses(parts.model_of(object), visuals);
    } else {
      const gfx::Model model = parts.model_of(object);
      if (object.type == 0 || object.type > last_wheel)
        append(object.type == simple_interior ? visuals.cabin : visuals.shell, model);
      append(visuals.distant, model);
    }
  }
  for (const content::CarVisuals::Window& window : visuals.windows)
    visuals.distant.push_back(window.glass);
}

/// Returns the index of the panel that a .cin file numbers `loose_part`, if the car has it.
std::optional<std::size_t> piece_numbered(int loose_part, const content::CarVisuals& visuals) {
  if (loose_part < 0 || loose_part >= std::ssize(loose_parts)) return std::nullopt;
  const auto piece = std::ranges::find(visuals.pieces, loose_parts[loose_part].car_part,
                                       &content::CarVisuals::Piece::car_part);
  if (piece == visuals.pieces.end()) return std::nullopt;
  return piece - visuals.pieces.begin();
}

/// The file's lamps also mark the exhausts.
void import_lamps(const formats::cmr2::CarFile& file, float raised_m, EffectArt art,
                  content::CarVisuals& visuals) {
  constexpr std::array lamp_kinds{LampKind::tail, LampKind::reverse, LampKind::hazard,
                                  LampKind::head, LampKind::head};
  constexpr int exhaust_kind = 9;
  const std::array sprites{art.glow("brkelite"), art.glow("revlite"), art.glow("hazdlite"),
                           art.glow("hazdlite"), art.glow("headlite")};
  std::vector<glm::vec3> exhausts;
  for (const formats::cmr2::CarFile::Lamp& lamp : file.lamps) {
    const glm::vec3 position = glm::mat3(car_axes) * lamp.position + glm::vec3(0, raised_m, 0);
    if (lamp.kind == exhaust_kind) exhausts.push_back(position);
    if (lamp.kind >= exhaust_kind) continue;
    const LampKind kind = lamp_kinds[lamp.kind / 2];
    const bool is_aimed = glm::length(lamp.direction) > 0.1F;
    visuals.lamps.push_back(
        {.kind = kind == LampKind::head && position.z > 0 ? LampKind::tail : kind,
         .car_part = lamp_panel(position),
         .position = position,
         .direction = is_aimed ? glm::normalize(glm::mat3(car_axes) * lamp.direction) : glm::vec3(),
         .radius_m = lamp.radius_m,
         .brightness = lamp.brightness > 0 ? lamp.brightness : 1,
         .piece = piece_numbered(lamp.loose_part, visuals),
         .sprite = lamp.texture < std::ssize(sprites) ? sprites[lamp.texture] : nullptr});
  }
  if (!exhausts.empty()) visuals.exhaust = exhausts[0];
  if (exhausts.size() > 1) visuals.second_exhaust = exhausts[1];
}

/// Imports the other fittings of the .cin file, and positions the engine's own effects.
void import_fittings(const formats::cmr2::CarFile& file, float raised_m,
                     content::CarVisuals& visuals) {
  const glm::vec3 raised(0, raised_m, 0);
  const auto ours = [&](glm::vec3 point) { return glm::mat3(car_axes) * point + raised; };
  for (const Rgba colour : file.glass_colours) {
    if (gfx::to_rgb(colour) != glm::vec3(0)) visuals.glass_colours.push_back(gfx::to_rgb(colour));
  }
  for (const formats::cmr2::CarFile::Aerial& aerial : file.aerials) {
    if (aerial.base != aerial.tip) visuals.aerials.push_back({ours(aerial.base), ours(aerial.tip)});
  }
  for (const glm::vec2 point : file.shadow) visuals.outline.emplace_back(-point.y, -point.x);
  visuals.bonnet_eye = file.bonnet_camera * glm::vec3(1, 1, -1) + raised;
  visuals.bumper_eye = file.bumper_camera * glm::vec3(1, 1, -1) + raised;
  visuals.eye = *visuals.bonnet_eye;

  const content::CellBounds body = bounds_of(visuals.shell);
  visuals.exhaust = {body.high.x / 2, body.low.y + 0.05F, body.high.z};
  const auto screen = std::ranges::find(visuals.windows, content::CarPart::windscreen,
                                        &content::CarVisuals::Window::car_part);
  const content::CellBounds pane =
      screen == visuals.windows.end() ? body : bounds_of({screen->glass});
  for (std::size_t point = 0; point < visuals.windscreen.size(); ++point) {
    const float up = static_cast<int>(point / 5) / 2.0F;
    visuals.windscreen[point] = glm::mix(pane.low, pane.high, glm::vec3(point % 5 / 4.0F, up, up));
  }
  visuals.instruments = glm::mat4(0);
}

void import_cockpit(CarParts& inside, const formats::cmr2::CarFile& file,
                    content::CarVisuals& visuals) {
  constexpr glm::vec3 eye_above_head{0, 0.2F, 0};
  const auto textured = [&inside](std::string_view name) {
    return [&inside, name](const formats::cmr2::ModelFile::Polygon& polygon) {
      return inside.texture_name(polygon.texture) == name;
    };
  };
  const auto is_display = [&](const formats::cmr2::ModelFile::Polygon& polygon) {
    return textured("revct")(polygon) || textured("digit")(polygon);
  };
  const formats::cmr2::ModelFile::Object* wheel = inside.find(steering_wheel);
  if (wheel == nullptr) return;
  visuals.steering_column = inside.place_of(*wheel);
  visuals.eye =
      glm::vec3(visuals.steering_column[3]) + glm::mat3(car_axes) * file.head + eye_above_head;
  gfx::Model rev_lights, digit;
  for (const formats::cmr2::ModelFile::Object& object : inside.objects()) {
    if (object.type == steering_wheel || object.type == hand_on_wheel) {
      append(
          object.type == steering_wheel ? visuals.steering_wheel : visuals.hands,
          inside.model_of(object, glm::inverse(visuals.steering_column) * inside.place_of(object)));
    } else if (object.type == first_wiper || object.type == second_wiper) {
      visuals.wipers.push_back(
          {inside.model_of(object, glm::mat4(1)), inside.place_of(object), -file.wiper_sweep_rad});
    } else if (object.type != hand_at_lever) {
      append(visuals.cockpit, inside.model_of(object, std::not_fn(is_display)));
      append(rev_lights, inside.model_of(object, textured("revct")));
      append(digit, inside.model_of(object, textured("digit")));
    }
  }
  visuals.rev_lights = rev_light_states(rev_lights);
  visuals.gear_digits = gear_digit_states(digit);
  if (!visuals.rev_lights.empty() || !visuals.gear_digits.empty()) return;
  // Our own display takes the place of those that have no textures.
  append(rev_lights, digit);
  if (rev_lights.empty()) return;
  const content::CellBounds box = bounds_of(rev_lights);
  const glm::vec3 place(box.middle().x, box.middle().y, box.high.z + 0.005F);
  visuals.instruments =
      glm::scale(glm::translate(glm::mat4(1), place),
                 glm::vec3(std::clamp((box.high.x - box.low.x) / 2, 0.04F, 0.1F)));
}

content::CarVisuals visuals_of_car(const Installation& installation, const std::string& code,
                                   const content::CarSpec& spec) {
  // Prefer the most detailed set of models, and fall back on the lighter one.
  const auto is_fine = [&](const char* fine, const char* light) {
    return installation.has(fmt::format("Game/Cars/{}{}.c3d", code, fine)) ||
           !installation.has(fmt::format("Game/Cars/{}{}.c3d", code, light));
  };
  const bool fine = is_fine("a1N", "c1");
  CarParts outside(installation, code + (fine ? "a1N" : "c1"), code + (fine ? "a1" : "c1"));
  const formats::GameFile cin = installation.read_unwrapped(fmt::format("Game/Cars/{}.cin", code));
  const formats::cmr2::CarFile file({cin.bytes, cin.path});
  content::CarVisuals visuals;
  import_wheels(outside, -to_float(spec.half_size_m.y), code, visuals);
  import_body(outside, visuals);
  import_fittings(file, outside.raised_m, visuals);
  import_lamps(file, outside.raised_m, EffectArt(installation), visuals);

  for (const std::pair<std::string, gfx::Model*>& set :
       {std::pair{code + "a1L", &visuals.tarmac_wheel}, {code + "a1S", &visuals.snow_wheel}}) {
    if (!installation.has(fmt::format("Game/Cars/{}.c3d", set.first))) continue;
    installation.attempt("it keeps its gravel wheels", [&] {
      CarParts wheels(installation, set.first, code + "a1");
      *set.second = wheel_of(wheels);
    });
  }
  installation.attempt("its cockpit camera is on the bonnet", [&] {
    const std::string name = code + (is_fine("a5", "c5") ? "a5" : "c5");
    CarParts inside(installation, name, name);
    inside.raised_m = outside.raised_m;
    const formats::cmr2::ModelFile::Object* part = outside.find(scuttle);
    if (part != nullptr) inside.attach_to(*part);
    import_cockpit(inside, file, visuals);
    if (part != nullptr && !visuals.cockpit.empty())
      append(visuals.cockpit, outside.model_of(*part));
  });
  return visuals;
}

}  // namespace

std::shared_ptr<const content::CarVisuals> import_car(const Installation& installation,
                                                      const std::string& code,
                                                      const std::string& class_name) {
  std::shared_ptr<const content::CarVisuals> visuals;
  installation.attempt("the car looks like one of our own", [&] {
    visuals = std::make_shared<const content::CarVisuals>(
        visuals_of_car(installation, code, content::car_class(class_name)));
  });
  return visuals ? visuals : procgen::own_car_of_class(class_name).make_visuals();
}

}  // namespace hairpin::importer::cmr2
