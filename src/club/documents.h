#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/handling.h"
#include "content/stage/conditions.h"

// The JSON documents with which a club answers. docs/internals/clubs.md lists the requests.

namespace hairpin::club {

/// The number by which a run's replay is fetched. It is 0 where there is none to fetch.
using RunId = std::int64_t;
/// Seconds since 1970, in UTC.
using UnixTime = std::int64_t;

inline constexpr int seconds_per_day = 24 * 60 * 60;
/// Returns a date such as 2027-01-31.
[[nodiscard]] std::string date_text(UnixTime time);

/// One driver's best run on a board.
struct BoardEntry {
  int place = 0;  ///< Tied drivers share one.
  std::string name, car, car_class;
  int time_cs = 0;
  RunId run = 0;
  std::vector<std::string> aids;
  bool automatic = true;
  content::Weather weather = content::Weather::clear, finish_weather = weather;
  /// A replay cannot prove these, so they are as the driver's game reported them, if it did.
  std::optional<int> pauses, restarts;
  UnixTime posted = 0;
};

/// One page of a leaderboard.
struct Board {
  std::string stage_name;
  int total = 0;
  std::vector<BoardEntry> entries;
  std::optional<BoardEntry> own;  ///< The entry of the driver who asked.
  std::vector<int> seasons;       ///< The rules under which the stage has times, newest first.
};

struct EventStage {
  std::string id;    ///< It is empty while the stage is secret.
  std::string name;  ///< A secret stage has only its country's id, if it has one.
  std::optional<content::Weather> weather;  ///< With none, it is the stage's own.
  UnixTime opens = 0;
};

/// A daily stage or a club rally. A driver has one attempt at each of its stages, in order.
struct Event {
  std::string id, name;
  bool is_daily = false;
  content::Handling handling = content::Handling::classic;
  std::string car_class;  ///< If it is empty, any car may enter.
  UnixTime closes = 0;
  std::vector<EventStage> stages;
};

struct ClubInfo {
  std::string id, name;
  UnixTime now = 0;
  std::vector<Event> events;
};

struct Standing {
  int place = 0;
  std::string name;
  int total_cs = 0;  ///< It includes the penalty for each attempt that has no time.
  /// There is one for each stage that the driver has started. It is empty if they set no time.
  std::vector<std::optional<int>> times_cs;
};

struct Standings {
  int total = 0;
  std::vector<Standing> rows;
  std::optional<Standing> own;
};

/// The answer to a signed request, and to any request that is refused.
struct Receipt {
  bool accepted = false;
  std::string reason;
  // These describe the driver's best run on the board, of any class.
  std::optional<int> place;
  int total = 0;
  RunId run = 0;         ///< Their best run in the class of this one.
  bool is_best = false;  ///< That is this run.
};

// These are defined for ClubInfo, Board, Standings and Receipt.
template <class Document>
[[nodiscard]] std::string to_json_text(const Document& document);
/// Throws an Error if the text is not that kind of document.
template <class Document>
[[nodiscard]] Document from_json_text(std::string_view text);

[[nodiscard]] bool is_valid_utf8(const std::string& text);

}  // namespace hairpin::club
