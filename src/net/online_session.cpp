#include "net/online_session.h"

namespace hairpin::net {
namespace {

Client connect_client(Network& network, const game::Session& session, Address host) {
  const game::MenuSelection& selection = session.selection;
  return {network, host, session.content_index.provider,
          selection.online_name.empty() ? session.profile().name : selection.online_name,
          selection.password};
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
      host_(local_address_of(*server_)),
      client_(connect_client(network, session, host_)) {
  Address invitation = server_->address();
  if (invitation.host == Address::any_host) invitation.host = network.lan_host();
  invitation_ = invitation.text();
}

OnlineSession::OnlineSession(Network& network, game::Session& session, Address host)
    : session_(session), host_(host), client_(connect_client(network, session, host)) {}

void OnlineSession::update(std::chrono::nanoseconds elapsed) {
  if (server_) server_->pump(elapsed);
  client_.pump(elapsed);
}

void OnlineSession::send_choices(const PlayerChoice& choice) {
  const auto is_same = [&](PlayerChoice sent) {
    sent.ready = choice.ready;
    return encode_message(sent) == encode_message(choice);
  };
  if (!sent_choice_ || !is_same(*sent_choice_)) client_.choose(sent_choice_.emplace(choice));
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
  if (session_.on_finished_run) session_.on_finished_run({own_run, session_.profile().name});
  replay_ = std::make_shared<const game::Replay>(race.confirmed().replay());
  is_replay_kept_ = false;
  return true;
}

void OnlineSession::keep_replay() {
  is_replay_kept_ = is_replay_kept_ || !session_.save_data.keep(*replay_).empty();
}

}  // namespace hairpin::net
