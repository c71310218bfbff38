#include "ui/route_preview.h"

#include <algorithm>

namespace hairpin::ui {

void RoutePart::move_start(double to_m, double track_m) {
  const double shortest_m = std::min(min_length_m, track_m);
  start_m = std::clamp(to_m, 0.0, track_m - shortest_m);
  finish_m = std::min(std::clamp(finish_m, start_m + shortest_m, start_m + max_length_m), track_m);
}

void RoutePart::move_finish(double to_m, double track_m) {
  const double shortest_m = std::min(min_length_m, track_m);
  finish_m = std::clamp(to_m, shortest_m, track_m);
  start_m = std::max(std::clamp(start_m, finish_m - max_length_m, finish_m - shortest_m), 0.0);
}

void RoutePart::reverse(double track_m) {
  *this = {track_m - finish_m, track_m - start_m, !reversed};
}

RoutePart RoutePart::trimmed(double trim_m, double track_m) const {
  trim_m = std::min(trim_m, std::max(track_m - min_length_m, 0.0) / 2);
  RoutePart part = *this;
  if (part.start_m < trim_m) part.move_start(trim_m, track_m);
  if (part.finish_m > track_m - trim_m) part.move_finish(track_m - trim_m, track_m);
  return part;
}

}  // namespace hairpin::ui
