#include <fmt/format.h>

#include <algorithm>

#include "app/cli/commands.h"
#include "app/cli/output_file.h"
#include "app/console.h"
#include "core/io/files.h"
#include "formats/charset.h"
#include "formats/routes/route_file.h"
#include "import/content_registry.h"
#include "import/user_files/stage_file.h"
#include "import/user_files/user_file.h"

namespace hairpin::app {

int run_import(const Options& options) {
  constexpr double metres_a_km = 1000;
  if (options.to_km && *options.to_km <= options.from_km)
    throw UsageError("--to must be further along than --from");
  const content::Country country = options.country.value_or(content::Country::from_id("france"));
  if (!country.has_rally())
    throw UsageError("--country {} has only its arenas; choose another", country.id());

  importer::RecordedLine line = importer::read_recorded_line(
      read_file(options.file), options.file, options.from_km * metres_a_km,
      options.to_km ? std::optional(*options.to_km * metres_a_km) : std::nullopt, options.route());
  if (options.reverse) std::ranges::reverse(line.points);
  if (line.name.empty()) line.name = formats::to_utf8(importer::stem_of(options.file), "UTF-8");
  if (!importer::plan_line(line.points, {}))
    throw Error("{}: that is less than 100 m of road", options.file);
  const std::string text = importer::stage_file_of(line, country);
  // Parsing the text again measures exactly the road that the game will build.
  const content::Route route =
      importer::plan_stage_file(importer::parse_user_toml(text, options.output)).route;
  OutputFile output(options.output, OutputKind::stage, options.force);
  if (formats::has_route_extension(options.output))
    throw UsageError("{}: import writes a stage file, so its name should end in .toml",
                     options.output);
  std::ranges::for_each(line.notices, log_to_user);
  output.write(text);

  if (options.json) {
    print_json({{"file", options.output},
                {"length_m", rounded(route.length_m)},
                {"climb_m", rounded(route.climb_m())}});
  } else {
    // A name with no slash or dot would be taken for the id of a built-in stage.
    const char* const folder = importer::ContentRegistry().is_file(options.output) ? "" : "./";
    fmt::print("Wrote {0}: {1:.2f} km, {2:+} m. Drive it with: hairpin play {3}{0}\n",
               printable(options.output), to_double(route.length_m) / metres_a_km,
               route.climb_m().round(), folder);
  }
  return 0;
}

}  // namespace hairpin::app
