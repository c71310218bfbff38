#include "formats/cmr2/stage_members.h"

#include <algorithm>

#include "formats/cmr2/odd_records.h"

namespace hairpin::formats::cmr2 {
namespace {

/// Skips the neural networks that drive the original's rivals: their shapes, weights and curve.
std::uint64_t end_of_nets(const ByteReader& file, std::uint64_t at) {
  constexpr std::uint64_t net_bytes = 0x20, curve_values = 64;
  const ByteReader nets = file.part(at + 4, file.u8(at) * net_bytes);
  std::uint64_t values = curve_values;
  for (std::uint64_t net = 0; net < nets.size(); net += net_bytes) {
    for (int layer = 1; layer < nets.u8(net + 8); ++layer)
      values += (nets.u8(net + 0x0b + layer) + 1) * nets.u8(net + 0x0c + layer);
  }
  return at + 4 + nets.size() + 4 * values;
}

/// Reads x and z. The y between them is garbage.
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

std::vector<WallRecord> read_walls(const ByteReader& file, const LogSink& skip) {
  constexpr std::size_t wall_bytes = 48;
  std::vector<WallRecord> walls;
  for (std::size_t offset = 0; offset + wall_bytes <= file.size(); offset += wall_bytes) {
    read_or_skip(skip, [&, record = file.part(offset, wall_bytes)] {
      walls.push_back({read_vec(record, 0),
                       read_vec(record, 0x0c),
                       read_map_point(record, 0x18),
                       record.u8(0x2c),
                       (record.u8(0x2d) & 1) != 0,
                       {record.u8(0x2e), record.u8(0x2f)}});
    });
  }
  return walls;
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
      cameras.push_back({read_vec(record, 0x28), read_vec(record, 0x34), record.fixed(0x40),
                         record.fixed(0x44), record.fixed(0x54), record.fixed(0x58),
                         record.fixed(0x60) > 0_fx});
  }
  return cameras;
}

Horizon read_horizon(const ByteReader& file) {
  const auto colour = [&](std::size_t offset) {
    return Rgba{file.u8(offset), file.u8(offset + 1), file.u8(offset + 2)};
  };
  const auto with_alpha = [&](std::size_t offset) {
    return Rgba{file.u8(offset), file.u8(offset + 1), file.u8(offset + 2), file.u8(offset + 3)};
  };
  return {.dome_top = colour(0x1c),
          .dome_bottom = colour(0x20),
          .cloud = with_alpha(0x2c),
          .low_light = colour(0x30),
          .sun = with_alpha(0x34),
          .high_light = colour(0x38),
          .backdrop = colour(0x28),
          .dome_m = file.fixed(0),
          .backdrop_m = file.fixed(4),
          .clouds_m = file.fixed(8),
          .dome_at_sun = with_alpha(0x24),
          .glare = colour(0x3c),
          .halo = with_alpha(0x40),
          .fog = colour(0x44),
          .glare_size = std::clamp(Fixed::from_raw(file.i32(0x10)), 0_fx, 2000_fx)};
}

std::optional<std::array<Vec3, 4>> read_gantry(const ByteReader& file) {
  const std::array gantry{read_vec(file, 0), read_vec(file, 12), read_vec(file, 24),
                          read_vec(file, 36)};
  return gantry.back() == Vec3{} ? std::nullopt : std::optional(gantry);
}

std::array<std::vector<std::vector<Fixed>>, 2> read_rival_runs(const ByteReader& file,
                                                               std::size_t segments) {
  constexpr std::size_t columns = 16;
  constexpr std::size_t rows = 10;
  if (segments >= rows) file.fail(0, "it has no room for so many splits");
  const auto time_at = [&](std::size_t table, std::size_t row, std::size_t column) {
    const Fixed seconds =
        Fixed::from_raw(file.i32(0x50 + 4 * ((table * rows + row) * columns + column)));
    return seconds >= 0.1_fx && seconds <= 1000_fx ? std::optional(seconds) : std::nullopt;
  };
  std::array<std::vector<std::vector<Fixed>>, 2> all;
  // The game never uses the last column, or the wet times where it snows, so they may hold garbage.
  for (std::size_t column = 0; column + 1 < columns; ++column) {
    for (auto& runs : all) runs.emplace_back();
    for (std::size_t row = 1; row <= segments; ++row) {
      const std::optional<Fixed> dry = time_at(0, row, column);
      if (!dry) file.fail(0x50 + 4 * (row * columns + column), "a time cannot be true");
      all[0].back().push_back(*dry);
      all[1].back().push_back(time_at(1, row, column).value_or(*dry));
    }
  }
  return all;
}

std::vector<Vec2> read_racing_line(const ByteReader& file, std::size_t points) {
  constexpr std::uint64_t slots = 370;
  constexpr std::uint64_t line_bytes = 4 * slots * 4;
  constexpr std::uint64_t set_bytes = 0x88;
  // Only the low byte of each count is valid, and references count from 1.
  const ByteReader sets = file.part(28, file.u8(24) * set_bytes);
  const std::uint64_t maps_at = 28 + sets.size();
  const std::uint64_t names_at = maps_at + 4 + file.u8(maps_at) * 0x14;
  const std::uint64_t lines = file.u8(names_at);
  const ByteReader set = sets.part(std::max(file.u8(0) - 1, 0) * set_bytes, set_bytes);
  if (lines == 0 || points > slots) file.fail(names_at, "it holds no line for this circuit");
  const ByteReader tail =
      file.part(end_of_nets(file, names_at + 4 + lines * 16), slots * 16 + lines * line_bytes);

  std::vector<Vec2> path;
  for (std::uint64_t point = 0; point < points; ++point) {
    std::uint64_t line = 0;
    for (std::uint32_t entry = 0; entry < std::min(set.u32(0x84), 16U); ++entry) {
      if (set.u8(4 + 8 * entry) == tail.u32(16 * point + 4))
        line = std::clamp<std::uint64_t>(set.u8(7 + 8 * entry), 1, lines) - 1;
    }
    const std::uint64_t x_at = slots * 16 + line * line_bytes + (2 * slots + point) * 4;
    path.push_back({tail.fixed(x_at, 4000_fx), tail.fixed(x_at + slots * 4, 4000_fx)});
  }
  return path;
}

}  // namespace hairpin::formats::cmr2
