#include "import/user_files/car_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "content/visuals/assembly.h"
#include "core/math/floats.h"
#include "core/text.h"
#include "import/user_files/car_layout.h"
#include "import/user_files/model_fitting.h"
#include "import/user_files/packed_model.h"
#include "procgen/cars/garage.h"
#include "procgen/cars/visuals/car_builder.h"

namespace hairpin::importer {
namespace {

constexpr auto car_file_keys = std::to_array<std::string_view>(
    {"name", "class", "model", "turn", "pattern", "colours", "colors", "rims", "number", "sponsor",
     "version", "mass", "power", "drive", "gears"});

/// Returns the livery in the format of assets/cars/garage.toml, with defaults for missing keys.
std::string livery_of(const TomlValue& file) {
  constexpr std::array patterns{"swoosh", "slash", "stripes"};
  constexpr std::size_t max_sponsor_length = 12;
  const auto quoted = [](const TomlValue& value) {
    const Rgba colour = value.colour();
    return fmt::format("\"#{:02x}{:02x}{:02x}\"", colour.r, colour.g, colour.b);
  };
  std::vector<std::string> colours{"\"#f4f5f6\"", "\"#28282c\"", "\"#f05a14\""};
  if (const auto given = file.find("colours") ? file.find("colours") : file.find("colors")) {
    const std::vector<TomlValue> items = given->is_list() ? given->items() : std::vector{*given};
    if (items.size() > colours.size()) given->fail("may be at most three");
    std::ranges::transform(items, colours.begin(), quoted);
  }
  const auto pattern = file.find("pattern");
  const auto rims = file.find("rims");
  const auto number = file.find("number");
  const auto sponsor = file.find("sponsor");
  const std::string lettering = sponsor ? sponsor->text() : "HAIRPIN";
  if (lettering.size() > max_sponsor_length ||
      lettering.find_first_not_of(' ') == std::string::npos ||
      !std::ranges::all_of(lettering, [](char letter) { return letter >= ' ' && letter <= '~'; }))
    sponsor->fail("must be 1 to 12 plain letters");
  return fmt::format("pattern = \"{}\"\ncolours = [{}]\nrims = {}\nnumber = {}\nsponsor = {}",
                     patterns[pattern ? pattern->one_of(patterns) : 0], fmt::join(colours, ","),
                     rims ? quoted(*rims) : "\"#f0f0ec\"", number ? number->integer(0, 99) : 1,
                     TomlValue::quoted(lettering));
}

std::optional<float> turn_of(const TomlValue& file) {
  const std::optional<TomlValue> turn = file.find("turn");
  if (!turn) return std::nullopt;
  if (turn->is_text() || std::abs(turn->number()) > 360)
    turn->fail("must be a number of degrees, from -360 to 360");
  return turn->number();
}

Fixed whole_number_of(const TomlValue& value, int low, int high, std::string_view unit) {
  const bool is_in_range = !value.is_text() && value.number() >= low && value.number() <= high;
  if (!is_in_range)
    value.fail(fmt::format("must be a number of {}, from {} to {}", unit, low, high));
  return Fixed(value.fixed().round());
}

std::vector<Fixed> gears_of(const TomlValue& gears) {
  using Limits = content::CarModifications;
  constexpr std::size_t max_gears = content::SimulationSpec().gears_m_per_s.size();
  if (!gears.is_list() || gears.items().size() < Limits::min_gears ||
      gears.items().size() > max_gears)
    gears.fail(fmt::format("must list the top speeds of {} to {} gears, in km/h", Limits::min_gears,
                           max_gears));
  std::vector<Fixed> km_per_h;
  for (const TomlValue& gear : gears.items()) {
    const Fixed speed =
        whole_number_of(gear, Limits::min_gear_km_per_h, Limits::max_gear_km_per_h, "km/h");
    if (!km_per_h.empty() && speed <= km_per_h.back())
      gears.fail("must each be faster than the one before");
    km_per_h.push_back(speed);
  }
  return km_per_h;
}

content::CarModifications modifications_of(const TomlValue& file) {
  using Limits = content::CarModifications;
  content::CarModifications changes;
  if (const auto mass = file.find("mass"))
    changes.mass_kg = whole_number_of(*mass, Limits::min_mass_kg, Limits::max_mass_kg, "kg");
  if (const auto power = file.find("power"))
    changes.power_kw = whole_number_of(*power, Limits::min_power_kw, Limits::max_power_kw, "kW");
  if (const auto drive = file.find("drive")) changes.drive = drive->choice<content::Drive>();
  if (const auto gears = file.find("gears")) changes.gears_km_per_h = gears_of(*gears);
  return changes;
}

/// Equal modifications give equal texts, by which records are matched.
std::string modifications_text(const content::CarModifications& changes) {
  std::string text;
  if (changes.mass_kg) text += fmt::format("mass = {}\n", changes.mass_kg->round());
  if (changes.power_kw) text += fmt::format("power = {}\n", changes.power_kw->round());
  if (changes.drive) text += fmt::format("drive = \"{}\"\n", name_of(*changes.drive));
  std::vector<int> gears(changes.gears_km_per_h.size());
  std::ranges::transform(changes.gears_km_per_h, gears.begin(), &Fixed::round);
  if (!gears.empty()) text += fmt::format("gears = [{}]\n", fmt::join(gears, ", "));
  return text;
}

using ReadModel = std::function<gfx::Assembly()>;

/// `read_model` is empty for a car that uses its class's body.
content::Car car_with_visuals(const std::string& class_name, const std::string& livery,
                              const ReadModel& read_model, const LogSink& warn) {
  content::Car car = procgen::own_car_of_class(class_name);
  if (read_model) car.make_repainted_visuals = nullptr;
  car.make_visuals = [class_name, livery, spec = car.spec, read_model, warn] {
    std::shared_ptr<const content::CarVisuals> usual =
        procgen::build_car(class_name, TomlValue::parse(livery, "a car file"), spec);
    try {
      return read_model ? visuals_with_model(read_model(), *usual, to_float(spec.half_size_m))
                        : usual;
    } catch (const Error& error) {
      warn(fmt::format("{}; the car has its class's body", error.what()));
      return usual;
    }
  };
  return car;
}

/// Each restart begins a new recording, so the model is packed once and cached.
content::PackCar car_packer(const content::PackedCar& plain, glm::vec3 half_size_m,
                            const ReadModel& read_model, const LogSink& warn) {
  return [packed = std::make_shared<content::PackedCar>(plain),
          pending = std::make_shared<ReadModel>(read_model), half_size_m, warn] {
    try {
      if (const ReadModel read = std::exchange(*pending, {})) {
        const auto fitted = visuals_with_model(read(), content::CarVisuals(), half_size_m);
        packed->model = pack_model(content::assembly_of(*fitted, half_size_m.y));
      }
    } catch (const Error& error) {
      warn(fmt::format("{}; in replays the car has its class's body", error.what()));
    }
    return packed;
  };
}

}  // namespace

bool is_car_file(const TomlValue& file) { return file.find("class") || file.find("model"); }

content::Car load_car_file(const TomlValue& file, const formats::ReadBeside& beside,
                           const LogSink& warn) {
  constexpr std::size_t max_name_length = 40;
  file.allow_only(car_file_keys);
  const std::vector<std::string> classes = content::car_class_names();
  std::vector<const char*> names(classes.size());
  std::ranges::transform(classes, names.begin(),
                         [](const std::string& name) { return name.c_str(); });
  const std::optional<TomlValue> chosen = file.find("class");
  const std::string& class_name = classes[chosen ? chosen->one_of(names) : 0];

  const std::string livery = livery_of(file);
  const std::string model = file.find("model") ? file.find("model")->text() : "";
  ReadModel read_model;
  const std::optional<float> turn_deg = turn_of(file);
  if (!model.empty())
    read_model = [model, beside, turn_deg] { return read_car_model(model, beside, turn_deg); };

  content::Car car = car_with_visuals(class_name, livery, read_model, warn);
  car.name = file.find("name") ? first_code_points(file.find("name")->text(), max_name_length) : "";
  car.modifications = modifications_of(file);
  car.pack = car_packer({class_name, livery, {}, modifications_text(car.modifications)},
                        to_float(car.spec.half_size_m), read_model, warn);
  return car;
}

content::Car load_packed_car(std::shared_ptr<const content::PackedCar> packed,
                             const LogSink& warn) {
  if (std::ranges::count(content::car_class_names(), packed->class_name) == 0)
    throw Error("this version has no car of its class");
  ReadModel read_model;
  if (!packed->model.empty()) read_model = [packed] { return unpack_model(packed->model); };
  content::Car car = car_with_visuals(packed->class_name,
                                      livery_of(TomlValue::parse(packed->livery, "a replay's car")),
                                      read_model, warn);
  car.modifications = modifications_of(TomlValue::parse(packed->modifications, "a replay's car"));
  car.pack = [packed = std::move(packed)] { return packed; };
  return car;
}

}  // namespace hairpin::importer
