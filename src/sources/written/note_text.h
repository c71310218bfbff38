#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "content/pace_note.h"

namespace hairpin {

/// One call as someone wrote it down. The last may be no more than the way to the finish.
struct WrittenCall {
  Fixed straight_m;        ///< Before it.
  PaceNote note;           ///< It has no place yet.
  bool square = false;     ///< Its bend is a right angle.
  std::size_t offset = 0;  ///< Of its first word in the text.
};

/// Is told what is wrong at which byte, and throws.
using NoteFault = std::function<void(std::size_t offset, const std::string& why)>;

/// Reads notes such as "100, three left long, 50, jump, R2, onto tarmac".
[[nodiscard]] std::vector<WrittenCall> read_notes(std::string_view text, const NoteFault& fail);

}  // namespace hairpin
