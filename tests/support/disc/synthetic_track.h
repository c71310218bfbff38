#pragma once

#include <bit>

#include "formats/nfspu/chunk_tree.h"
#include "support/disc/synthetic_files.h"

// Writes files in the formats of Need for Speed: Porsche Unleashed, without any of its data.

namespace hairpin {

inline std::string floats(std::initializer_list<float> values) {
  Bytes bytes;
  for (const float value : values) bytes.add(std::bit_cast<std::uint32_t>(value));
  return bytes.data;
}

/// Encodes the bytes as RefPack, using only literals.
inline std::string refpacked(std::string_view plain) {
  std::string packed = "\x10\xfb";
  for (const int shift : {16, 8, 0}) packed += static_cast<char>(plain.size() >> shift);
  while (plain.size() >= 4) {
    const std::size_t words = std::min<std::size_t>(plain.size() / 4, 28);
    packed += static_cast<char>(0xdf + words) + std::string(plain.substr(0, 4 * words));
    plain.remove_prefix(4 * words);
  }
  return packed + static_cast<char>(0xfc + plain.size()) + std::string(plain);
}

struct SyntheticChunk {
  std::uint32_t id;
  std::size_t count;
  std::string data;
};
using SyntheticChunks = std::vector<SyntheticChunk>;

inline std::string chunk_tree(const SyntheticChunks& root,
                              const std::vector<SyntheticChunks>& articles,
                              std::string_view kind = "Trak") {
  Bytes file(16 * (1 + articles.size() + root.size()));
  const auto put_chunks = [&](const SyntheticChunks& chunks, std::size_t header) {
    for (const SyntheticChunk& chunk : chunks) {
      file.put(header, chunk.id)
          .put(header + 4, std::ssize(chunk.data) << 8)
          .put(header + 8, chunk.count)
          .put(header + 12, file.data.size() - header);
      file.data += chunk.data + std::string(-chunk.data.size() % 16, '\0');
      header += 16;
    }
  };
  file.put(0, formats::nfspu::chunk_id(kind))
      .put(4, std::ssize(articles) << 5)
      .put(8, std::ssize(root))
      .put(12, 1);
  put_chunks(root, 16 * (1 + articles.size()));
  std::size_t record = 0;
  for (const SyntheticChunks& chunks : articles) {
    const std::size_t table = file.data.size();
    record += 16;
    file.put(record, formats::nfspu::chunk_id("Arti"))
        .put(record + 8, std::ssize(chunks))
        .put(record + 12, (table - record) / 16);
    file.data.resize(table + 16 * chunks.size());
    put_chunks(chunks, table);
  }
  return file.data;
}

/// Builds an article with one batch of quads and one level of detail.
inline SyntheticChunks synthetic_article(const std::string& corners, int material,
                                         const std::string& prototype_of = {}) {
  Bytes base(0x70);
  base.put(0, prototype_of.empty() ? 0 : 0x8000).put(0x0c, 1).put(0x6e, 500, 2);
  base.data.replace(0x44, prototype_of.size(), prototype_of);
  const Bytes batch =
      Bytes(0x40).put(0, 4, 2).put(2, 2, 2).put(4, material, 2).put(0x28, 1).put(0x3e, 0xffff, 2);
  return {{formats::nfspu::chunk_id("Base"), 1, base.data},
          {formats::nfspu::chunk_id("vt"), corners.size() / 16, corners},
          {formats::nfspu::chunk_id("pr"), corners.size() / 16, batch.data}};
}

/// Builds an archive with one image called "road", which has one red and one blue texel.
inline std::string synthetic_images() {
  Bytes file = Bytes(48)
                   .put(8, 1)
                   .put(20, 24)
                   .put(24, 0x7d)
                   .put(28, 2, 2)
                   .put(30, 1, 2)
                   .put(40, 0xffff0000)
                   .put(44, 0xff0000ff);
  return file.data.replace(0, 4, "SHPI").replace(16, 4, "road");
}

/// A trigger of kind 2 is the start line, and one of kind 1 the finish.
inline std::string synthetic_line(int kind, float z_m) {
  std::string text =
      fmt::format("TRIGGER_ELEMENT 4\r\n0 5 {}\r\n1 0 0 0 1 0 0 0 1\r\n{}", z_m, kind);
  for (int number = 13; number < 42; ++number) text += " 0";
  return text + "\r\nA line\r\n";
}

/// Builds the track "lane": a level road 16 m wide along +z at y = 5, in articles 2.4 m long. It
/// has a wall on each side, and a post 6 m to the left at 60 m.
inline Members synthetic_track(int pieces = 125, int quads_a_piece = 1) {
  constexpr float piece_m = 2.4F;
  const float length_m = pieces * piece_m;
  std::vector<SyntheticChunks> articles{
      synthetic_article(floats({0, 0, 0, 1, 0, 2, 0, 1, 0.2F, 2, 0, 1, 0.2F, 0, 0, 1}), 1, "POST")};
  Bytes edges(4);
  for (int piece = 0; piece < pieces; ++piece) {
    const float near = piece * piece_m;
    const float far = (piece + 1) * piece_m;
    std::string corners;
    for (int quad = 0; quad < quads_a_piece; ++quad) {
      const float left = 16.0F * quad / quads_a_piece - 8;
      const float right = 16.0F * (quad + 1) / quads_a_piece - 8;
      corners += floats({left, 5, near, 1, left, 5, far, 1, right, 5, far, 1, right, 5, near, 1});
    }
    articles.push_back(synthetic_article(corners, 0));
    edges.add(0x10).data += floats({8, 5, near, 8, 5, far});
    edges.add(0x10).data += floats({-8, 5, far, -8, 5, near});
  }
  std::string slices;
  for (int z_m = 3; z_m < static_cast<int>(length_m); z_m += 6)
    slices +=
        floats({0, 0, 5, static_cast<float>(z_m), 0, 1, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 8, 8, 4, 4});
  Bytes road = Bytes(0x4c).put(0, 1, 1).put(8, 1, 2);
  const SyntheticChunks root{
      {formats::nfspu::chunk_id("SimD"), slices.size() / 0x50, slices},
      {formats::nfspu::chunk_id("mt", 0), 1, road.data.replace(0x28, 4, "road")},
      {formats::nfspu::chunk_id("mt", 1), 1, Bytes(0x20).data}};
  return {
      {"GameData/Track/Lane.crp", refpacked(chunk_tree(root, articles))},
      {"GameData/Track/lane.FSH", synthetic_images()},
      {"GameData/Track/lane.edg", edges.data},
      {"GameData/Track/lane_fstart.scn", synthetic_line(2, 21) + synthetic_line(1, length_m - 39)},
      {"GameData/Track/lane_things.scn",
       "GEOM_ELEMENT 4\n-6 5 60\n1 0 0 0 1 0 0 0 1\n0 1414745936 0 0 -1 1 1 0\nA post\n"},
      {"GameData/Track/animdefs.txt",
       "SECTION:ANIM { tag=NONE; }\nsection:anim { tag = post; // Thin.\n collideType = "
       "kCylinder; }"}};
}

}  // namespace hairpin
