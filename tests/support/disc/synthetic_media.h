#pragma once

#include <vector>

#include "support/disc/synthetic_files.h"

// Builds synthetic disc images and movies.

namespace hairpin {

/// Builds an ISO 9660 image with no Joliet tree. Each folder must fit in one sector.
class SyntheticIso {
 public:
  explicit SyntheticIso(const Members& files) : iso(18 * sector, '\0') {
    iso.replace(16 * sector, 6, "\1CD001").replace(17 * sector, 6, "\377CD001");
    const std::string root = add_folder(std::string(1, '\0'), files);
    iso.replace(16 * sector + 156, root.size(), root);
  }

  /// Converts an ISO image to raw sectors of mode 1 or 2, with junk around their data.
  static std::string raw(const std::string& plain, int mode) {
    std::string bytes;
    for (std::size_t at = 0; at < plain.size(); at += sector) {
      bytes += std::string(mode == 1 ? 16 : 24, '\x55') + plain.substr(at, sector);
      bytes.resize((at / sector + 1) * 2352, '\x55');
    }
    return bytes;
  }

  std::string iso;

 private:
  static constexpr std::size_t sector = 2048;

  /// These functions each return the directory record of what they added.
  std::string add_file(const std::string& name, const std::string& bytes, int flags = 0) {
    const Bytes record = Bytes(33)
                             .put(0, 33 + name.size(), 1)
                             .put(2, iso.size() / sector)
                             .put(10, bytes.size())
                             .put(25, flags, 1)
                             .put(32, name.size(), 1);
    iso += bytes + std::string(sector - bytes.size() % sector, '\0');
    return record.data + name;
  }

  std::string add_folder(const std::string& name, const Members& files) {
    std::map<std::string, Members> folders;
    std::string records;
    for (const auto& [path, bytes] : files) {
      const std::size_t slash = path.find('/');
      if (slash == std::string::npos) {
        records += add_file(path + ";1", bytes);
      } else {
        folders[path.substr(0, slash)][path.substr(slash + 1)] = bytes;
      }
    }
    for (const auto& [inner, held] : folders) records += add_folder(inner, held);
    return add_file(name, records, 2);
  }
};

/// Writes bit fields, least significant bit first.
struct Bits {
  std::vector<bool> bits;

  Bits& add(std::uint32_t value, int count) {
    for (int bit = 0; bit < count; ++bit) bits.push_back(bit < 32 && (value >> bit & 1) != 0);
    return *this;
  }
  Bits& align() { return add(0, (32 - bits.size() % 32) % 32); }
  [[nodiscard]] std::string bytes() const {
    std::string all(bits.size() / 8, '\0');
    for (std::size_t bit = 0; bit < bits.size(); ++bit)
      all[bit / 8] |= bits[bit] ? 1 << bit % 8 : 0;
    return all;
  }
};

/// Builds a 16 by 16 Bink movie at 25 frames a second, with an audio track. It is red for the first
/// second, and then blue.
inline std::string synthetic_movie(int frames = 50) {
  const auto picture = [](int light, int red, int blue) {
    Bits bits;
    bits.add(0, 32);
    int blocks = 4;
    // Every block of a plane is filled with one value, and all its Huffman trees are the plain one.
    for (const int value : {light, red, blue}) {
      bits.add(0, 92)
          .add(blocks, 10)
          .add(1, 1)
          .add(6, 4)
          .add(0, blocks == 4 ? 10 : 9)
          .add(blocks, 10)
          .add(1, 1)
          .add(value >> 4, 4)
          .add(value, 4)
          .add(0, 60)
          .align();
      blocks = 1;
    }
    return bits.bytes();
  };
  // The audio is one block, in which only the first coefficient is set.
  const std::string sound =
      Bits().add(1920, 32).add(0, 2).add(20, 5).add(1 << 22, 23).add(0, 1500).align().bytes();
  std::string body;
  Bytes index;
  const std::size_t first = 56 + 4 * (frames + 1);
  for (int frame = 0; frame < frames; ++frame) {
    index.add(first + body.size());
    body += Bytes().add(sound.size()).data + sound +
            (frame < 25 ? picture(81, 240, 90) : picture(41, 110, 240));
  }
  Bytes head;
  for (const std::int64_t field : std::initializer_list<std::int64_t>{
           0x694b4942, std::ssize(body) + static_cast<int>(first) - 8, frames, 1000, frames, 16, 16,
           25, 1, 0, 1, 4096, 0x1000'0000 + 22'050, 0})
    head.add(field);
  return head.data + index.add(first + body.size()).data + body;
}

}  // namespace hairpin
