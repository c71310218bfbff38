#include "formats/cmr2/car_file.h"

#include <algorithm>
#include <numbers>

#include "core/math/floats.h"

namespace hairpin::formats::cmr2 {
namespace {

float read_car_m(const ByteReader& record, std::uint64_t offset) {
  return to_float(record.fixed(offset, 20_fx));
}

glm::vec3 read_car_point(const ByteReader& record, std::uint64_t offset) {
  return {read_car_m(record, offset), read_car_m(record, offset + 4),
          read_car_m(record, offset + 8)};
}

CarFile::Lamp read_car_lamp(const ByteReader& record) {
  // These only style the glow, so a wild value is limited and does not refuse the car.
  const auto within = [&](std::uint64_t offset, Fixed low, Fixed high) {
    return to_float(std::clamp(Fixed::from_raw(record.i32(offset)), low, high));
  };
  return {read_car_point(record, 0),
          {within(12, -1_fx, 1_fx), within(16, -1_fx, 1_fx), within(20, -1_fx, 1_fx)},
          within(24, 0_fx, 3_fx),
          within(28, 0_fx, 1_fx),
          record.u8(32),
          record.u8(33),
          static_cast<std::int8_t>(record.u8(34))};
}

}  // namespace

CarFile::CarFile(const ByteReader& file) {
  if (file.u16(0) != 12) file.fail(0, "this is not a car's .cin file");
  const auto section = [&](int number) { return std::uint64_t{file.u16(2 * number)}; };
  lamps = file.part(section(0) + 4, file.u32(section(0)) * std::uint64_t{40})
              .records(40, read_car_lamp);
  shadow =
      file.part(section(1) + 12, file.u8(section(1)) * 8).records(8, [](const ByteReader& record) {
        return glm::vec2(read_car_m(record, 0), read_car_m(record, 4));
      });
  aerials = file.part(section(3) + 16, std::min(file.u32(section(3) + 12), 3U) * 32)
                .records(32, [](const ByteReader& record) {
                  return Aerial{read_car_point(record, 0),
                                read_car_point(record, 0) +
                                    read_car_point(record, 12) * read_car_m(record, 24)};
                });
  for (std::size_t index = 0; index < glass_colours.size(); ++index) {
    const ByteReader colour = file.part(section(2) + 4 * index, 4);
    glass_colours[index] = {colour.u8(0), colour.u8(1), colour.u8(2)};
  }
  bonnet_camera = read_car_point(file, section(4));
  bumper_camera = read_car_point(file, section(4) + 12);
  head = read_car_point(file, section(5) + 0x0c);
  wiper_sweep_rad =
      static_cast<std::int16_t>(file.u16(section(5) + 8)) * std::numbers::pi_v<float> / 2048;
}

}  // namespace hairpin::formats::cmr2
