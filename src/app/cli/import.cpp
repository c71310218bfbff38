#include <fmt/format.h>

#include <algorithm>

#include "app/cli/commands.h"
#include "app/cli/output_file.h"
#include "app/console.h"
#include "app/places/place_files.h"
#include "core/io/files.h"
#include "core/io/input_log.h"
#include "formats/charset.h"
#include "formats/routes/route_file.h"
#include "import/content_registry.h"
#include "import/places/real_place.h"
#include "import/user_files/stage_file.h"
#include "import/user_files/user_file.h"

namespace hairpin::app {
namespace {

constexpr double metres_a_km = 1000;

/// `--elevation` takes every word that follows it, even the route's name.
Options with_route_from_elevation(Options options) {
  if (options.file.empty() && options.via.empty() && options.elevation.size() > 1 &&
      formats::has_route_extension(options.elevation.back())) {
    options.file = options.elevation.back();
    options.elevation.pop_back();
  }
  return options;
}

void check_import_options(const Options& options) {
  if (options.file.empty() == options.via.empty())
    throw UsageError("give either a route file, or --via and the places to drive through");
  if (options.via.size() == 1) throw UsageError("--via needs two places or more");
  if (!options.via.empty() && options.map.empty() && !options.fetch)
    throw UsageError("--via follows a map's roads, so it needs --map FILE or --fetch");
  if (!options.via.empty() && options.route() != importer::RouteOptions())
    throw UsageError("--track and --heights are for route files");
  if (options.heights && (options.fetch || !options.elevation.empty()))
    throw UsageError("--heights is for a route without --elevation or --fetch");
  if (options.to_km && *options.to_km <= options.from_km)
    throw UsageError("--to must be further along than --from");
  if (options.country && !options.country->has_rally())
    throw UsageError("--country {} has only its arenas; choose another", options.country->id());
}

importer::PlaceOverrides overrides_from(const Options& options) {
  return {options.country,
          options.width_m ? std::optional(to_fixed(*options.width_m)) : std::nullopt,
          options.surface};
}

std::string name_from_file(const std::string& path) {
  return formats::to_utf8(importer::stem_of(path), "UTF-8");
}

importer::ImportedPlace import_in_invented_land(const Options& options, std::string_view bytes) {
  importer::RecordedLine line = importer::read_recorded_line(
      bytes, options.file, options.from_km * metres_a_km,
      options.to_km ? std::optional(*options.to_km * metres_a_km) : std::nullopt, options.route());
  if (options.reverse) std::ranges::reverse(line.points);
  if (line.name.empty()) line.name = name_from_file(options.file);
  if (!importer::plan_line(line.points, {}))
    throw Error("{}: that is less than 100 m of road", options.file);
  const importer::PlaceOverrides chosen = overrides_from(options);
  return {importer::stage_file_of(line, {chosen.country.value_or(importer::RoadSettings().country),
                                         chosen.width_m, chosen.surface}),
          line.notices};
}

/// Applies `--from`, `--to` and `--reverse`.
importer::GeoRoute chosen_part(const importer::GeoRoute& whole, const Options& options) {
  const std::string source = options.file.empty() ? "--via" : options.file;
  const double length_m = whole.length_m(), from_m = options.from_km * metres_a_km;
  const double to_m = options.to_km ? std::min(*options.to_km * metres_a_km, length_m) : length_m;
  if (from_m >= to_m)
    throw Error("{}: the road is only {:.1f} km long", source, length_m / metres_a_km);
  // This is checked here too, so that nothing is downloaded for a road that cannot be used.
  if (to_m - from_m > importer::longest_stage_m + 1)
    throw Error(
        "{}: the road is {:.1f} km long and a stage may be 30; choose a part, such as --from {:g} "
        "--to {:g}",
        source, length_m / metres_a_km, options.from_km,
        (from_m + importer::longest_stage_m) / metres_a_km);
  importer::GeoRoute route = from_m > 0 || to_m < length_m ? whole.part(from_m, to_m) : whole;
  if (route.name.empty())
    route.name = name_from_file(options.file.empty() ? options.output : options.file);
  return options.reverse ? route.reversed() : route;
}

importer::ImportedPlace import_in_real_land(const Options& options, std::string_view bytes) {
  const std::string map_bytes = options.map.empty() ? "" : read_file(options.map);
  const auto map_of = [&](formats::GeoBox area) {
    return formats::read_osm(map_bytes, options.map, area);
  };
  const importer::GeoRoute route = chosen_part(
      options.via.empty()
          ? importer::read_geo_route(bytes, options.file, options.route())
          : importer::route_via(map_of(importer::area_for_via(options.via)), options.via),
      options);
  importer::PlaceData data;
  for (const std::string& path : options.elevation)
    add_elevation_from(path, route.horizon_area(), data.elevation);
  if (!options.map.empty()) data.map = map_of(route.near_area());
  return importer::import_place(route, data, overrides_from(options));
}

void report_import(const Options& options, const content::Route& route) {
  if (options.json) {
    print_json({{"file", options.output},
                {"length_m", rounded(route.length_m)},
                {"climb_m", rounded(route.climb_m())}});
    return;
  }
  // A name with no slash or dot would be taken for the id of a built-in stage.
  const char* const folder = importer::ContentRegistry().is_file(options.output) ? "" : "./";
  fmt::print("Wrote {0}: {1:.2f} km, {2:+} m. Drive it with: hairpin play {3}{0}\n",
             printable(options.output), to_double(route.length_m) / metres_a_km,
             route.climb_m().round(), folder);
}

}  // namespace

int run_import(const Options& given) {
  const Options options = with_route_from_elevation(given);
  check_import_options(options);
  const std::string bytes = options.file.empty() ? "" : read_file(options.file);
  for (const std::string& path : options.elevation) log_input(path);
  if (!options.map.empty()) log_input(options.map);
  OutputFile output(options.output, OutputKind::stage, options.force);
  if (formats::has_route_extension(options.output))
    throw UsageError("{}: import writes a stage file, so its name should end in .toml",
                     options.output);

  const bool has_real_land = options.fetch || !options.map.empty() || !options.elevation.empty();
  const importer::ImportedPlace place =
      has_real_land ? import_in_real_land(options, bytes) : import_in_invented_land(options, bytes);
  // Parsing the text again measures exactly the road that the game will build.
  const content::Route route =
      importer::plan_stage_file(importer::parse_user_toml(place.stage_file, options.output)).route;
  std::ranges::for_each(place.notices, log_to_user);
  output.write(place.stage_file);
  if (!options.file.empty() && (options.from_km == 0 || !options.to_km) &&
      is_recorded_ride(bytes, options.file))
    log_to_user(fmt::format(
        "{}: a recorded ride may begin or end at someone's home; before you share the stage or "
        "its replays, trim its ends with --from and --to",
        options.file));
  report_import(options, route);
  return 0;
}

}  // namespace hairpin::app
