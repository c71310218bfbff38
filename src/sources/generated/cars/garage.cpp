#include "sources/generated/cars/garage.h"

#include "content/car_look.h"
#include "content/table.h"

namespace hairpin {

std::vector<Listing> own_cars() { return {{"kestrel", "Arvo Kestrel"}}; }

std::optional<Car> load_own_car(std::string_view id) {
  if (id != "kestrel") return std::nullopt;
  const Table table = Table::from_asset("cars/kestrel.toml");
  return Car{"kestrel", table["name"].text(), car_class(table["class"].text()),
             [] { return std::make_shared<const CarLook>(); }};
}

}  // namespace hairpin
