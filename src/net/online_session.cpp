#include "net/online_session.h"
#include "net/room_stages.h"

namespace hairpin::net {
namespace {

std::string online_name_of(const game::Session& session) {
  return session.selection.online_name.empty() ? session.profile().name
                                               : session.selection.online_name;
}

Client connect_client(Network& network, const game::Session& session, Address host) {
  return {network, host, session.content_index.provider, online_name_of(session),
          session.selection.password};
}

void copy_race(const Lobby& lobby, game::LobbySettings& settings) {
  settings.mode = lobby.mode;
  settings.stage = lobby.stage;
  if (lobby.stages > 1) settings.stages = lobby.stages;
  settings.laps = lobby.laps;
  settings.weather = lobby.weather;
  settings.handling = lobby.handling;
  settings.terminal_damage = lobby.terminal_damage;
}

/// A server that listens on every interface is reached through the loopback address.
Address local_address_of(const Server& server) {
  Address address = server.address();
  if (address.host == Address::any_host) address.host = Address::loopback_host;
  return address;
}

}  // namespace

OnlineSession::OnlineSession(Network& network, game::Session& session)
    : session_(session),
      server_(std::make_unique<Server>(
          network, session.selection.listen_on, session.content_index.provider,
          session.selection.lobby_settings, session.selection.password, [](const std::string&) {})),
      client_(connect_client(network, session, local_address_of(*server_))) {
  Address invitation = server_->address();
  if (invitation.host == Address::any_host) invitation.host = network.lan_host();
  invitation_ = invitation.text();
}

OnlineSession::OnlineSession(Network& network, game::Session& session, Address host)
    : session_(session), client_(connect_client(network, session, host)) {}

OnlineSession::OnlineSession(WebSocketClient& sockets, game::Session& session,
                             const RoomAddress& room)
    : session_(session),
      client_(sockets, room, session.content_index.provider, online_name_of(session)) {
  // The maker's choices replace those that a new room starts with.
  if (room.code.empty()) room_settings_.emplace();
}

bool OnlineSession::chooses_race() const {
  return is_host() || (client_.room() != nullptr && client_.lobby().own == client_.lobby().host);
}

/// A player who inherits the role starts from the race that the room has.
void OnlineSession::send_room_settings() {
  game::LobbySettings& settings = session_.selection.lobby_settings;
  if (!chooses_race()) {
    room_settings_.reset();
    return;
  }
  if (!room_settings_) {
    copy_race(client_.lobby(), settings);
    room_settings_ = settings;
  }
  if (client_.lobby().under_way || settings == *room_settings_) return;
  if (!is_room_stage(session_.content_index.provider, settings.stage)) {
    client_.tell(only_own_stages_in_a_room);
    settings.stage = room_settings_->stage;
    settings.mode = room_settings_->mode;
  }
  client_.choose_race(room_settings_.emplace(settings));
}

void OnlineSession::update(std::chrono::nanoseconds elapsed) {
  if (server_) server_->pump(elapsed);
  client_.pump(elapsed);
}

void OnlineSession::send_choices(const PlayerChoice& choice) {
  const auto is_same = [&](PlayerChoice sent) {
    sent.ready = choice.ready;
    return encode_message(sent) == encode_message(choice);
  };
  // What was sent just before a connection was lost may not have arrived.
  if (const RoomConnector* room = client_.room();
      room != nullptr && std::exchange(welcomes_seen_, room->welcomes()) != room->welcomes()) {
    sent_choice_.reset();
    if (room->welcomes() > 1) room_settings_.reset();
  }
  if (!sent_choice_ || !is_same(*sent_choice_)) client_.choose(sent_choice_.emplace(choice));
  if (client_.room() != nullptr) send_room_settings();
  if (!server_) return;
  game::LobbySettings settings = session_.selection.lobby_settings;
  settings.name = server_->lobby_settings().name;
  if (settings != server_->lobby_settings()) server_->set_lobby_settings(settings);
}

bool OnlineSession::store_finished_race() {
  if (!client_.race()) return false;
  const RollbackRace& race = *client_.race();
  const game::Replay own_run = race.confirmed().replay_with(race.own_car());
  session_.save_data.add_recent(own_run);
  // A reload stops the car's clock, so a club shows it as a pause.
  if (session_.on_finished_run)
    session_.on_finished_run(
        {own_run, session_.profile().name, {.pauses = race.is_resumed() ? 1 : 0}});
  replay_ = std::make_shared<const game::Replay>(race.confirmed().replay());
  is_replay_kept_ = false;
  return true;
}

void OnlineSession::keep_replay() {
  is_replay_kept_ = is_replay_kept_ || !session_.save_data.keep(*replay_).empty();
}

}  // namespace hairpin::net
