#include "formats/nfspu/refpack.h"

namespace hairpin::formats::nfspu {
namespace {

constexpr int codec_mask = 0x7e, refpack_codec = 0x10;
/// This is six times the size of the game's largest file.
constexpr std::size_t max_unpacked_bytes = 64 << 20;

/// An LZ77 command: copy `literals` bytes from the input, then `repeated` bytes from `distance`
/// back in the output.
struct PackCommand {
  std::size_t size = 1, literals = 0, repeated = 0, distance = 0;
  bool last = false;
};

PackCommand pack_command(const ByteReader& file, std::size_t at) {
  const auto byte = [&](int index) -> std::size_t { return file.u8(at + index); };
  const std::size_t lead = byte(0);
  if (lead < 0x80) return {2, lead & 3, 3 + (lead >> 2 & 7), 1 + byte(1) + (lead >> 5 << 8)};
  if (lead < 0xc0) return {3, byte(1) >> 6, 4 + (lead & 63), 1 + byte(2) + ((byte(1) & 63) << 8)};
  if (lead < 0xe0)
    return {4, lead & 3, 5 + byte(3) + ((lead >> 2 & 3) << 8),
            1 + byte(2) + (byte(1) << 8) + ((lead >> 4 & 1) << 16)};
  if (lead < 0xfc) return {.literals = 4 + 4 * (lead & 31)};
  return {.literals = lead & 3, .last = true};
}

}  // namespace

bool is_packed(std::string_view bytes) {
  if (bytes.size() < 2 || bytes[1] != '\xfb') return false;
  const int codec = bytes[0] & codec_mask;
  return codec == refpack_codec || codec == 0x30 || codec == 0x32 || codec == 0x34;
}

std::string unpack(const ByteReader& file) {
  if (!is_packed(file.bytes())) return std::string(file.bytes());
  const int flags = file.u8(0);
  if ((flags & codec_mask) != refpack_codec)
    throw Error("{}: its Huffman compression, that of the 1990s games, is not supported",
                file.source());

  const std::size_t size_bytes = (flags & 0x80) != 0 ? 4 : 3;
  std::size_t at = 2 + (flags & 1) * size_bytes;
  std::size_t size = 0;
  for (const std::size_t end = at + size_bytes; at < end; ++at) size = size << 8 | file.u8(at);
  if (size > max_unpacked_bytes) file.fail(2, "it would unpack to more than 64 MB");

  std::string plain;
  for (PackCommand command; !command.last; at += command.size + command.literals) {
    command = pack_command(file, at);
    plain += file.part(at + command.size, command.literals).bytes();
    if (command.distance > plain.size() || plain.size() + command.repeated > size)
      file.fail(at, "the packed data is damaged");
    // Bytes are copied one at a time, because a match may overlap its own output.
    for (std::size_t count = 0; count < command.repeated; ++count)
      plain += plain[plain.size() - command.distance];
  }
  if (plain.size() != size) file.fail(at, "the data is cut short");
  return plain;
}

}  // namespace hairpin::formats::nfspu
