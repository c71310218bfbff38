#include "sources/written/car_file.h"

#include <fmt/format.h>

#include "core/floats.h"
#include "core/text.h"
#include "sources/generated/cars/garage.h"
#include "sources/generated/cars/look/coachwork.h"
#include "sources/written/model_fitting.h"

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
