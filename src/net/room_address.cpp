#include "net/room_address.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "net/crypto.h"
#include "net/messages.h"

namespace hairpin::net {
namespace {

/// With no vowels a code spells no word, and no two of these are easily confused.
constexpr std::string_view code_letters = "BCDFGHJKMNPQRSTVWXZ2346789";
constexpr std::string_view rooms_path = "/rooms/", new_room = "new";

}  // namespace

std::string make_room_code() {
  const crypto::Key random = crypto::make_random_key();
  std::string code;
  for (std::size_t at = 0; at < room_code_length; ++at)
    code += code_letters[(random[2 * at] << 8 | random[2 * at + 1]) % code_letters.size()];
  return code;
}

std::optional<std::string> parse_room_code(std::string_view text) {
  std::string code;
  for (const char letter : text) {
    if (letter != ' ')
      code += letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
  }
  if (code.size() != room_code_length || code.find_first_not_of(code_letters) != std::string::npos)
    return std::nullopt;
  return code;
}

std::string RoomAddress::socket_url() const {
  return fmt::format("ws{}{}{}/{}", club.substr(std::min(club.size(), sizeof "http" - 1)),
                     rooms_path, protocol_version, code.empty() ? new_room : code);
}

std::optional<RoomAddress> parse_room_link(std::string_view text) {
  constexpr std::string_view key = "room=", page = "/index.html";
  text = text.substr(0, text.find('#'));
  const std::size_t query = text.find('?');
  if (query == std::string_view::npos) return std::nullopt;
  std::string_view club = text.substr(0, query);
  if (club.ends_with(page)) club.remove_suffix(page.size());
  while (club.ends_with('/')) club.remove_suffix(1);
  // The address goes into a request's headers. A name before an @ would disguise the real host.
  const auto is_unsafe = [](char letter) { return letter <= ' ' || letter > '~' || letter == '@'; };
  if ((!club.starts_with("http://") && !club.starts_with("https://")) ||
      std::ranges::any_of(club, is_unsafe))
    return std::nullopt;
  for (std::size_t at = query; at != std::string_view::npos; at = text.find('&', at + 1)) {
    const std::string_view parameter = text.substr(at + 1, text.find('&', at + 1) - at - 1);
    if (!parameter.starts_with(key)) continue;
    if (const auto code = parse_room_code(parameter.substr(key.size())))
      return RoomAddress{std::string(club), *code};
  }
  return std::nullopt;
}

std::optional<RoomRequest> parse_room_path(std::string_view path) {
  if (!path.starts_with(rooms_path)) return std::nullopt;
  path.remove_prefix(rooms_path.size());
  RoomRequest request;
  const auto [end, problem] =
      std::from_chars(path.data(), path.data() + path.size(), request.version);
  path.remove_prefix(end - path.data());
  if (problem != std::errc() || !path.starts_with('/')) return std::nullopt;
  path.remove_prefix(1);
  if (path == new_room) return request;
  const std::optional<std::string> code = parse_room_code(path);
  if (!code) return std::nullopt;
  request.code = *code;
  return request;
}

}  // namespace hairpin::net
