#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// How a room is named: by its code, by a link, and by the path of its WebSocket.

namespace hairpin::net {

inline constexpr std::size_t room_code_length = 6;

/// Returns a code that nobody can predict.
[[nodiscard]] std::string make_room_code();
/// Accepts a code in either case, and returns it in capitals.
[[nodiscard]] std::optional<std::string> parse_room_code(std::string_view text);

struct RoomAddress {
  std::string club;  ///< An http:// or https:// address, with no slash at its end.
  std::string code;  ///< It is empty for a room that is to be made.

  /// Returns the address of the page that joins the room.
  [[nodiscard]] std::string link() const { return club + "/?room=" + code; }
  [[nodiscard]] std::string socket_url() const;
};

/// Returns nothing unless the text is an http:// or https:// address with a `room` parameter.
[[nodiscard]] std::optional<RoomAddress> parse_room_link(std::string_view text);

/// What the path of a WebSocket asks for.
struct RoomRequest {
  std::uint32_t version = 0;  ///< The client's `protocol_version`.
  std::string code;           ///< It is empty for a room that is to be made.
};

/// Parses /rooms/VERSION/CODE and /rooms/VERSION/new.
[[nodiscard]] std::optional<RoomRequest> parse_room_path(std::string_view path);

}  // namespace hairpin::net
