#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/io/byte_reader.h"
#include "core/math/vector.h"
#include "gfx/image.h"

// Readers for the members of a stage's archive that describe its drivable part. All positions are
// in the game's left-handed space.

namespace hairpin::formats::cmr2 {

[[nodiscard]] inline Vec3 read_vec(const ByteReader& record, std::size_t offset) {
  return {record.fixed(offset), record.fixed(offset + 4), record.fixed(offset + 8)};
}

/// The ground's collision mesh from a .hpc member, without its search tree.
struct GroundFile {
  struct Triangle {
    std::array<std::uint16_t, 3> corners;
    std::uint8_t surface_id;
  };

  std::vector<Vec3> vertices;
  std::vector<Triangle> triangles;
};
[[nodiscard]] GroundFile read_ground(const ByteReader& file);

/// One wall from fin.dat. A wall appears once for each cell that it touches.
struct WallRecord {
  static constexpr std::uint8_t no_cap = 255;

  Vec3 a, b;  ///< Their heights are the wall's bottom and top, in either order.
  Vec2 normal;
  std::uint8_t type;
  bool two_sided;
  std::array<std::uint8_t, 2> caps;  ///< The directions of the end caps, in 200ths of a turn.
};
/// With a `skip`, a record that cannot be true is reported to it and left out.
[[nodiscard]] std::vector<WallRecord> read_walls(const ByteReader& file, const LogSink& skip = {});

/// One point of the centre line, from a .cat member.
struct LinePoint {
  Vec2 position;
  bool timing_line, no_recovery;
  std::uint8_t note;  ///< An index into the .cod member, or 255 for no note.
};
[[nodiscard]] std::vector<LinePoint> read_centre_line(const ByteReader& file);

/// A start position, from a .csp member.
struct StartRecord {
  Vec2 position;
  Angle yaw;  ///< 0 faces +x, and a quarter turn -z.
};
[[nodiscard]] StartRecord read_start(const ByteReader& file, int lane);

/// A trackside camera, from a .tsc member. Cameras that ride on the car are skipped.
struct CameraRecord {
  Vec3 position, anchor;
  /// The zooms apply when the car is at `range_m` and at zero distance.
  Fixed range_m, far_zoom, near_zoom;
  Fixed shake_m;  ///< The camera shakes while the car is nearer than this.
  bool dolly = false;
};
[[nodiscard]] std::vector<CameraRecord> read_cameras(const ByteReader& file);

/// The sky's colours, from a .hor member.
struct Horizon {
  Rgba dome_top, dome_bottom, cloud, low_light, sun, high_light, backdrop;
  Fixed dome_m, backdrop_m, clouds_m;  ///< The vertical offset of each model.
  Rgba dome_at_sun;                    ///< Its alpha is its weight.
  Rgba glare, halo, fog;
  Fixed glare_size;
};
[[nodiscard]] Horizon read_horizon(const ByteReader& file);

/// Reads the start gantry's axes and origin from a .bsp member. Returns nothing if there is no
/// gantry.
[[nodiscard]] std::optional<std::array<Vec3, 4>> read_gantry(const ByteReader& file);

/// Reads fifteen dry runs and fifteen wet ones from a .tm0, .tm1 or .tm2 member. Each run lists the
/// seconds taken for its first `segments` segments.
[[nodiscard]] std::array<std::vector<std::vector<Fixed>>, 2> read_rival_runs(const ByteReader& file,
                                                                             std::size_t segments);

/// Reads the first car's racing line from a .ai0, .ai1 or .ai2 member. It gives a position for each
/// of the first `points` of the centre line, relative to the first of them.
[[nodiscard]] std::vector<Vec2> read_racing_line(const ByteReader& file, std::size_t points);

}  // namespace hairpin::formats::cmr2
