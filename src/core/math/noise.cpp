#include "core/math/noise.h"

#include "core/hash.h"

namespace hairpin {

Fixed noise(std::uint64_t seed, Vec2 point, Fixed size_m) {
  // Both branches give the same result. Most sizes are whole, and dividing by an int is faster.
  const Vec2 place = size_m == Fixed(size_m.floor()) ? point / size_m.floor() : point / size_m;
  const int column = place.x.floor();
  const int row = place.z.floor();
  const auto corner = [&](int across, int down) {
    const std::uint64_t cell = static_cast<std::uint64_t>(column + across) * 0x1'0000'0001 +
                               static_cast<std::uint64_t>(row + down) * 0x9e37'79b9'7f4a'7c15;
    return Fixed::from_raw(static_cast<std::int64_t>(mix_bits(seed ^ cell) >> 47)) - 1_fx;
  };
  const auto eased = [](Fixed fraction) { return fraction * fraction * (3_fx - 2 * fraction); };
  const Fixed across = eased(place.x - Fixed(column));
  return lerp(lerp(corner(0, 0), corner(1, 0), across), lerp(corner(0, 1), corner(1, 1), across),
              eased(place.z - Fixed(row)));
}

Fixed fractal_noise(std::uint64_t seed, Vec2 point, Fixed size_m, int octaves) {
  Fixed sum;
  for (int octave = 0; octave < octaves; ++octave) {
    sum = sum * 2 + noise(mix_seed(seed, octave), point, size_m / (1 << octave));
  }
  return sum / ((1 << octaves) - 1);
}

}  // namespace hairpin
