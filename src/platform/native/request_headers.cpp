#include "platform/native/request_headers.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <libwebsockets.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <span>

namespace hairpin::platform {
namespace {

std::string header_text(lws* connection, lws_token_indexes header) {
  std::string text(lws_hdr_total_length(connection, header) + 1, '\0');
  text.resize(std::max(lws_hdr_copy(connection, text.data(), text.size(), header), 0));
  return text;
}

std::string client_address(lws* connection) {
  std::array<char, 64> direct{};
  lws_get_peer_simple(connection, direct.data(), direct.size());
  const std::string forwarded = header_text(connection, WSI_TOKEN_X_FORWARDED_FOR);
  // Only a proxy on this machine is believed, and only about the last address, which it added.
  if (forwarded.empty() || !std::string_view(direct.data()).starts_with("127."))
    return direct.data();
  std::string last = forwarded.substr(forwarded.find_last_of(", ") + 1);
  if (last.find('.') != std::string::npos) return last;
  // One IPv6 subscriber has a whole /64.
  std::array<std::uint8_t, 16> bytes{};
  lws_parse_numeric_address(last.c_str(), bytes.data(), bytes.size());
  return fmt::format("{:02x}/64", fmt::join(std::span(bytes).first(8), ""));
}

}  // namespace

net::ServerRequest read_request_head(lws* connection) {
  net::ServerRequest request{
      .peer = client_address(connection),
      .is_post = lws_hdr_total_length(connection, WSI_TOKEN_POST_URI) > 0,
      .accepts_gzip =
          header_text(connection, WSI_TOKEN_HTTP_ACCEPT_ENCODING).find("gzip") != std::string::npos,
      .if_none_match = header_text(connection, WSI_TOKEN_HTTP_IF_NONE_MATCH)};
  request.path = header_text(connection, WSI_TOKEN_GET_URI) +
                 header_text(connection, WSI_TOKEN_POST_URI) +
                 header_text(connection, WSI_TOKEN_HEAD_URI);
  std::array<char, 1024> pair{};
  for (int index = 0; lws_hdr_copy_fragment(connection, pair.data(), pair.size(),
                                            WSI_TOKEN_HTTP_URI_ARGS, index) >= 0;
       ++index) {
    const std::string_view text(pair.data());
    if (const std::size_t equals = text.find('='); equals != std::string_view::npos)
      request.query.emplace(text.substr(0, equals), text.substr(equals + 1));
  }
  return request;
}

std::optional<std::size_t> content_length(lws* connection) {
  const std::string text = header_text(connection, WSI_TOKEN_HTTP_CONTENT_LENGTH);
  std::size_t length = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), length).ec != std::errc())
    return std::nullopt;
  return length;
}

}  // namespace hairpin::platform
