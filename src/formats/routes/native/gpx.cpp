#include "formats/routes/native/xml.h"

namespace hairpin::formats::xml {
namespace {

void add_gpx_point(pugi::xml_node node, TrackSegment& segment, ParsedRoutes& routes) {
  routes.add_point(segment, number(node.attribute("lat").value()),
                   number(node.attribute("lon").value()), parse_height(text(child(node, "ele"))),
                   seconds(text(child(node, "time"))));
}

void add_gpx_segment(pugi::xml_node parent, Track& track, ParsedRoutes& routes) {
  TrackSegment segment;
  for (const pugi::xml_node node : parent) {
    if (!is_named(node, "trkpt") && !is_named(node, "rtept")) continue;
    add_gpx_point(node, segment, routes);
    // Garmin's planners list only the stops, and keep the road to the next in an extension.
    for (const pugi::xml_node shape : descendants(child(node, "extensions"), "rpt"))
      add_gpx_point(shape, segment, routes);
  }
  if (!segment.empty()) track.segments.push_back(std::move(segment));
}

}  // namespace

void read_gpx(pugi::xml_node root, ParsedRoutes& routes) {
  for (const pugi::xml_node gpx : descendants(root, "gpx")) {
    for (const pugi::xml_node node : gpx) {
      if (is_named(node, "wpt")) add_gpx_point(node, routes.waypoints, routes);
      if (!is_named(node, "trk") && !is_named(node, "rte")) continue;
      Track track{.name = std::string(text(child(node, "name"))),
                  .is_drawn = is_named(node, "rte")};
      add_gpx_segment(node, track, routes);
      for (const pugi::xml_node segment : node) add_gpx_segment(segment, track, routes);
      routes.tracks.push_back(std::move(track));
    }
  }
}

}  // namespace hairpin::formats::xml
