#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/asked_race.h"
#include "app/commands.h"
#include "app/console.h"

namespace hairpin {

int run_list(const Options& options) {
  const Library library = asked_library(options);
  Json rows = Json::array();
  for (const Listing& listing : options.listed == "cars" ? library.cars() : library.stages()) {
    rows.push_back({{"id", listing.id}, {"name", listing.name}});
    if (!options.json) fmt::print("{:<15} {}\n", printable(listing.id), printable(listing.name));
  }
  if (options.json) print_json(rows);
  return 0;
}

}  // namespace hairpin
