#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hairpin::formats {

struct ZipMember {
  std::string name;
  std::optional<std::string> bytes;  ///< It is absent if the member is damaged or encrypted.
};

/// Returns the members whose names are wanted. Throws an Error that names the file if it is
/// damaged, or if they unpack to over `max_file_bytes`.
[[nodiscard]] std::vector<ZipMember> unzip(std::string_view bytes, const std::string& file_name,
                                           bool (*is_wanted)(std::string_view name));

/// Returns an archive of the members, which must all have their bytes.
[[nodiscard]] std::string zip(const std::vector<ZipMember>& members);

}  // namespace hairpin::formats
