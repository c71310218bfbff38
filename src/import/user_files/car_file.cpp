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
#include "gfx/lettering.h"
#include "import/user_files/car_layout.h"
#include "import/user_files/livery_picture.h"
#include "import/user_files/model_fitting.h"
#include "import/user_files/packed_model.h"
#include "procgen/cars/garage.h"
#include "procgen/cars/visuals/car_builder.h"

namespace hairpin::importer {
namespace {

constexpr auto car_file_keys = std::to_array<std::string_view>(
    {"name", "class", "model", "turn", "pattern", "colours", "colors", "rims", "number", "sponsor",
     "livery", "version", "mass", "power", "drive", "gears"});

std::string one_name_of(const std::optional<TomlValue>& value,
                        const std::vector<std::string>& names) {
  std::vector<const char*> choices(names.size());
  std::ranges::transform(names, choices.begin(),
                         [](const std::string& name) { return name.c_str(); });
  return names[value ? value->one_of(choices) : 0];
}

std::string sponsor_of(const TomlValue& file) {
  constexpr std::size_t max_length = 24;
  const std::optional<TomlValue> sponsor = file.find("sponsor");
  if (!sponsor) return "HAIRPIN";
  std::string name = sponsor->text();
  if (count_code_points(name) > max_length || name.find_first_not_of(' ') == std::string::npos ||
      std::ranges::any_of(name, [](unsigned char letter) { return letter < ' '; }))
    sponsor->fail(fmt::format("must be 1 to {} letters, on one line", max_length));
  return name;
}

/// Returns the livery in the format of assets/cars/garage.toml, with defaults for missing keys.
std::string livery_of(const TomlValue& file) {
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
  const auto rims = file.find("rims");
  const auto number = file.find("number");
  return fmt::format("pattern = \"{}\"\ncolours = [{}]\nrims = {}\nnumber = {}\nsponsor = {}",
                     one_name_of(file.find("pattern"), procgen::livery_patterns()),
                     fmt::join(colours, ","), rims ? quoted(*rims) : "\"#f0f0ec\"",
                     number ? number->integer(0, 999) : 1, TomlValue::quoted(sponsor_of(file)));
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

/// A car's own artwork, which is read when it is first needed. It has at most one of the two.
struct Artwork {
  std::function<gfx::Assembly()> read_model;
  std::function<gfx::Image()> read_picture;
};

/// Leaves out the sponsor's letters that the typeface lacks, and a picture that cannot be read.
procgen::Livery paintable_livery(const std::string& text, const Artwork& artwork,
                                 const LogSink& warn) {
  procgen::Livery livery(TomlValue::parse(text, "a car file"));
  const std::string asked = std::exchange(livery.sponsor, {});
  for (std::string_view rest = asked; !rest.empty();) {
    const std::string_view from = rest;
    if (gfx::draw_glyph(take_code_point(rest), gfx::Face::display, 1))
      livery.sponsor += from.substr(0, from.size() - rest.size());
  }
  if (livery.sponsor != asked && !artwork.read_picture)
    warn(fmt::format(
        "the game's typeface lacks letters of the sponsor {}; paint them in a `livery` picture",
        TomlValue::quoted(asked)));
  try {
    if (artwork.read_picture)
      livery.picture = std::make_shared<const gfx::Image>(artwork.read_picture());
  } catch (const Error& error) {
    warn(fmt::format("{}; the car has its pattern", error.what()));
  }
  return livery;
}

content::Car car_with_visuals(const std::string& class_name, const std::string& livery,
                              const Artwork& artwork, const LogSink& warn) {
  content::Car car = procgen::own_car_of_class(class_name);
  if (artwork.read_model) car.make_repainted_visuals = nullptr;
  car.make_visuals = [class_name, livery, spec = car.spec, artwork, warn] {
    std::shared_ptr<const content::CarVisuals> usual =
        procgen::build_car(class_name, paintable_livery(livery, artwork, warn), spec);
    try {
      return artwork.read_model
                 ? visuals_with_model(artwork.read_model(), *usual, to_float(spec.half_size_m))
                 : usual;
    } catch (const Error& error) {
      warn(fmt::format("{}; the car has its class's body", error.what()));
      return usual;
    }
  };
  return car;
}

/// Each restart begins a new recording, so the artwork is packed once and cached.
content::PackCar car_packer(const content::PackedCar& plain, glm::vec3 half_size_m,
                            const Artwork& artwork, const LogSink& warn) {
  return [packed = std::make_shared<content::PackedCar>(plain),
          pending = std::make_shared<Artwork>(artwork), half_size_m, warn] {
    const Artwork own = std::exchange(*pending, {});
    try {
      if (own.read_picture) packed->model = pack_livery_picture(own.read_picture());
      if (own.read_model) {
        const auto fitted =
            visuals_with_model(own.read_model(), content::CarVisuals(), half_size_m);
        packed->model = pack_model(content::assembly_of(*fitted, half_size_m.y));
      }
    } catch (const Error& error) {
      warn(fmt::format("{}; in replays the car has its {}", error.what(),
                       own.read_model ? "class's body" : "pattern"));
    }
    return packed;
  };
}

Artwork artwork_of(const TomlValue& file, const formats::ReadBeside& beside) {
  const std::string model = file.find("model") ? file.find("model")->text() : "";
  const std::string picture = file.find("livery") ? file.find("livery")->text() : "";
  if (!model.empty() && !picture.empty())
    file.find("livery")->fail("is for a class's own body, so it cannot be used with 'model'");
  const std::optional<float> turn_deg = turn_of(file);
  Artwork artwork;
  if (!model.empty()) artwork.read_model = [=] { return read_car_model(model, beside, turn_deg); };
  if (!picture.empty()) artwork.read_picture = [=] { return read_livery_picture(picture, beside); };
  return artwork;
}

}  // namespace

bool is_car_file(const TomlValue& file) {
  return file.find("class") || file.find("model") || file.find("livery");
}

content::Car load_car_file(const TomlValue& file, const formats::ReadBeside& beside,
                           const LogSink& warn) {
  constexpr std::size_t max_name_length = 40;
  file.allow_only(car_file_keys);
  const std::string class_name = one_name_of(file.find("class"), content::car_class_names());
  const std::string livery = livery_of(file);
  const Artwork artwork = artwork_of(file, beside);
  content::Car car = car_with_visuals(class_name, livery, artwork, warn);
  car.name = file.find("name") ? first_code_points(file.find("name")->text(), max_name_length) : "";
  car.modifications = modifications_of(file);
  car.pack = car_packer({class_name, livery, {}, modifications_text(car.modifications)},
                        to_float(car.spec.half_size_m), artwork, warn);
  return car;
}

content::Car load_packed_car(std::shared_ptr<const content::PackedCar> packed,
                             const LogSink& warn) {
  if (std::ranges::count(content::car_class_names(), packed->class_name) == 0)
    throw Error("this version has no car of its class");
  Artwork artwork;
  if (is_packed_livery_picture(packed->model)) {
    artwork.read_picture = [packed] { return unpack_livery_picture(packed->model); };
  } else if (!packed->model.empty()) {
    artwork.read_model = [packed] { return unpack_model(packed->model); };
  }
  content::Car car = car_with_visuals(packed->class_name,
                                      livery_of(TomlValue::parse(packed->livery, "a replay's car")),
                                      artwork, warn);
  car.modifications = modifications_of(TomlValue::parse(packed->modifications, "a replay's car"));
  car.pack = [packed = std::move(packed)] { return packed; };
  return car;
}

gfx::Image livery_template_of(const content::Car& car) {
  if (car.class_name.empty())
    throw Error("{}: only the game's own cars and car files can be painted", car.name);
  const procgen::Livery livery = car.pack
                                     ? paintable_livery(car.pack()->livery, {}, [](const auto&) {})
                                     : procgen::own_livery(car.id);
  return procgen::build_livery_template(car.class_name, livery);
}

}  // namespace hairpin::importer
