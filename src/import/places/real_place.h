#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/country.h"
#include "content/stage/surface.h"
#include "core/math/fixed.h"
#include "import/places/elevation_model.h"
#include "import/places/geo_route.h"

namespace hairpin::importer {

/// What is known of the land round a route. Either part may be absent.
struct PlaceData {
  ElevationModel elevation;
  std::optional<formats::OsmMap> map;
};

/// What the user chose instead of what the place suggests.
struct PlaceOverrides {
  std::optional<content::Country> country;
  std::optional<Fixed> width_m;
  std::optional<content::Surface> surface;

  /// Returns the chosen country, or a snowbound one for a frozen surface, or else `usual`.
  [[nodiscard]] content::Country country_or(content::Country usual) const;
};

struct ImportedPlace {
  std::string stage_file;            ///< The text of a self-contained stage file.
  std::vector<std::string> notices;  ///< They include the route's.
};

/// Makes a stage of a route in its real landscape, and generates whatever `data` lacks. Throws an
/// Error if the route is too short or too long, or if a file of `data` is for another area.
[[nodiscard]] ImportedPlace import_place(const GeoRoute& route, const PlaceData& data,
                                         const PlaceOverrides& overrides);

}  // namespace hairpin::importer
