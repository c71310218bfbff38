#include <fmt/format.h>

#include <algorithm>

#include "app/cli/commands.h"
#include "app/cli/download_reporter.h"
#include "app/cli/output_file.h"
#include "app/console.h"
#include "app/places/native/place_sources.h"
#include "app/places/place_files.h"
#include "core/io/files.h"
#include "core/io/input_log.h"
#include "formats/charset.h"
#include "formats/routes/route_file.h"
#include "import/content_registry.h"
#include "import/places/real_place.h"
#include "import/places/track_choice.h"
#include "import/user_files/stage_file.h"
#include "import/user_files/user_file.h"
#include "platform/native/curl_client.h"
#include "platform/user_folder.h"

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

/// Applies `--from`, `--to` and `--trim` to a road of that length.
std::pair<double, double> chosen_range_m(const Options& options, double length_m) {
  const std::string source = options.file.empty() ? "--via" : options.file;
  const double from_m = std::max(options.from_km * metres_a_km, options.trim_m);
  const double to_m =
      std::min(options.to_km ? *options.to_km * metres_a_km : length_m, length_m - options.trim_m);
  if (from_m >= to_m)
    throw Error("{}: the road is only {:.1f} km long{}", source, length_m / metres_a_km,
                options.trim_m > 0 ? ", so --trim leaves none of it" : "");
  // This is checked here too, so that nothing is downloaded for a road that cannot be used.
  if (to_m - from_m > importer::longest_stage_m + 1)
    throw Error(
        "{}: the road is {:.1f} km long and a stage may be 30; choose a part, such as --from {:g} "
        "--to {:g}",
        source, length_m / metres_a_km, from_m / metres_a_km,
        (from_m + importer::longest_stage_m) / metres_a_km);
  if (to_m - from_m < importer::min_road_m)
    throw Error("{}: that is less than {} m of road", source, importer::min_road_m);
  return {from_m, to_m};
}

importer::ImportedPlace import_in_invented_land(const Options& options, std::string_view bytes) {
  double from_m = options.from_km * metres_a_km;
  std::optional<double> to_m;
  if (options.to_km) to_m = *options.to_km * metres_a_km;
  if (options.trim_m > 0) {
    const importer::TrackList list(bytes, options.file);
    const std::size_t track = options.track.empty() ? list.longest() : list.find(options.track);
    std::tie(from_m, to_m) = chosen_range_m(options, list.tracks[track].trace.length_m);
  }
  importer::RecordedLine line =
      importer::read_recorded_line(bytes, options.file, from_m, to_m, options.route());
  if (options.reverse) std::ranges::reverse(line.points);
  if (line.name.empty()) line.name = name_from_file(options.file);
  if (!importer::plan_line(line.points, {}))
    throw Error("{}: that is less than 100 m of road", options.file);
  const importer::PlaceOverrides chosen = overrides_from(options);
  return {importer::stage_file_of(line, {chosen.country_or(importer::RoadSettings().country),
                                         chosen.width_m, chosen.surface}),
          line.notices};
}

importer::GeoRoute chosen_part(const importer::GeoRoute& whole, const Options& options) {
  const double length_m = whole.length_m();
  const auto [from_m, to_m] = chosen_range_m(options, length_m);
  importer::GeoRoute route = from_m > 0 || to_m < length_m ? whole.part(from_m, to_m) : whole;
  if (route.name.empty())
    route.name = name_from_file(options.file.empty() ? options.output : options.file);
  return options.reverse ? route.reversed() : route;
}

importer::ImportedPlace import_in_real_land(const Options& options, std::string_view bytes) {
  platform::CurlClient client(user_agent());
  std::optional<PlaceServices> services;
  if (options.fetch) {
    Storage& storage = platform::user_storage();
    services.emplace(client, *game::Stored<ui::Settings>(storage, log_to_user), storage);
    if (!services->tiles && !services->maps)
      log_to_user("settings.toml: elevation_url and map_url are empty, so nothing is downloaded");
  }
  DownloadReporter reporter;
  const PlaceSources sources{options.elevation, options.map, services ? &*services : nullptr,
                             [&](const ui::ImportProgress& progress) { reporter.show(progress); },
                             [&](const std::string& text) { reporter.tell(text); }};
  const importer::GeoRoute route = chosen_part(
      options.via.empty()
          ? importer::read_geo_route(bytes, options.file, options.route())
          : importer::route_via(sources.map_of(importer::area_for_via(options.via)), options.via),
      options);
  return importer::import_place(route, sources.data_for(route), overrides_from(options));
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
  if (options.fetch) return;
  if (options.elevation.empty())
    fmt::print("The hills round it are invented. --elevation or --fetch gives the real ones.\n");
  if (options.map.empty())
    fmt::print("Its woods and villages are invented. --map or --fetch gives the real ones.\n");
}

int import_road(const Options& options) {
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
  if (!options.file.empty() && options.trim_m == 0 && (options.from_km == 0 || !options.to_km) &&
      is_recorded_ride(bytes, options.file))
    log_to_user(fmt::format(
        "{}: a recorded ride may begin or end at someone's home; before you share the stage or "
        "its replays, trim its ends, as with --trim 500",
        options.file));
  report_import(options, route);
  return 0;
}

}  // namespace

int run_import(const Options& options) { return import_road(with_route_from_elevation(options)); }

}  // namespace hairpin::app
