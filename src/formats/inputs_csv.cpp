#include "formats/inputs_csv.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <utility>

#include "core/error.h"
#include "core/io/files.h"
#include "formats/number_text.h"

#include "core/text.h"

namespace hairpin::formats {
namespace {

struct InputColumn {
  std::string_view name;
  double InputRow::* value;
  double lowest, highest;
  bool is_optional = false;
};

constexpr std::array input_columns{InputColumn{"time", &InputRow::time_s, -5, 86'400},
                                   InputColumn{"throttle", &InputRow::throttle, 0, 1},
                                   InputColumn{"brake", &InputRow::brake, 0, 1},
                                   InputColumn{"steer", &InputRow::steer, -1, 1},
                                   InputColumn{"handbrake", &InputRow::handbrake, 0, 1},
                                   InputColumn{"clutch", &InputRow::clutch, 0, 1, true}};
constexpr InputColumn gear_column{"gear", nullptr, -1, 6, true};

std::vector<std::string> split_cells(std::string_view line, char separator) {
  std::vector<std::string> cells(1);
  bool quoted = false;
  for (const char letter : line) {
    if (letter == '"') {
      quoted = !quoted;
    } else if (letter == separator && !quoted) {
      cells.emplace_back();
    } else {
      cells.back() += letter;
    }
  }
  for (std::string& cell : cells) cell = lower_case(trimmed(cell));
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

class InputsReader {
 public:
  explicit InputsReader(const std::string& file_name) : file_name_(file_name) {}

  void read_line(std::string_view line) {
    ++line_number_;
    if (header_.empty()) {
      look_for_header(line);
    } else if (const auto cells = split_cells(line, separator_);
               !cells.empty() && cells != header_) {
      read_row(cells);
    }
  }

  std::vector<InputRow> finish() && {
    if (header_.empty())
      throw Error("{}: there is no header 'time,throttle,brake,steer,handbrake' in UTF-8 text",
                  file_name_);
    if (rows_.empty()) fail("there are no rows under the header");
    return std::move(rows_);
  }

 private:
  void look_for_header(std::string_view line) {
    for (const char separator : {',', ';', '\t'}) {
      const auto cells = split_cells(line, separator);
      if (cells.size() < 2 || std::ranges::count(cells, "time") == 0) continue;
      for (const InputColumn& column : input_columns) {
        const auto count = std::ranges::count(cells, column.name);
        if (count > 1 || (count == 0 && !column.is_optional))
          fail(fmt::format("the header must have one '{}' column", column.name));
      }
      header_ = cells;
      separator_ = separator;
    }
  }

  void read_row(std::vector<std::string> cells) {
    if (cells.size() > header_.size()) fail("the row has more cells than the header");
    // The cell after the last is empty, and stands for a column that the file does not have.
    cells.resize(header_.size() + 1);
    const auto cell_of = [&](std::string_view name) {
      return cells[std::ranges::find(header_, name) - header_.begin()];
    };
    InputRow row;
    for (const InputColumn& column : input_columns) {
      const std::string cell = cell_of(column.name);
      if (!cell.empty() || !column.is_optional) row.*column.value = number_in(cell, column);
    }
    if (const std::string cell = cell_of(gear_column.name); !cell.empty()) {
      const double gear = cell == "n" ? 0 : cell == "r" ? -1 : number_in(cell, gear_column);
      if (gear != std::floor(gear)) fail(fmt::format("gear '{:.20}' is not a whole number", cell));
      row.gear = static_cast<int>(gear);
    }
    if (!rows_.empty() && row.time_s < rows_.back().time_s)
      fail("its time is earlier than the row before");
    rows_.push_back(row);
  }

  [[nodiscard]] double number_in(std::string cell, const InputColumn& column) const {
    std::ranges::replace(cell, ',', '.');
    const auto value = parse_number(cell);
    if (!value || *value < column.lowest || *value > column.highest) {
      fail(fmt::format("{} '{:.20}' is not a number from {} to {}", column.name, cell,
                       column.lowest, column.highest));
    }
    return *value;
  }

  [[noreturn]] void fail(std::string_view why) const {
    throw Error("{}, line {}: {}", file_name_, line_number_, why);
  }

  const std::string& file_name_;
  int line_number_ = 0;
  char separator_ = ',';
  std::vector<std::string> header_;
  std::vector<InputRow> rows_;
};

}  // namespace

std::vector<InputRow> read_inputs_csv(std::string_view text, const std::string& file_name) {
  text = without_byte_order_mark(text);
  InputsReader reader(file_name);
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    reader.read_line(line);
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  }
  return std::move(reader).finish();
}

}  // namespace hairpin::formats
