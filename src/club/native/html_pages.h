#pragma once

#include <span>
#include <string>

#include "club/native/club_store.h"
#include "game/content_index.h"

namespace hairpin::club {

/// Writes a club's web pages, which have no scripts. Their links are relative to /club/, so that
/// a proxy can put the club in a folder of its site.
struct HtmlPages {
  const std::string& club_name;
  bool has_game = false;  ///< A link can open the game.
  UnixTime now = 0;
  game::ContentIndex& content_index;

  [[nodiscard]] std::string home(std::span<const Event> events,
                                 std::span<const ClubStore::BoardSummary> boards) const;
  [[nodiscard]] std::string board(const BoardQuery& query, const Board& board) const;
  [[nodiscard]] std::string event(const Event& event, const Standings& standings) const;
};

[[nodiscard]] std::string error_page(const std::string& reason);

}  // namespace hairpin::club
