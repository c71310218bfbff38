#pragma once

#include <fmt/format.h>
#include <zlib.h>

#include <bit>
#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "support/route_files.h"

// Builds synthetic elevation files and maps, without the libraries that read them.
namespace hairpin {

using HeightOfSample = std::function<double(int column, int row)>;

inline std::string hgt_of(int side, const HeightOfSample& height) {
  std::string bytes;
  for (int index = 0; index < side * side; ++index)
    bytes += integer_bytes(static_cast<int>(height(index % side, index / side)), 2, true);
  return bytes;
}

inline std::string zlib_packed(const std::string& bytes) {
  uLongf size = compressBound(bytes.size());
  std::string packed(size, '\0');
  compress(reinterpret_cast<Bytef*>(packed.data()), &size,
           reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  return packed.substr(0, size);
}

/// By default it has 20 by 18 samples, 0.01 degrees apart, from 45 N, 5 E.
struct SyntheticGeoTiff {
  int columns = 20, rows = 18;
  bool is_float = false, is_tiled = false, is_big_endian = false;
  /// This means Deflate, and for floats the predictor that Copernicus uses.
  bool is_compressed = false;
  std::string no_data;
  std::map<int, int> geo_keys{{1024, 2}};
  std::map<int, std::vector<double>> placement{{33550, {0.01, 0.01, 0}},
                                               {33922, {0, 0, 0, 5, 45, 0}}};
  /// These replace the true values of tags.
  std::map<int, int> false_tags;
  HeightOfSample height = [](int column, int row) { return 100 + column + 30 * row; };

  [[nodiscard]] std::string bytes() const {
    const int width = is_tiled ? 16 : columns, length = is_tiled ? 16 : 5;
    std::string body;
    std::vector<int> offsets, sizes;
    for (int top = 0; top < rows; top += length) {
      for (int left = 0; left < columns; left += width) {
        std::string block;
        for (int row = top; row < top + length && (is_tiled || row < rows); ++row)
          block += row_of(left, width, row);
        if (is_compressed) block = zlib_packed(block);
        offsets.push_back(static_cast<int>(8 + body.size()));
        sizes.push_back(static_cast<int>(block.size()));
        body += block;
      }
    }
    std::map<int, Field> fields = description();
    fields[is_tiled ? 324 : 273] = integers(offsets, 4);
    fields[is_tiled ? 325 : 279] = integers(sizes, 4);
    fields[is_tiled ? 323 : 278] = integers({length});
    if (is_tiled) fields[322] = integers({width});
    for (const auto& [tag, value] : false_tags) fields[tag] = integers({value});

    std::string directory = number(fields.size(), 2);
    for (auto& [tag, field] : fields) {
      directory += number(tag, 2) + number(field.type, 2) + number(field.count, 4);
      directory += field.data.size() > 4 ? number(8 + body.size(), 4)
                                         : field.data + std::string(4 - field.data.size(), '\0');
      body += field.data;
    }
    return (is_big_endian ? "MM" : "II") + number(42, 2) + number(8 + body.size(), 4) + body +
           directory + number(0, 4);
  }

 private:
  struct Field {
    int type = 0;
    std::size_t count = 0;
    std::string data;
  };

  [[nodiscard]] std::string number(std::uint64_t value, int size) const {
    if (size < 8) return integer_bytes(value, size, is_big_endian);
    return number(is_big_endian ? value >> 32 : value, 4) +
           number(is_big_endian ? value : value >> 32, 4);
  }

  [[nodiscard]] Field integers(const std::vector<int>& values, int size = 2) const {
    Field field{size == 2 ? 3 : 4, values.size()};
    for (const int value : values) field.data += number(value, size);
    return field;
  }

  [[nodiscard]] std::map<int, Field> description() const {
    std::vector<int> keys{1, 1, 0, static_cast<int>(geo_keys.size())};
    for (const auto& [key, value] : geo_keys) keys.insert(keys.end(), {key, 0, 1, value});
    std::map<int, Field> fields{{256, integers({columns})},
                                {257, integers({rows})},
                                {258, integers({is_float ? 32 : 16})},
                                {259, integers({is_compressed ? 8 : 1})},
                                {262, integers({1})},
                                {339, integers({is_float ? 3 : 2})},
                                {34735, integers(keys)}};
    if (is_compressed && is_float) fields[317] = integers({3});
    if (!no_data.empty()) fields[42113] = {2, no_data.size() + 1, no_data + '\0'};
    for (const auto& [tag, values] : placement) {
      fields[tag] = {12, values.size()};
      for (const double value : values)
        fields[tag].data += number(std::bit_cast<std::uint64_t>(value), 8);
    }
    return fields;
  }

  [[nodiscard]] std::string row_of(int left, int width, int row) const {
    std::string plain, planes(4 * width, '\0');
    for (int x = 0; x < width; ++x) {
      const double value = height(left + x, row);
      const auto bits = std::bit_cast<std::uint32_t>(static_cast<float>(value));
      plain += is_float ? number(bits, 4) : number(static_cast<int>(value), 2);
      for (int plane = 0; plane < 4; ++plane)
        planes[plane * width + x] = static_cast<char>(bits >> (24 - 8 * plane));
    }
    for (int index = 4 * width - 1; index > 0; --index) planes[index] -= planes[index - 1];
    return is_compressed && is_float ? planes : plain;
  }
};

/// A node's id is also its position: 1203 is 0.012 N, 0.003 E.
struct SyntheticOsm {
  using Tags = std::map<std::string, std::string>;
  struct Element {
    int id = 0;
    std::vector<int> references;  ///< In a relation, a negative one is an inner way.
    Tags tags;
  };

  std::vector<Element> ways, relations;
  std::vector<int> absent_nodes;

  [[nodiscard]] std::string xml_nodes() const {
    std::string text;
    for (const int id : nodes())
      text +=
          fmt::format("<node id='{}' lat='0.0{:02}' lon='0.0{:02}'/>\n", id, id / 100, id % 100);
    return text;
  }

  [[nodiscard]] std::string xml_shapes() const {
    std::string text;
    for (const Element& way : ways) {
      text += fmt::format("<way id='{}'>", way.id);
      for (const int node : way.references) text += fmt::format("<nd ref='{}'/>", node);
      text += xml_tags(way) + "</way>\n";
    }
    for (const Element& relation : relations) {
      text += fmt::format("<relation id='{}'>", relation.id);
      for (const int way : relation.references)
        text += fmt::format("<member type='way' ref='{}' role='{}'/>", std::abs(way), role(way));
      text += xml_tags(relation) + "</relation>\n";
    }
    return text;
  }

  [[nodiscard]] static std::string xml_of(const std::string& elements) {
    return "<?xml version='1.0'?>\n<osm version='0.6'>\n" + elements + "</osm>\n";
  }
  [[nodiscard]] std::string xml() const { return xml_of(xml_nodes() + xml_shapes()); }

  [[nodiscard]] std::string pbf(bool is_compressed = true) const {
    PbfStrings strings;
    std::string node_group, way_group, relation_group;
    for (const int id : nodes())
      node_group += field(1, '\x08' + zigzag(id) + '\x40' + zigzag(id / 100 * 10'000) + '\x48' +
                                 zigzag(id % 100 * 10'000));
    for (const Element& way : ways)
      way_group += field(3, strings.start_of(way) + field(8, deltas(way)));
    for (const Element& relation : relations) {
      std::string roles;
      for (const int way : relation.references) roles += strings.index(role(way));
      relation_group +=
          field(4, strings.start_of(relation) + field(8, roles) + field(9, deltas(relation)) +
                       field(10, std::string(roles.size(), '\1')));
    }
    return pbf_block("OSMHeader", field(4, "OsmSchema-V0.6"), is_compressed) +
           pbf_block("OSMData",
                     field(1, strings.table) + field(2, node_group) + field(2, way_group) +
                         field(2, relation_group),
                     is_compressed);
  }

  /// Returns a block of a PBF file that holds one node many times over.
  [[nodiscard]] static std::string pbf_node_block(int count) {
    const std::string zeros(count, '\0');
    return pbf_block("OSMData",
                     field(1, field(1, "")) +
                         field(2, field(2, field(1, zeros) + field(8, zeros) + field(9, zeros))),
                     true);
  }

 private:
  struct PbfStrings {
    std::string table = field(1, "");
    int count = 0;

    std::string index(const std::string& text) {
      table += field(1, text);
      return varint(++count);
    }
    std::string start_of(const Element& element) {
      std::string keys, values;
      for (const auto& [key, value] : element.tags) {
        keys += index(key);
        values += index(value);
      }
      return '\x08' + varint(element.id) + field(2, keys) + field(3, values);
    }
  };

  [[nodiscard]] std::set<int> nodes() const {
    std::set<int> ids;
    for (const Element& way : ways) ids.insert(way.references.begin(), way.references.end());
    for (const int id : absent_nodes) ids.erase(id);
    return ids;
  }

  static std::string role(int way) { return way < 0 ? "inner" : "outer"; }

  static std::string xml_tags(const Element& element) {
    std::string text;
    for (const auto& [key, value] : element.tags)
      text += fmt::format("<tag k='{}' v='{}'/>", key, value);
    return text;
  }

  static std::string varint(std::size_t value) {
    return value < 128 ? std::string(1, static_cast<char>(value))
                       : static_cast<char>(value | 128) + varint(value >> 7);
  }
  static std::string zigzag(int value) { return varint(value < 0 ? -2 * value - 1 : 2 * value); }
  static std::string field(int number, const std::string& bytes) {
    return varint(number << 3 | 2) + varint(bytes.size()) + bytes;
  }

  static std::string deltas(const Element& element) {
    std::string bytes;
    int last = 0;
    for (const int id : element.references) {
      bytes += zigzag(std::abs(id) - last);
      last = std::abs(id);
    }
    return bytes;
  }

  static std::string pbf_block(const std::string& type, const std::string& data,
                               bool is_compressed) {
    const std::string blob =
        is_compressed ? '\x10' + varint(data.size()) + field(3, zlib_packed(data)) : field(1, data);
    const std::string header = field(1, type) + '\x18' + varint(blob.size());
    return integer_bytes(header.size(), 4, true) + header + blob;
  }
};

/// It has a road, a house, a wood of three ways with a clearing, and things that a stage ignores.
inline SyntheticOsm synthetic_village() {
  return {.ways{{1, {101, 105, 509}, {{"highway", "track"}, {"name", "Rue de l’Église"}}},
                {2, {202, 203, 303, 302, 202}, {{"building", "yes"}}},
                {3, {1010, 1050, 5050}},
                {4, {5010, 5050}},
                {5, {5010, 1010}},
                {6, {2020, 2030, 3030, 2020}},
                {7, {101, 909}, {{"power", "line"}}},
                {8, {707, 708, 808, 707}, {{"natural", "cliff"}, {"building", "no"}}}},
          .relations{{1, {-6, 4, 3, 5}, {{"type", "multipolygon"}, {"landuse", "forest"}}},
                     {2, {3, 4, 5}, {{"type", "boundary"}, {"landuse", "farmland"}}}}};
}

}  // namespace hairpin
