#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "content/pace_note.h"
#include "core/error.h"

namespace hairpin {

/// One call as someone wrote it down. The last may be no more than the way to the finish.
struct WrittenCall {
  Fixed straight_m;  ///< Before it.
  PaceNote note;     ///< It has no place yet.
  int turn_deg = 0;  ///< If its words fix how far its bend turns, as "square" does.
  Side chicane_entry{};
  std::size_t offset = 0;  ///< Of its first word in the text.
};

/// Is told what is wrong at which byte, and throws.
using NoteFault = std::function<void(std::size_t offset, const std::string& why)>;

/// Reads notes such as "100, three left long, 50, jump, R2, onto tarmac". `notice`, if there is
/// one, is told once of all that was skipped or assumed.
[[nodiscard]] std::vector<WrittenCall> read_notes(std::string_view text, const NoteFault& fail,
                                                  const Tell& notice = {});

}  // namespace hairpin
