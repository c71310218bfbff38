#include "formats/gzip.h"

#include <zlib.h>

#include <array>

#include "core/error.h"
#include "core/io/files.h"

namespace hairpin::formats {
namespace {

/// `window` is zlib's, which also chooses the kind of header.
std::string inflate_stream(std::string_view packed, int window, std::size_t max_bytes,
                           const std::string& file_name) {
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data())),
                  .avail_in = static_cast<uInt>(packed.size())};
  int status = inflateInit2(&stream, window);
  std::string bytes;
  std::array<char, 1 << 16> piece{};
  while (status == Z_OK && bytes.size() <= max_bytes) {
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = piece.size();
    status = inflate(&stream, Z_NO_FLUSH);
    bytes.append(piece.data(), piece.size() - stream.avail_out);
  }
  inflateEnd(&stream);
  if (status == Z_STREAM_END) return bytes;
  if (status == Z_OK) throw Error("{}: it unpacks to more than {} MB", file_name, max_bytes >> 20);
  throw Error("{}, offset {}: {}", file_name, stream.total_in,
              status == Z_BUF_ERROR ? "the file is cut short" : "its compressed data is damaged");
}

}  // namespace

std::string gunzip(std::string_view packed, const std::string& file_name) {
  return inflate_stream(packed, 16 + MAX_WBITS, max_file_bytes, file_name);
}

std::string inflate_raw(std::string_view packed, std::size_t max_bytes,
                        const std::string& file_name) {
  return inflate_stream(packed, -MAX_WBITS, max_bytes, file_name);
}

std::string deflate_raw(std::string_view bytes) {
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data())),
                  .avail_in = static_cast<uInt>(bytes.size())};
  if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, -MAX_WBITS, MAX_MEM_LEVEL,
                   Z_DEFAULT_STRATEGY) != Z_OK)
    throw Error("there is not enough memory to compress it");
  std::string packed(deflateBound(&stream, stream.avail_in), '\0');
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

}  // namespace hairpin::formats
