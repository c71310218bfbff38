#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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

/// A row of the list of what has been received.
struct ReceivedListing {
  std::string file;
  std::string name;            ///< The stage's. It is empty if the file cannot be read.
  std::string driver;          ///< It is empty if there is no ghost.
  std::optional<int> time_cs;  ///< The ghost's, if it finished.
};

/// The pages' interface for handing stages to other players. Its members throw an Error.
class ShareProvider {
 public:
  virtual ~ShareProvider() = default;

  [[nodiscard]] virtual PackedShare pack(const ShareOffer& offer) = 0;
  /// Writes a file in the folder `shared`, under a name that is not taken, and returns its path.
  virtual std::string save(const std::string& stem, std::string_view extension,
                           const std::string& bytes) = 0;
  /// Reads a shared file's bytes, or a text with a code in it, and adds it to those received.
  [[nodiscard]] virtual ReceivedShare receive(std::string_view bytes,
                                              const std::string& source) = 0;
  /// Lists what has been received, newest first.
  [[nodiscard]] virtual std::vector<ReceivedListing> list_received() const = 0;
  /// These two take a listing's `file`.
  [[nodiscard]] virtual ReceivedShare reopen(const std::string& file) = 0;
  virtual void forget(const std::string& file) = 0;
  /// Returns the fastest received run on that road that is a fair match for the race, or null.
  [[nodiscard]] virtual std::shared_ptr<const game::Replay> friends_run(
      std::uint64_t drive_hash, const sim::RaceSetup& race) const = 0;
  /// Returns whether a stage has been received, and is not among the user's own.
  [[nodiscard]] virtual bool can_keep(const std::string& stage_id) const = 0;
  /// Copies such a stage into the user's folder, and returns its id there.
  virtual std::string keep(const std::string& stage_id) = 0;
};

}  // namespace hairpin::ui
