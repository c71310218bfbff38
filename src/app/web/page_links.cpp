#include "app/web/page_links.h"

#include <charconv>

#include "club/client.h"
#include "net/online_session.h"
#include "ui/pages/pages.h"

namespace hairpin::app {

void follow_club_link(ui::MenuContext& menu, const emscripten::val& link) {
  const auto address = link["address"].as<std::string>();
  const auto room = link["room"].as<std::string>();
  const auto run = link["run"].as<std::string>();
  if (link["isClub"].as<bool>()) menu.club->suggested_address = address;
  club::RunId run_id = 0;
  std::from_chars(run.data(), run.data() + run.size(), run_id);
  if (const std::optional<std::string> code = net::parse_room_code(room)) {
    ui::join_room(menu, {address, *code});
  } else if (run_id > 0) {
    ui::open_club_run(menu, {address, run_id}, link["watches"].as<bool>());
  } else if (!room.empty() || !run.empty()) {
    menu.notices.show(ui::tr("This link is not complete. Ask your friend to send it again."));
  }
}

std::string room_link_of(const game::Session& session) {
  const net::OnlineSession* const online = net::online_session_of(session);
  const net::RoomConnector* const room = online == nullptr ? nullptr : online->client().room();
  return room == nullptr || room->address().code.empty() ? "" : room->address().link();
}

}  // namespace hairpin::app
