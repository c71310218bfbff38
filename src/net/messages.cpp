#include "net/messages.h"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

#include "core/text.h"
#include "game/replay/controls_codec.h"
#include "game/replay/replay_file.h"
#include "net/room_address.h"

// Each `transfer` function both writes and reads, as in the replay format.

namespace hairpin::net {

namespace {

constexpr std::size_t max_id_length = 120, max_reason_length = 300;
constexpr std::size_t max_race_steps =
    game::Replay::max_steps(content::time_step_of(content::Handling::simulation));
constexpr int any_count = std::numeric_limits<std::int32_t>::max();

void transfer_text(auto& io, std::string& text, std::size_t max_letters) {
  text = plain_text(text, max_letters);
  io.text(text, 4 * max_letters);
  text = plain_text(text, max_letters);
}

void transfer_step(auto& io, std::size_t& step, std::size_t prediction) {
  io.number(step, 0, max_race_steps, static_cast<std::int64_t>(prediction));
}

void transfer(auto& io, content::Weather& weather) {
  io.number(weather, 0, content::Weather::blizzard);
}

void transfer(auto& io, std::optional<content::Weather>& weather) {
  int number = weather ? static_cast<int>(*weather) : -1;
  io.number(number, -1, content::Weather::blizzard);
  weather = number < 0 ? std::nullopt : std::optional(static_cast<content::Weather>(number));
}

void transfer_mode(auto& io, const game::ModeInfo*& mode) {
  const std::vector<const game::ModeInfo*> modes = game::modes_in(game::ModeGroup::online);
  int index = static_cast<int>(std::ranges::find(modes, mode) - modes.begin());
  io.number(index, 0, static_cast<int>(modes.size()) - 1);
  mode = modes[index];
}

void transfer(auto& io, content::Handling& handling) {
  io.number(handling, 0, count_of<content::Handling> - 1);
}

void transfer(auto& io, content::CarSetup& setup) {
  io.flag(setup.automatic);
  io.flag(setup.damped_steering);
  for (const game::Adjustment adjustment : all_of<game::Adjustment>()) {
    int position = game::position_of(setup, adjustment);
    io.number(position, 0, game::highest_position(adjustment));
    game::set_position(setup, adjustment, position);
  }
  for (content::Slider& slider : setup.settings)
    io.number(slider.position, 0, content::Slider::highest, content::Slider().position);
  for (const content::NamedAid& aid : content::named_aids) io.flag(setup.aids.*aid.is_on);
}

/// Controls change little between steps, so they are delta-encoded.
void transfer(auto& io, sim::Controls& now, const sim::Controls& last) {
  bool same = now == last;
  io.flag(same);
  if (same) {
    now = last;
  } else {
    game::transfer_changed_controls(io, now, last);
  }
}

void transfer(auto& io, ControlRun& run, std::size_t prediction) {
  transfer_step(io, run.from, prediction);
  io.length(run.controls, 0, std::min(ControlRun::max_length, max_race_steps - run.from));
  sim::Controls last;
  for (sim::Controls& now : run.controls) {
    transfer(io, now, last);
    last = now;
  }
}

void transfer_bytes(auto& io, auto& bytes) {
  for (std::uint8_t& byte : bytes) io.byte(byte);
}

void transfer(auto& io, LegacyGreeting& greeting) {
  constexpr std::size_t longest_challenge_bytes = 64;
  io.text(greeting.challenge, longest_challenge_bytes);
}

void transfer(auto& io, Refusal& refusal) { transfer_text(io, refusal.why, max_reason_length); }

void transfer(auto& io, KeyOffer& offer) {
  transfer_bytes(io, offer.public_key);
  bool has_salt = offer.salt.has_value();
  io.flag(has_salt);
  if (has_salt) transfer_bytes(io, offer.salt ? *offer.salt : offer.salt.emplace());
}

void transfer(auto& io, PasswordProof& proof) { transfer_bytes(io, proof.mac); }

void transfer(auto& io, Hello& hello) {
  constexpr std::size_t max_games = 8;
  io.number(hello.rules, 0, any_count);
  transfer_text(io, hello.name, max_player_name_length);
  io.length(hello.games, 0, max_games);
  for (std::string& game : hello.games) transfer_text(io, game, max_id_length);
  bool has_ticket = hello.ticket.has_value();
  io.flag(has_ticket);
  if (has_ticket) transfer_bytes(io, hello.ticket ? *hello.ticket : hello.ticket.emplace());
  io.number(hello.race, 0, any_count);
  io.length(hello.known, 0, sim::max_cars);
  for (std::size_t& known : hello.known) transfer_step(io, known, 0);
}

void transfer(auto& io, PlayerChoice& choice) {
  transfer_text(io, choice.car, max_id_length);
  transfer(io, choice.setup);
  io.flag(choice.picks_tyre);
  io.flag(choice.ready);
  transfer_text(io, choice.name, max_player_name_length);
}

void transfer(auto& io, RaceChoice& choice) {
  game::LobbySettings& settings = choice.settings;
  transfer_mode(io, settings.mode);
  transfer_text(io, settings.stage, max_id_length);
  io.number(settings.stages, 2, game::LobbySettings::max_stages);
  io.number(settings.laps, 1, sim::max_laps);
  transfer(io, settings.weather);
  transfer(io, settings.handling);
  io.flag(settings.terminal_damage);
}

void transfer(auto& /*io*/, Goodbye& /*goodbye*/) {}

void transfer(auto& io, ChatMessage& say) { transfer_text(io, say.text, max_chat_length); }

void transfer(auto& io, ServiceDone& serviced) {
  for (bool& repaired : serviced.repaired) io.flag(repaired);
  transfer(io, serviced.setup);
}

void transfer(auto& io, Loaded& loaded) { transfer_text(io, loaded.fault, max_reason_length); }

void transfer(auto& io, Inputs& inputs) {
  io.number(inputs.race, 0, any_count);
  transfer(io, inputs.run, 0);
  io.length(inputs.known, 1, sim::max_cars);
  for (std::size_t& known : inputs.known) transfer_step(io, known, inputs.run.from);
}

void transfer(auto& io, Welcome& welcome) {
  transfer_text(io, welcome.code, room_code_length);
  transfer_bytes(io, welcome.ticket);
  io.flag(welcome.keeps_race);
}

void transfer(auto& /*io*/, Heartbeat& /*heartbeat*/) {}

void transfer(auto& io, Lobby& lobby) {
  transfer_text(io, lobby.name, max_game_name_length);
  transfer_text(io, lobby.stage, max_id_length);
  transfer_text(io, lobby.stage_name, max_game_name_length);
  transfer_mode(io, lobby.mode);
  transfer(io, lobby.weather);
  io.number(lobby.seats, 1, sim::max_cars);
  io.number(lobby.laps, 1, sim::max_laps);
  io.number(lobby.stages, 1, game::LobbySettings::max_stages);
  io.number(lobby.stages_done, 0, game::LobbySettings::max_stages);
  transfer(io, lobby.handling);
  io.flag(lobby.terminal_damage);
  io.flag(lobby.under_way);
  io.flag(lobby.locked);
  io.length(lobby.players, 0, sim::max_cars);
  for (Lobby::Player& player : lobby.players) {
    transfer_text(io, player.name, max_player_name_length);
    transfer_text(io, player.car, max_id_length);
    io.flag(player.ready);
    io.flag(player.away);
  }
  io.number(lobby.own, 0, sim::max_cars - 1);
  io.number(lobby.host, 0, sim::max_cars - 1);
}

void transfer(auto& io, ChatLine& said) {
  transfer_text(io, said.name, max_player_name_length);
  transfer_text(io, said.text, max_reason_length);
}

void transfer(auto& io, OpenService& call) {
  transfer_text(io, call.car, max_id_length);
  transfer(io, call.setup);
  transfer(io, call.handling);
  io.length(call.legs, 1, game::LobbySettings::max_stages);
  for (game::Leg& leg : call.legs) {
    transfer_text(io, leg.stage, max_id_length);
    transfer(io, leg.start_weather);
    transfer(io, leg.forecast);
  }
  io.number(call.count, 1, game::LobbySettings::max_stages);
  io.number(call.number, 1, call.count);
  io.number(call.spent_s, 0, OpenService::open_s);
  if constexpr (is_reader<decltype(io)>) {
    call.damage = game::read_damage(io);
  } else {
    game::write_damage(io, call.damage);
  }
}

void transfer(auto& io, LoadRace& load_request) {
  io.number(load_request.race, 0, any_count);
  game::Replay& head = load_request.head;
  if constexpr (is_reader<decltype(io)>) {
    head = game::read_replay_head(io);
  } else {
    game::write_replay_head(io, head);
  }
  io.number(load_request.own_car, 0, head.setup.entries.size() - 1);
  for (std::string* text : {&head.stage_id, &head.stage_name})
    *text = plain_text(*text, max_id_length);
  for (sim::Entry& entry : head.setup.entries) {
    entry.driver = plain_text(entry.driver, max_player_name_length);
    entry.car = plain_text(entry.car, max_id_length);
  }
}

void transfer(auto& io, Go& go) { transfer_step(io, go.driven, 0); }

void transfer(auto& io, Relay& relay) {
  io.number(relay.race, 0, any_count);
  transfer_step(io, relay.received, 0);
  transfer_step(io, relay.clock, relay.received);
  io.length(relay.runs, 1, sim::max_cars);
  for (ControlRun& run : relay.runs) transfer(io, run, relay.received);
  io.number(relay.withdrawn, 0, (1 << relay.runs.size()) - 1);
}

void transfer(auto& io, Results& results) {
  io.number(results.count, 1, game::LobbySettings::max_stages);
  io.number(results.number, 1, results.count);
  io.length(results.rows, 1, sim::max_cars);
  for (Results::Row& row : results.rows) {
    transfer_text(io, row.name, max_player_name_length);
    transfer_text(io, row.car, max_id_length);
    io.number(row.time_cs, 0, game::max_time_cs);
    io.number(row.total_cs, 0, game::LobbySettings::max_stages * game::max_time_cs);
  }
  io.word(results.hash);
  io.number(results.race, 0, any_count);
}

void transfer(auto& io, ServerInfo& server_info) {
  io.number(server_info.port, 1, std::numeric_limits<std::uint16_t>::max());
  transfer(io, server_info.lobby);
}

template <class... Kinds>
void transfer(auto& io, std::variant<Kinds...>& message) {
  std::size_t kind = message.index();
  io.number(kind, 0, sizeof...(Kinds) - 1);
  if constexpr (is_reader<decltype(io)>)
    message = std::array{std::variant<Kinds...>(Kinds())...}[kind];
  std::visit([&](auto& body) { transfer(io, body); }, message);
}

std::string packet_of(auto message) {
  BitWriter writer;
  transfer(writer, message);
  return writer.bytes();
}

template <class Message>
Message message_in(std::string_view bytes) {
  BitReader reader(ByteReader(bytes, "a packet"));
  Message message;
  transfer(reader, message);
  reader.require(reader.at_end(), "it goes on past its end");
  return message;
}

}  // namespace

std::string plain_text(std::string_view text, std::size_t max_letters) {
  constexpr char32_t first_surrogate = 0xd800;
  std::string plain;
  for (std::size_t letters = 0; !text.empty() && letters < max_letters;) {
    const char32_t letter = take_code_point(text);
    // The last two ranges are invisible, and include the bidirectional overrides.
    const bool is_control = letter < ' ' || (letter >= 0x7f && letter <= 0xa0) ||
                            (letter >= 0x200b && letter <= 0x200f) ||
                            (letter >= 0x2028 && letter <= 0x206f);
    if (is_control || letter >= first_surrogate || (letter == ' ' && plain.empty())) continue;
    plain += utf8_of(static_cast<char16_t>(letter));
    ++letters;
  }
  return plain.substr(0, plain.find_last_not_of(' ') + 1);
}

ControlRun ControlRun::after(std::size_t known, const std::vector<sim::Controls>& all) {
  known = std::min(known, all.size());
  const auto part = std::span(all).subspan(known, std::min(all.size() - known, max_length));
  return {known, {part.begin(), part.end()}};
}

void ControlRun::add_to(std::vector<sim::Controls>& all) const {
  if (from > all.size() || from + controls.size() <= all.size()) return;
  const auto news = std::span(controls).subspan(all.size() - from);
  all.insert(all.end(), news.begin(), news.end());
}

std::string encode_handshake(HandshakePacket opening) { return packet_of(std::move(opening)); }
std::string encode_message(ToHost message) { return packet_of(std::move(message)); }
std::string encode_message(ToPeer message) { return packet_of(std::move(message)); }
std::string encode_server_info(ServerInfo server_info) { return packet_of(std::move(server_info)); }

HandshakePacket decode_handshake(std::string_view bytes) {
  return message_in<HandshakePacket>(bytes);
}
ToHost decode_to_host(std::string_view bytes) { return message_in<ToHost>(bytes); }
ToPeer decode_to_peer(std::string_view bytes) { return message_in<ToPeer>(bytes); }
ServerInfo decode_server_info(std::string_view bytes) { return message_in<ServerInfo>(bytes); }

}  // namespace hairpin::net
