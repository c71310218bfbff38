#include "formats/routes/signature.h"

#include <algorithm>
#include <array>
#include <string>

#include "core/io/files.h"
#include "core/text.h"
#include "formats/number_text.h"
#include "formats/routes/route_file.h"

namespace hairpin::formats {

RouteEncoding route_encoding_of(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("\x1f\x8b")) return RouteEncoding::gzip;
  if (bytes.starts_with("PK\x03\x04")) return RouteEncoding::zip;
  if (bytes.size() >= 12 && bytes.front() < ' ' && bytes.substr(8, 4) == ".FIT")
    return RouteEncoding::fit;
  if (bytes.starts_with("\xff\xfe<\0"sv) || bytes.starts_with("\xfe\xff\0<"sv))
    return RouteEncoding::xml;
  const std::string_view text = trimmed(without_byte_order_mark(bytes));
  if (text.starts_with('<')) return RouteEncoding::xml;
  return text.starts_with('{') ? RouteEncoding::json : RouteEncoding::unknown;
}

bool has_route_signature(std::string_view bytes) {
  return route_encoding_of(bytes) != RouteEncoding::unknown;
}

bool has_route_extension(std::string_view file_name) {
  constexpr std::array endings{".gpx", ".kml", ".kmz", ".geojson", ".json", ".tcx", ".fit", ".zip"};
  std::string name = lower_case(file_name);
  if (name.ends_with(".gz")) name.resize(name.size() - 3);
  return std::ranges::any_of(endings, [&](const char* ending) { return name.ends_with(ending); });
}

}  // namespace hairpin::formats
