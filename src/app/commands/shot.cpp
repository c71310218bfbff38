#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>

#include "app/commands.h"
#include "app/console.h"
#include "app/presenter.h"
#include "core/error.h"
#include "core/files.h"
#include "export/picture.h"
#include "platform/window.h"
#include "render/renderer.h"

namespace hairpin {

int run_shot(const Options& options) {
  const std::size_t number_place = options.output.find("%d");
  if (options.at_s.size() > 1 && number_place == std::string::npos)
    throw UsageError("-o {}: with several times, the name needs %d", options.output);
  if (!std::ranges::is_sorted(options.at_s)) throw UsageError("--at: the times must be in order");

  Meeting meeting(options);
  const auto window = Window::offscreen(16, 16);
  // A still picture has time to be the best that it can.
  const Quality quality = options.quality.value_or(Quality::high);
  Presenter presenter(meeting, options, quality);
  Renderer renderer(quality);
  meeting.race.start();

  Json files = Json::array();
  for (const double at_s : options.at_s) {
    while (meeting.race.state().step < std::lround(at_s * steps_per_second)) {
      meeting.race.step();
      presenter.follow();
    }
    presenter.prepare(Presenter::all_cells);
    std::string name = options.output;
    if (number_place != std::string::npos)
      name.replace(
          number_place, 2,
          fmt::format("{:0{}}", files.size() + 1, fmt::formatted_size("{}", options.at_s.size())));
    write_file(name, encode_png(renderer.capture(presenter.compose(options.width, options.height),
                                                 options.width, options.height)));
    if (!options.json) fmt::print("Wrote {}\n", printable(name));
    files.push_back(name);
  }
  if (options.json) print_json({{"files", files}});
  return 0;
}

}  // namespace hairpin
