#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "content/stage/pace_note.h"
#include "core/error.h"
#include "import/user_files/road_detail.h"

namespace hairpin::importer {

/// One call of written pace notes. The last may hold only the straight to the finish.
struct WrittenCall {
  Fixed straight_m;        ///< The length of the straight before the call.
  content::PaceNote note;  ///< Its distance along the road is not set yet.
  int turn_deg = 0;        ///< It is set if the words fix the bend's angle, as "square" does.
  /// It only names what is beside the road or crosses it, so it adds no length of its own.
  bool takes_no_road = false;
  bool goes_straight = false;       ///< It says "straight", which adds a length of road.
  std::vector<RoadDetail> details;  ///< They are on the straight before it, or at its start.
  std::size_t offset = 0;           ///< The byte offset of its first word in the text.
  /// The byte offset of its very first word, which may be a link or a warning.
  std::size_t words_offset = 0;
};

/// Reports an error at a byte offset in the notes. It must throw.
using NoteErrorHandler = std::function<void(std::size_t offset, const std::string& why)>;

/// Parses notes such as "100, three left long, 50, jump, R2, onto tarmac". The optional `notice` is
/// called once, with everything that was skipped or assumed.
[[nodiscard]] std::vector<WrittenCall> read_notes(std::string_view text,
                                                  const NoteErrorHandler& fail,
                                                  const LogSink& notice = {});

}  // namespace hairpin::importer
