#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "club/native/club_store.h"
#include "core/io/storage.h"
#include "game/content_index.h"

namespace hairpin::club {

/// A club's events: the daily stages, and the rallies in the organiser's `events` folder.
class Calendar {
 public:
  /// Borrows all but `log`. `log` is told once of each file that has a mistake.
  Calendar(const Storage& folder, game::ContentIndex& content_index, ClubStore& store, LogSink log);

  /// Returns today's and yesterday's stages and every rally, those that close last first.
  [[nodiscard]] std::vector<Event> events(UnixTime now);
  /// It finds any past day's stage too.
  [[nodiscard]] std::optional<Event> find(const std::string& id, UnixTime now);
  /// Returns true if the stage is one of today's, which only those who have started it may know.
  [[nodiscard]] bool is_secret_stage(const std::string& stage_id, UnixTime now) const;

 private:
  struct RallyFile {
    std::string text, mistake;
    std::optional<Event> event;
  };

  [[nodiscard]] Event daily(content::Handling handling, UnixTime day) const;
  [[nodiscard]] Event parse_rally(const std::string& name, const std::string& text);
  void read_rally(const std::string& name, RallyFile& file);
  void read_rallies(UnixTime now);

  const Storage& folder_;
  game::ContentIndex& content_index_;
  ClubStore& store_;
  LogSink log_;
  std::map<std::string, RallyFile> rallies_;
  std::optional<UnixTime> read_at_;
};

[[nodiscard]] inline bool is_secret(const Event& event, UnixTime now) {
  return event.is_daily && now < event.closes;
}
/// Returns the event without the ids and names of today's stage and of those that are not open.
[[nodiscard]] Event published(Event event, UnixTime now);

}  // namespace hairpin::club
