#include "import/nfspu/garage.h"

#include <algorithm>

#include "import/nfspu/car_figures.h"
#include "import/nfspu/car_visuals.h"
#include "procgen/cars/garage.h"
#include "procgen/sounds/built_in_sounds.h"

namespace hairpin::importer::nfspu {
namespace {

/// Returns the car's row of assets/nfspu.toml.
TomlValue assumptions_for(std::string_view id) {
  const std::vector<TomlValue> rows = TomlValue::from_asset("nfspu.toml")["car"].items();
  return *std::ranges::find_if(rows, [&](const TomlValue& row) {
    return std::ranges::any_of(row["prefixes"].items(), [&](const TomlValue& prefix) {
      return id.starts_with(prefix.text());
    });
  });
}

std::string car_name_of(const std::string& id) {
  std::string name = id;
  for (char& letter : name) letter += letter >= 'a' && letter <= 'z' ? 'A' - 'a' : 0;
  return (assumptions_for(id).has("traffic") ? "Traffic " : "Porsche ") + name;
}

/// Returns a car with those figures, and with the body of ours that is nearest in size.
content::Car car_with(const CarFigures& figures, const std::string& engine) {
  const std::string body = std::ranges::min(content::car_class_names(), {}, [&](const auto& name) {
    const Vec3 difference = content::car_class(name).half_size_m - figures.half_size_m;
    // A difference in height would lift the wheels off the road, so it counts for most.
    return abs(difference.y) * 10 + length(flat(difference));
  });
  const content::Car ours = procgen::own_car_of_class(body);
  auto packed = std::make_shared<const content::PackedCar>(content::PackedCar{
      .class_name = std::string(Garage::packed_class), .modifications = figures.text()});
  content::Car car{.spec = figures.classic_spec(),
                   .make_visuals = ours.make_visuals,
                   .make_repainted_visuals = ours.make_repainted_visuals,
                   .pack = [packed = std::move(packed)] { return packed; },
                   .modifications{.mass_kg = figures.mass_kg},
                   .simulation = figures.simulation_spec()};
  car.make_engine_sounds = [engine, turbo = car.spec.turbo] {
    return procgen::engine_sounds_of(engine, turbo);
  };
  return car;
}

}  // namespace

Garage::Garage(SideFiles model_files, SideFiles handling_files)
    : models(std::move(model_files)),
      handling(std::move(handling_files)),
      handling_names_(handling.stems(".sim")) {
  for (const std::string& id : models.stems(".crp")) {
    if (id != "postship")
      listings_.push_back(
          {.id = id, .name = car_name_of(id), .is_traffic = assumptions_for(id).has("traffic")});
  }
  std::ranges::stable_partition(listings_,
                                [](const content::Listing& car) { return !car.is_traffic; });
}

std::optional<std::string> Garage::handling_file_of(const std::string& id) const {
  // One model serves several of the catalogue's cars, whose files begin like the model's.
  constexpr std::ptrdiff_t min_shared_letters = 3;
  const auto shared_letters = [&](const std::string& name) {
    return std::ranges::mismatch(name, id).in1 - name.begin();
  };
  const auto best = std::ranges::max_element(handling_names_, {}, shared_letters);
  const bool is_traffic = assumptions_for(id).has("traffic");
  if (best != handling_names_.end() &&
      shared_letters(*best) >=
          (is_traffic ? std::ssize(id) : std::min(min_shared_letters, std::ssize(id))))
    return (handling.folder.has(id + ".sim") ? id : *best) + ".sim";
  return !is_traffic && handling.folder.has("default.sim") ? std::optional("default.sim")
                                                           : std::nullopt;
}

content::Car Garage::load(const std::string& id) const {
  const auto listing = std::ranges::find(listings_, id, &content::Listing::id);
  if (listing == listings_.end())
    throw UsageError("your copy has no car 'nfspu:{}'; `hairpin list cars` names them", id);
  if (!loaded_->contains(id)) {
    content::Car car = import_car(*listing);
    loaded_->emplace(id, std::move(car));
  }
  return loaded_->at(id);
}

content::Car Garage::import_car(const content::Listing& listing) const {
  constexpr const char* without_model = "the car looks like one of our own";
  const TomlValue row = assumptions_for(listing.id);
  CarFigures figures = CarFigures::estimated(row, nullptr);
  const bool has_model =
      models.read(listing.id + ".crp", without_model, [&](const ByteReader& file) {
        const ModelFile model({std::string(file.bytes()), file.source()});
        const CarShape shape(model);
        figures = CarFigures::estimated(row, &shape);
      });
  if (const std::optional<std::string> name = handling_file_of(listing.id))
    handling.read(*name, "the car's figures are estimated", [&](const ByteReader& file) {
      figures.take(formats::nfspu::HandlingFile(file));
    });

  content::Car car = car_with(figures, row["engine"].text());
  car.id = listing.id;
  car.name = listing.name;
  if (!has_model) return car;
  const auto in_paint = [files = models, id = listing.id,
                         ours = car.make_visuals](std::size_t paint) {
    std::shared_ptr<const content::CarVisuals> visuals;
    files.read(id + ".crp", without_model, [&](const ByteReader& file) {
      visuals = std::make_shared<const content::CarVisuals>(import_car_visuals(
          ModelFile({std::string(file.bytes()), file.source()}), files, id, paint));
    });
    return visuals ? visuals : ours();
  };
  car.make_visuals = [in_paint] { return in_paint(0); };
  car.make_repainted_visuals = [in_paint](std::size_t team) { return in_paint(team + 1); };
  return car;
}

content::Car Garage::unpack(std::shared_ptr<const content::PackedCar> packed) {
  content::Car car =
      car_with(CarFigures::parse(packed->modifications), assumptions_for("")["engine"].text());
  car.pack = [packed = std::move(packed)] { return packed; };
  return car;
}

}  // namespace hairpin::importer::nfspu
