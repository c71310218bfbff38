#include "club/rooms/room_service.h"

#include <algorithm>
#include <system_error>
#include <utility>

#include "core/error.h"
#include "core/hash.h"

namespace hairpin::club {
namespace {

/// A player who is reconnecting tries again after this refusal.
[[noreturn]] void refuse_for_now(std::string_view reason) {
  throw Error("{}", net::Refusal::temporary(reason));
}

}  // namespace

RoomService::~RoomService() {
  // All the threads end together, instead of one after another.
  for (auto& [code, open] : rooms_) open.room->close();
}

RoomService::OpenRoom& RoomService::make_room(const std::string& address, AddressRates& rates) {
  constexpr const char* no_room = "the club has no room free; try again later";
  if (!rates.new_rooms.take()) refuse_for_now("you are making rooms too quickly");
  if (rooms_.size() >= limits_.rooms) throw Error("{}", no_room);
  std::size_t made = 0;
  Room* abandoned = nullptr;
  for (auto& [code, open] : rooms_) {
    if (open.maker != address || open.room->is_closing()) continue;
    ++made;
    if (open.sockets.empty()) abandoned = open.room.get();
  }
  if (made >= limits_.rooms_per_address) {
    if (abandoned == nullptr)
      throw Error("{} rooms that were made from your network are still open", made);
    abandoned->close();
  }

  std::string code = net::make_room_code();
  while (rooms_.contains(code)) code = net::make_room_code();
  auto room = std::make_unique<Room>(content_, code);
  try {
    if (policy_ == std::launch::async) room->start_thread();
  } catch (const std::system_error&) {
    throw Error("{}", no_room);
  }
  return rooms_[code] = {std::move(room), address};
}

/// An address that has guessed too often is refused a right code too, or it would learn from that.
RoomService::OpenRoom& RoomService::find_room(const std::string& code, AddressRates& rates) {
  if (rates.wrong_codes.is_empty())
    refuse_for_now("too many wrong codes have come from your network");
  const auto found = rooms_.find(code);
  if (found == rooms_.end() || found->second.room->is_closing()) {
    rates.wrong_codes.take();
    throw Error("there is no room {}; it may have closed", code);
  }
  if (found->second.sockets.size() >= limits_.connections_per_room)
    refuse_for_now("the room has too many connections");
  return found->second;
}

RoomService::OpenRoom& RoomService::admit(const net::RoomRequest& request,
                                          const std::string& address) {
  if (request.version != net::protocol_version)
    throw Error("the club has {} version of Hairpin",
                request.version < net::protocol_version ? "a newer" : "an older");
  AddressRates& rates =
      rates_
          .try_emplace(address,
                       AddressRates{limits_.connections, limits_.new_rooms, limits_.wrong_codes})
          .first->second;
  const std::size_t connected = std::ranges::count_if(
      connections_, [&](const auto& entry) { return entry.second.address == address; });
  if (!rates.connections.take() || connected >= limits_.connections_per_address)
    refuse_for_now("too many connections have come from your network");
  return request.code.empty() ? make_room(address, rates) : find_room(request.code, rates);
}

bool RoomService::on_open(net::SocketId socket, const std::string& path, const std::string& peer) {
  const std::optional<net::RoomRequest> request = net::parse_room_path(path);
  if (!request) return false;
  try {
    OpenRoom& open = admit(*request, peer);
    open.sockets[++open.last_peer] = socket;
    connections_[socket] = {&open, open.last_peer, peer};
    open.room->mailbox().post({.kind = net::Transport::Arrival::Kind::joined,
                               .peer = open.last_peer,
                               .from_host = static_cast<std::uint32_t>(mix_bits(hash_text(peer))),
                               .version = request->version});
  } catch (const Error& error) {
    // A page cannot read why a WebSocket was refused, so the reason is sent as a message.
    sockets_.send(socket, net::encode_handshake(net::Refusal{error.what()}));
    sockets_.close(socket);
  }
  return true;
}

void RoomService::on_message(net::SocketId socket, std::string_view bytes) {
  const auto found = connections_.find(socket);
  if (found == connections_.end()) return;
  const Connection& connection = found->second;
  if (bytes.size() > net::max_to_host_bytes ||
      !connection.room->room->mailbox().post(
          {.peer = connection.peer, .bytes = std::string(bytes)}))
    disconnect(socket);
}

void RoomService::on_close(net::SocketId socket) {
  const auto closed = connections_.extract(socket);
  if (!closed) return;
  OpenRoom& open = *closed.mapped().room;
  open.sockets.erase(closed.mapped().peer);
  open.room->mailbox().post({net::Transport::Arrival::Kind::left, closed.mapped().peer});
}

void RoomService::disconnect(net::SocketId socket) {
  on_close(socket);
  sockets_.close(socket);
}

void RoomService::deliver(OpenRoom& open) {
  for (const Mailbox::Outgoing& outgoing : open.room->mailbox().take_outbox()) {
    const auto to = open.sockets.find(outgoing.peer);
    if (to == open.sockets.end()) continue;
    if (outgoing.bytes) {
      sockets_.send(to->second, *outgoing.bytes);
    } else {
      disconnect(to->second);
    }
  }
}

void RoomService::refill_rates(std::chrono::nanoseconds elapsed) {
  since_refill_ += elapsed;
  if (since_refill_ < std::chrono::seconds(1)) return;
  for (auto& [address, rates] : rates_) {
    for (net::TokenBucket* bucket : {&rates.connections, &rates.new_rooms, &rates.wrong_codes})
      bucket->refill(since_refill_);
  }
  since_refill_ = {};
  std::erase_if(rates_, [](const auto& entry) {
    const AddressRates& rates = entry.second;
    return rates.connections.is_full() && rates.new_rooms.is_full() && rates.wrong_codes.is_full();
  });
}

void RoomService::update(std::chrono::steady_clock::time_point now) {
  const std::chrono::nanoseconds elapsed = now - std::exchange(last_update_, now).value_or(now);
  refill_rates(elapsed);
  for (auto entry = rooms_.begin(); entry != rooms_.end();) {
    OpenRoom& open = entry->second;
    if (policy_ != std::launch::async) open.room->pump(elapsed);
    // This is read first, so that a room's last messages are delivered.
    const bool has_ended = open.room->has_ended();
    deliver(open);
    if (open.sockets.empty() && open.room->is_empty()) open.room->close();
    while (has_ended && !open.sockets.empty()) disconnect(open.sockets.begin()->second);
    entry = has_ended ? rooms_.erase(entry) : std::next(entry);
  }
}

}  // namespace hairpin::club
