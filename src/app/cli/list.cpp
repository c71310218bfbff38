#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/console.h"
#include "app/from_options.h"

namespace hairpin::app {

int run_list(const Options& options) {
  importer::ContentRegistry registry = registry_from_options(options);
  // Rescanning logs why any of the user's cars is missing from the list.
  if (options.listed == "cars") registry.user_files()->rescan();
  Json rows = Json::array();
  for (const content::Listing& listing :
       options.listed == "cars" ? registry.cars() : registry.stages()) {
    rows.push_back({{"id", listing.id}, {"name", listing.name}});
    if (!options.json) fmt::print("{:<15} {}\n", printable(listing.id), printable(listing.name));
  }
  if (options.json) print_json(rows);
  return 0;
}

}  // namespace hairpin::app
