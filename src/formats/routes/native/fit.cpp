#include <array>
#include <cstdint>
#include <utility>

#include "core/io/byte_reader.h"
#include "formats/routes/native/readers.h"
#include "formats/routes/signature.h"

// A FIT file is a stream of messages. A definition message gives the fields of the data messages
// that follow with the same local type.
namespace hairpin::formats {
namespace {

constexpr int fit_record_message = 20, fit_course_message = 31;

struct FitDefinition {
  struct Field {
    std::uint8_t number, size;
  };
  bool is_big_endian = false;
  int message = 0;
  std::vector<Field> fields;
  std::size_t size = 0;  ///< The size of a data message, including its developer fields.
};

class FitReader {
 public:
  explicit FitReader(ByteReader file) : file_(std::move(file)) {}

  ParsedRoutes read() && {
    // Several FIT files may be chained into one.
    do {
      read_one_file();
    } while (!routes_.is_cut_short && at_ < file_.size() &&
             route_encoding_of(file_.bytes().substr(at_, 12)) == RouteEncoding::fit);
    if (segment_.empty() && !routes_.is_cut_short)
      throw Error("{}: it has no positions, as when a workout is recorded indoors", file_.source());
    track_.segments.push_back(std::move(segment_));
    routes_.tracks.push_back(std::move(track_));
    return std::move(routes_);
  }

 private:
  void read_one_file() {
    constexpr std::size_t min_header_size = 12, crc_size = 2;
    const std::size_t data_size = file_.u32(at_ + 4);
    if (file_.u8(at_) < min_header_size) file_.fail(at_, "its header is damaged");
    at_ += file_.u8(at_);
    // A device that stopped before it closed the file has left the size at 0.
    const std::size_t end = data_size == 0 ? file_.size() : at_ + data_size;
    definitions_ = {};
    while (at_ < end && !routes_.is_cut_short) read_message();
    at_ += crc_size;
  }

  /// Consumes `size` bytes. The result is empty once the file has ended.
  std::string_view take(std::size_t size) {
    routes_.is_cut_short = routes_.is_cut_short || at_ + size > file_.size();
    return routes_.is_cut_short ? "" : file_.bytes().substr(std::exchange(at_, at_ + size), size);
  }

  static std::uint32_t number_of(std::string_view bytes, bool is_big_endian = false) {
    std::uint32_t value = 0;
    for (std::size_t index = 0; index < bytes.size(); ++index)
      value = value << 8 |
              static_cast<std::uint8_t>(bytes[is_big_endian ? index : bytes.size() - 1 - index]);
    return value;
  }

  void read_message() {
    const std::uint32_t header = number_of(take(1));
    if (routes_.is_cut_short) return;
    if ((header & 0x80) != 0) {
      // A compressed header holds the low five bits of the time.
      if (time_s_) *time_s_ += (header - *time_s_) & 0x1f;
      read_data(header >> 5 & 3);
    } else if ((header & 0x40) != 0) {
      definitions_[header & 0xf] = read_definition((header & 0x20) != 0);
    } else {
      read_data(header & 0xf);
    }
  }

  FitDefinition read_definition(bool has_developer_fields) {
    take(1);
    FitDefinition definition{.is_big_endian = number_of(take(1)) == 1};
    definition.message = static_cast<int>(number_of(take(2), definition.is_big_endian));
    for (int list = 0; list < (has_developer_fields ? 2 : 1); ++list) {
      for (std::string_view triples = take(3 * number_of(take(1))); !triples.empty();
           triples.remove_prefix(3)) {
        const FitDefinition::Field field{static_cast<std::uint8_t>(triples[0]),
                                         static_cast<std::uint8_t>(triples[1])};
        if (list == 0 && field.size > 0) definition.fields.push_back(field);
        definition.size += field.size;
      }
    }
    return definition;
  }

  void read_data(std::size_t local_type) {
    constexpr std::uint8_t time_field = 253, course_name_field = 5;
    const std::optional<FitDefinition>& definition = definitions_[local_type];
    if (!definition) file_.fail(at_ - 1, "the file is damaged");
    const std::string_view data = take(definition->size);
    if (routes_.is_cut_short) return;
    if (const auto time = value_of(*definition, data, time_field, 4)) time_s_ = time;
    if (definition->message == fit_record_message) add_record(*definition, data);
    if (definition->message == fit_course_message) {
      const std::string_view name = field_of(*definition, data, course_name_field);
      track_.name = name.substr(0, name.find('\0'));
      track_.is_drawn = true;
    }
  }

  void add_record(const FitDefinition& definition, std::string_view data) {
    constexpr std::uint8_t latitude_field = 0, longitude_field = 1, altitude_field = 2,
                           enhanced_altitude_field = 78;
    constexpr std::uint32_t no_position = 0x7fff'ffff;
    const auto degrees = [&](std::uint8_t number) -> std::optional<double> {
      const std::string_view field = field_of(definition, data, number);
      const std::uint32_t semicircles = number_of(field, definition.is_big_endian);
      if (field.size() != 4 || semicircles == no_position) return std::nullopt;
      return static_cast<std::int32_t>(semicircles) * (180.0 / 0x8000'0000U);
    };
    const std::optional<double> latitude = degrees(latitude_field);
    const std::optional<double> longitude = degrees(longitude_field);
    // A watch also writes records that hold only a heart rate.
    if (!latitude || !longitude) return;
    std::optional<std::uint32_t> altitude = value_of(definition, data, enhanced_altitude_field, 4);
    if (!altitude) altitude = value_of(definition, data, altitude_field, 2);
    routes_.add_point(segment_, latitude, longitude,
                      altitude ? std::optional(*altitude / 5.0 - 500) : std::nullopt, time_s_);
  }

  static std::string_view field_of(const FitDefinition& definition, std::string_view data,
                                   std::uint8_t number) {
    for (const FitDefinition::Field field : definition.fields) {
      if (field.number == number) return data.substr(0, field.size);
      data.remove_prefix(field.size);
    }
    return {};
  }

  /// Reads an unsigned field of that size. A value of all ones means that it is absent.
  static std::optional<std::uint32_t> value_of(const FitDefinition& definition,
                                               std::string_view data, std::uint8_t number,
                                               std::size_t size) {
    const std::string_view field = field_of(definition, data, number);
    if (field.size() != size || field.find_first_not_of('\xff') == std::string_view::npos)
      return std::nullopt;
    return number_of(field, definition.is_big_endian);
  }

  ByteReader file_;
  std::size_t at_ = 0;
  std::array<std::optional<FitDefinition>, 16> definitions_;
  std::optional<std::uint32_t> time_s_;
  ParsedRoutes routes_;
  Track track_;
  TrackSegment segment_;
};

}  // namespace

ParsedRoutes read_fit(std::string_view bytes, const std::string& file_name) {
  return FitReader({bytes, file_name}).read();
}

}  // namespace hairpin::formats
