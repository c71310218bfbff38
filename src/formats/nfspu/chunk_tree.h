#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/io/byte_reader.h"

namespace hairpin::formats::nfspu {

/// Makes a chunk id from four letters, or from two letters and an index.
[[nodiscard]] constexpr std::uint32_t chunk_id(std::string_view letters, std::uint32_t index = 0) {
  std::uint32_t id = 0;
  for (const char letter : letters) id = id << 8 | static_cast<std::uint8_t>(letter);
  return letters.size() == 2 ? id << 16 | (index & 0xffff) : id;
}

struct Chunk {
  std::uint32_t id = 0;
  std::uint32_t count = 0;  ///< What it counts depends on the id.
  ByteReader data;

  [[nodiscard]] std::uint32_t index() const { return id & 0xffff; }
};

/// The chunks of the root or of one article, in order of id.
struct ChunkList {
  std::vector<Chunk> chunks;

  [[nodiscard]] std::span<const Chunk> between(std::uint32_t first, std::uint32_t last) const;
  /// Returns the chunks that have a four-letter id, or a two-letter tag with any index.
  [[nodiscard]] std::span<const Chunk> all(std::string_view letters) const;
  [[nodiscard]] const Chunk* find(std::string_view letters, std::uint32_t index = 0) const;
};

/// An unpacked .crp file. It keeps a view of the file's bytes.
struct ChunkTree {
  static constexpr std::string_view track_signature = "karT", car_signature = " raC";

  explicit ChunkTree(const ByteReader& file);

  bool is_track = false;
  ChunkList root;
  std::vector<ChunkList> articles;
};

}  // namespace hairpin::formats::nfspu
