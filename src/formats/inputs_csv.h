#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hairpin::formats {

/// The controls from `time_s` after the start until the next row.
struct InputRow {
  double time_s = 0, throttle = 0, brake = 0, steer = 0, handbrake = 0, clutch = 0;
  std::optional<int> gear;  ///< -1 is reverse and 0 is neutral.
};

/// Columns may be in any order and case, separated by commas, semicolons or tabs. With the last
/// two, numbers may have decimal commas. Rows above the header are skipped. The
/// `clutch` and `gear` columns are optional, and so is each of their cells.
[[nodiscard]] std::vector<InputRow> read_inputs_csv(std::string_view text,
                                                    const std::string& file_name);

}  // namespace hairpin::formats
