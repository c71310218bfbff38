#include <algorithm>
#include <tuple>

#include "app/cli/command_line/command_groups.h"
#include "app/cli/commands.h"
#include "formats/number_text.h"
#include "formats/routes/route_file.h"
#include "import/user_files/stage_file.h"

namespace hairpin::app {
namespace {

formats::GeoPoint parse_place(std::string_view text) {
  const std::size_t comma = text.find(',');
  const auto latitude_deg = formats::parse_number(text.substr(0, comma));
  const auto longitude_deg = formats::parse_number(text.substr(comma + 1));
  if (comma == std::string_view::npos || !latitude_deg || !longitude_deg ||
      std::abs(*latitude_deg) > 90 || std::abs(*longitude_deg) > 180)
    throw UsageError("--via {}: give each place as LAT,LON in degrees, such as 42.556,1.533", text);
  return {*latitude_deg, *longitude_deg};
}

void add_place_options(CLI::App& command, Options& options) {
  const auto has_name = [](const std::string& name) {
    return name.empty() ? "the file's name is empty" : "";
  };
  command
      .add_option("--elevation", options.elevation,
                  "SRTM .hgt, GeoTIFF or Terrarium files, or folders of them")
      ->type_name("FILE")
      ->check(has_name);
  command.add_option("--map", options.map, "An OpenStreetMap extract: .osm, .osm.gz or .pbf")
      ->type_name("FILE")
      ->check(has_name);
  command.add_flag("--fetch", options.fetch,
                   "Download the elevation and the map, unless files give them; the services are "
                   "told the route's area");
  command
      .add_option_function<std::vector<std::string>>(
          "--via",
          [&options](const std::vector<std::string>& places) {
            for (const std::string& place : places) options.via.push_back(parse_place(place));
          },
          "Instead of ROUTE, follow the map's roads through these places")
      ->type_name("LAT,LON");
}

}  // namespace

void add_import_command(const AddCommand& add_command, Options& options) {
  CLI::App& import = add_command("import", "Make a real road into a stage file", run_import);
  import.add_option("ROUTE", options.file, formats::route_formats);
  import.add_option("-o,--output", options.output)->type_name("F.toml")->required();
  add_place_options(import, options);
  add_choice(import, "--country", options.country,
             "Whose landscape it gets; the default suits the real place, or else is france",
             content::ids_of(content::Country::rallies()), &content::Country::find);
  import.add_option("--width", options.width_m, "The road's, from 4 to 12 metres")
      ->type_name("M")
      ->check(number_from(importer::min_road_width_m, importer::max_road_width_m));
  add_choice(import, "--surface", options.surface, "The road's", importer::road_surfaces,
             [](std::string_view name) {
               return std::ranges::count(importer::road_surfaces, name) > 0
                          ? named<content::Surface>(name)
                          : std::nullopt;
             });
  import.add_option("--from", options.from_km, "Where along the road to begin")
      ->type_name("KM")
      ->check(number_from(0, 100'000));
  import.add_option("--to", options.to_km, "Where to end, at most 30 km on")
      ->type_name("KM")
      ->check(number_from(0, 100'000));
  import
      .add_option("--trim", options.trim_m,
                  "Leave out this many metres at each end, which may be someone's home")
      ->type_name("M")
      ->check(number_from(0, 100'000));
  add_json_flag(import, options);
  add_force_flag(import, options);
}

void add_workshop_commands(const AddCommand& add_command, Options& options) {
  CLI::App& to_gltf =
      add_command("export", "Write a stage, a car or a game's model as binary glTF", run_export);
  to_gltf.add_option("-o,--output", options.output)->type_name("F.glb")->required();
  CLI::App& preview =
      add_command("preview", "Write a picture of what `export` would write", run_preview);
  preview.add_option("-o,--output", options.output)->type_name("F.png")->required();
  for (const auto& [flag, point, meaning] :
       {std::tuple{"--eye", &options.eye, "Where the camera is"},
        {"--towards", &options.towards, "What it looks at"}})
    preview.add_option(flag, *point, meaning)
        ->type_name("X,Y,Z")
        ->delimiter(',')
        ->expected(3)
        ->check(number_from(-100'000, 100'000));
  add_size_option(preview, options);
  for (CLI::App* command : {&to_gltf, &preview}) {
    command->add_option("WHAT", options.file, "A stage, a car or a file")->required();
    add_data_option(*command, options);
  }
  CLI::App& livery =
      add_command("livery", "Write the template on which to paint a car's livery", run_livery);
  livery.add_option("CAR", options.file, "A car or a car file")->required();
  livery.add_option("-o,--output", options.output)->type_name("F.png")->required();
  add_json_flag(to_gltf, options);
  CLI::App& saves = add_command("saves", "Export or import all your saves as one zip", run_saves);
  saves.add_option("-o,--output", options.output, "Export them to this file")->type_name("F.zip");
  saves.add_option("--import", options.file, "Import this file")->type_name("F.zip");
  for (CLI::App* command : {&to_gltf, &preview, &livery, &saves}) add_force_flag(*command, options);
}

}  // namespace hairpin::app
