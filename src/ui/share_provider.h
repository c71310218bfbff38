#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "content/stage/note_book.h"
#include "game/replay/replay.h"

namespace hairpin::ui {

/// What a player wants to share.
struct ShareOffer {
  std::string stage;  ///< A stage's id. If it is empty, the run's stage is meant.
  std::shared_ptr<const game::Replay> run;
};

/// An offer in each form that it can take. A code is empty if it would be too long.
struct PackedShare {
  std::string name;                         ///< The stage's.
  std::shared_ptr<const game::Replay> run;  ///< It is null if the offer's was on another road.
  bool has_notes = false;
  std::string file;
  std::string stage_code;  ///< It has neither the ghost nor the notes.
  std::string full_code;   ///< It has whichever of those there are.
};

struct ReceivedShare {
  std::string stage;  ///< The stage's id here. It is empty if only the ghost has the road.
  std::string name;
  content::Route route;
  content::Weather weather = content::Weather::clear;
  std::shared_ptr<const game::Replay> ghost;
  std::optional<content::NoteBook> notes;
};

/// The pages' interface for handing stages to other players. Its members throw an Error.
class ShareProvider {
 public:
  virtual ~ShareProvider() = default;

  [[nodiscard]] virtual PackedShare pack(const ShareOffer& offer) = 0;
  /// Writes a file in the folder `shared`, under a name that is not taken, and returns its path.
  virtual std::string save(const std::string& stem, std::string_view extension,
                           const std::string& bytes) = 0;
  /// Reads a shared file's bytes, or a text with a code in it. Nothing is stored.
  [[nodiscard]] virtual ReceivedShare receive(std::string_view bytes,
                                              const std::string& source) = 0;
  /// Returns whether a stage has been received, and would be gone at the next start.
  [[nodiscard]] virtual bool can_keep(const std::string& stage_id) const = 0;
  /// Copies such a stage into the user's folder, and returns its id there.
  virtual std::string keep(const std::string& stage_id) = 0;
};

}  // namespace hairpin::ui
