#include "content/car/simulation/simulation_surface.h"

#include <cstddef>
#include <string_view>
#include <vector>

#include "core/io/toml_value.h"

namespace hairpin::content {
namespace {

SimulationSurface read_simulation_surface(const TomlValue& file, std::string_view name) {
  const TomlValue own = file[name];
  const TomlValue base = file["defaults"];
  const TomlValue table =
      (own.has("like") ? base.overlaid(file[own["like"].text()]) : base).overlaid(own);
  const std::vector<TomlValue> peak_slip = table["peak_slip"].items(2);
  SimulationSurface surface{.sliding = table["sliding"].fixed(),
                            .peak_slip_along = peak_slip[0].fixed(),
                            .peak_slip_across = peak_slip[1].fixed(),
                            .ploughing = table["ploughing"].fixed(),
                            .rolling = table["rolling"].fixed(),
                            .wading_per_m = table["wading"].fixed(),
                            .bump_m = table["bump_m"].fixed(),
                            .loose_edge = table["loose_edge"].fixed(),
                            .abrasion = table["abrasion"].fixed(),
                            .sharp = table["sharp"].boolean()};
  const std::vector<TomlValue> grip = table["grip"].items(2);
  const TomlValue tyres = file["tyres"][table["tyres"].text()];
  const std::vector<TomlValue> dry = tyres["dry"].items(count_of<Tyre>);
  const std::vector<TomlValue> wet = tyres["wet"].items(count_of<Tyre>);
  for (std::size_t tyre = 0; tyre < count_of<Tyre>; ++tyre) {
    surface.dry_grip[tyre] = grip[0].fixed() * dry[tyre].fixed();
    surface.wet_grip[tyre] = grip[1].fixed() * wet[tyre].fixed();
  }
  return surface;
}

}  // namespace

const SimulationSurface& simulation_surface(Surface surface) {
  static const auto surfaces = [] {
    const TomlValue file = TomlValue::from_asset("simulation/surfaces.toml");
    std::array<SimulationSurface, count_of<Surface>> read;
    for (std::size_t index = 0; index < read.size(); ++index)
      read[index] = read_simulation_surface(file, names_of<Surface>[index]);
    return read;
  }();
  return surfaces[index_of(surface)];
}

}  // namespace hairpin::content
