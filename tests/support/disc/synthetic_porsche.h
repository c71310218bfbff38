#pragma once

#include <glm/glm.hpp>

#include "support/disc/synthetic_track.h"

// Writes a car, a sky, racing lines, cameras and a skill test in the formats of Need for Speed:
// Porsche Unleashed, without any of its data.

namespace hairpin {

/// An image of one colour, which is written as 0xaarrggbb.
struct SyntheticTile {
  std::string name;
  std::uint32_t colour;
  int x = 0, y = 0, width = 16, height = 16;
};

inline std::string synthetic_tiles(const std::vector<SyntheticTile>& tiles) {
  Bytes file = Bytes(16 + 8 * tiles.size()).put(8, std::ssize(tiles));
  file.data.replace(0, 4, "SHPI");
  std::size_t entry = 16;
  for (const SyntheticTile& tile : tiles) {
    file.data.replace(entry, 4, tile.name);
    file.put(entry + 4, std::ssize(file.data)).add(0x7d).add(tile.width, 2).add(tile.height, 2);
    file.add(0).add(tile.x, 2).add(tile.y, 2);
    for (int texel = 0; texel < tile.width * tile.height; ++texel) file.add(tile.colour);
    entry += 8;
  }
  return file.data;
}

/// One article of a car: a box in the file's axes, where the nose is at -z and the left is at +x.
struct SyntheticCarPart {
  enum Material : std::uint8_t { body, cabin, wheel, glass, shadow, suit };

  glm::vec3 low{}, high{};
  Material material = body;
  glm::vec2 uv{0.25F, 0.25F};
  int mover = 0;
  std::optional<glm::vec3> pivot;  ///< The box is measured from it.
  int option = 0, value = 0;
  float top_inset_m = 0;  ///< The top face is this much shorter at each end.
  bool dents = false;     ///< Its nose moves 0.3 m back at full damage.

  [[nodiscard]] SyntheticChunks chunks() const {
    using formats::nfspu::chunk_id;
    std::string positions, normals, uvs, offsets;
    Bytes nose;
    for (int corner = 0; corner < 24; ++corner) {
      const int axis = corner / 8;
      const bool is_high = corner / 4 % 2 == 1;
      const int turn = is_high ? 3 - corner % 4 : corner % 4;
      glm::vec3 at{}, normal{};
      at[axis] = is_high ? 1 : 0;
      at[(axis + 1) % 3] = turn == 1 || turn == 2 ? 1 : 0;
      at[(axis + 2) % 3] = turn >= 2 ? 1 : 0;
      normal[axis] = is_high ? 1 : -1;
      const glm::vec3 point =
          glm::mix(low, high, at) + glm::vec3(0, 0, at.y * top_inset_m * (1 - 2 * at.z));
      positions += floats({point.x, point.y, point.z, 1});
      normals += floats({normal.x, normal.y, normal.z, 0});
      uvs += floats({uv.x, uv.y});
      offsets += floats({0, 0, at.z == 0 ? 0.3F : 0, 0});
      if (at.z == 0) nose.add(corner);
    }
    Bytes base = Bytes(0x64).put(0x0c, 3).put(0x44, option, 1).put(0x45, value, 1);
    base.put(0x4b, mover, 1);
    SyntheticChunks all;
    for (const int level : {1, 2, 4}) {
      base.add(1).add(level << 12, 2).add(level << 12 | 0xfff, 2).add(level, 2).add(0, 2);
      Bytes batch = Bytes(0x30).put(0, 4, 2).put(2, material == glass ? 1 : 0, 2);
      batch.put(4, material, 2).put(0x28, 3);
      for (int kind = 0; kind < 3; ++kind)
        batch.add(0, 8).add(0, 2).add(kind, 2).add(level, 2).add(0xffff, 2);
      all.insert(all.end(), {{chunk_id("vt", level), 24, positions},
                             {chunk_id("nm", level), 24, normals},
                             {chunk_id("uv", level), 24, uvs},
                             {chunk_id("pr", level << 12), 24, batch.data}});
      if (pivot)
        all.push_back(
            {chunk_id("tr", level), 1,
             floats({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, pivot->x, pivot->y, pivot->z, 1})});
      if (dents)
        all.insert(all.end(), {{chunk_id("vt", 0x8000 | level), 24, offsets},
                               {chunk_id("dz", level), 1,
                                Bytes().add(1).add(1).add(12).add(0).data + nose.data}});
    }
    all.push_back({chunk_id("Base"), 0, base.data});
    return all;
  }
};

inline SyntheticChunks synthetic_glare(int kind, glm::vec3 position, bool on_both_sides = true) {
  Bytes effect = Bytes(88).put(0, 5).put(0x50, on_both_sides ? 8 : 0);
  effect.data.replace(8, 12, floats({position.x, position.y, position.z}));
  return {{formats::nfspu::chunk_id("Base"), 0, Bytes(0x64).put(0x50, kind, 1).data},
          {formats::nfspu::chunk_id("ef"), 1, effect.data}};
}

/// Builds a coupé 4 m long, 1.6 m wide and 1.3 m tall, with a wheelbase of 2.2 m. Option 7 adds a
/// roof rack. The body's page has a body tile, with a stripe as its alternative, and a chrome one.
inline std::string synthetic_porsche_model() {
  using formats::nfspu::chunk_id;
  using enum SyntheticCarPart::Material;
  const glm::vec2 chrome(0.75F, 0.25F);
  std::vector<SyntheticCarPart> parts{
      {.low{-0.8F, 0.25F, -1.9F}, .high{0.8F, 0.7F, 1.9F}, .top_inset_m = 0.1F, .dents = true},
      {.low{-0.62F, 1.26F, -0.3F}, .high{0.62F, 1.3F, 0.8F}},
      {.low{-0.62F, 0.7F, -0.8F},
       .high{0.62F, 1.26F, 1.3F},
       .material = glass,
       .top_inset_m = 0.5F},
      {.low{-0.6F, 0.7F, -0.75F}, .high{0.6F, 0.86F, -0.45F}, .material = cabin},
      {.low{-0.75F, 0.3F, -2}, .high{0.75F, 0.38F, -1.9F}, .uv = chrome, .option = 5},
      {.low{-0.75F, 0.3F, 1.9F}, .high{0.75F, 0.38F, 2}, .uv = chrome, .option = 4},
      {{-0.5F, 0, -0.9F}, {0.5F, 0.04F, 0}, body, {0.25F, 0.25F}, 8, glm::vec3(0, 0.7F, -0.85F)},
      {{-0.16F, -0.16F, 0}, {0.16F, 0.16F, 0.02F}, wheel, {}, 5, glm::vec3(0.3F, 0.73F, -0.25F)},
      {{0, -0.003F, 0}, {0.05F, 0.003F, 0.002F}, wheel, {}, 0x0b, glm::vec3(0.1F, 0.8F, -0.44F)},
      {.low{-1.2F, 0, -2.4F}, .high{1.2F, 0.01F, 2.4F}, .material = shadow},
      {.low{-0.5F, 1.3F, 0}, .high{0.5F, 1.5F, 0.5F}, .option = 7, .value = 1},
      {.low{0.15F, 0.7F, 0.2F},
       .high{0.45F, 1.15F, 0.4F},
       .material = suit,
       .option = 9,
       .value = 1}};
  for (int number = 0; number < 4; ++number)
    parts.push_back({{-0.1F, -0.3F, -0.3F},
                     {0.1F, 0.3F, 0.3F},
                     wheel,
                     {},
                     1 + number,
                     glm::vec3(number % 2 == 0 ? 0.7F : -0.7F, 0.3F, number < 2 ? -1.2F : 1)});
  std::vector<SyntheticChunks> articles{
      synthetic_glare(0, {0.6F, 0.6F, -1.85F}), synthetic_glare(2, {0.5F, 0.5F, 1.88F}),
      synthetic_glare(8, {0.2F, 0.45F, 1.9F}, false), synthetic_glare(9, {0.7F, 0.7F, 0})};
  for (const SyntheticCarPart& part : parts) articles.push_back(part.chunks());

  // Alphas of 0xd0, 0xb8 and 0x38 are the bands of the body, a stripe and the upholstery.
  SyntheticChunks root{
      {chunk_id("sf", 0), 1,
       synthetic_tiles({{"body", 0xd0ffffff}, {"strp", 0xb8ffffff}, {"chro", 0xffc0c0c0, 16}})},
      {chunk_id("sf", 1), 1, synthetic_tiles({{"seat", 0x38ffffff}})},
      {chunk_id("sf", 2), 1, synthetic_tiles({{"whf1", 0xff202020}})},
      {chunk_id("sf", 3), 1, synthetic_tiles({{"glas", 0x50203040}})}};
  std::uint32_t number = 0;
  for (const auto& [method, page] : {std::pair<std::string, int>{"CarExtEnv", 0},
                                     {"CarInt", 2},
                                     {"CarWheel", 3},
                                     {"CarWindow", 4},
                                     {"CarExt", 6},
                                     {"CarIntShd", 9}}) {
    Bytes material = Bytes(0x4c).put(8, 1, 2).put(0x28, page);
    root.push_back(
        {chunk_id("mt", number++), 1, material.data.replace(0x10, method.size(), method)});
    Bytes culled = Bytes(0x44).put(0x18, 1).put(0x1c, chunk_id("Rs", 1)).put(0x24, 24).put(0x38, 1);
    root.push_back({chunk_id("RMth"), 1, culled.data.replace(0, method.size(), method)});
  }
  return chunk_tree(root, articles, "Car ");
}

/// Builds a .sim file with four gears, a red line of 6,000 rpm, and a flat torque curve.
inline std::string synthetic_handling(float mass_kg = 900, float torque_lb_ft = 100,
                                      float front_drive_percent = 0) {
  Bytes file = Bytes(328).put(0x50, 4);
  const auto put = [&](std::size_t offset, std::initializer_list<float> values) {
    file.data.replace(offset, 4 * values.size(), floats(values));
  };
  put(0x40, {mass_kg, 2100});
  put(0x5c, {front_drive_percent, -3.5F, 0, 3.1F, 1.8F, 1.2F, 0.85F, 0, 0, 4.4F, 165, 80, 15});
  put(0x90, {110, 6000});
  for (std::size_t point = 1; point < 14; ++point) put(0x9c + 4 * point, {torque_lb_ft});
  put(0xf0, {42});
  return file.data;
}

/// Builds the car "356b". Its first style has the roof rack and the stripe, which is white on blue.
inline Members synthetic_porsche() {
  return {
      {"GameData/CarModel/356B.crp", refpacked(synthetic_porsche_model())},
      {"GameData/CarModel/356b.tpg",
       "[Header]\r\nnumfiles=10\r\nfile9=Suit.fsh\r\ndrivercampos=-0.3, 0.35, -0.3 ; The eye.\r\n"
       "[file1.details]\r\ntpage=1\r\n[tpage2.details]\r\nsourcetpage=1\r\n"
       "[file9.details]\r\ntpage=10\r\nglobal=3\r\n"
       "[file1.strp]\r\ncount=1\r\ntexture0=2\r\ntype0=1\r\n"
       "[style1]\r\ncount=2\r\ngeometry0=7\r\ntype0=1\r\ntexture1=2\r\ntype1=1\r\n"},
      {"GameData/CarModel/suit.fsh", synthetic_tiles({{"suit", 0xff00c000}})},
      {"GameData/CarModel/356b.clr",
       "[section1]\nstripepackage=1\ncolor1.r=0\ncolor1.g=0\ncolor1.b=200\n"
       "color2.r=255\ncolor2.g=255\ncolor2.b=255\ncolor4.r=100\ncolor4.g=0\ncolor4.b=0\n"
       "[section2]\nstripepackage=0\ncolor1.r=0\ncolor1.g=200\ncolor1.b=0\n"},
      {"GameData/CarModel/packages.ini", "[package0]\n[package1]\nband5=1\n"},
      {"GameData/Simulation/CarData/356B16.sim", synthetic_handling()}};
}

/// Writes a trigger that is a line across the track "lane". `links` are its id and the next one's.
inline std::string synthetic_trigger(int kind, float x_m, float z_m, float width_m = 5,
                                     std::pair<int, int> links = {-1, -1}) {
  return fmt::format(
      "TRIGGER_ELEMENT 3\r\n{1} 5 {2}\r\n0 0 1 0 1 0 1 0 0\r\n"
      "{0} 1 1 {3} 0.25 0 200 {4} {5} -1 -1 -1 -1 0\r\n{6} 5 {2} {7} 5 {2}\r\n"
      "0 0 0 0 0 0 0 0\r\nA trigger\r\n",
      kind, x_m, z_m, width_m, links.first, links.second, x_m - width_m / 2, x_m + width_m / 2);
}

/// Builds a sky with brown fog at slice 0, which turns to thick blue fog and snow by slice 30.
inline std::string synthetic_sky(float rain = 0) {
  Bytes file = Bytes(0x71dc).put(0, 9).put(0x0c, 4).put(0x10, 2);
  file.data.replace(0x14, 8, floats({-100, 200}));
  for (int side = 0; side < 16; ++side) file.put(0x1c + 2 * side, side % 8, 1);
  const auto put_key = [&](std::size_t at, int slice, float fog, std::uint32_t colour, float snow) {
    file.put(at, slice).put(at + 0x10, colour).put(at + 0x14, colour);
    file.data.replace(at + 4, 8, floats({0.002F, fog}));
    file.data.replace(at + 0x18, 12, floats({rain, 0, snow}));
  };
  put_key(0x1a5c, 0, 0.1F, 0xff8b6757, 0);
  put_key(0x1a5c + 48, 30, 0.2F, 0xff2e4779, rain > 0 ? 0 : 1);
  return file.put(0x1a5c + 96, -1).data;
}

/// Returns the track "lane" with a sky, racing lines 3 m to the file's +x, two cameras, a slalom
/// and the car.
inline Members synthetic_porsche_game() {
  Members files = synthetic_track();
  files.merge(synthetic_porsche());
  std::string line = Bytes().add(1).data;
  for (int slice = 0; slice < 50; ++slice) line += floats({3, 3.0F + 6.0F * slice});
  const auto camera = [](int z_m) {
    return fmt::format(
        "CAMERA_ELEMENT 4\n12 9 {0}\n1 0 0 0 1 0 0 0 1\n0 0 1 1 1 12 0 0 3 0 45 0.6\n0 5 {0}\nTV\n",
        z_m);
  };
  files.insert(
      {{"GameData/Track/Sky/Lane.bin", synthetic_sky()},
       {"GameData/Track/Sky/Lane.fsh",
        synthetic_tiles({{"horz", 0xff40a040}, {"hzcl", 0xffc0c0c0, 0, 0, 16, 2}})},
       {"GameData/Track/racer/work/lane0.lsp", line},
       {"GameData/Track/racer/work/lane1.lsp", line},
       {"GameData/Track/lane_cameras.scn", camera(60) + synthetic_trigger(6, 0, 25, 16) +
                                               camera(200) + synthetic_trigger(6, 0, 90, 16)},
       {"GameData/Track/lane_st1.scn",
        synthetic_trigger(2, 0, 30, 16, {0, 1}) + synthetic_trigger(0, -3.5F, 120, 5, {2, 3}) +
            synthetic_trigger(0, 3.5F, 80, 5, {1, 2}) + synthetic_trigger(1, 0, 220, 16, {3, -1}) +
            "GEOM_ELEMENT 4\n6.5 5 80\n1 0 0 0 1 0 0 0 1\n0 1414745936 0 0 -1 1 1 0\nA post\n"}});
  return files;
}

}  // namespace hairpin
