#include "formats/routes/native/xml.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>

#include "core/error.h"
#include "core/io/files.h"
#include "formats/charset.h"
#include "formats/number_text.h"

namespace hairpin::formats {
namespace xml {

bool is_named(pugi::xml_node node, std::string_view name) {
  std::string_view local = node.name();
  local.remove_prefix(local.find(':') + 1);
  return local.size() == name.size() && lower_case(local) == name;
}

pugi::xml_node child(pugi::xml_node parent, std::string_view name) {
  return parent.find_child([name](pugi::xml_node node) { return is_named(node, name); });
}

std::vector<pugi::xml_node> descendants(pugi::xml_node parent, std::string_view name) {
  std::vector<pugi::xml_node> found;
  // It does not recurse, so deep nesting cannot overflow the stack.
  for (pugi::xml_node node = parent.first_child(); node;) {
    if (is_named(node, name)) {
      found.push_back(node);
    } else if (node.first_child()) {
      node = node.first_child();
      continue;
    }
    while (node != parent && !node.next_sibling()) node = node.parent();
    node = node == parent ? pugi::xml_node() : node.next_sibling();
  }
  return found;
}

std::string_view text(pugi::xml_node node) { return trimmed(node.child_value()); }

std::optional<double> number(std::string_view text) {
  if (text.empty()) return std::nullopt;
  std::string digits(text);
  std::ranges::replace(digits, ',', '.');
  return parse_number(digits);
}

std::optional<double> seconds(std::string_view text) {
  std::array<int, 5> fields{};
  for (int& field : fields) {
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), field);
    const auto digits = static_cast<std::size_t>(end - text.data());
    if (problem != std::errc() || field < 0 || field > 9999 || digits == text.size())
      return std::nullopt;
    text.remove_prefix(digits + 1);
  }
  const auto [year, month, day, hour, minute] = fields;
  const std::chrono::year_month_day date = std::chrono::year(year) / month / day;
  const std::optional<double> second = parse_number(text.substr(0, text.find_first_of("Z+-")));
  if (!date.ok() || !second) return std::nullopt;
  const auto days = static_cast<double>(std::chrono::sys_days(date).time_since_epoch().count());
  return ((days * 24 + hour) * 60 + minute) * 60 + *second;
}

}  // namespace xml

namespace {

constexpr unsigned xml_options = pugi::parse_default | pugi::parse_declaration;

/// Drops the tag or the number that a recorder was writing when it stopped.
std::string_view without_unfinished_end(std::string_view bytes) {
  const std::size_t bracket = bytes.find_last_of("<>");
  if (bracket == std::string_view::npos) return bytes;
  return bytes.substr(0, bytes[bracket] == '<' ? bracket : bytes.find_last_of("> \t\r\n") + 1);
}

/// Escapes each "<" that cannot begin a tag, as in a name with "<3" that a program wrote as it was.
std::string with_stray_brackets_escaped(std::string_view bytes) {
  constexpr std::string_view never_starts_tag = "0123456789 <>=-.,";
  std::string escaped;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    const bool is_stray = bytes[at] == '<' && at + 1 < bytes.size() &&
                          never_starts_tag.find(bytes[at + 1]) != std::string_view::npos;
    escaped += is_stray ? std::string_view("&lt;") : bytes.substr(at, 1);
  }
  return escaped;
}

std::string_view cause_of_xml_error(pugi::xml_parse_status status) {
  switch (status) {
    case pugi::status_end_element_mismatch: return "a tag is not closed, or is closed by another";
    case pugi::status_bad_attribute: return "a value in a tag lacks its quotes or its \"=\"";
    default: return "a tag is broken; a \"<\" in a name must be written as \"&lt;\"";
  }
}

/// The parser itself decodes only Unicode and Latin-1, and passes other declared encodings through.
void decode_track_names(const pugi::xml_document& document, ParsedRoutes& routes) {
  const std::string charset = document.first_child().attribute("encoding").value();
  if (charset.empty() || lower_case(charset).starts_with("utf")) return;
  for (Track& track : routes.tracks) track.name = to_utf8(track.name, charset);
}

}  // namespace

ParsedRoutes read_xml_routes(std::string_view bytes, const std::string& file_name) try {
  // An error this near the end is a missing or wrong closing tag, so no point is lost.
  constexpr std::size_t closing_bytes = 64;
  pugi::xml_document document;
  pugi::xml_parse_result parsed = document.load_buffer(bytes.data(), bytes.size(), xml_options);
  std::string escaped;
  if (parsed.status == pugi::status_unrecognized_tag) {
    bytes = escaped = with_stray_brackets_escaped(bytes);
    parsed = document.load_buffer(bytes.data(), bytes.size(), xml_options);
  }
  const pugi::xml_node root = document.document_element();
  const auto read = xml::is_named(root, "gpx")                      ? xml::read_gpx
                    : xml::is_named(root, "kml")                    ? xml::read_kml
                    : xml::is_named(root, "document")               ? xml::read_kml
                    : xml::is_named(root, "trainingcenterdatabase") ? xml::read_tcx
                                                                    : nullptr;
  if (xml::is_named(root, "html"))
    throw Error("this is a web page, not a route; download the route's file again");
  if (read == nullptr && (parsed || root))
    throw Error("this is not a route file ({})", route_formats);

  ParsedRoutes routes{.is_cut_short = !parsed};
  if (!parsed) {
    const std::string_view written = bytes.substr(0, bytes.find_last_not_of('\0') + 1);
    const std::string_view whole = without_unfinished_end(written);
    if (read == nullptr || parsed.offset + closing_bytes < whole.size())
      throw Error("the file is damaged at line {} ({})",
                  std::ranges::count(bytes.substr(0, parsed.offset), '\n') + 1,
                  cause_of_xml_error(parsed.status));
    // This fails too, but the document keeps everything before the error.
    static_cast<void>(document.load_buffer(whole.data(), whole.size(), xml_options));
  }
  read(document, routes);
  if (parsed.encoding == pugi::encoding_utf8) decode_track_names(document, routes);
  return routes;
} catch (const Error& error) {
  throw Error("{}: {}", file_name, error.what());
}

}  // namespace hairpin::formats
