#pragma once

#include <fmt/format.h>
#include <zlib.h>
#include <glm/vec3.hpp>

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

// Builds synthetic route files. A point is metres east and north of a place on the equator, and a
// height.
namespace hairpin {

inline double latitude_of(glm::dvec3 point) { return point.y / 111'195; }
inline double longitude_of(glm::dvec3 point) { return 30 + point.x / 111'195; }

/// Returns 101 points, 20 m apart, that wind northwards and climb from 800 to 900 m.
inline std::vector<glm::dvec3> winding_road() {
  std::vector<glm::dvec3> points{{0, 0, 800}};
  for (int index = 0; index < 100; ++index) {
    const double heading = std::sin(index * 0.15);
    points.push_back(points.back() + glm::dvec3(20 * std::sin(heading), 20 * std::cos(heading), 1));
  }
  return points;
}

inline std::string gpx_point(const char* tag, glm::dvec3 point, std::optional<int> time_s = {}) {
  const std::string time = time_s ? fmt::format("<time>2024-05-01T{:02}:{:02}:{:02}Z</time>",
                                                *time_s / 3600, *time_s / 60 % 60, *time_s % 60)
                                  : "";
  return fmt::format("<{0} lat='{1:.8f}' lon='{2:.8f}'><ele>{3}</ele>{4}</{0}>\n", tag,
                     latitude_of(point), longitude_of(point), point.z, time);
}

/// Returns the points as GPX. It has no timestamps if `seconds_apart` is 0.
inline std::string gpx_of(const std::vector<glm::dvec3>& points, int seconds_apart = 0) {
  std::string text = "<?xml version='1.0'?>\n<gpx><trk><name>Test</name><trkseg>\n";
  int time_s = 0;
  for (const glm::dvec3& point : points) {
    time_s += seconds_apart;
    text += gpx_point("trkpt", point, time_s > 0 ? std::optional(time_s) : std::nullopt);
  }
  return text + "</trkseg></trk></gpx>";
}

inline std::string integer_bytes(std::uint32_t value, int size, bool is_big_endian = false) {
  std::string bytes;
  for (int index = 0; index < size; ++index)
    bytes += static_cast<char>(value >> 8 * (is_big_endian ? size - 1 - index : index));
  return bytes;
}

/// Builds a FIT course whose records have a developer field and compressed timestamps. The first
/// record has no position fix.
inline std::string fit_file(bool is_big_endian) {
  using namespace std::string_literals;
  const auto definition = [&](char header, int message) {
    return std::string{header, 0, static_cast<char>(is_big_endian)} +
           integer_bytes(message, 2, is_big_endian);
  };
  const auto position = [&](double degrees) {
    return integer_bytes(std::lround(degrees / 180 * 0x8000'0000U), 4, is_big_endian);
  };
  std::string data = definition(0x41, 31) + "\1\5\6\7\1Test\0\0"s;
  data += definition(0x61, 20) + "\3\0\4\x85\1\4\x85\x4e\4\x86\1\0\3\0"s;
  const std::string no_fix = integer_bytes(0x7fff'ffff, 4, is_big_endian);
  data += "\1" + no_fix + no_fix + "\xff\xff\xff\xff" + "abc";
  for (const glm::dvec3& point : winding_road())
    data += "\xa3" + position(latitude_of(point)) + position(longitude_of(point)) +
            integer_bytes(std::lround((point.z + 500) * 5), 4, is_big_endian) + "abc";
  return "\x0e\x10\0\0"s + integer_bytes(data.size(), 4) + ".FIT\0\0"s + data + "\0\0"s;
}

/// Stores up to 64 KB in a gzip file, without compressing it.
inline std::string gzipped(const std::string& bytes) {
  using namespace std::string_literals;
  return "\x1f\x8b\x08\0\0\0\0\0\0\3\1"s + integer_bytes(bytes.size(), 2) +
         integer_bytes(~bytes.size(), 2) + bytes +
         integer_bytes(crc32(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()), 4) +
         integer_bytes(bytes.size(), 4);
}

inline std::string zip_of(const std::vector<std::pair<std::string, std::string>>& members) {
  std::string body, directory;
  for (const auto& [name, bytes] : members) {
    const std::string common =
        integer_bytes(20, 2) + std::string(8, '\0') +
        integer_bytes(crc32(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()), 4) +
        integer_bytes(bytes.size(), 4) + integer_bytes(bytes.size(), 4) +
        integer_bytes(name.size(), 4);
    directory += fmt::format("PK\1\2{}{}{}{}{}", integer_bytes(20, 2), common,
                             std::string(10, '\0'), integer_bytes(body.size(), 4), name);
    body += fmt::format("PK\3\4{}{}{}", common, name, bytes);
  }
  return body + directory + "PK\5\6" + integer_bytes(0, 4) +
         integer_bytes(members.size() * 0x10001, 4) + integer_bytes(directory.size(), 4) +
         integer_bytes(body.size(), 4) + integer_bytes(0, 2);
}

}  // namespace hairpin
