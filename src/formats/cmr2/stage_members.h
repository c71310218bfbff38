#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/byte_reader.h"
#include "core/image.h"
#include "core/vector.h"

// The members of a stage's archive that say where one can drive. All are in the game's own
// left-handed space.

namespace hairpin::cmr2 {

[[nodiscard]] inline Vec3 read_vec(const ByteReader& record, std::size_t offset) {
  return {record.fixed(offset), record.fixed(offset + 4), record.fixed(offset + 8)};
}

/// .hpc, without its own search tree.
struct GroundFile {
  struct Triangle {
    std::array<std::uint16_t, 3> corners;
    std::uint8_t surface_id;
  };

  std::vector<Vec3> vertices;
  std::vector<Triangle> triangles;
};
[[nodiscard]] GroundFile read_ground(const ByteReader& file);

/// fin.dat. A wall appears once for each cell that it touches.
struct WallRecord {
  static constexpr std::uint8_t no_cap = 255;

  Vec3 a, b;  ///< Their heights are the wall's span, in either order.
  Vec2 normal;
  std::uint8_t type;
  bool two_sided;
  std::array<std::uint8_t, 2> caps;  ///< In 200ths of a turn.
};
[[nodiscard]] std::vector<WallRecord> read_walls(const ByteReader& file);

/// .cat
struct LinePoint {
  Vec2 position;
  bool timing_line, no_recovery;
  std::uint8_t note;  ///< In .cod; 255 is none.
};
[[nodiscard]] std::vector<LinePoint> read_centre_line(const ByteReader& file);

/// .csp
struct StartRecord {
  Vec2 position;
  Angle yaw;  ///< 0 faces +x, and a quarter turn -z.
};
[[nodiscard]] StartRecord read_start(const ByteReader& file, int lane);

/// .tsc, without the cameras that ride on the car.
struct CameraRecord {
  Vec3 position, anchor;
  Fixed range_m, far_zoom, near_zoom;  ///< The zooms are with the car at that range, and at none.
  Fixed shake_m;                       ///< It shakes while the car is nearer.
  bool dolly = false;
};
[[nodiscard]] std::vector<CameraRecord> read_cameras(const ByteReader& file);

/// .hor
struct Horizon {
  Rgba dome_top, dome_bottom, cloud, low_light, sun, high_light, backdrop;
  Fixed dome_m, backdrop_m, clouds_m;  ///< What each is raised by.
};
[[nodiscard]] Horizon read_horizon(const ByteReader& file);

/// .bsp: the start gantry's axes, then its origin. None if there is no gantry.
[[nodiscard]] std::optional<std::array<Vec3, 4>> read_gantry(const ByteReader& file);

/// .tm0 to .tm2: fifteen runs in the dry and fifteen in the wet, each as the seconds that its first
/// `segments` take.
[[nodiscard]] std::array<std::vector<std::vector<Fixed>>, 2> read_rival_runs(const ByteReader& file,
                                                                             std::size_t segments);

/// .ai0 to .ai2: where the first car's line passes each of the first `points` of the centre line,
/// measured from the first of them.
[[nodiscard]] std::vector<Vec2> read_racing_line(const ByteReader& file, std::size_t points);

}  // namespace hairpin::cmr2
