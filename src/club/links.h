#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "club/documents.h"

namespace hairpin::club {

/// What someone typed or pasted: a club's address, or a link to one of its pages or runs.
struct ClubLink {
  std::string address;  ///< It has a scheme, and no slash at its end.
  std::optional<RunId> run;

  /// Throws an Error unless the text is a web address. One without a scheme gets https, unless its
  /// host is a number or has no dot, as on a home network.
  [[nodiscard]] static ClubLink parse(std::string_view text);
  [[nodiscard]] std::string text() const;
};

/// Chooses a leaderboard, and a page of it.
struct BoardQuery {
  static constexpr int page_size = 100;

  std::string stage;
  content::Handling handling = content::Handling::classic;
  int laps = 1;
  std::string car_class;  ///< If it is empty, each driver's best run of any class is listed.
  int rules = 0;          ///< The season. It is 0 for the club's current one.
  // With an event, these choose the board instead of all but the class.
  std::string event;
  int event_stage = 0;
  int skipped = 0;  ///< The entries before the page.

  /// Returns the query of a URL, without its question mark.
  [[nodiscard]] std::string url_query() const;
};

}  // namespace hairpin::club
