#include "formats/gpx.h"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>

#include "core/error.h"
#include "core/files.h"
#include "formats/number_text.h"

namespace hairpin {
namespace {

/// Without its namespace prefix, if it has one.
bool is_named(pugi::xml_node node, std::string_view name) {
  const std::string_view full = node.name();
  return lower_case(full.substr(full.find(':') + 1)) == name;
}

pugi::xml_node child_named(pugi::xml_node parent, std::string_view name) {
  return parent.find_child([name](pugi::xml_node child) { return is_named(child, name); });
}

class GpxReader {
 public:
  GpxReader(std::string_view bytes, const std::string& file_name)
      : bytes_(bytes), file_name_(file_name) {}

  [[nodiscard]] std::vector<GpxTrack> read() const {
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(bytes_.data(), bytes_.size());
    if (!is_named(document.document_element(), "gpx"))
      throw Error("{}: this is not a GPX file", file_name_);
    if (!parsed)
      fail(parsed.offset,
           fmt::format("the file is cut short or damaged ({})", lower_case(parsed.description())));

    std::vector<GpxTrack> tracks;
    for (const pugi::xml_node node : document.document_element()) {
      if (!is_named(node, "trk") && !is_named(node, "rte")) continue;
      GpxTrack& track = tracks.emplace_back(
          GpxTrack{std::string(trimmed(child_named(node, "name").child_value()))});
      add_points(node, track);
      for (const pugi::xml_node segment : node) add_points(segment, track);
    }
    return tracks;
  }

 private:
  void add_points(pugi::xml_node parent, GpxTrack& track) const {
    constexpr double highest_m = 9000;
    for (const pugi::xml_node node : parent) {
      if (!is_named(node, "trkpt") && !is_named(node, "rtept")) continue;
      const char* height = child_named(node, "ele").child_value();
      track.points.push_back({number(node, node.attribute("lat").value(), "latitude", 90),
                              number(node, node.attribute("lon").value(), "longitude", 180),
                              trimmed(height).empty()
                                  ? std::nullopt
                                  : std::optional(number(node, height, "height", highest_m))});
    }
  }

  double number(pugi::xml_node node, const char* text, const char* what, double bound) const {
    const auto value = parse_number(text);
    if (!value || std::abs(*value) > bound)
      fail(node.offset_debug(),
           fmt::format("the {} '{:.20}' is not a number within ±{}", what, trimmed(text), bound));
    return *value;
  }

  [[noreturn]] void fail(std::ptrdiff_t offset, std::string_view why) const {
    throw Error("{}, line {}: {}", file_name_,
                std::ranges::count(bytes_.substr(0, offset), '\n') + 1, why);
  }

  std::string_view bytes_;
  const std::string& file_name_;
};

}  // namespace

std::vector<GpxTrack> read_gpx(std::string_view bytes, const std::string& file_name) {
  return GpxReader(bytes, file_name).read();
}

}  // namespace hairpin
