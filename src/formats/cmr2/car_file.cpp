#include "formats/cmr2/car_file.h"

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

}  // namespace

CarFile::CarFile(const ByteReader& file) {
  if (file.u16(0) != 12) file.fail(0, "this is not a car's .cin file");
  const auto section = [&](int number) { return std::uint64_t{file.u16(2 * number)}; };
  lamps = file.part(section(0) + 4, file.u32(section(0)) * std::uint64_t{40})
              .records(40, [](const ByteReader& record) {
                return Lamp{read_car_point(record, 0), record.u8(32)};
              });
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
  bonnet_camera = read_car_point(file, section(4));
  bumper_camera = read_car_point(file, section(4) + 12);
  head = read_car_point(file, section(5) + 0x0c);
  wiper_sweep_rad =
      static_cast<std::int16_t>(file.u16(section(5) + 8)) * std::numbers::pi_v<float> / 2048;
}

}  // namespace hairpin::formats::cmr2
