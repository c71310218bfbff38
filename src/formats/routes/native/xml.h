#pragma once

#include <pugixml.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/routes/native/readers.h"

// What the readers of GPX, KML and TCX share. Names are given in lower case, and match in any case
// and with any namespace prefix.
namespace hairpin::xml {

[[nodiscard]] bool is_named(pugi::xml_node node, std::string_view name);
/// An empty node if there is none.
[[nodiscard]] pugi::xml_node child(pugi::xml_node parent, std::string_view name);
/// In the document's order, but for those inside another of the same name.
[[nodiscard]] std::vector<pugi::xml_node> descendants(pugi::xml_node parent, std::string_view name);
[[nodiscard]] std::string_view text(pugi::xml_node node);

/// With a decimal point or, as programs in some locales write it, a decimal comma.
[[nodiscard]] std::optional<double> number(std::string_view text);
/// From a time such as 2021-10-02T08:16:00.5Z, without regard to its zone.
[[nodiscard]] std::optional<double> seconds(std::string_view text);

void read_gpx(pugi::xml_node root, ParsedRoutes& routes);
void read_kml(pugi::xml_node root, ParsedRoutes& routes);
void read_tcx(pugi::xml_node root, ParsedRoutes& routes);

}  // namespace hairpin::xml
