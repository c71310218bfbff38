#include <fmt/ranges.h>

#include "app/cli/commands.h"
#include "app/console.h"
#include "app/from_options.h"
#include "app/places/native/web_service.h"
#include "club/client.h"
#include "club/ranking_rules.h"
#include "game/replay/replay_file.h"
#include "platform/native/threaded_web_client.h"
#include "platform/user_folder.h"
#include "ui/text_format.h"

// These commands talk to a club. serve.cpp has those that run one.

namespace hairpin::app {
namespace {

/// Makes a request, and waits for its answer. A refusal throws an Error with the club's reason.
template <class Document>
Document ask_club(const std::string& address, const std::string& path,
                  const std::string& body = {}) {
  platform::ThreadedWebClient web(user_agent(), std::launch::deferred);
  const net::WebClient::Response response = *web.start(address + path, body)->poll();
  try {
    return club::from_json_text<Document>(club::body_of(response));
  } catch (const Error& error) {
    if (response.status != 0 && response.body.starts_with('{')) throw;
    throw Error("{}: {}", address, error.what());
  }
}

club::Receipt send_run(const Options& options, const std::string& address) {
  const importer::ContentRegistry registry;
  game::ContentIndex content_index(registry);
  const game::Replay replay = club::prepared_for_club(*load_replay(options.file), content_index);
  // The id of a user's own stage may say where they live, so such a run is never sent.
  if (!club::has_boards(content_index, replay.stage_id))
    throw Error("only the game's own stages, and those from words, have boards");
  if (const std::string why = club::why_run_is_not_ranked(replay, content_index); !why.empty())
    throw Error("{}", why);

  Storage& storage = platform::user_storage();
  const std::string driver =
      options.name.empty()
          ? game::Stored<game::Profiles>(storage, log_to_user)->drivers.front().name
          : options.name;
  game::Stored<club::Membership> membership(storage, log_to_user);
  const std::string club_id = ask_club<club::ClubInfo>(address, "/api/club").id;
  const net::crypto::Key seed = club::seed_of(driver, membership, storage);
  club::SignedRequest request{.action = club::SignedRequest::Action::submit_run,
                              .club_id = club_id,
                              .name = driver,
                              .replay = game::encode_replay(replay)};
  // Every new player has the same name, so a part of the public key tells them apart.
  if (options.name.empty() && driver == game::Profiles().drivers.front().name)
    request.name += ' ' + net::crypto::hex_of(net::crypto::public_signing_key(seed)).substr(0, 6);
  return ask_club<club::Receipt>(address, "/api/runs", club::sign_request(request, seed));
}

template <class Value>
Json value_or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

Json board_entry_json(const club::BoardEntry& entry, const std::string& address) {
  return {{"place", entry.place},
          {"name", entry.name},
          {"car", entry.car},
          {"time_s", content::seconds_of_cs(entry.time_cs)},
          {"class", entry.car_class},
          {"aids", entry.aids},
          {"automatic", entry.automatic},
          {"pauses", value_or_null(entry.pauses)},
          {"restarts", value_or_null(entry.restarts)},
          {"run", entry.run},
          {"link", club::ClubLink{address, entry.run}.text()}};
}

}  // namespace

int run_submit(const Options& options) {
  const std::string address = club::ClubLink::parse(options.club).address;
  club::Receipt receipt;
  try {
    receipt = send_run(options, address);
  } catch (const Error& error) {
    receipt.reason = error.what();
  }
  if (!receipt.accepted) log_to_user("not accepted: " + receipt.reason);
  const std::string link = club::ClubLink{address, receipt.run}.text();
  if (options.json) {
    print_json({{"accepted", receipt.accepted},
                {"reason", receipt.reason},
                {"place", value_or_null(receipt.place)},
                {"link", receipt.accepted ? Json(link) : Json()}});
  } else if (receipt.accepted) {
    fmt::print("Accepted{}. You are in place {} of {}.\n{}\n",
               receipt.is_best ? "" : ", but your earlier run is faster", receipt.place.value_or(0),
               receipt.total, link);
  }
  return receipt.accepted ? 0 : 1;
}

int run_board(const Options& options) {
  const std::string address = club::ClubLink::parse(options.club).address;
  const importer::ContentRegistry registry;
  game::ContentIndex content_index(registry);
  const club::BoardQuery query{
      .stage = lower_case(options.stage),
      .handling = options.handling.value_or(content::Handling::classic),
      .laps = options.laps,
      .car_class = options.car.empty() ? "" : registry.load_car(options.car).class_name,
      .rules = options.rules,
      .skipped = options.first_place - 1};
  if (!club::has_boards(content_index, query.stage))
    throw UsageError(
        "'{}' has no board; only the stages of `hairpin list stages` and COUNTRY@WORD do",
        options.stage);
  const auto board = ask_club<club::Board>(address, "/api/board?" + query.url_query());
  Json entries = Json::array();
  for (const club::BoardEntry& entry : board.entries) {
    entries.push_back(board_entry_json(entry, address));
    if (!options.json)
      fmt::print("{:>3}  {:<21} {:<15}{:>9}  run {}  {}\n", entry.place, printable(entry.name),
                 printable(entry.car), ui::time_text(entry.time_cs), entry.run,
                 printable(fmt::format("{}", fmt::join(entry.aids, ","))));
  }
  if (options.json) {
    print_json({{"entries", entries}, {"total", board.total}, {"seasons", board.seasons}});
  } else if (board.total == 0) {
    fmt::print("Nobody has posted a time here yet.\n");
  } else if (std::cmp_less(query.skipped + board.entries.size(), board.total)) {
    fmt::print("There are {} in all; --from shows the others.\n", board.total);
  }
  return 0;
}

}  // namespace hairpin::app
