#include "formats/routes/native/xml.h"

namespace hairpin::formats::xml {
namespace {

TrackSegment read_tcx_segment(pugi::xml_node track, ParsedRoutes& routes) {
  TrackSegment segment;
  for (const pugi::xml_node point : descendants(track, "trackpoint")) {
    // A watch also writes points that hold only a heart rate.
    const pugi::xml_node position = child(point, "position");
    if (!position) continue;
    routes.add_point(segment, number(text(child(position, "latitudedegrees"))),
                     number(text(child(position, "longitudedegrees"))),
                     parse_height(text(child(point, "altitudemeters"))),
                     seconds(text(child(point, "time"))));
  }
  return segment;
}

}  // namespace

void read_tcx(pugi::xml_node root, ParsedRoutes& routes) {
  // Each lap has its own track, and the road continues from one to the next.
  for (const pugi::xml_node activity : descendants(root, "activity"))
    routes.tracks.push_back({.segments{read_tcx_segment(activity, routes)}});
  for (const pugi::xml_node course : descendants(root, "course"))
    routes.tracks.push_back({.name = std::string(text(child(course, "name"))),
                             .segments{read_tcx_segment(course, routes)},
                             .is_drawn = true});
}

}  // namespace hairpin::formats::xml
