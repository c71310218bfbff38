#include <fmt/format.h>

#include "app/commands.h"
#include "app/commands/output_file.h"
#include "app/console.h"
#include "core/files.h"
#include "sources/written/stage_file.h"

namespace hairpin {

int run_import(const Options& options) {
  constexpr double metres_a_km = 1000;
  if (options.to_km && *options.to_km <= options.from_km)
    throw UsageError("--to must be further along than --from");
  if (options.country == Country::japan)
    throw UsageError("--country japan has only its arenas; choose another");

  RecordedLine line = read_recorded_line(
      read_file(options.file), options.file, options.from_km * metres_a_km,
      options.to_km ? std::optional(*options.to_km * metres_a_km) : std::nullopt);
  if (line.name.empty()) line.name = std::filesystem::path(options.file).stem().string();
  const std::optional<RoadPlan> plan = plan_line(line.points, {});
  if (!plan) throw Error("{}: that is less than 100 m of road", options.file);
  OutputFile output(options.output, OutputKind::stage, options.force);
  std::ranges::for_each(line.notices, tell_user);
  output.write(stage_file_of(line, options.country.value_or(Country::france)));

  const Route& route = plan->route;
  if (options.json) {
    print_json({{"file", options.output},
                {"length_m", rounded(route.length_m)},
                {"climb_m", rounded(route.climb_m())}});
  } else {
    fmt::print("Wrote {0}: {1:.2f} km, {2:+} m. Drive it with: hairpin play {0}\n",
               printable(options.output), to_double(route.length_m) / metres_a_km,
               route.climb_m().round());
  }
  return 0;
}

}  // namespace hairpin
