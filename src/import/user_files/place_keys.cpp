#include "import/user_files/place_keys.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <iterator>

#include "content/stage/geography_codec.h"
#include "core/hash.h"
#include "core/io/serialise.h"
#include "core/math/to_fixed.h"
#include "import/user_files/stage_file.h"

namespace hairpin::importer {
namespace {

constexpr std::size_t land_row_bytes = 50;
constexpr std::array feature_names{"bridge", "tunnel", "village"};
constexpr std::array feature_kinds{content::Stretch::Kind::bridge, content::Stretch::Kind::tunnel,
                                   content::Stretch::Kind::village};

Fixed read_distance(const TomlValue& value) {
  return number_between(value, 0, content::Route::max_length_m.floor(), "metres");
}

std::vector<TomlValue> rows_of(const TomlValue& file, std::string_view key,
                               std::initializer_list<std::string_view> columns) {
  constexpr std::size_t max_rows = 2000;
  const std::optional<TomlValue> list = file.find(key);
  if (!list) return {};
  std::vector<TomlValue> rows = list->items();
  if (rows.size() > max_rows) list->fail(fmt::format("may have at most {} rows", max_rows));
  for (const TomlValue& row : rows) row.allow_only(columns);
  return rows;
}

/// Decodes hexadecimal digits, between which there may be white space.
std::string bytes_of_digits(const TomlValue& land) {
  std::string digits = land.text();
  std::erase_if(digits, [](char letter) { return letter <= ' '; });
  std::string bytes(digits.size() / 2, '\0');
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    std::uint8_t byte = 0;
    // The checksum finds any digit that this cannot read.
    std::from_chars(&digits[2 * index], &digits[2 * index + 2], byte, 16);
    bytes[index] = static_cast<char>(byte);
  }
  return bytes;
}

std::string land_key_of(const content::Geography& geography) {
  BitWriter writer;
  content::write_geography(writer, geography);
  std::string bytes = writer.bytes();
  append_bytes(bytes, hash_text(bytes));
  std::string digits;
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    if (index % land_row_bytes == 0) digits += '\n';
    fmt::format_to(std::back_inserter(digits), "{:02x}", static_cast<std::uint8_t>(bytes[index]));
  }
  return "# The heights, woods, water and buildings, packed.\nland = \"\"\"" + digits + "\"\"\"\n";
}

}  // namespace

RoadLayout read_layout(const TomlValue& file, const RoadLayout::Road& usual) {
  RoadLayout layout;
  for (const TomlValue& row : rows_of(file, "roads", {"at_m", "class", "width", "surface"})) {
    // The file's own width and surface override those of its roads.
    layout.roads.push_back({read_distance(row["at_m"]), row["class"].choice<content::RoadClass>(),
                            read_road_width(file.find("width").value_or(row["width"])),
                            read_road_surface(file.find("surface").value_or(row["surface"]))});
  }
  if (layout.roads.empty()) layout.roads.push_back(usual);
  for (const TomlValue& row : rows_of(file, "features", {"kind", "from_m", "to_m"})) {
    layout.stretches.push_back({feature_kinds[row["kind"].one_of(feature_names)],
                                read_distance(row["from_m"]), read_distance(row["to_m"])});
    if (layout.stretches.back().to_m <= layout.stretches.back().from_m)
      row["to_m"].fail("must be more than 'from_m'");
  }
  for (const TomlValue& row :
       rows_of(file, "side_roads", {"at_m", "bearing", "width", "surface"})) {
    layout.side_roads.push_back(
        {.at_m = read_distance(row["at_m"]),
         .heading = -Angle::from_degrees(number_between(row["bearing"], 0, 360, "degrees")),
         .width_m = read_road_width(row["width"]),
         .surface = read_road_surface(file.find("surface").value_or(row["surface"]))});
  }
  return layout;
}

std::shared_ptr<const content::Geography> read_land(const TomlValue& land) {
  const std::string bytes = bytes_of_digits(land);
  std::string expected =
      bytes.substr(0, bytes.size() - std::min(bytes.size(), sizeof(std::uint64_t)));
  append_bytes(expected, hash_text(expected));
  if (bytes != expected) land.fail("is damaged; import the route again");
  try {
    BitReader reader{ByteReader(bytes, "land")};
    return std::make_shared<const content::Geography>(content::read_geography(reader));
  } catch (const Error& error) {
    land.fail(fmt::format("cannot be used ({})", error.what()));
  }
}

std::string place_keys_of(const RoadLayout& layout, const content::Geography& geography) {
  std::string text = "# What the map says of the road, in metres from the start.\nroads = [\n";
  for (const RoadLayout::Road& road : layout.roads)
    text += fmt::format("  {{ at_m = {}, class = \"{}\", width = {:g}, surface = \"{}\" }},\n",
                        road.at_m.round(), name_of(road.road), to_double(road.width_m),
                        name_of(road.surface));
  text += "]\nfeatures = [\n";
  for (const content::Stretch& stretch : layout.stretches)
    text += fmt::format(
        "  {{ kind = \"{}\", from_m = {}, to_m = {} }},\n",
        feature_names[std::ranges::find(feature_kinds, stretch.kind) - feature_kinds.begin()],
        stretch.from_m.round(), stretch.to_m.round());
  text += "]\nside_roads = [\n";
  for (const content::SideRoad& arm : layout.side_roads)
    text += fmt::format("  {{ at_m = {}, bearing = {}, width = {:g}, surface = \"{}\" }},\n",
                        arm.at_m.round(), (360 - arm.heading.degrees().round()) % 360,
                        to_double(arm.width_m), name_of(arm.surface));
  text += "]\n";
  for (const std::string& credit : geography.credits) text += fmt::format("# {}\n", credit);
  return text + land_key_of(geography);
}

bool is_land_row(std::string_view row) {
  return row.size() == 2 * land_row_bytes &&
         row.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

}  // namespace hairpin::importer
