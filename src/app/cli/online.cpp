#include <algorithm>
#include <chrono>
#include <cstdio>
#include <functional>
#include <optional>
#include <thread>
#include <utility>

#include "app/cli/commands.h"
#include "app/cli/output_file.h"
#include "app/cli/room_options.h"
#include "app/console.h"
#include "app/from_options.h"
#include "game/replay/replay_file.h"
#include "net/bot_client.h"
#include "net/server.h"
#include "platform/native/curl_web_sockets.h"
#include "platform/native/enet_network.h"
#include "platform/native/interrupt_guard.h"
#include "ui/text_format.h"

namespace hairpin::app {

namespace {

/// Calls `turn` with the time since its last call, until it returns false or the user interrupts.
void run_loop(const std::function<bool(std::chrono::nanoseconds)>& turn) {
  for (auto last = std::chrono::steady_clock::now(); !platform::InterruptGuard::is_interrupted();) {
    const auto now = std::chrono::steady_clock::now();
    if (!turn(now - std::exchange(last, now))) return;
    std::this_thread::sleep_for(std::chrono::milliseconds(3));
  }
}

std::optional<OutputFile> replay_output(const Options& options) {
  if (options.record.empty()) return std::nullopt;
  return std::make_optional<OutputFile>(options.record, OutputKind::replay, options.force);
}

/// Prints an event's final leaderboard, and writes its replay if one was asked for.
void report_event(const Options& options, const net::Results& results,
                  const net::ConfirmedRace* race, bool complete,
                  std::optional<OutputFile>& record) {
  const game::Leaderboard board = net::boards_of(results, "").back();
  Json rows = Json::array();
  for (const game::Standing& standing : board.rows) {
    const auto row = std::ranges::find(results.rows, standing.driver, &net::Results::Row::name);
    const bool finished = row->time_cs < game::max_time_cs;
    rows.push_back({{"place", standing.place},
                    {"name", standing.driver},
                    {"car", row->car},
                    {"finished", finished},
                    {"time_s", finished ? Json(standing.time_cs / 100.0) : Json()}});
    if (!options.json)
      fmt::print("{}  {:<21}{:<14}{:>9}\n", standing.place, standing.driver, row->car,
                 finished ? ui::time_text(standing.time_cs) : "no time");
  }
  if (options.json)
    print_json({{"results", rows},
                {"stages", results.number},
                {"complete", complete},
                {"hash", hash_text_of(results.hash)}});
  std::fflush(stdout);
  if (record && race != nullptr) record->write(game::encode_replay(race->replay()));
}

/// Logs the game's own chat lines that came after the first `lines_seen`, and updates that count.
void log_announcements(const net::Client& client, int& lines_seen) {
  const std::size_t new_lines = client.chat_lines_received() - lines_seen;
  lines_seen = client.chat_lines_received();
  const auto& chat = client.chat();
  for (std::size_t line = chat.size() - std::min(new_lines, chat.size()); line < chat.size();
       ++line) {
    if (chat[line].name.empty()) log_to_user(chat[line].text);
  }
}

}  // namespace

int run_host(const Options& options) {
  // The server stays up this long, so that the last results reach the players.
  constexpr std::chrono::seconds linger_time{5};
  if (!options.headless) return play_online(options, true);
  const importer::ContentRegistry registry = registry_from_options(options);
  game::LobbySettings lobby_settings = lobby_settings_from_options(options, registry);
  if (lobby_settings.name.empty()) lobby_settings.name = "Hairpin server";
  std::optional<OutputFile> record = replay_output(options);
  platform::EnetNetwork network;
  const Address address = bind_address_from_options(options, network);
  // Destroying the server disconnects its players, who would otherwise wait for a timeout.
  const platform::InterruptGuard interrupt_guard;
  net::Server server(network, address, registry, lobby_settings, options.password, log_to_user);
  server.quorum = options.seats.value_or(1);
  server.dedicated = true;
  log_to_user(fmt::format("listening on {}", server.address().text()));

  int reported = 0;
  run_loop([&](std::chrono::nanoseconds elapsed) {
    server.pump(elapsed);
    if (std::exchange(reported, server.events_held()) == server.events_held()) return true;
    const std::optional<net::Results>& results = server.results();
    if (results)
      report_event(options, *results, server.race(), results->number == results->count, record);
    return reported != options.events;
  });
  server.quorum = sim::max_cars + 1;
  std::chrono::nanoseconds waited{};
  run_loop([&](std::chrono::nanoseconds elapsed) {
    server.pump(elapsed);
    waited += elapsed;
    return server.players() > 0 && waited < linger_time;
  });
  if (!server.results()) throw Error("no race was driven");
  return 0;
}

int run_join(const Options& options) {
  if (options.driver == DriverKind::pipe)
    throw UsageError("--driver pipe cannot race online; choose autopilot or keys");
  if (!options.headless) return play_online(options, false);
  Options driven = options;
  driven.driver = options.driver.value_or(DriverKind::autopilot);
  const importer::ContentRegistry registry = registry_from_options(options);
  const std::string car = car_from_options(options, registry);
  std::optional<OutputFile> record = replay_output(options);
  platform::EnetNetwork network;
  platform::CurlWebSockets web_sockets;
  const std::string name = options.name.empty() ? "Autopilot" : options.name;
  const std::optional<net::RoomAddress> room = room_from_options(options);
  net::Client client =
      room ? net::Client(web_sockets, *room, registry, name)
           : net::Client(network, network.resolve(options.address, game::default_game_port),
                         registry, name, options.password);
  client.unthrottled = true;
  net::BotClient bot(client, registry, car, driver_from_options(driven),
                     options.aids.value_or(content::Aids()));

  int races = 0;
  int events = 0;
  int chat_lines = 0;
  const auto race = [&] { return client.race() ? &client.race()->confirmed() : nullptr; };
  run_loop([&](std::chrono::nanoseconds elapsed) {
    client.pump(elapsed);
    log_announcements(client, chat_lines);
    const std::optional<net::Results>& results = client.results();
    const bool has_news = std::exchange(races, client.races_decided()) != client.races_decided();
    if (has_news && results && results->number == results->count) {
      report_event(options, *results, race(), true, record);
      return ++events != options.events;
    }
    if (client.state() == net::Client::State::ended) {
      if (results) report_event(options, *results, race(), false, record);
      throw Error("{}", client.ending());
    }
    bot.play(elapsed);
    return true;
  });
  client.leave();
  return 0;
}

}  // namespace hairpin::app
