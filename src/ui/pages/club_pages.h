#pragma once

#include <functional>
#include <memory>

#include "club/client.h"
#include "ui/pages/pages.h"

// What the club's pages share. They all need the context to have a club client.

namespace hairpin::ui {

/// A page that is shown until the club has answered.
struct ClubWait {
  /// Closes the page. Returns false if the player has left it already.
  std::function<bool()> end;
  /// Closes it, and shows why the request failed.
  LogSink fail;
};
[[nodiscard]] ClubWait wait_for_club(MenuContext& context, const std::string& title);

/// Adds the board's first rows to a card, and the player's own if it is lower down.
void add_board_rows(const club::Board& board, std::size_t count, Card& card);
void open_club_board(MenuContext& context, const club::BoardQuery& query);

/// Returns the event's name in the player's language.
[[nodiscard]] std::string event_title(const club::Event& event, club::UnixTime now);
[[nodiscard]] Card club_event_card(MenuContext& context, const club::Event& event,
                                   club::UnixTime now);
void open_club_event(MenuContext& context, const club::Event& event);

}  // namespace hairpin::ui
