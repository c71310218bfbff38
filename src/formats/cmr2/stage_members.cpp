#include "formats/cmr2/stage_members.h"

#include <algorithm>

namespace hairpin::cmr2 {
namespace {

/// The height between them is junk.
Vec2 read_map_point(const ByteReader& record, std::size_t offset) {
  return {record.fixed(offset), record.fixed(offset + 8)};
}

}  // namespace

GroundFile read_ground(const ByteReader& file) {
  std::uint64_t offset = 0x14;
  for (int level = 0; level < 5; ++level) offset += 8 * file.u16(8 + 2 * level);
  const auto counted = [&](std::size_t record_size, auto read) {
    const ByteReader array = file.part(offset + 4, file.u16(offset) * record_size);
    offset += 4 + array.size();
    return array.records(record_size, read);
  };
  GroundFile ground;
  ground.vertices = counted(12, [](const ByteReader& record) { return read_vec(record, 0); });
  ground.triangles = counted(8, [&](const ByteReader& record) {
    const std::array corners{record.u16(0), record.u16(2), record.u16(4)};
    if (std::ranges::max(corners) >= ground.vertices.size())
      record.fail(0, "a triangle names a vertex that is not there");
    return GroundFile::Triangle{corners, static_cast<std::uint8_t>(record.u8(6) & 0x7f)};
  });
  return ground;
}

std::vector<WallRecord> read_walls(const ByteReader& file) {
  return file.records(48, [](const ByteReader& record) {
    return WallRecord{read_vec(record, 0),          read_vec(record, 0x0c),
                      read_map_point(record, 0x18), record.u8(0x2c),
                      (record.u8(0x2d) & 1) != 0,   {record.u8(0x2e), record.u8(0x2f)}};
  });
}

std::vector<LinePoint> read_centre_line(const ByteReader& file) {
  return file.records(44, [](const ByteReader& record) {
    return LinePoint{read_map_point(record, 0), (record.u8(0x18) & 1) != 0,
                     (record.u8(0x18) & 2) != 0, record.u8(0x19)};
  });
}

StartRecord read_start(const ByteReader& file, int lane) {
  return {read_map_point(file, 0x0c * lane),
          Angle::from_turns(Fixed::ratio(file.u16(0x1a) & 0xfff, 4096))};
}

std::vector<CameraRecord> read_cameras(const ByteReader& file) {
  std::vector<CameraRecord> cameras;
  for (std::uint64_t index = 0; index < file.u32(0); ++index) {
    const ByteReader record = file.part(4 + 108 * index, 108);
    const int roll = std::abs(static_cast<std::int16_t>(record.u16(2)));
    if (roll < 1013 || roll > 1034)
      cameras.push_back({read_vec(record, 0x28), read_vec(record, 0x34)});
  }
  return cameras;
}

Horizon read_horizon(const ByteReader& file) {
  const auto colour = [&](std::size_t offset) {
    return Rgba{file.u8(offset), file.u8(offset + 1), file.u8(offset + 2)};
  };
  return {colour(0x1c), colour(0x20), colour(0x2c), colour(0x30), colour(0x34), colour(0x38)};
}

}  // namespace hairpin::cmr2
