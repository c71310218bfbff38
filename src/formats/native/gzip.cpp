#include "formats/gzip.h"

#include <zlib.h>

#include <array>

#include "core/error.h"
#include "core/io/files.h"

namespace hairpin::formats {

std::string gunzip(std::string_view packed, const std::string& file_name) {
  constexpr int gzip_window = 16 + MAX_WBITS;
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data())),
                  .avail_in = static_cast<uInt>(packed.size())};
  int status = inflateInit2(&stream, gzip_window);
  std::string bytes;
  std::array<char, 1 << 16> piece{};
  while (status == Z_OK && bytes.size() <= max_file_bytes) {
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = piece.size();
    status = inflate(&stream, Z_NO_FLUSH);
    bytes.append(piece.data(), piece.size() - stream.avail_out);
  }
  inflateEnd(&stream);
  if (status == Z_STREAM_END) return bytes;
  if (status == Z_OK)
    throw Error("{}: it unpacks to more than {} MB", file_name, max_file_bytes >> 20);
  throw Error("{}, offset {}: {}", file_name, stream.total_in,
              status == Z_BUF_ERROR ? "the file is cut short" : "its compressed data is damaged");
}

}  // namespace hairpin::formats
