#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/byte_reader.h"

namespace hairpin::nfspu {

/// The id of four letters, or of two and an index.
[[nodiscard]] constexpr std::uint32_t chunk_id(std::string_view letters, std::uint32_t index = 0) {
  std::uint32_t id = 0;
  for (const char letter : letters) id = id << 8 | static_cast<std::uint8_t>(letter);
  return letters.size() == 2 ? id << 16 | (index & 0xffff) : id;
}

struct Chunk {
  std::uint32_t id = 0;
  std::uint32_t count = 0;  ///< Of what, depends on the id.
  ByteReader data;

  [[nodiscard]] std::uint32_t index() const { return id & 0xffff; }
};

/// The chunks of the root or of one article, in order of id.
struct ChunkList {
  std::vector<Chunk> chunks;

  [[nodiscard]] std::span<const Chunk> between(std::uint32_t first, std::uint32_t last) const;
  /// Those with an id of four letters, or with a tag of two and any index.
  [[nodiscard]] std::span<const Chunk> all(std::string_view letters) const;
  [[nodiscard]] const Chunk* find(std::string_view letters, std::uint32_t index = 0) const;
};

/// An unpacked .crp file, whose bytes it borrows.
struct ChunkTree {
  static constexpr std::string_view track_signature = "karT", car_signature = " raC";

  explicit ChunkTree(const ByteReader& file);

  bool is_track = false;
  ChunkList root;
  std::vector<ChunkList> articles;
};

}  // namespace hairpin::nfspu
