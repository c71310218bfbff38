#pragma once

#include <zlib.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>

// Writes files in Colin McRae Rally 2.0's formats, so that the loader is tested without any of its
// data.

namespace hairpin {

/// Writes little-endian fields at chosen offsets, and fills the gaps with zeros.
struct Bytes {
  std::string data;

  explicit Bytes(std::size_t size = 0) : data(size, '\0') {}

  Bytes& put(std::size_t offset, std::int64_t value, std::size_t size = 4) {
    data.resize(std::max(data.size(), offset + size));
    for (std::size_t byte = 0; byte < size; ++byte)
      data[offset + byte] = static_cast<char>(value >> (8 * byte));
    return *this;
  }
  Bytes& add(std::int64_t value, std::size_t size = 4) { return put(data.size(), value, size); }
  Bytes& put_vec(std::size_t offset, int x, int y, int z) {
    return put(offset, x * 65536).put(offset + 4, y * 65536).put(offset + 8, z * 65536);
  }
};

using Members = std::map<std::string, std::string>;

inline std::string archive_payload(const Members& members) {
  Bytes payload;
  Bytes directory;
  for (const auto& [name, content] : members) {
    directory.add(std::ssize(content)).add(std::ssize(payload.data)).add(std::ssize(name));
    directory.data += name + std::string((4 - name.size() % 4) % 4, '\0');
    payload.data += content + std::string((4 - content.size() % 4) % 4, '\0');
  }
  return payload.data + directory.add(std::ssize(payload.data)).data;
}

/// Adds the CMPR header to the payload, and compresses both with gzip.
inline std::string wrapped(const std::string& payload) {
  std::string tagged = "CMPR" + Bytes().add(std::ssize(payload)).data + payload;
  std::string packed(tagged.size() + 128, '\0');
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(tagged.data()),
                  .avail_in = static_cast<uInt>(tagged.size()),
                  .next_out = reinterpret_cast<Bytef*>(packed.data()),
                  .avail_out = static_cast<uInt>(packed.size())};
  deflateInit2(&stream, 1, Z_DEFLATED, 16 + MAX_WBITS, 8, Z_DEFAULT_STRATEGY);
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

/// Builds a stage with 300 m of level tarmac along +x at z = 100. A wall 8 m to the driver's left
/// is stored twice.
inline Members straight_stage() {
  Bytes ground(0x14);
  ground.add(4)
      .put_vec(0x18, -50, 7, 50)
      .put_vec(0x24, -50, 7, 150)
      .put_vec(0x30, 500, 7, 150)
      .put_vec(0x3c, 500, 7, 50)
      .add(2);
  for (const int value : {0, 1, 2, 1, 0, 2, 3, 1}) ground.add(value, 2);

  Bytes line;
  for (int point = 0; point <= 40; ++point) {
    line.put_vec(point * 44, point * 10, 0, 100)
        .put(point * 44 + 0x18, point % 15 == 0 ? 1 : 0, 1)
        .put(point * 44 + 0x19, point == 5 ? 0 : 255, 1)
        .put(point * 44 + 40, 0);
  }
  Bytes wall(48);
  wall.put_vec(0, 0, -1000, 108)
      .put_vec(0x0c, 300, 1000, 108)
      .put_vec(0x18, 0, 0, -1)
      .put(0x2c, 17, 1)
      .put(0x2e, 0xffff, 2);
  return {{"fra02.hpc", ground.data},
          {"fra02.cat", line.data},
          {"fra02.csp", Bytes(80).put_vec(0, -3, 0, 100).data},
          {"fra02.cod", Bytes().add(0x14).data},
          {"fra02fin.dat", wall.data + Bytes(wall).put(0x28, 9).data}};
}

}  // namespace hairpin
