#include "sources/written/car_file.h"

#include <fmt/format.h>

#include <glm/gtc/matrix_transform.hpp>
#include <numbers>

#include "content/assembly.h"
#include "core/floats.h"
#include "core/text.h"
#include "sources/generated/cars/garage.h"
#include "sources/generated/cars/look/coachwork.h"

namespace hairpin {
namespace {

constexpr auto car_file_keys =
    std::to_array<std::string_view>({"name", "class", "model", "pattern", "colours", "colors",
                                     "rims", "number", "sponsor", "version"});

/// An entry like those of assets/cars/garage.toml, with whatever the file leaves out.
Table garage_entry_of(const Table& file, const std::string& class_name) {
  constexpr std::array patterns{"swoosh", "slash", "stripes"};
  constexpr std::size_t longest_sponsor = 12;
  const auto quoted = [](const Table& value) {
    const Rgba colour = value.colour();
    return fmt::format("\"#{:02x}{:02x}{:02x}\"", colour.r, colour.g, colour.b);
  };
  std::vector<std::string> colours{"\"#f4f5f6\"", "\"#28282c\"", "\"#f05a14\""};
  if (const auto given = file.find("colours") ? file.find("colours") : file.find("colors")) {
    const std::vector<Table> items = given->is_list() ? given->items() : std::vector{*given};
    if (items.size() > colours.size()) given->fail("may be at most three");
    std::ranges::transform(items, colours.begin(), quoted);
  }
  const auto pattern = file.find("pattern");
  const auto rims = file.find("rims");
  const auto number = file.find("number");
  const auto sponsor = file.find("sponsor");
  const std::string lettering = sponsor ? sponsor->text() : "HAIRPIN";
  if (lettering.size() > longest_sponsor || lettering.find_first_not_of(' ') == std::string::npos ||
      !std::ranges::all_of(lettering, [](char letter) { return letter >= ' ' && letter <= '~'; }))
    sponsor->fail("must be 1 to 12 plain letters");
  return Table::parse(
      fmt::format(
          "class = \"{}\"\npattern = \"{}\"\ncolours = [{}]\nrims = {}\nnumber = {}\nsponsor = {}",
          class_name, patterns[pattern ? pattern->one_of(patterns) : 0], fmt::join(colours, ","),
          rims ? quoted(*rims) : "\"#f0f0ec\"", number ? number->integer(0, 99) : 1,
          Table::quoted(lettering)),
      "a car file");
}

Model baked(const PlacedModel& placed, const glm::mat4& then) {
  const glm::mat4 transform = then * placed.transform;
  Model model = placed.model;
  for (Part& part : model) {
    Mesh mesh = *part.mesh;
    for (Vertex& vertex : mesh.vertices) {
      vertex.position = transform * glm::vec4(vertex.position, 1);
      vertex.normal = glm::normalize(glm::mat3(transform) * vertex.normal + glm::vec3(0, 1e-9F, 0));
    }
    if (glm::determinant(transform) < 0) std::ranges::reverse(mesh.indices);
    part.mesh = std::make_shared<const Mesh>(std::move(mesh));
  }
  return model;
}

bool is_road_wheel(const PlacedModel& placed) {
  const std::string name = lower_case(placed.name);
  const auto has = [&](const char* word) { return name.find(word) != std::string::npos; };
  return has("wheel") && !has("steer") && !has("spare");
}

/// Lets a model's wheels turn, if it has one at each corner.
bool fit_wheels(const Assembly& wheels, const glm::mat4& fit, CarLook& look) {
  std::array<Assembly, 4> corners;
  for (const PlacedModel& wheel : wheels) {
    const glm::vec3 middle = fit * glm::vec4(bounds_of({&wheel, 1}).middle(), 1);
    corners[(middle.x > 0 ? 1 : 0) + (middle.z > 0 ? 2 : 0)].push_back(wheel);
  }
  if (std::ranges::any_of(corners, &Assembly::empty)) return false;
  for (std::size_t corner = 0; corner < corners.size(); ++corner)
    look.hubs[corner] = fit * glm::vec4(bounds_of(corners[corner]).middle(), 1);
  for (const PlacedModel& piece : corners[1])
    std::ranges::copy(baked(piece, glm::translate(glm::mat4(1), -look.hubs[1]) * fit),
                      std::back_inserter(look.wheel));
  return true;
}

/// The model takes the place of all that is seen of `usual`, whose length it is given.
std::shared_ptr<const CarLook> look_with_model(Assembly model, const CarLook& usual,
                                               glm::vec3 half_size_m) {
  const CellBounds bounds = bounds_of(model);
  const glm::vec3 size = bounds.high - bounds.low;
  const bool is_long = size.z > 1e-4F && size.z < 1e6F && size.z > size.x;
  if (!is_long) throw Error("its model must be longer than it is wide, with its nose towards +z");
  const glm::mat4 turned = glm::rotate(glm::translate(glm::mat4(1), {0, -half_size_m.y, 0}),
                                       std::numbers::pi_v<float>, {0, 1, 0});
  const glm::mat4 fit =
      glm::translate(glm::scale(turned, glm::vec3(2 * half_size_m.z / size.z)),
                     -glm::vec3(bounds.middle().x, bounds.low.y, bounds.middle().z));

  CarLook look{.lamps = usual.lamps,
               .hubs = usual.hubs,
               .instruments = usual.instruments,
               .rev_counter = usual.rev_counter,
               .eye = usual.eye,
               .exhaust = usual.exhaust};
  // The model has no pod for these, so they would hang in the air.
  std::erase_if(look.lamps,
                [](const CarLook::Lamp& lamp) { return lamp.kind == CarLook::Lamp::Kind::spot; });
  Assembly wheels;
  std::ranges::copy_if(model, std::back_inserter(wheels), is_road_wheel);
  for (const PlacedModel& placed : model)
    std::ranges::copy(baked(placed, fit), std::back_inserter(look.distant));
  if (fit_wheels(wheels, fit, look)) std::erase_if(model, is_road_wheel);
  for (const PlacedModel& placed : model) {
    for (const Part& part : baked(placed, fit)) {
      // Whatever is seen through is glass, which is drawn after the rest.
      if (part.material.blend == Blend::alpha) {
        look.windows.push_back({.glass = part, .cracked = part.material, .broken = part.material});
      } else {
        look.shell.push_back(part);
      }
    }
  }
  return std::make_shared<const CarLook>(std::move(look));
}

}  // namespace

bool is_car_file(const Table& file) { return file.find("class") || file.find("model"); }

Car load_car_file(const Table& file, const ReadBeside& beside, const Tell& warn) {
  constexpr std::size_t longest_name = 40;
  file.allow_only(car_file_keys);
  const std::vector<std::string> classes = car_class_names();
  std::vector<const char*> names(classes.size());
  std::ranges::transform(classes, names.begin(),
                         [](const std::string& name) { return name.c_str(); });
  const std::optional<Table> chosen = file.find("class");
  const std::string& class_name = classes[chosen ? chosen->one_of(names) : 0];

  Car car = own_car_of_class(class_name);
  car.name = file.find("name") ? first_letters(file.find("name")->text(), longest_name) : "";
  const std::string model = file.find("model") ? file.find("model")->text() : "";
  if (!model.empty()) car.make_repainted_look = nullptr;
  car.make_look = [entry = garage_entry_of(file, class_name), spec = car.spec, model, beside,
                   warn] {
    std::shared_ptr<const CarLook> usual = build_car(entry["class"].text(), entry, spec);
    try {
      return model.empty()
                 ? usual
                 : look_with_model(read_gltf(model, beside), *usual, to_float(spec.half_size_m));
    } catch (const Error& error) {
      warn(fmt::format("{}; the car has its class's body", error.what()));
      return usual;
    }
  };
  return car;
}

}  // namespace hairpin
