#pragma once

#include <pugixml.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/routes/native/readers.h"

// What the readers of GPX, KML and TCX share. Names are given in lower case, and match in any case
// and with any namespace prefix.
namespace hairpin::formats::xml {

[[nodiscard]] bool is_named(pugi::xml_node node, std::string_view name);
/// Returns an empty node if there is no such child.
[[nodiscard]] pugi::xml_node child(pugi::xml_node parent, std::string_view name);
/// Returns the descendants with that name in document order, except those nested in another.
[[nodiscard]] std::vector<pugi::xml_node> descendants(pugi::xml_node parent, std::string_view name);
[[nodiscard]] std::string_view text(pugi::xml_node node);

/// Parses a number with a decimal point, or the decimal comma of some locales.
[[nodiscard]] std::optional<double> number(std::string_view text);
/// Parses a time such as 2021-10-02T08:16:00.5Z into seconds. Its time zone is ignored.
[[nodiscard]] std::optional<double> seconds(std::string_view text);

void read_gpx(pugi::xml_node root, ParsedRoutes& routes);
void read_kml(pugi::xml_node root, ParsedRoutes& routes);
void read_tcx(pugi::xml_node root, ParsedRoutes& routes);

}  // namespace hairpin::formats::xml
