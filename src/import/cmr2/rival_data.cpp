#include "import/cmr2/rival_data.h"

#include <numeric>

#include "formats/cmr2/stage_members.h"
#include "import/mirror.h"

namespace hairpin::importer::cmr2 {

decltype(content::Stage::rival_runs) import_rival_runs(const StageFiles& files,
                                                       const content::Route& route) {
  decltype(content::Stage::rival_runs) all;
  for (std::size_t difficulty = 0; difficulty < all.size(); ++difficulty) {
    const auto file = files.archive.find_filled(fmt::format("{}.tm{}", files.stem, difficulty));
    if (!file) continue;
    std::ranges::transform(
        formats::cmr2::read_rival_runs(*file, route.splits_m.size()), all[difficulty].begin(),
        [](const auto& runs) {
          content::RivalRuns totals_cs;
          for (const std::vector<Fixed>& segments_s : runs) {
            std::vector<int>& run = totals_cs.emplace_back();
            for (const Fixed seconds : segments_s)
              run.push_back((run.empty() ? 0 : run.back()) +
                            static_cast<int>(seconds.raw() * 100 / Fixed::raw_one));
          }
          return totals_cs;
        });
  }
  return all;
}

std::vector<Fixed> import_racing_line(const StageFiles& files, const content::Route& route) {
  const auto file = files.archive.find_filled(files.stem + ".ai2");
  if (!file || !route.loop) return {};
  std::vector<Fixed> right_m;
  // The last point of a loop repeats the first.
  for (const Vec2 offset : formats::cmr2::read_racing_line(*file, route.points.size() - 1)) {
    const content::RouteSample road = route.sample(route.points[right_m.size()].at_m);
    const Vec2 from_start = flat(road.position) / 2 - flat(route.points.front().position) / 2;
    right_m.push_back(
        limit(dot(mirrored(offset) / 2 - from_start, right_of(road.direction)), road.width_m / 4) *
        2);
  }
  right_m.push_back(right_m.front());
  return right_m;
}

}  // namespace hairpin::importer::cmr2
