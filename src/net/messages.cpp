#include "net/messages.h"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

#include "core/text.h"
#include "game/replay/replay_file.h"

// Each `carry` both writes and reads, like a replay's `transfer`.

namespace hairpin::net {

namespace {

constexpr std::size_t longest_id = 120, longest_reason = 300;
constexpr int any_count = std::numeric_limits<std::int32_t>::max();

void carry_text(auto& io, std::string& text, std::size_t max_letters) {
  text = plain_text(text, max_letters);
  io.text(text, 4 * max_letters);
  text = plain_text(text, max_letters);
}

void carry_step(auto& io, std::size_t& step, std::size_t guess) {
  io.number(step, 0, game::Replay::max_steps, static_cast<std::int64_t>(guess));
}

void carry(auto& io, content::Weather& weather) {
  io.number(weather, 0, content::Weather::blizzard);
}

void carry(auto& io, content::CarSetup& setup) {
  io.flag(setup.automatic);
  io.flag(setup.damped_steering);
  for (const game::Adjustment adjustment : all_of<game::Adjustment>()) {
    int position = game::position_of(setup, adjustment);
    io.number(position, 0, game::highest_position(adjustment));
    game::set_position(setup, adjustment, position);
  }
}

/// Most steps change little, so each is written as its difference from the last.
void carry(auto& io, sim::Controls& now, const sim::Controls& last) {
  constexpr int coarse_step = sim::Controls::full_lock / sim::Controls::full;
  bool same = now == last;
  io.flag(same);
  if (same) {
    now = last;
    return;
  }
  bool coarse = now.steer % coarse_step == 0;
  io.flag(coarse);
  const int unit = coarse ? coarse_step : 1;
  int steer = now.steer / unit;
  io.number(steer, -sim::Controls::full_lock / unit, sim::Controls::full_lock / unit,
            last.steer / unit);
  now.steer = static_cast<std::int16_t>(steer * unit);
  io.number(now.throttle, 0, sim::Controls::full, last.throttle);
  io.number(now.brake, 0, sim::Controls::full, last.brake);

  const auto switches = [](auto& controls) {
    return std::tie(controls.shift, controls.handbrake, controls.recover, controls.steer_is_key,
                    controls.throttle_is_key, controls.brake_is_key);
  };
  same = switches(now) == switches(last);
  io.flag(same);
  if (same) {
    switches(now) = switches(last);
    return;
  }
  io.number(now.shift, -sim::max_forward_gears - 1, sim::max_forward_gears + 1);
  for (bool* flag :
       {&now.handbrake, &now.recover, &now.steer_is_key, &now.throttle_is_key, &now.brake_is_key})
    io.flag(*flag);
}

void carry(auto& io, ControlRun& run, std::size_t guess) {
  carry_step(io, run.from, guess);
  io.length(run.controls, 0, std::min(ControlRun::longest, game::Replay::max_steps - run.from));
  sim::Controls last;
  for (sim::Controls& now : run.controls) {
    carry(io, now, last);
    last = now;
  }
}

void carry_bytes(auto& io, auto& bytes) {
  for (std::uint8_t& byte : bytes) io.byte(byte);
}

void carry(auto& io, OldGreeting& greeting) {
  constexpr std::size_t longest_challenge_bytes = 64;
  io.text(greeting.challenge, longest_challenge_bytes);
}

void carry(auto& io, Refusal& refusal) { carry_text(io, refusal.why, longest_reason); }

void carry(auto& io, KeyOffer& offer) {
  carry_bytes(io, offer.public_key);
  bool has_salt = offer.salt.has_value();
  io.flag(has_salt);
  if (has_salt) carry_bytes(io, offer.salt ? *offer.salt : offer.salt.emplace());
}

void carry(auto& io, PasswordProof& proof) { carry_bytes(io, proof.mac); }

void carry(auto& io, Hello& hello) {
  constexpr std::size_t max_games = 8;
  io.number(hello.rules, 0, any_count);
  carry_text(io, hello.name, longest_player_name);
  io.length(hello.games, 0, max_games);
  for (std::string& game : hello.games) carry_text(io, game, longest_id);
}

void carry(auto& io, PlayerChoice& choice) {
  carry_text(io, choice.car, longest_id);
  carry(io, choice.setup);
  io.flag(choice.picks_tyre);
  io.flag(choice.ready);
}

void carry(auto& io, ChatMessage& say) { carry_text(io, say.text, longest_chat); }

void carry(auto& io, ServiceDone& serviced) {
  for (bool& repaired : serviced.repaired) io.flag(repaired);
  carry(io, serviced.setup);
}

void carry(auto& io, Loaded& loaded) { carry_text(io, loaded.fault, longest_reason); }

void carry(auto& io, Inputs& inputs) {
  io.number(inputs.race, 0, any_count);
  carry(io, inputs.run, 0);
  io.length(inputs.known, 1, sim::max_cars);
  for (std::size_t& known : inputs.known) carry_step(io, known, inputs.run.from);
}

void carry(auto& io, Lobby& lobby) {
  carry_text(io, lobby.name, longest_game_name);
  carry_text(io, lobby.stage, longest_id);
  carry_text(io, lobby.stage_name, longest_game_name);
  const std::vector<const game::ModeInfo*> modes = game::modes_in(game::ModeGroup::online);
  int mode = static_cast<int>(std::ranges::find(modes, lobby.mode) - modes.begin());
  io.number(mode, 0, static_cast<int>(modes.size()) - 1);
  lobby.mode = modes[mode];
  int weather = lobby.weather ? static_cast<int>(*lobby.weather) : -1;
  io.number(weather, -1, content::Weather::blizzard);
  lobby.weather =
      weather < 0 ? std::nullopt : std::optional(static_cast<content::Weather>(weather));
  io.number(lobby.seats, 1, sim::max_cars);
  io.number(lobby.laps, 1, sim::max_laps);
  io.number(lobby.stages, 1, game::LobbySettings::max_stages);
  io.number(lobby.stages_done, 0, game::LobbySettings::max_stages);
  io.flag(lobby.under_way);
  io.flag(lobby.locked);
  io.length(lobby.players, 0, sim::max_cars);
  for (Lobby::Player& player : lobby.players) {
    carry_text(io, player.name, longest_player_name);
    carry_text(io, player.car, longest_id);
    io.flag(player.ready);
  }
  io.number(lobby.own, 0, sim::max_cars - 1);
}

void carry(auto& io, ChatLine& said) {
  carry_text(io, said.name, longest_player_name);
  carry_text(io, said.text, longest_reason);
}

void carry(auto& io, OpenService& call) {
  carry_text(io, call.car, longest_id);
  carry(io, call.setup);
  io.length(call.legs, 1, game::LobbySettings::max_stages);
  for (game::Leg& leg : call.legs) {
    carry_text(io, leg.stage, longest_id);
    carry(io, leg.start_weather);
    carry(io, leg.forecast);
  }
  io.number(call.count, 1, game::LobbySettings::max_stages);
  io.number(call.number, 1, call.count);
}

void carry(auto& io, LoadRace& load_request) {
  io.number(load_request.race, 0, any_count);
  game::Replay& head = load_request.head;
  if constexpr (is_reader<decltype(io)>) {
    head = game::read_replay_head(io);
  } else {
    game::write_replay_head(io, head);
  }
  io.number(load_request.own_car, 0, head.setup.entries.size() - 1);
  for (std::string* text : {&head.stage_id, &head.stage_name})
    *text = plain_text(*text, longest_id);
  for (sim::Entry& entry : head.setup.entries) {
    entry.driver = plain_text(entry.driver, longest_player_name);
    entry.car = plain_text(entry.car, longest_id);
  }
}

void carry(auto& /*io*/, Go& /*go*/) {}

void carry(auto& io, Relay& relay) {
  io.number(relay.race, 0, any_count);
  carry_step(io, relay.received, 0);
  carry_step(io, relay.clock, relay.received);
  io.length(relay.runs, 1, sim::max_cars);
  for (ControlRun& run : relay.runs) carry(io, run, relay.received);
  io.number(relay.retired, 0, (1 << relay.runs.size()) - 1);
}

void carry(auto& io, Results& results) {
  io.number(results.count, 1, game::LobbySettings::max_stages);
  io.number(results.number, 1, results.count);
  io.length(results.rows, 1, sim::max_cars);
  for (Results::Row& row : results.rows) {
    carry_text(io, row.name, longest_player_name);
    carry_text(io, row.car, longest_id);
    io.number(row.time_cs, 0, game::longest_time_cs);
    io.number(row.total_cs, 0, game::LobbySettings::max_stages * game::longest_time_cs);
  }
  io.word(results.hash);
}

void carry(auto& io, ServerInfo& server_info) {
  io.number(server_info.port, 1, std::numeric_limits<std::uint16_t>::max());
  carry(io, server_info.lobby);
}

template <class... Kinds>
void carry(auto& io, std::variant<Kinds...>& message) {
  std::size_t kind = message.index();
  io.number(kind, 0, sizeof...(Kinds) - 1);
  if constexpr (is_reader<decltype(io)>)
    message = std::array{std::variant<Kinds...>(Kinds())...}[kind];
  std::visit([&](auto& body) { carry(io, body); }, message);
}

std::string packet_of(auto message) {
  BitWriter writer;
  carry(writer, message);
  return writer.bytes();
}

template <class Message>
Message message_in(std::string_view bytes) {
  BitReader reader(ByteReader(bytes, "a packet"));
  Message message;
  carry(reader, message);
  reader.require(reader.at_end(), "it goes on past its end");
  return message;
}

}  // namespace

std::string plain_text(std::string_view text, std::size_t max_letters) {
  constexpr char32_t first_surrogate = 0xd800;
  std::string plain;
  for (std::size_t letters = 0; !text.empty() && letters < max_letters;) {
    const char32_t letter = take_code_point(text);
    // The last two ranges are invisible, and can turn the text round them backwards.
    const bool steers = letter < ' ' || (letter >= 0x7f && letter <= 0xa0) ||
                        (letter >= 0x200b && letter <= 0x200f) ||
                        (letter >= 0x2028 && letter <= 0x206f);
    if (steers || letter >= first_surrogate || (letter == ' ' && plain.empty())) continue;
    plain += utf8_of(static_cast<char16_t>(letter));
    ++letters;
  }
  return plain.substr(0, plain.find_last_not_of(' ') + 1);
}

ControlRun ControlRun::after(std::size_t known, const std::vector<sim::Controls>& all) {
  known = std::min(known, all.size());
  const auto part = std::span(all).subspan(known, std::min(all.size() - known, longest));
  return {known, {part.begin(), part.end()}};
}

void ControlRun::add_to(std::vector<sim::Controls>& all) const {
  if (from > all.size() || from + controls.size() <= all.size()) return;
  const auto news = std::span(controls).subspan(all.size() - from);
  all.insert(all.end(), news.begin(), news.end());
}

std::string encode_opening(Opening opening) { return packet_of(std::move(opening)); }
std::string encode_message(ToHost message) { return packet_of(std::move(message)); }
std::string encode_message(ToPeer message) { return packet_of(std::move(message)); }
std::string encode_server_info(ServerInfo server_info) { return packet_of(std::move(server_info)); }

Opening decode_opening(std::string_view bytes) { return message_in<Opening>(bytes); }
ToHost decode_to_host(std::string_view bytes) { return message_in<ToHost>(bytes); }
ToPeer decode_to_peer(std::string_view bytes) { return message_in<ToPeer>(bytes); }
ServerInfo decode_server_info(std::string_view bytes) { return message_in<ServerInfo>(bytes); }

}  // namespace hairpin::net
