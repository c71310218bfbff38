#include "app/cli/room_options.h"

#include "app/console.h"
#include "club/links.h"
#include "club/membership.h"
#include "platform/user_folder.h"

namespace hairpin::app {
namespace {

std::optional<net::RoomAddress> room_named_by(const Options& options) {
  if (options.address.find("://") != std::string::npos) {
    std::optional<net::RoomAddress> room = net::parse_room_link(options.address);
    if (!room) throw UsageError("a room's link looks like https://club.example.org/?room=BCD234");
    return room;
  }
  const std::optional<std::string> code = net::parse_room_code(options.address);
  if (!options.club.empty()) {
    if (!code) throw UsageError("with --club, give a room's code of six letters and digits");
    return net::RoomAddress{club::ClubLink::parse(options.club).address, *code};
  }
  // A code is shown in capitals, so the same letters in lower case remain a host's name.
  if (code != options.address) return std::nullopt;
  const game::Stored<club::Membership> membership(platform::user_storage(), log_to_user);
  if (membership->address.empty())
    throw UsageError("a room's code needs its club: give --club URL, or the room's link instead");
  return net::RoomAddress{membership->address, options.address};
}

}  // namespace

std::optional<net::RoomAddress> room_from_options(const Options& options) {
  std::optional<net::RoomAddress> room = room_named_by(options);
  // HAIRPIN_PASSWORD may be set for other games, so this is not an error.
  if (room && !options.password.empty()) log_to_user("a room has no password, so none is used");
  return room;
}

}  // namespace hairpin::app
