#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/commands.h"
#include "app/console.h"
#include "sources/library.h"

namespace hairpin {

int run_list(const Options& options) {
  const Library library(options.data);
  Json rows = Json::array();
  for (const Listing& listing : options.listed == "cars" ? library.cars() : library.stages()) {
    rows.push_back({{"id", listing.id}, {"name", listing.name}});
    if (!options.json) fmt::print("{:<16}{}\n", listing.id, listing.name);
  }
  if (options.json) print_json(rows);
  return 0;
}

}  // namespace hairpin
