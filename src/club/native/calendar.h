#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "club/documents.h"
#include "core/io/storage.h"
#include "game/content_index.h"
#include "net/crypto.h"

namespace hairpin::club {

/// A club's events: the daily stages, and the rallies in the organiser's `events` folder.
class Calendar {
 public:
  /// Borrows the club's folder and the index. `log` is told once of each file that has a mistake.
  Calendar(const Storage& folder, game::ContentIndex& content_index, const net::crypto::Key& secret,
           LogSink log);

  /// Returns today's and yesterday's stages and every rally, those that close last first.
  [[nodiscard]] std::vector<Event> events(UnixTime now);
  /// It finds any past day's stage too.
  [[nodiscard]] std::optional<Event> find(const std::string& id, UnixTime now);
  /// Returns true if the stage is one of today's, which only those who have started it may know.
  [[nodiscard]] bool is_secret_stage(const std::string& stage_id, UnixTime now) const;

 private:
  struct RallyFile {
    std::string text;
    std::optional<Event> event;
  };

  [[nodiscard]] Event daily(content::Handling handling, UnixTime day) const;
  void read_rallies(UnixTime now);

  const Storage& folder_;
  game::ContentIndex& content_index_;
  net::crypto::Key secret_;
  LogSink log_;
  std::map<std::string, RallyFile> rallies_;
  std::optional<UnixTime> read_at_;
};

[[nodiscard]] inline bool is_secret(const Event& event, UnixTime now) {
  return event.is_daily && now < event.closes;
}
/// Returns the event without what must stay secret.
[[nodiscard]] Event published(Event event, UnixTime now);

}  // namespace hairpin::club
