#include "formats/nfspu/chunk_tree.h"

#include <algorithm>

namespace hairpin::formats::nfspu {
namespace {

constexpr std::uint64_t chunk_header_bytes = 16;

std::uint64_t children_of(const ByteReader& file, std::uint64_t record) {
  return file.u32(record + 4) >> 5;
}

std::uint64_t table_of(const ByteReader& file, std::uint64_t record) {
  return record + chunk_header_bytes * file.u32(record + 12);
}

/// Chunks may overlap, so `bytes_left` stops a small file from expanding into a huge one.
ChunkList read_chunks(const ByteReader& file, std::uint64_t record, std::uint64_t& bytes_left) {
  ChunkList list;
  std::uint64_t header = table_of(file, record) + chunk_header_bytes * children_of(file, record);
  for (std::uint32_t left = file.u32(record + 8); left > 0; --left, header += chunk_header_bytes) {
    const std::uint64_t size = file.u32(header + 4) >> 8;
    list.chunks.push_back(
        {file.u32(header), file.u32(header + 8), file.part(header + file.u32(header + 12), size)});
    if (size + chunk_header_bytes > bytes_left) file.fail(header, "its chunks overlap");
    bytes_left -= size + chunk_header_bytes;
  }
  std::ranges::stable_sort(list.chunks, {}, &Chunk::id);
  return list;
}

}  // namespace

std::span<const Chunk> ChunkList::between(std::uint32_t first, std::uint32_t last) const {
  const auto begin = std::ranges::lower_bound(chunks, first, {}, &Chunk::id);
  return {begin, std::ranges::upper_bound(begin, chunks.end(), last, {}, &Chunk::id)};
}

std::span<const Chunk> ChunkList::all(std::string_view letters) const {
  return between(chunk_id(letters), chunk_id(letters, 0xffff));
}

const Chunk* ChunkList::find(std::string_view letters, std::uint32_t index) const {
  const std::span<const Chunk> found = between(chunk_id(letters, index), chunk_id(letters, index));
  return found.empty() ? nullptr : &found.front();
}

ChunkTree::ChunkTree(const ByteReader& file) : is_track(file.bytes().starts_with(track_signature)) {
  if (!is_track && !file.bytes().starts_with(car_signature))
    file.fail(0, "this is neither a track nor a car");
  std::uint64_t bytes_left = std::uint64_t{2} * file.size();
  root = read_chunks(file, 0, bytes_left);
  for (std::uint64_t child = 0; child < children_of(file, 0); ++child)
    articles.push_back(
        read_chunks(file, table_of(file, 0) + chunk_header_bytes * child, bytes_left));
}

}  // namespace hairpin::formats::nfspu
